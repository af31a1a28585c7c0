/* A shortest route, recovered one band of rows at a time from the goal up. In each band, costs to
 * the pose where the route leaves are worked out leftwards until they meet the checkpoint above.
 * No kernel takes part and scores are exact, so the route is the same everywhere. */
#include "kernel/kernel.h"
#include "maze/maze.h"
#include "solve/checkpoints.h"

#include <stdlib.h>

/* Costs are kept for one piece of the band at a time, and for the seams between pieces. */
enum { PIECE_COLS = 512 };

/* The fewest counterclockwise rotations from the two poses at a cell to the band's exit. */
typedef score cost[ORIENTATIONS];

/* Columns are counted leftwards from the exit. Each has a cost for every row, and one below. */
struct band {
    const snakemaze_maze *maze;
    size_t top;
    snakemaze_pose exit;
    size_t column_size;
    cost *piece; /* the seam on its right, then up to PIECE_COLS columns */
    cost *seams;
};

static cost *column_at(const struct band *band, size_t offset) {
    return band->piece + (offset % PIECE_COLS + 1) * band->column_size;
}

static cost *seam_before(const struct band *band, size_t offset) {
    return band->seams + offset / PIECE_COLS * band->column_size;
}

/* UNREACHED for a wall, and 0 for a free cell. */
static score wall_mask(const snakemaze_maze *maze, size_t row, size_t col) {
    return (score)0 - maze_is_wall(maze, row, col);
}

/* The sweep's recurrence, backwards. */
static void settle_column(const struct band *band, size_t offset) {
    const snakemaze_maze maze = *band->maze;
    size_t col = band->exit.col - offset, top = band->top, height = band->exit.row + 1 - top;
    cost *column = column_at(band, offset), *right = column - band->column_size;
    if (offset % PIECE_COLS == 0)
        memcpy(right, seam_before(band, offset), band->column_size * sizeof *right);
    score h = offset == 0 && !band->exit.vertical ? 0 : UNREACHED;
    score v = offset == 0 && band->exit.vertical ? 0 : UNREACHED;
    score below = wall_mask(&maze, top + height, col);
    score no_h_below = below | wall_mask(&maze, top + height, col + 1);
    column[height][HORIZONTAL] = column[height][VERTICAL] = UNREACHED;
    for (size_t i = height; i-- > 0;) {
        score here = wall_mask(&maze, top + i, col),
              no_h = here | wall_mask(&maze, top + i, col + 1);
        score slid_h = min_score(h, right[i][HORIZONTAL]) | no_h;
        score slid_v = min_score(v, right[i][VERTICAL]) | here | below;
        column[i][HORIZONTAL] = h = min_score(slid_h, slid_v | no_h | no_h_below);
        column[i][VERTICAL] = v = min_score(slid_v, score_plus_one(slid_h) | no_h | no_h_below);
        below = here;
        no_h_below = no_h;
    }
    if ((offset + 1) % PIECE_COLS == 0)
        memcpy(seam_before(band, offset + 1), column, band->column_size * sizeof *column);
}

/* The pose on the band's top row by which a shortest route enters. With no checkpoint above, that
 * is the start. */
static snakemaze_pose find_entry(const struct band *band, const struct checkpoint *above,
                                 score exit_score) {
    memset(band->seams, 0xFF, band->column_size * sizeof *band->seams);
    for (size_t offset = 0; offset <= band->exit.col; offset++) {
        settle_column(band, offset);
        size_t col = band->exit.col - offset;
        for (size_t o = 0; above && o < ORIENTATIONS; o++)
            if ((uint64_t)checkpoint_score(above, col, o) + column_at(band, offset)[0][o] ==
                exit_score)
                return (snakemaze_pose){band->top, col, o == VERTICAL};
    }
    return (snakemaze_pose){0};
}

