/* Fuzzes the solver: a maze sketched from the bytes, on every kernel, against the oracle. */
#include "cross_check.h"
#include "kernel/kernel.h"
#include "sketch.h"

static const struct kernel *current;

/* In place of dispatch.c, which chooses one kernel for the life of the process. */
const struct kernel *smz_kernel(void) {
    return current;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    /* The real limits take a large maze to reach. */
    struct board board = board_from_sketch(bytes, size, LIMIT(1100, 200));
    for (size_t index = 0; smz_usable_kernel(index); index++) {
        current = smz_usable_kernel(index);
        check_answers(board);
        if (size % 4 == 0 && board.rows <= 200) check_every_strip(board);
    }
    if (size % 4 == 1) check_search(board);
    board_free(board);
    return 0;
}
