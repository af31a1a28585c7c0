/* snakemaze: the fewest moves for a two-cell snake to cross a maze. MIT licence.
 *
 * Unless a function says otherwise:
 * - Errors: a function that returns a status gives SNAKEMAZE_BAD_ARGUMENT for a null pointer and
 *   SNAKEMAZE_NO_MEMORY for a failed allocation, and writes its results only on SNAKEMAZE_OK.
 *   Other functions need valid pointers, except that every _free function accepts null.
 * - Ownership: an object returned through a pointer to a pointer is yours, to release with its
 *   _free function. Returned `const char *` text is static. Input is never changed or kept.
 * - Threads: any function may run in many threads at once. Threads may share an object while all
 *   of them pass it as const.
 * - Cost: constant.
 * The library never prints or exits. Later releases may add values to any enum. */
#ifndef SNAKEMAZE_H
#define SNAKEMAZE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define SNAKEMAZE_VERSION "2.0.0"
#define SNAKEMAZE_MAX_SIDE 1048576

typedef enum snakemaze_status {
    SNAKEMAZE_OK = 0,
    SNAKEMAZE_END = 1, /* not an error: a reader has no more mazes, or a generator no more rows */
    SNAKEMAZE_BAD_ARGUMENT = 2,
    SNAKEMAZE_BAD_SIZE = 3, /* a side is below 2 or above SNAKEMAZE_MAX_SIDE */
    SNAKEMAZE_BLOCKED_START = 4,
    SNAKEMAZE_BAD_INPUT = 5,
    SNAKEMAZE_READ_FAILED = 6,
    SNAKEMAZE_NO_MEMORY = 7,
    SNAKEMAZE_BAD_KERNEL = 8,     /* SNAKEMAZE_KERNEL in the environment names no usable kernel */
    SNAKEMAZE_IMPOSSIBLE = 9,     /* no maze has what the generator was asked for */
    SNAKEMAZE_INTERNAL_ERROR = 10 /* the library caught a bug of its own, and gives no result */
} snakemaze_status;

/* A phrase for a status, such as "out of memory". */
const char *snakemaze_status_text(snakemaze_status status);

/* The version of the library that is linked. */
const char *snakemaze_version(void);

/* The kernels that this CPU can run, the default at index 0, and null past the last. The variable
 * SNAKEMAZE_KERNEL, read once, forces one. All give the same answers and routes. */
const char *snakemaze_kernel_name(size_t index);

/* ---- The shortest way in ---- */

/* Any nonzero cell is a wall. *moves is -1 where no route exists.
 * Errors: BAD_SIZE, BLOCKED_START, BAD_KERNEL. Cost: time O(cells), memory O(cols). */
snakemaze_status snakemaze_solve_rows(const int *const *rows, size_t row_count, size_t col_count,
                                      int64_t *moves);

/* ---- Mazes ---- */

typedef struct snakemaze_maze snakemaze_maze;

/* A maze with no walls. Errors: BAD_SIZE. Cost: one bit a cell. */
snakemaze_status snakemaze_maze_new(size_t rows, size_t cols, snakemaze_maze **maze);
/* A copy of the rows, in which any nonzero cell is a wall.
 * Errors: BAD_SIZE. Cost: time O(cells), memory one bit a cell. */
snakemaze_status snakemaze_maze_from_rows(const int *const *rows, size_t row_count,
                                          size_t col_count, snakemaze_maze **maze);
void snakemaze_maze_free(snakemaze_maze *maze);
size_t snakemaze_maze_rows(const snakemaze_maze *maze);
size_t snakemaze_maze_cols(const snakemaze_maze *maze);

/* Everything outside the maze is wall, and setting it does nothing. */
bool snakemaze_maze_is_wall(const snakemaze_maze *maze, size_t row, size_t col);
void snakemaze_maze_set_wall(snakemaze_maze *maze, size_t row, size_t col, bool wall);

/* ---- Poses, moves and routes ---- */

typedef struct snakemaze_cell {
    size_t row, col;
} snakemaze_cell;

/* Where the tail is. The head is below it if `vertical`, and right of it if not.
 * All zeros is the start. */
typedef struct snakemaze_pose {
    size_t row, col;
    bool vertical;
} snakemaze_pose;

/* A move is its letter, and a route is a string of them, such as "RRCRDDDDARD". */
enum {
    SNAKEMAZE_RIGHT = 'R',
    SNAKEMAZE_DOWN = 'D',
    SNAKEMAZE_CLOCKWISE = 'C',
    SNAKEMAZE_COUNTERCLOCKWISE = 'A'
};

