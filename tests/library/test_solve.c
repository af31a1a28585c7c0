/* Every way of solving, against the oracle. It runs with the real limits and with low ones. */
#include "cross_check.h"
#include "kernel/kernel.h"
#include "sketch.h"
#include "solve/route.h"
#include "solve/sweep.h"
#include "support.h"

#include <limits.h>

static void check_everything(struct board board) {
    check_answers(board);
    check_search(board);
}

/* Frees the board, and returns its rotations, or a negative number. */
static int64_t rotations_of(struct board board) {
    int64_t rotations = check_answers(board) - (int64_t)(board.rows + board.cols - 3);
    board_free(board);
    return rotations;
}

static struct board winding(uint64_t *seed, size_t rows, size_t cols) {
    static const size_t percents[] = {100, 100, 45, 32, 26, 22, 15}, runs[] = {4, 4, 8, 40, 200};
    struct board board =
        board_scattered(seed, rows, cols, percents[dice(seed, COUNT_OF(percents))]);
    for (size_t ways = 1 + dice(seed, 3); ways > 0; ways--)
        board_carve(seed, board, runs[dice(seed, COUNT_OF(runs))]);
    return board;
}

static void the_forced_kernel_is_the_one_that_runs(void **state) {
    const char *forced = getenv("SNAKEMAZE_KERNEL");
    assert_string_equal(smz_kernel()->name, forced ? forced : snakemaze_kernel_name(0));
#ifdef __x86_64__
    /* Or else its tests would only be skipped. */
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        assert_string_equal(snakemaze_kernel_name(0), "avx2");
#endif
}

static void examples(void **state) {
    assert_int_equal(rotations_of(board_from_text(FIRST_EXAMPLE)), 11 - 9);
    assert_int_equal(rotations_of(board_from_text(SECOND_EXAMPLE)), 9 - 9);
}

static void every_maze_up_to_4x4(void **state) {
    for (size_t rows = 2; rows <= 4; rows++)
        for (size_t cols = 2; cols <= 4; cols++) for_every_board(rows, cols, check_everything);
}

static void random_rectangles(void **state) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 1500; i++) {
        size_t rows = 2 + dice(&seed, 40), cols = 2 + dice(&seed, 90);
        struct board board =
            i % 2 ? winding(&seed, rows, cols) : board_scattered(&seed, rows, cols, i % 31);
        check_everything(board);
        board_free(board);
    }
}

static void sketches(void **state) {
    uint64_t seed = 6;
    size_t rotating = 0;
    for (size_t i = 0; i < 1200; i++) {
        uint8_t bytes[80];
        for (size_t at = 0; at < sizeof bytes; at++) bytes[at] = (uint8_t)dice(&seed, 256);
        struct board board = board_from_sketch(bytes, 8 + dice(&seed, sizeof bytes - 8), 200);
        check_every_strip(board);
        rotating += rotations_of(board) >= 6;
    }
    assert_true(rotating > 60);
}

static void large_mazes_of_every_kind(void **state) {
    static const struct {
        snakemaze_kind kind;
        size_t rows, cols;
        uint64_t seed;
        int64_t rotations;
    } cases[] = {{SNAKEMAZE_SCATTER, 1000, 1000, 3, 600},
                 {SNAKEMAZE_SCATTER, 1000, 1000, 9, 600},
                 {SNAKEMAZE_SCATTER, 1300, 2100, 4, 1000},
                 {SNAKEMAZE_ROOMS, 1500, 900, 1, 780},
                 {SNAKEMAZE_CORRIDOR, 900, 1500, 1, 798},
                 {SNAKEMAZE_DECOY, 1200, 1200, 2, 700},
                 {SNAKEMAZE_UNSOLVABLE, 1100, 1100, 1, SNAKEMAZE_ANY_ROTATIONS}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        snakemaze_maze *maze = NULL;
        assert_ok(snakemaze_generate(cases[i].kind, cases[i].rows, cases[i].cols, cases[i].seed,
                                     cases[i].rotations, &maze));
        struct board board = board_of(maze);
        snakemaze_maze_free(maze);
        check_every_strip(board);
        int64_t rotations = rotations_of(board);
        assert_int_equal(rotations < 0 ? SNAKEMAZE_ANY_ROTATIONS : rotations, cases[i].rotations);
    }
}

static void sizes_beside_every_boundary(void **state) {
    static const size_t sides[] = {2,  3,  7,  8,  9,  15,  16,  17,  31,  32,  33,  39,  40, 41,
                                   63, 64, 65, 66, 67, 127, 128, 129, 130, 191, 192, 193, 257};
    uint64_t seed = 2;
    size_t rotating = 0, count = COUNT_OF(sides);
    for (size_t i = 0; i < 2 * count * count; i++)
        rotating += rotations_of(winding(&seed, sides[i % count], sides[i / count % count])) > 0;
    assert_true(rotating > count * count);
}

