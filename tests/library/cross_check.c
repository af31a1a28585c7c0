#include "cross_check.h"
#include "solve/sweep.h"

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(board, #condition, __LINE__))

static _Noreturn void give_up(struct board board, const char *condition, int line) {
    fprintf(stderr, "%s:%d: on a %zu x %zu maze, with the %s kernel: %s\n", __FILE__, line,
            board.rows, board.cols, smz_kernel()->name, condition);
    abort();
}

static snakemaze_maze *maze_of(struct board board) {
    snakemaze_maze *maze = NULL;
    REQUIRE(snakemaze_maze_from_rows(board.cells, board.rows, board.cols, &maze) == SNAKEMAZE_OK);
    return maze;
}

static struct rows rows_of_board(struct board board) {
    return (struct rows){.cells = (const int *const *)board.cells,
                         .count = board.rows,
                         .cols = board.cols,
                         .ends_maze = true};
}

static toll toll_at(struct board board, const int32_t *distances, size_t row, size_t col,
                    size_t vertical) {
    int32_t distance = distances[(row * board.cols + col) * 2 + vertical];
    return distance < 0 ? UNREACHED : (toll)((size_t)distance - row - col) / 2;
}

static int64_t solve_streamed(struct board board, const snakemaze_maze *maze) {
    snakemaze_solver *solver = NULL;
    size_t size = (board.cols - 1) / 8 + 1;
    uint8_t *packed = malloc(size);
    REQUIRE(packed && snakemaze_solver_new(board.cols, &solver) == SNAKEMAZE_OK);
    for (size_t r = 0; r < board.rows; r++) {
        memcpy(packed, maze_row(maze, r), size);
        /* Spare bits must not matter. */
        if (r % 2 && board.cols % 8) packed[size - 1] |= (uint8_t)(0xFF << board.cols % 8);
        REQUIRE(snakemaze_solver_push(solver, packed) == SNAKEMAZE_OK);
    }
    int64_t moves = 0;
    REQUIRE(snakemaze_solver_finish(solver, &moves) == SNAKEMAZE_OK);
    snakemaze_solver_free(solver);
    free(packed);
    return moves;
}

/* Frees the route. */
static void check_route(struct board board, const snakemaze_maze *maze, char *route,
                        int64_t answer) {
    REQUIRE((route ? (int64_t)strlen(route) : -1) == answer);
    if (!route) return;
    snakemaze_pose pose = {0}, goal = snakemaze_goal(maze);
    REQUIRE(oracle_accepts_route(board, route));
    REQUIRE((int64_t)snakemaze_replay(maze, &pose, route) == answer);
    REQUIRE(pose.row == goal.row && pose.col == goal.col && !pose.vertical);
    snakemaze_route_free(route);
}

/* Offers the sweep `stride` more rows each time, and compares the row at which it stops. */
static void check_sweep(struct board board, const struct rows *rows, const int32_t *distances,
                        size_t stride) {
    struct sweep sweep;
    smz_sweep_init(&sweep, smz_kernel(), board.cols);
    for (size_t row = 0, end = stride; end < board.rows; end += stride) {
        size_t before = row, first = 0, last = 0;
        REQUIRE(smz_sweep_advance(&sweep, rows, &row, end) == SNAKEMAZE_OK);
        REQUIRE(row <= end && end - row < STRIP_ROWS);
        smz_sweep_window(&sweep, &first, &last);
        REQUIRE(first <= last && last <= board.cols);
        for (size_t i = 0; row > before && i < 2 * board.cols; i++) {
            toll expected = toll_at(board, distances, row - 1, i / 2, i % 2);
            REQUIRE(smz_sweep_toll(&sweep, i / 2, i % 2) == expected);
            REQUIRE(expected == UNREACHED || (first <= i / 2 && i / 2 < last));
        }
    }
    smz_sweep_release(&sweep);
}

int64_t check_answers(struct board board) {
    int32_t *distances = oracle_distances(board);
    int64_t answer = distances[(board.rows * board.cols - 2) * 2], moves = -2;
    snakemaze_maze *maze = maze_of(board);
    struct rows ints = rows_of_board(board), packed = rows_of_maze(maze);
    char *route = NULL;
    REQUIRE(!snakemaze_solve_rows(board.cells, board.rows, board.cols, &moves) && moves == answer);
    REQUIRE(!snakemaze_solve(maze, &moves) && moves == answer);
    REQUIRE(solve_streamed(board, maze) == answer);
    REQUIRE(snakemaze_solve_route(maze, &route) == SNAKEMAZE_OK);
    check_route(board, maze, route, answer);
    check_sweep(board, &packed, distances, 1);
    check_sweep(board, &ints, distances, 7);
    snakemaze_maze_free(maze);
    free(distances);
    return answer;
}

static void check_strip(struct board board, const int32_t *distances, size_t top,
                        struct toll_row *row) {
    row->first = row->end = 0;
    for (size_t i = 0; i < 2 * board.cols; i++) {
        row->tolls[i % 2][i / 2] = toll_at(board, distances, top - 1, i / 2, i % 2);
        if (row->tolls[i % 2][i / 2] == UNREACHED) continue;
        if (row->end == 0) row->first = i / 2;
        row->end = i / 2 + 1;
    }
    struct rows rows = rows_of_board(board);
    smz_kernel()->sweep_strip(row, &rows, top);
    for (size_t i = 0; i < 2 * board.cols; i++) {
        toll expected = toll_at(board, distances, top + STRIP_ROWS - 1, i / 2, i % 2);
        REQUIRE(row->tolls[i % 2][i / 2] == expected);
        REQUIRE(expected == UNREACHED || (row->first <= i / 2 && i / 2 < row->end));
    }
    for (size_t i = 0; i < 2 * (size_t)TOLL_MARGIN; i++) {
        const toll *tolls = row->tolls[i % 2];
        REQUIRE(*(tolls - 1 - i / 2) == UNREACHED && tolls[board.cols + i / 2] == UNREACHED);
    }
}

/* A chute above the maze, and a wall below it, give each of its rows a whole strip to end. */
static struct board with_chute(struct board board) {
    struct board tall = board_filled(STRIP_ROWS + board.rows + 1, board.cols, 1);
    for (size_t r = 0; r < STRIP_ROWS; r++) tall.cells[r][0] = tall.cells[r][1] = 0;
    for (size_t r = 0; r < board.rows; r++)
        memcpy(tall.cells[STRIP_ROWS + r], board.cells[r], board.cols * sizeof(int));
    return tall;
}

void check_every_strip(struct board board) {
    struct board tall = with_chute(board);
    int32_t *distances = oracle_distances(tall);
    size_t length = board.cols + 2 * (size_t)TOLL_MARGIN;
    toll *storage = malloc(2 * length * sizeof *storage);
    REQUIRE(storage);
    memset(storage, 0xFF, 2 * length * sizeof *storage);
    struct toll_row row = {.tolls = {storage + TOLL_MARGIN, storage + length + TOLL_MARGIN}};
    for (size_t top = 1; top <= board.rows; top++) check_strip(tall, distances, top, &row);
    free(storage);
    free(distances);
    board_free(tall);
}

void check_search(struct board board) {
    int32_t *expected = oracle_distances(board);
    snakemaze_maze *maze = maze_of(board);
    snakemaze_distances *distances = NULL;
    char *route = NULL;
    REQUIRE(snakemaze_distances_new(maze, &distances) == SNAKEMAZE_OK);
    for (size_t i = 0; i < 2 * board.rows * board.cols; i++) {
        snakemaze_pose pose = {i / 2 / board.cols, i / 2 % board.cols, i % 2};
        REQUIRE(snakemaze_distances_at(distances, pose) == expected[i]);
    }
    REQUIRE(snakemaze_distances_at(distances, (snakemaze_pose){0, board.cols, false}) == -1);
    REQUIRE(!snakemaze_distances_route(distances, maze, snakemaze_goal(maze), &route));
    check_route(board, maze, route, expected[(board.rows * board.cols - 2) * 2]);
    snakemaze_distances_free(distances);
    snakemaze_maze_free(maze);
    free(expected);
}
