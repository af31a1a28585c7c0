#include "support.h"

static int64_t generated_rotations(int kind, size_t rows, size_t cols, uint64_t seed,
                                   int64_t wanted) {
    snakemaze_maze *maze = NULL;
    assert_ok(snakemaze_generate((snakemaze_kind)kind, rows, cols, seed, wanted, &maze));
    struct board board = board_of(maze);
    assert_true(!board.cells[0][0] && !board.cells[0][1]);
    int64_t answer = oracle_answer(board);
    board_free(board);
    snakemaze_maze_free(maze);
    return answer < 0 ? -1 : answer - (int64_t)(rows + cols - 3);
}

static void every_possible_count_of_rotations_is_exact(void **state) {
    uint64_t seed = 0;
    for (size_t rows = 2; rows <= 33; rows += 1 + rows / 12)
        for (size_t cols = 2; cols <= 33; cols += 1 + cols / 12)
            for (int64_t wanted = 0; wanted <= snakemaze_max_rotations(rows, cols); wanted += 2)
                for (int kind = SNAKEMAZE_SCATTER; kind <= SNAKEMAZE_DECOY; kind++)
                    assert_int_equal(generated_rotations(kind, rows, cols, seed++, wanted), wanted);
    for (int kind = SNAKEMAZE_SCATTER; kind <= SNAKEMAZE_DECOY; kind++)
        assert_int_equal(generated_rotations(kind, 100, 100, 1, 66), 66);
}

static void only_the_unsolvable_kind_has_no_route(void **state) {
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        size_t rows = 2 + dice(&seed, 24), cols = 2 + dice(&seed, 24);
        int64_t rotations = generated_rotations(i % 5, rows, cols, seed, SNAKEMAZE_ANY_ROTATIONS);
        assert_int_equal(rotations < 0, i % 5 == SNAKEMAZE_UNSOLVABLE);
    }
}

static int64_t longest_answer;

static void note_answer(struct board board) {
    int64_t answer = oracle_answer(board);
    if (answer > longest_answer) longest_answer = answer;
}

static void no_small_maze_beats_the_stated_most(void **state) {
    static const size_t sizes[][2] = {{2, 2}, {2, 8}, {3, 3}, {3, 6}, {4, 2}, {4, 3},
                                      {4, 4}, {5, 2}, {5, 3}, {6, 3}, {9, 2}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t rows = sizes[i][0], cols = sizes[i][1];
        longest_answer = 0;
        for_every_board(rows, cols, note_answer);
        assert_int_equal(longest_answer - (int64_t)(rows + cols - 3),
                         snakemaze_max_rotations(rows, cols));
    }
}

static void impossible_requests_are_refused(void **state) {
    snakemaze_maze *maze = NULL;
    assert_int_equal(snakemaze_generate(SNAKEMAZE_DECOY, 100, 100, 1, 68, &maze),
                     SNAKEMAZE_IMPOSSIBLE);
    assert_int_equal(snakemaze_generate(SNAKEMAZE_DECOY, 100, 100, 1, 3, &maze),
                     SNAKEMAZE_IMPOSSIBLE);
    assert_int_equal(snakemaze_generate(SNAKEMAZE_UNSOLVABLE, 9, 9, 1, 0, &maze),
                     SNAKEMAZE_IMPOSSIBLE);
    assert_int_equal(snakemaze_generate(SNAKEMAZE_DECOY, 1, 9, 1, 0, &maze), SNAKEMAZE_BAD_SIZE);
    assert_int_equal(snakemaze_generate((snakemaze_kind)5, 9, 9, 1, 0, &maze),
                     SNAKEMAZE_BAD_ARGUMENT);
}

/* Users keep seeds, so this hash must never change. */
static void seeds_are_pinned(void **state) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        snakemaze_kind kind = (snakemaze_kind)(seed % 5);
        size_t rows = 10 + (size_t)seed % 61, cols = 10 + (size_t)seed % 47;
        int64_t rotations = seed % 2 && kind != SNAKEMAZE_UNSOLVABLE ? 4 : SNAKEMAZE_ANY_ROTATIONS;
        snakemaze_generator *generator = NULL;
        uint8_t packed[8];
        assert_ok(
            snakemaze_generator_new(kind, rows, cols, seed * 0x123456789, rotations, &generator));
        while (snakemaze_generator_next(generator, packed) == SNAKEMAZE_OK)
            hash = hash_bytes(hash, packed, (cols + 7) / 8);
        snakemaze_generator_free(generator);
    }
    assert_int_equal(hash, 0xB656D83D0F656B73);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_possible_count_of_rotations_is_exact),
        cmocka_unit_test(only_the_unsolvable_kind_has_no_route),
        cmocka_unit_test(no_small_maze_beats_the_stated_most),
        cmocka_unit_test(impossible_requests_are_refused),
        cmocka_unit_test(seeds_are_pinned),
    };
    return RUN_TESTS(tests);
}
