# shellcheck shell=sh

build() {
    edition=2024
    if ! rustc --edition=$edition --print=sysroot >/dev/null 2>&1; then
        edition=2021 # which has no "unsafe extern"
        sed 's/unsafe extern/extern/' driver.rs >old.rs && mv old.rs driver.rs
    fi
    exec rustc --edition=$edition -Copt-level=1 -Cdebuginfo=1 -Cdebug-assertions=off \
        --cap-lints=allow -o solution driver.rs "$@"
}

run() {
    export RUST_BACKTRACE=1
    exec ./solution
}

locate() { root=$(rustc --print=sysroot) && printf '%s\n' "PATH=$root/bin:$PATH"; }

version() { rustc --version; }
