/* What the header promises about arguments, errors and moves. */
#include "support.h"

static void solve_rows_refuses_bad_input(void **state) {
    const int open[] = {0, 0}, walled[] = {0, 1};
    const int *good[] = {open, open}, *blocked[] = {walled, open}, *missing[] = {open, NULL};
    int64_t moves = 42;
    assert_int_equal(snakemaze_solve_rows(NULL, 2, 2, &moves), SNAKEMAZE_BAD_ARGUMENT);
    assert_int_equal(snakemaze_solve_rows(good, 2, 2, NULL), SNAKEMAZE_BAD_ARGUMENT);
    assert_int_equal(snakemaze_solve_rows(missing, 2, 2, &moves), SNAKEMAZE_BAD_ARGUMENT);
    assert_int_equal(snakemaze_solve_rows(good, 1, 2, &moves), SNAKEMAZE_BAD_SIZE);
    assert_int_equal(snakemaze_solve_rows(good, 2, 1, &moves), SNAKEMAZE_BAD_SIZE);
    assert_int_equal(snakemaze_solve_rows(good, 2, SNAKEMAZE_MAX_SIDE + 1, &moves),
                     SNAKEMAZE_BAD_SIZE);
    assert_int_equal(snakemaze_solve_rows(blocked, 2, 2, &moves), SNAKEMAZE_BLOCKED_START);
    assert_int_equal(moves, 42);
}

static void a_maze_from_rows_is_a_copy(void **state) {
    enum { WIDEST = 530 };
    static int top[WIDEST], bottom[WIDEST];
    int *rows[] = {top, bottom}, *missing[] = {top, NULL};
    uint64_t seed = 1;
    snakemaze_maze *maze = NULL;
    assert_int_equal(snakemaze_maze_from_rows(NULL, 2, 2, &maze), SNAKEMAZE_BAD_ARGUMENT);
    assert_int_equal(snakemaze_maze_from_rows(missing, 2, 2, &maze), SNAKEMAZE_BAD_ARGUMENT);
    assert_int_equal(snakemaze_maze_from_rows(rows, 2, 2, NULL), SNAKEMAZE_BAD_ARGUMENT);
    assert_int_equal(snakemaze_maze_from_rows(rows, 2, 1, &maze), SNAKEMAZE_BAD_SIZE);
    assert_null(maze);
    for (size_t cols = 2; cols <= WIDEST; cols++) {
        for (size_t i = 0; i < 2 * (size_t)WIDEST; i++)
            rows[i % 2][i / 2] = ((int)dice(&seed, 3) - 1) * 256;
        assert_ok(snakemaze_maze_from_rows(rows, 2, cols, &maze));
        assert_int_equal(snakemaze_maze_cols(maze), cols);
        for (size_t i = 0; i < 2 * cols; i++)
            assert_int_equal(snakemaze_maze_is_wall(maze, i % 2, i / 2), rows[i % 2][i / 2] != 0);
        snakemaze_maze_free(maze);
    }
}

/* The tests are built with warnings as errors, so most of this is that it compiles. */
static void rows_may_be_of_any_constness(void **state) {
    int row[] = {0, 0}, *plain[] = {row, row}, *const fixed[] = {row, row};
    snakemaze_status (*const call)(const int *const *, size_t, size_t, int64_t *) =
        snakemaze_solve_rows;
    int64_t moves[5] = {0};
    assert_ok(snakemaze_solve_rows(plain, 2, 2, &moves[0]));
    assert_ok(snakemaze_solve_rows(fixed, 2, 2, &moves[1]));
    assert_ok(snakemaze_solve_rows((void *)plain, 2, 2, &moves[2]));
    assert_ok(snakemaze_solve_rows((const int *[]){row, row}, 2, 2, &moves[3]));
    assert_ok(call((const int *const *)plain, 2, 2, &moves[4]));
    for (size_t i = 0; i < COUNT_OF(moves); i++) assert_int_equal(moves[i], 1);
}

static void a_blocked_start_is_an_error_everywhere(void **state) {
    snakemaze_maze *maze = NULL;
    snakemaze_distances *distances = NULL;
    char *route = NULL;
    int64_t moves = 0;
    assert_ok(snakemaze_maze_new(3, 3, &maze));
    snakemaze_maze_set_wall(maze, 0, 1, true);
    assert_int_equal(snakemaze_solve(maze, &moves), SNAKEMAZE_BLOCKED_START);
    assert_int_equal(snakemaze_solve_route(maze, &route), SNAKEMAZE_BLOCKED_START);
    assert_int_equal(snakemaze_distances_new(maze, &distances), SNAKEMAZE_BLOCKED_START);
    snakemaze_maze_free(maze);
}