/* The route works in pieces of 512 columns, and the wavefront reads 1024 at a time. */
static void wide_mazes(void **state) {
    static const size_t widths[] = {511, 512, 513, 514, 515, 1023, 1024, 1025, 1026, 1090, 2100};
    static const size_t heights[] = {2, 20, 66, 140};
    uint64_t seed = 3;
    for (size_t i = 0; i < 2 * COUNT_OF(widths) * COUNT_OF(heights); i++) {
        struct board board = winding(&seed, heights[i % 4], widths[i / 8]);
        if (i / 4 % 2) memset(board.cells[0], 0, board.cols * sizeof(int));
        assert_true(rotations_of(board) >= 0);
    }
}

/* Corridors whose runs are longer than a word, some with side passages that end soon, late or
 * never. */
static void long_halls(void **state) {
    uint64_t seed = 8;
    size_t in_layers = 0;
    for (size_t i = 0; i < 400; i++) {
        struct board board = board_filled(2 + dice(&seed, 150), 2 + dice(&seed, 400), 1);
        board_carve(&seed, board, i % 2 ? 200 : 90);
        for (size_t shafts = i % 5 * 8; shafts > 0; shafts--) {
            size_t row = dice(&seed, board.rows), col = dice(&seed, board.cols - 1);
            for (size_t depth = dice(&seed, 2 * DEAD_END_ROWS); depth > 0 && row < board.rows;
                 depth--, row++)
                board.cells[row][col] = board.cells[row][col + 1] = 0;
        }
        snakemaze_maze *maze = maze_of(board);
        struct rows rows = rows_of_maze(maze);
        struct sweep sweep;
        size_t row = 0;
        smz_sweep_init(&sweep, smz_kernel(), board.cols);
        assert_ok(smz_sweep_advance(&sweep, &rows, &row, board.rows));
        in_layers += !sweep.storage && board.cols > 200;
        smz_sweep_release(&sweep);
        snakemaze_maze_free(maze);
        assert_true(rotations_of(board) >= 0);
    }
    assert_true(in_layers > 50); /* or else the wavefront is all that this tests */
}

/* A staircase from (0, 0), with two rotations for every three rows. Returns where it ends. */
static size_t carve_stairs(struct board board, size_t steps) {
    for (size_t step = 0, at = 0; step <= steps; step++, at += 3) {
        for (size_t i = 0; i < 4; i++) board.cells[at + i / 2][at + i % 2] = 0;
        if (step == steps) return at;
        for (size_t i = 0; i < 4; i++) board.cells[at + 3 + i / 2][at + i % 2] = 0;
        board.cells[at + 2][at] = board.cells[at + 3][at + 2] = 0;
    }
    return 0;
}

/* Beside a long staircase runs a way with no rotation that leads nowhere, or joins it at the end,
 * so that one tile holds tolls too far apart for a byte. */
static void tolls_far_apart(void **state) {
    static const size_t step_counts[] = {20, 189, 191, 193, 254, 256, 300, 450};
    for (size_t i = 0; i < 2 * COUNT_OF(step_counts); i++) {
        size_t steps = step_counts[i / 2], side = 3 * steps + 20;
        struct board board = board_filled(side, side, 1);
        size_t end = carve_stairs(board, steps);
        memset(board.cells[0], 0, (end + 10) * sizeof(int));
        for (size_t r = 0; r < side - (i % 2 ? 0 : 2); r++)
            board.cells[r][end + 8] = board.cells[r][end + 9] = 0;
        for (size_t r = end; r < side; r++) board.cells[r][end] = board.cells[r][end + 1] = 0;
        memset(board.cells[side - 1] + end, 0, (side - end) * sizeof(int));
        check_every_strip(board);
        assert_int_equal(rotations_of(board), i % 2 ? 0 : 2 * steps);
    }
}

/* A staircase too long for 16 bits, made as it is fed, whose answer is known from its shape.
 * An open first row keeps it on the wavefront. */
