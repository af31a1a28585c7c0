/* Fails each allocation in turn. The linker sends the allocator's calls here. */
#include "support.h"

static long countdown = -1, live;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), __real_free(void *memory);

static void *counted(void *memory) {
    live += memory != NULL;
    return memory;
}

void *__wrap_malloc(size_t size) {
    return countdown-- == 0 ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return countdown-- == 0 ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *old, size_t size) {
    if (countdown-- == 0) return NULL;
    return old ? __real_realloc(old, size) : counted(__real_malloc(size));
}

void __wrap_free(void *memory) {
    live -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

enum { SIDE = 1100 };

/* Open but for one shaft, so that it needs rotations and the wavefront, and larger than a batch. */
static char text[SIDE * (SIDE + 1) * 2 + 1];

static snakemaze_status use_everything(void) {
    snakemaze_reader *reader = NULL;
    snakemaze_maze *maze = NULL, *decoy = NULL;
    snakemaze_distances *distances = NULL;
    char *routes[2] = {NULL, NULL};
    int64_t answers[2] = {0, 0};
    snakemaze_status status = snakemaze_reader_from_memory(text, sizeof text, 0, &reader);
    if (!status) status = snakemaze_reader_solve(reader, NULL, NULL, &answers[0]);
    if (!status) status = snakemaze_reader_next(reader, &maze);
    if (!status) status = snakemaze_solve(maze, &answers[1]);
    if (!status) status = snakemaze_solve_route(maze, &routes[0]);
    if (!status) status = snakemaze_distances_new(maze, &distances);
    if (!status)
        status = snakemaze_distances_route(distances, maze, snakemaze_goal(maze), &routes[1]);
    if (!status) status = snakemaze_generate(SNAKEMAZE_DECOY, 20, 20, 1, 4, &decoy);
    for (size_t i = 0; i < 2; i++) {
        if (!status) assert_int_equal(answers[i], 2 * SIDE - 1);
        if (!status) assert_int_equal(routes[i] ? strlen(routes[i]) : 0, 2 * SIDE - 1);
        snakemaze_route_free(routes[i]);
    }
    snakemaze_distances_free(distances);
    snakemaze_maze_free(decoy);
    snakemaze_maze_free(maze);
    snakemaze_reader_free(reader);
    return status;
}

static void each_failure_is_reported_and_leaks_nothing(void **state) {
    memset(text, '\n', sizeof text);
    for (size_t r = 0; r < 2 * (size_t)SIDE; r++)
        for (size_t c = 0; c < SIDE; c++)
            text[r * (SIDE + 1) + r / SIDE + c] = r % SIDE == 200 && c != 250 ? '1' : '0';
    long failures = 0;
    for (snakemaze_status status = SNAKEMAZE_NO_MEMORY; status != SNAKEMAZE_OK; failures++) {
        countdown = failures;
        status = use_everything();
        assert_int_equal(status, countdown < 0 ? SNAKEMAZE_NO_MEMORY : SNAKEMAZE_OK);
        assert_int_equal(live, 0);
    }
    countdown = -1;
    assert_true(failures > 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failure_is_reported_and_leaks_nothing)};
    return RUN_TESTS(tests);
}