typedef enum snakemaze_outcome {
    SNAKEMAZE_MOVED = 0,
    SNAKEMAZE_HIT_WALL = 1,
    SNAKEMAZE_HIT_EDGE = 2,
    SNAKEMAZE_WRONG_ORIENTATION = 3, /* clockwise while vertical, or the reverse */
    SNAKEMAZE_UNKNOWN_MOVE = 4
} snakemaze_outcome;

/* The rules of the puzzle. A legal move changes *pose. For a wall or the edge, *obstacle is the
 * cell in the way; `obstacle` may be null. */
snakemaze_outcome snakemaze_apply_move(const snakemaze_maze *maze, snakemaze_pose *pose, char move,
                                       snakemaze_cell *obstacle);

/* Applies `route` to *pose up to its first illegal move, and returns how many moves were legal.
 * Cost: O(moves). */
size_t snakemaze_replay(const snakemaze_maze *maze, snakemaze_pose *pose, const char *route);

/* The pose to reach. */
snakemaze_pose snakemaze_goal(const snakemaze_maze *maze);

void snakemaze_route_free(char *route);

/* ---- Solving ---- */

/* *moves is the answer, or -1. Every route has rows + cols - 3 slides; the rest are rotations.
 * Errors: BLOCKED_START, BAD_KERNEL. Cost: time O(cells), memory O(cols). */
snakemaze_status snakemaze_solve(const snakemaze_maze *maze, int64_t *moves);

/* *route is a shortest route, the same on every machine, or null where none exists.
 * Errors: BLOCKED_START, BAD_KERNEL, INTERNAL_ERROR.
 * Cost: time O(cells), memory half a bit a cell plus O(rows + cols). */
snakemaze_status snakemaze_solve_route(const snakemaze_maze *maze, char **route);

/* A solver for a maze that arrives one row at a time and is never held whole.
 * A packed row is (cols + 7) / 8 bytes. Column c is a wall if `row[c / 8] >> c % 8 & 1`; spare bits
 * are ignored. After a failed push, every call but _free repeats the failure. */
typedef struct snakemaze_solver snakemaze_solver;

/* Errors: BAD_SIZE, BAD_KERNEL. Cost: 17 bytes a column and 3 KiB, at most. */
snakemaze_status snakemaze_solver_new(size_t cols, snakemaze_solver **solver);
/* Errors: BLOCKED_START, BAD_SIZE for a row too many. Cost: O(cols) on average. */
snakemaze_status snakemaze_solver_push(snakemaze_solver *solver, const uint8_t *packed_row);
/* Ends the maze; a later push is BAD_ARGUMENT. Errors: BAD_SIZE. Cost: O(cols). */
snakemaze_status snakemaze_solver_finish(snakemaze_solver *solver, int64_t *moves);
void snakemaze_solver_free(snakemaze_solver *solver);

/* The fewest moves from the start to every pose, by breadth-first search. */
typedef struct snakemaze_distances snakemaze_distances;

/* Errors: BLOCKED_START. Cost: time O(cells), memory 8 bytes a cell. */
snakemaze_status snakemaze_distances_new(const snakemaze_maze *maze,
                                         snakemaze_distances **distances);
/* -1 for a pose that the snake cannot reach. */
int64_t snakemaze_distances_at(const snakemaze_distances *distances, snakemaze_pose pose);
/* *route is a shortest route to `pose`, or null where none exists. `maze` is the one that was
 * searched, unchanged; any other may give BAD_ARGUMENT. Cost: O(moves). */
snakemaze_status snakemaze_distances_route(const snakemaze_distances *distances,
                                           const snakemaze_maze *maze, snakemaze_pose pose,
                                           char **route);
void snakemaze_distances_free(snakemaze_distances *distances);

/* ---- Reading ---- */

/* Reads mazes in any spelling: brackets, plain rows or PBM. */
typedef struct snakemaze_reader snakemaze_reader;

/* Stores up to `size` bytes and returns how many: 0 at the end, or -1 on failure. */
typedef ptrdiff_t snakemaze_read_function(void *context, void *buffer, size_t size);

/* A flag: accept only square JSON grids with 2 to 100 cells a side. */
enum { SNAKEMAZE_STRICT = 1 };

/* `context`, or `bytes`, must outlive the reader. Errors: BAD_KERNEL, and BAD_ARGUMENT for an
 * unknown flag. Cost: half a MiB, most of it untouched for small mazes. */
snakemaze_status snakemaze_reader_new(snakemaze_read_function *read, void *context, unsigned flags,
                                      snakemaze_reader **reader);
snakemaze_status snakemaze_reader_from_memory(const void *bytes, size_t size, unsigned flags,
                                              snakemaze_reader **reader);