static void null_pointers_are_refused(void **state) {
    int64_t moves = 0;
    const snakemaze_status results[] = {
        snakemaze_maze_new(2, 2, NULL),
        snakemaze_solve(NULL, &moves),
        snakemaze_solve_route(NULL, NULL),
        snakemaze_solver_new(2, NULL),
        snakemaze_solver_push(NULL, NULL),
        snakemaze_solver_finish(NULL, &moves),
        snakemaze_distances_new(NULL, NULL),
        snakemaze_distances_route(NULL, NULL, (snakemaze_pose){0}, NULL),
        snakemaze_reader_new(NULL, NULL, 0, NULL),
        snakemaze_reader_from_memory("", 0, 0, NULL),
        snakemaze_reader_next(NULL, NULL),
        snakemaze_reader_solve(NULL, NULL, NULL, &moves),
        snakemaze_generate(SNAKEMAZE_ROOMS, 2, 2, 1, 0, NULL),
        snakemaze_generator_new(SNAKEMAZE_ROOMS, 2, 2, 1, 0, NULL),
        snakemaze_generator_next(NULL, NULL),
    };
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(results[i], SNAKEMAZE_BAD_ARGUMENT);
}

static void the_solver_keeps_to_its_limits(void **state) {
    const uint8_t open = 0, walled = 2;
    snakemaze_solver *solver = NULL;
    int64_t moves = 0;
    assert_ok(snakemaze_solver_new(2, &solver));
    assert_int_equal(snakemaze_solver_push(solver, &walled), SNAKEMAZE_BLOCKED_START);
    assert_int_equal(snakemaze_solver_finish(solver, &moves), SNAKEMAZE_BLOCKED_START);
    snakemaze_solver_free(solver);

    for (size_t extra = 0; extra < 2; extra++) {
        assert_ok(snakemaze_solver_new(2, &solver));
        assert_int_equal(snakemaze_solver_finish(solver, &moves), SNAKEMAZE_BAD_SIZE);
        for (size_t row = 0; row < SNAKEMAZE_MAX_SIDE; row++)
            assert_ok(snakemaze_solver_push(solver, &open));
        if (!extra) assert_ok(snakemaze_solver_finish(solver, &moves));
        assert_int_equal(moves, SNAKEMAZE_MAX_SIDE - 1);
        assert_int_equal(snakemaze_solver_push(solver, &open),
                         extra ? SNAKEMAZE_BAD_SIZE : SNAKEMAZE_BAD_ARGUMENT);
        snakemaze_solver_free(solver);
    }
}

static void an_illegal_move_names_its_cause(void **state) {
    static const struct {
        const char *route;
        size_t legal;
        snakemaze_outcome outcome;
        size_t row, col;
    } cases[] = {
        {"D", 0, SNAKEMAZE_HIT_WALL, 1, 0},          {"RRRC", 3, SNAKEMAZE_HIT_WALL, 1, 4},
        {"RRCRDDDDD", 8, SNAKEMAZE_HIT_EDGE, 6, 3},  {"RRCC", 3, SNAKEMAZE_WRONG_ORIENTATION, 0, 0},
        {"A", 0, SNAKEMAZE_WRONG_ORIENTATION, 0, 0}, {"Rx", 1, SNAKEMAZE_UNKNOWN_MOVE, 0, 0},
    };
    struct board board = board_from_text(FIRST_EXAMPLE);
    snakemaze_maze *maze = maze_of(board);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        snakemaze_pose pose = {0};
        snakemaze_cell cell = {0};
        assert_int_equal(snakemaze_replay(maze, &pose, cases[i].route), cases[i].legal);
        assert_int_equal(snakemaze_apply_move(maze, &pose, cases[i].route[cases[i].legal], &cell),
                         cases[i].outcome);
        assert_int_equal(cell.row, cases[i].row);
        assert_int_equal(cell.col, cases[i].col);
    }
    snakemaze_maze_free(maze);
    board_free(board);
}

static void distances_notice_a_changed_maze(void **state) {
    snakemaze_maze *maze = NULL;
    snakemaze_distances *distances = NULL;
    char *route = NULL;
    assert_ok(snakemaze_maze_new(3, 3, &maze));
    assert_ok(snakemaze_distances_new(maze, &distances));
    assert_int_equal(snakemaze_distances_at(distances, (snakemaze_pose){3, 0, false}), -1);
    snakemaze_maze_set_wall(maze, 2, 2, true);
    assert_int_equal(snakemaze_distances_route(distances, maze, snakemaze_goal(maze), &route),
                     SNAKEMAZE_BAD_ARGUMENT);
    snakemaze_distances_free(distances);
    snakemaze_maze_free(maze);
}

static void every_status_has_its_own_text(void **state) {
    for (int a = SNAKEMAZE_OK; a <= SNAKEMAZE_IMPOSSIBLE + 1; a++)
        for (int b = SNAKEMAZE_OK; b < a; b++)
            assert_string_not_equal(snakemaze_status_text((snakemaze_status)a),
                                    snakemaze_status_text((snakemaze_status)b));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_rows_refuses_bad_input),
        cmocka_unit_test(a_maze_from_rows_is_a_copy),
        cmocka_unit_test(rows_may_be_of_any_constness),
        cmocka_unit_test(a_blocked_start_is_an_error_everywhere),
        cmocka_unit_test(null_pointers_are_refused),
        cmocka_unit_test(the_solver_keeps_to_its_limits),
        cmocka_unit_test(an_illegal_move_names_its_cause),
        cmocka_unit_test(distances_notice_a_changed_maze),
        cmocka_unit_test(every_status_has_its_own_text),
    };
    return RUN_TESTS(tests);
}
