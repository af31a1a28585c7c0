/* Threads that race to the first call and share a maze. It proves most under ThreadSanitizer. */
#include "support.h"

#include <pthread.h>

enum { THREADS = 8 };

static struct board board;
static snakemaze_maze *shared;
static int64_t answer;

static void *work(void *agreed) {
    int64_t moves[3] = {0};
    snakemaze_reader *reader = NULL;
    snakemaze_maze *own = NULL;
    snakemaze_distances *distances = NULL;
    char *route = NULL;
    *(bool *)agreed =
        !snakemaze_solve_rows(board.cells, board.rows, board.cols, &moves[0]) &&
        !snakemaze_solve(shared, &moves[1]) && !snakemaze_solve_route(shared, &route) &&
        !snakemaze_distances_new(shared, &distances) &&
        !snakemaze_generate(SNAKEMAZE_DECOY, 50, 50, 1, 8, &own) &&
        !snakemaze_reader_from_memory("00\n00\n", 6, 0, &reader) &&
        !snakemaze_reader_solve(reader, NULL, NULL, &moves[2]) && moves[0] == answer &&
        moves[1] == answer && moves[2] == 1 && oracle_accepts_route(board, route) &&
        snakemaze_distances_at(distances, snakemaze_goal(shared)) == answer;
    snakemaze_reader_free(reader);
    snakemaze_maze_free(own);
    snakemaze_distances_free(distances);
    snakemaze_route_free(route);
    return NULL;
}

static void threads_agree(void **state) {
    uint64_t seed = 1;
    board = board_scattered(&seed, 300, 300, 24);
    board_carve(&seed, board, 6);
    shared = maze_of(board);
    answer = oracle_answer(board);
    pthread_t threads[THREADS];
    bool agreed[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, work, &agreed[i]), 0);
    for (size_t i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (size_t i = 0; i < THREADS; i++) assert_true(agreed[i]);
    snakemaze_maze_free(shared);
    board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_agree)};
    return RUN_TESTS(tests);
}