/* A move that keeps to a cheapest way to the exit. Slides come first, so rotations come late. */
static char best_move(const struct band *band, snakemaze_pose pose) {
    cost *here = column_at(band, band->exit.col - pose.col) + (pose.row - band->top);
    score wanted = here[0][pose.vertical];
    if ((here - band->column_size)[0][pose.vertical] == wanted) return SNAKEMAZE_RIGHT;
    if (here[1][pose.vertical] == wanted) return SNAKEMAZE_DOWN;
    return pose.vertical ? SNAKEMAZE_COUNTERCLOCKWISE : SNAKEMAZE_CLOCKWISE;
}

/* Writes the moves from `pose`, whose piece is the one in memory, to the exit. */
static void walk_to_exit(const struct band *band, snakemaze_pose pose, char *moves) {
    const snakemaze_pose exit = band->exit;
    while (pose.row != exit.row || pose.col != exit.col || pose.vertical != exit.vertical) {
        char move = *moves++ = best_move(band, pose);
        snakemaze_apply_move(band->maze, &pose, move, NULL);
        size_t passed = exit.col - pose.col + 1;
        if (move == SNAKEMAZE_RIGHT && passed % PIECE_COLS == 0)
            for (size_t offset = passed - PIECE_COLS; offset < passed; offset++)
                settle_column(band, offset);
    }
}

/* Fills `moves`, which is zeroed, and returns whether there is a route. */
static bool trace(struct band *band, const struct checkpoint *above, score exit_score,
                  char *moves) {
    for (; above; above = above->above) {
        band->top = above->row + 1;
        snakemaze_pose entry = find_entry(band, above, exit_score);
        exit_score = checkpoint_score(above, entry.col, entry.vertical);
        char *next = moves + above->row + entry.col + 2 * (size_t)exit_score + entry.vertical;
        *next++ = SNAKEMAZE_DOWN;
        walk_to_exit(band, entry, next);
        band->exit = (snakemaze_pose){above->row, entry.col, entry.vertical};
    }
    band->top = 0;
    snakemaze_pose start = find_entry(band, NULL, exit_score);
    if (column_at(band, band->exit.col)[0][HORIZONTAL] == UNREACHED) return false;
    walk_to_exit(band, start, moves);
    return true;
}

static snakemaze_status recover(const snakemaze_maze *maze, const struct checkpoint *lowest,
                                score goal, char **route) {
    size_t column_size = min_size(maze->rows, BAND_ROWS) + 1;
    size_t piece_size = (min_size(maze->cols, PIECE_COLS) + 1) * column_size;
    size_t seams_size = (maze->cols / PIECE_COLS + 1) * column_size;
    cost *costs = malloc((piece_size + seams_size) * sizeof *costs);
    char *moves = calloc(maze->rows + maze->cols + 2 * min_size(maze->rows, maze->cols), 1);
    snakemaze_status status = costs && moves ? SNAKEMAZE_OK : SNAKEMAZE_NO_MEMORY;
    if (status == SNAKEMAZE_OK) {
        struct band band = {maze, 0, snakemaze_goal(maze), column_size, costs, costs + piece_size};
        *route = trace(&band, lowest, goal, moves) ? moves : NULL;
        if (*route) moves = NULL;
    }
    free(moves);
    free(costs);
    return status;
}

snakemaze_status snakemaze_solve_route(const snakemaze_maze *maze, char **route) {
    if (!maze || !route) return SNAKEMAZE_BAD_ARGUMENT;
    if (packed_blocks_start(maze->walls)) return SNAKEMAZE_BLOCKED_START;
    if (!smz_kernel()) return SNAKEMAZE_BAD_KERNEL;
    struct checkpoint *lowest = NULL;
    score goal = 0; /* a maze of one band needs neither checkpoints nor the goal's score */
    snakemaze_status status =
        maze->rows > BAND_ROWS ? smz_take_checkpoints(maze, &lowest, &goal) : SNAKEMAZE_OK;
    if (status == SNAKEMAZE_OK && goal == UNREACHED) *route = NULL;
    if (status == SNAKEMAZE_OK && goal != UNREACHED) status = recover(maze, lowest, goal, route);
    smz_free_checkpoints(lowest);
    return status;
}
