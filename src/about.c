#include <snakemaze.h>

const char *snakemaze_version(void) {
    return SNAKEMAZE_VERSION;
}

const char *snakemaze_status_text(snakemaze_status status) {
    switch (status) {
    case SNAKEMAZE_OK: return "success";
    case SNAKEMAZE_END: return "nothing is left to read";
    case SNAKEMAZE_BAD_ARGUMENT: return "an argument is null or out of range";
    case SNAKEMAZE_BAD_SIZE: return "a maze must have 2 to 1048576 cells a side";
    case SNAKEMAZE_BLOCKED_START: return "the start is blocked: the first two cells must be free";
    case SNAKEMAZE_BAD_INPUT: return "the input is not a maze";
    case SNAKEMAZE_READ_FAILED: return "the input could not be read";
    case SNAKEMAZE_NO_MEMORY: return "out of memory";
    case SNAKEMAZE_BAD_KERNEL: return "SNAKEMAZE_KERNEL names no kernel that this CPU can run";
    case SNAKEMAZE_IMPOSSIBLE: return "no maze of that size and kind has that many rotations";
    case SNAKEMAZE_INTERNAL_ERROR: return "a check inside snakemaze failed; please report this bug";
    }
    return "unknown status";
}
