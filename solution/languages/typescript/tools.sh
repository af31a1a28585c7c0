# shellcheck shell=sh

build() {
    exec tsc --target es2022 --lib esnext --module node16 --typeRoots . --strict false \
        --inlineSourceMap --skipLibCheck globals.d.ts solution.cts
}

run() { exec_node --enable-source-maps driver.cjs solution.cjs "$@"; }

version() { tsc --version | sed s/Version/TypeScript/; }