void snakemaze_reader_free(snakemaze_reader *reader);

/* In an article or source code, the reader skips some text that could have been a maze. It calls
 * `note`, which must not use the reader, with the first line of each such text. Null stops that. */
typedef void snakemaze_skip_function(void *context, uint64_t line);
void snakemaze_reader_on_skip(snakemaze_reader *reader, snakemaze_skip_function *note,
                              void *context);

/* Reads the next maze, or returns SNAKEMAZE_END. Input with no maze at all is BAD_INPUT.
 * Errors: BAD_INPUT, BAD_SIZE, BLOCKED_START, READ_FAILED; later calls repeat an error.
 * Cost: time O(bytes), memory one bit a cell. */
snakemaze_status snakemaze_reader_next(snakemaze_reader *reader, snakemaze_maze **maze);

/* The same, but solves the maze as it streams past. `rows` and `cols` may be null.
 * Cost: time O(bytes), memory O(cols). */
snakemaze_status snakemaze_reader_solve(snakemaze_reader *reader, size_t *rows, size_t *cols,
                                        int64_t *moves);

/* Only the library makes one of these, so it can gain fields at its end. */
typedef struct snakemaze_error {
    const char *cause;
    uint64_t line, column; /* from 1, in characters; 0 where there is no place */
    const char *excerpt;   /* printable UTF-8 from around the place; may be empty */
    size_t excerpt_offset; /* the place within the excerpt, in bytes */
    const char *code;      /* a name for the cause, such as "ragged-rows", for programs to match */
} snakemaze_error;

/* Why the reader failed, or null if it has not. The reader owns the result. */
const snakemaze_error *snakemaze_reader_error(const snakemaze_reader *reader);

/* ---- Generating ---- */

/* Every kind but the last has a route. */
typedef enum snakemaze_kind {
    SNAKEMAZE_SCATTER = 0,
    SNAKEMAZE_ROOMS = 1,
    SNAKEMAZE_CORRIDOR = 2,
    SNAKEMAZE_DECOY = 3,
    SNAKEMAZE_UNSOLVABLE = 4
} snakemaze_kind;

enum { SNAKEMAZE_ANY_ROTATIONS = -1 };

/* The most rotations that the best route can have at this size, or -1 for a bad size. */
int64_t snakemaze_max_rotations(size_t rows, size_t cols);

/* A maze whose best route has exactly `rotations`. The same arguments give the same maze on every
 * platform and in every release. Errors: BAD_SIZE; BAD_ARGUMENT for an unknown kind; IMPOSSIBLE for
 * rotations that are odd, too many, or asked of an unsolvable maze.
 * Cost: time O(cells), memory one bit a cell. */
snakemaze_status snakemaze_generate(snakemaze_kind kind, size_t rows, size_t cols, uint64_t seed,
                                    int64_t rotations, snakemaze_maze **maze);

/* The same maze, one packed row at a time, with the same errors. Cost: memory O(rows + cols). */
typedef struct snakemaze_generator snakemaze_generator;

snakemaze_status snakemaze_generator_new(snakemaze_kind kind, size_t rows, size_t cols,
                                         uint64_t seed, int64_t rotations,
                                         snakemaze_generator **generator);
/* Writes the next packed row, or returns SNAKEMAZE_END. Cost: O(cols). */
snakemaze_status snakemaze_generator_next(snakemaze_generator *generator, uint8_t *packed_row);
void snakemaze_generator_free(snakemaze_generator *generator);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

/* LeetCode gives rows as `int **`, which C++ converts to `const int *const *` and C does not. With
 * gcc and clang, these let both calls take it as it is. Names that end in _ are private. */
#if defined(__GNUC__) && !defined(__cplusplus)
typedef union __attribute__((transparent_union)) {
    const int *const *constant;
    int *const *plain;
} snakemaze_rows_;

static inline snakemaze_status snakemaze_solve_rows_(snakemaze_rows_ rows, size_t row_count,
                                                     size_t col_count, int64_t *moves) {
    return snakemaze_solve_rows(rows.constant, row_count, col_count, moves);
}

static inline snakemaze_status snakemaze_maze_from_rows_(snakemaze_rows_ rows, size_t row_count,
                                                         size_t col_count, snakemaze_maze **maze) {
    return snakemaze_maze_from_rows(rows.constant, row_count, col_count, maze);
}

#define snakemaze_solve_rows(...) __extension__ snakemaze_solve_rows_(__VA_ARGS__)
#define snakemaze_maze_from_rows(...) __extension__ snakemaze_maze_from_rows_(__VA_ARGS__)
#endif

#ifdef __cplusplus
}
#endif

#endif
