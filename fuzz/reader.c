/* Fuzzes the reader. Besides what the sanitizers find, two readings of the same bytes must agree:
 * whole, which takes the bulk path, and in small pieces, which does not. */
#include "transcript.h"

#include <stdlib.h>
#include <string.h>

static void compare(const uint8_t *bytes, size_t size, unsigned flags) {
    struct transcript whole = transcribe(bytes, size, SIZE_MAX, flags, true);
    struct transcript pieces = transcribe(bytes, size, 1 + size % 3, flags, size % 2);
    bool says_nothing = !whole.mazes[0] && !whole.error[0];
    if (says_nothing || whole.status != pieces.status || strcmp(whole.mazes, pieces.mazes) != 0 ||
        strcmp(whole.error, pieces.error) != 0 || strcmp(whole.notes, pieces.notes) != 0 ||
        (size % 2 && whole.cells != pieces.cells))
        abort();
    /* What is strict JSON must mean the same to the tolerant reader. */
    if (flags && whole.status == SNAKEMAZE_END &&
        transcribe(bytes, size, SIZE_MAX, 0, true).cells != whole.cells)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    compare(bytes, size, 0);
    compare(bytes, size, SNAKEMAZE_STRICT);
    return 0;
}
