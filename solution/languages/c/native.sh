# shellcheck shell=sh
# What the tools for C and C++ share.

# with_checks COMPILER...: runs it with the checks that find a solution's faults.
with_checks() {
    "$@" -Wall -Wimplicit-fallthrough -Wno-unused -Wno-sign-compare -Wno-char-subscripts \
        -Wno-unknown-pragmas -DONLINE_JUDGE -g1 -Werror=return-type -fno-optimize-sibling-calls \
        -fsanitize=address,undefined -fno-sanitize-recover=all
}

# An altered copy is built in bulk and crashes often, so it has only the checks that cost little.
with_cheap_checks() {
    "$@" -w -DONLINE_JUDGE -fno-diagnostics-show-caret \
        -fsanitize=address,bounds,signed-integer-overflow -fsanitize-undefined-trap-on-error
}

# with_helpers EXTENSION COMPILER...: runs it with the student's other files too.
with_helpers() {
    extension=$1
    shift
    for helper in your_files/*."$extension"; do
        if [ -e "$helper" ]; then set -- "$@" "$helper"; fi
    done
    "$@" -iquote your_files/include -lm
}

run() {
    export ASAN_OPTIONS=detect_leaks=0:print_legend=0:quarantine_size_mb=16:handle_abort=1:handle_sigill=1
    export UBSAN_OPTIONS=print_stacktrace=1
    exec ./solution
}

run_probed() {
    export ASAN_OPTIONS=detect_leaks=0:symbolize=0:quarantine_size_mb=4:malloc_context_size=0:handle_segv=0:print_summary=0
    exec ./solution
}
