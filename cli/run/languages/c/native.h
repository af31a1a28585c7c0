/* What the descriptions of C and C++ share. */
#define NATIVE_FLAGS                                                                    \
    " -g1 -Werror=return-type -fno-optimize-sibling-calls -fsanitize=address,undefined" \
    " -fno-sanitize-recover=all -o solution "

#define NATIVE_RUN                                                                     \
    "ASAN_OPTIONS=detect_leaks=0:print_legend=0:quarantine_size_mb=16:handle_abort=1:" \
    "handle_sigill=1 UBSAN_OPTIONS=print_stacktrace=1 exec ./solution"

#define NATIVE_TRACE_START                                                                   \
    "(=+\n)?==\\d+==ERROR: |AddressSanitizer:DEADLYSIGNAL|[^[:space:]]+:\\d+:\\d+: runtime " \
    "error: |"                                                                               \
    "terminate called "
#define NATIVE_MESSAGE "(runtime error: |what\\(\\): +)(.*)|SUMMARY: AddressSanitizer: ([^ \n]+)"
#define NATIVE_NOISE \
    "^In file included from|^ +from |^cc1.*: some warnings|^collect2|errors? generated"
#define NATIVE_ERROR_SIGNS                                                                         \
    {"use-after-", FREED_MEMORY}, {"buffer-overflow", BAD_INDEX}, {"buffer-underflow", BAD_INDEX}, \
    {                                                                                              \
        "insufficient space", BAD_INDEX                                                            \
    }

/* The glue starts the driver before any main runs, so the solution may have one of its own. If it
 * has none, this supply adds an empty one. "^" matches any code. */
#define SPARE_MAIN \
    { "^", "(^|\\W)main\\s*\\(", NULL, "signed main(void) { return 0; }" }