static void more_than_65535_rotations(void **state) {
    enum { STEPS = 33000, SIDE = 3 * STEPS + 2 };
    static uint8_t packed[SIDE / 8 + 1];
    for (size_t open_cells = 2; open_cells <= 102; open_cells += 100) {
        snakemaze_solver *solver = NULL;
        assert_ok(snakemaze_solver_new(SIDE, &solver));
        for (size_t r = 0; r < SIDE; r++) {
            memset(packed, 0xFF, sizeof packed);
            size_t at = r / 3 * 3, first = r % 3 == 2 || at == 0 ? at : at - 3;
            size_t end = r == 0 ? open_cells : at + (r % 3 == 2 ? 1 : 2);
            for (size_t c = first; c < end; c++)
                if (r % 3 != 1 || c + 1 != at) packed[c / 8] &= (uint8_t) ~(1 << c % 8);
            assert_ok(snakemaze_solver_push(solver, packed));
        }
        int64_t moves = 0;
        assert_ok(snakemaze_solver_finish(solver, &moves));
        assert_int_equal(moves, 2 * SIDE - 3 + 2 * STEPS);
        snakemaze_solver_free(solver);
    }
}

static void any_nonzero_int_is_a_wall(void **state) {
    static const int walls[] = {-1, 2, 256, 65536, INT_MIN, INT_MAX, 0x7F00};
    uint64_t seed = 4;
    for (size_t i = 0; i < 60; i++) {
        struct board board = winding(&seed, 70, 3 + 2 * i);
        for (size_t r = 0; r < board.rows; r++)
            for (size_t c = 0; c < board.cols; c++) board.cells[r][c] *= walls[i % COUNT_OF(walls)];
        assert_true(rotations_of(board) >= 0);
    }
}

static toll wrong_toll(uint64_t *seed, toll right) {
    const toll choices[] = {0, right + 1, right - 1, UNREACHED, UNREACHED - 1, 1U << 31};
    return choices[dice(seed, COUNT_OF(choices))];
}

static void wrong_tolls_give_an_error_or_a_legal_route(void **state) {
    uint64_t seed = 7;
    size_t refusals = 0, routes = 0;
    for (size_t i = 0; i < 300; i++) {
        struct board board = winding(&seed, 130 + dice(&seed, 200), 2 + dice(&seed, 100));
        snakemaze_maze *maze = maze_of(board);
        struct checkpoint *lowest = NULL;
        toll goal = 0;
        assert_ok(smz_take_checkpoints(maze, &lowest, &goal));
        if (i % 3 == 0) goal = wrong_toll(&seed, goal);
        for (struct checkpoint *at = lowest; at; at = at->above)
            for (size_t k = 0; k < 2 * (at->end - at->first); k++)
                if (dice(&seed, 1 + i) < 3)
                    at->tolls[k / 2][k % 2] = wrong_toll(&seed, at->tolls[k / 2][k % 2]);
        char *route = NULL;
        snakemaze_status status = smz_recover_route(maze, lowest, goal, &route);
        assert_int_equal(status, route ? SNAKEMAZE_OK : SNAKEMAZE_INTERNAL_ERROR);
        assert_true(!route || oracle_accepts_route(board, route));
        ++*(route ? &routes : &refusals);
        snakemaze_route_free(route);
        smz_free_checkpoints(lowest);
        snakemaze_maze_free(maze);
        board_free(board);
    }
    assert_true(refusals > 50 && routes > 50);
}

static void routes_are_the_same_on_every_kernel(void **state) {
    uint64_t seed = 5, hash = 0;
    for (size_t side = 5; side < 400; side += 13) {
        struct board board = winding(&seed, side, 405 - side);
        snakemaze_maze *maze = maze_of(board);
        char *route = NULL;
        assert_ok(snakemaze_solve_route(maze, &route));
        hash = hash_bytes(hash, route, strlen(route));
        snakemaze_route_free(route);
        snakemaze_maze_free(maze);
        board_free(board);
    }
    /* Among routes of one length, the choice depends on where the checkpoints lie. */
    assert_int_equal(hash, LIMIT(0x4B53DE4EEE201A40, 0x1CB602E3CB830930));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forced_kernel_is_the_one_that_runs),
        cmocka_unit_test(examples),
        cmocka_unit_test(every_maze_up_to_4x4),
        cmocka_unit_test(random_rectangles),
        cmocka_unit_test(sizes_beside_every_boundary),
        cmocka_unit_test(sketches),
        cmocka_unit_test(large_mazes_of_every_kind),
        cmocka_unit_test(wide_mazes),
        cmocka_unit_test(long_halls),
        cmocka_unit_test(tolls_far_apart),
        cmocka_unit_test(more_than_65535_rotations),
        cmocka_unit_test(any_nonzero_int_is_a_wall),
        cmocka_unit_test(wrong_tolls_give_an_error_or_a_legal_route),
        cmocka_unit_test(routes_are_the_same_on_every_kernel),
    };
    return RUN_TESTS(tests);
}
