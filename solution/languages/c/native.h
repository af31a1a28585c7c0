/* What the descriptions of C and C++ share. */
#define NATIVE_OUTSIDE                                                                             \
    "(f|fre|p|dl|shm_|sem_|mq_)?open(at|dir)?(64|_s)?|creat|tmpfile|mks?temp|remove|"              \
    "(rename|unlink|link|symlink|mkdir|mkfifo|mknod|f?chmod|f?chown)(at)?|rmdir|truncate|utimes?|" \
    "system|exec[lv]p?e?|posix_spawnp?|v?fork|kill(pg)?|socket|shmget|syscall|(__)?asm(__)?|"      \
    "getenv|include *[\"<][./]\\w*"

#define NATIVE_CONTAINERS \
    { .not_adding = "add append put set enqueue", .pop_gives_nothing = true }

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
