/* One of examples/leetcode, which the build links in, against the oracle. */
#include "support.h"

int minimumMoves(int **grid, int gridSize, int *gridColSize);

static void check(struct board board) {
    int sizes[100];
    for (size_t r = 0; r < board.rows; r++) sizes[r] = (int)board.cols;
    assert_int_equal((int64_t)minimumMoves(board.cells, (int)board.rows, sizes),
                     oracle_answer(board));
}

static void agrees_with_the_oracle(void **state) {
    for (size_t side = 2; side <= 4; side++) for_every_board(side, side, check);
    uint64_t seed = 1;
    for (size_t i = 0; i < 990; i++) {
        struct board board = board_scattered(&seed, 2 + i % 99, 2 + i % 99, dice(&seed, 60));
        if (i % 4) board_carve(&seed, board, 5);
        check(board);
        board_free(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_the_oracle)};
    return RUN_TESTS(tests);
}
