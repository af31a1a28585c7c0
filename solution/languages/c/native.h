/* What the descriptions of C and C++ share. */
#define NATIVE_WARNINGS                                                                 \
    " -Wall -Wimplicit-fallthrough -Wno-unused -Wno-sign-compare -Wno-char-subscripts " \
    "-Wno-unknown-pragmas"
#define NATIVE_FLAGS                                                                    \
    NATIVE_WARNINGS                                                                     \
    " -DONLINE_JUDGE"                                                                   \
    " -g1 -Werror=return-type -fno-optimize-sibling-calls -fsanitize=address,undefined" \
    " -fno-sanitize-recover=all "

#define NATIVE_HELPERS " -iquote " HELPER_FOLDER "/" INCLUDED_FOLDER " \"$@\""

#define NATIVE_RUN                                                                     \
    "ASAN_OPTIONS=detect_leaks=0:print_legend=0:quarantine_size_mb=16:handle_abort=1:" \
    "handle_sigill=1 UBSAN_OPTIONS=print_stacktrace=1 exec ./solution"

/* An altered copy is built in bulk and crashes often, so it has only the checks that cost little.
 */
#define PROBED_FLAGS                                                                     \
    " -w -fno-diagnostics-show-caret -fsanitize=address,bounds,signed-integer-overflow " \
    "-fsanitize-undefined-trap-on-error"
#define PROBED_RUN                                                                               \
    "ASAN_OPTIONS=detect_leaks=0:symbolize=0:quarantine_size_mb=4:malloc_context_size=0:handle_" \
    "segv=0:print_summary=0 exec ./solution"

#define NATIVE_OUTSIDE                                                                             \
    "(f|fre|p|dl|shm_|sem_|mq_)?open(at|dir)?(64|_s)?|creat|tmpfile|mks?temp|remove|"              \
    "(rename|unlink|link|symlink|mkdir|mkfifo|mknod|f?chmod|f?chown)(at)?|rmdir|truncate|utimes?|" \
    "system|exec[lv]p?e?|posix_spawnp?|v?fork|kill(pg)?|socket|shmget|syscall|(__)?asm(__)?|"      \
    "getenv|include *[\"<][./]\\w*"

#define NATIVE_TRACE_START                                                                   \
    "(=+\n)?==\\d+==ERROR: |AddressSanitizer:DEADLYSIGNAL|[^[:space:]]+:\\d+:\\d+: runtime " \
    "error: |"                                                                               \
    "terminate called "
#define NATIVE_MESSAGE "(runtime error: |what\\(\\): +)(.*)|SUMMARY: AddressSanitizer: ([^ \n]+)"
#define NATIVE_NOISE \
    "^In file included from|^ +from |^cc1.*: some warnings|^collect2|errors? generated"
#define NATIVE_ERROR_TYPES                                                                     \
    {"stack-overflow", FULL_STACK}, {"\\w+-use-after-", FREED_MEMORY}, {                       \
        "\\w+-buffer-(over|under)flow|index .* out of bounds|.* insufficient space", BAD_INDEX \
    }

/* The glue starts the driver before any main runs, so the solution may have one of its own. If it
 * has none, this supply adds an empty one. "^" matches any code. */
#define SPARE_MAIN \
    { "^", "(^|\\W)main\\s*\\(", NULL, "signed main(void) { return 0; }" }
