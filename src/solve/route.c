/* A shortest route, recovered one band of rows at a time from the goal up. In each band, costs to
 * the pose where the route leaves are worked out leftwards until they meet the checkpoint above.
 * No kernel takes part and tolls are exact, so the route is the same everywhere. */
#include "solve/route.h"
#include "kernel/kernel.h"
#include "maze/maze.h"

#include <stdlib.h>

/* The fewest counterclockwise rotations from the two poses at a cell to the band's exit. */
typedef toll cost[ORIENTATIONS];

/* A band is the rows between two checkpoints. Its columns are counted leftwards from the exit, and
 * each has a cost for every row, and one below. They are cut into pieces of PIECE_COLS:
 *
 *     offset    7 6 5 4 | 3 2 1 0      Only one piece is in memory. A seam is the saved column
 *               piece 1 | piece 0      just right of a piece, here 3 for piece 1. From it, the
 *     entry ->          |     -> exit  piece is worked out again when the route walks into it. */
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
static toll wall_mask(const snakemaze_maze *maze, size_t row, size_t col) {
    return (toll)0 - maze_is_wall(maze, row, col);
}

/* The sweep's recurrence, backwards. */
static void settle_column(const struct band *band, size_t offset) {
    const snakemaze_maze maze = *band->maze;
    size_t col = band->exit.col - offset, top = band->top, height = band->exit.row + 1 - top;
    cost *column = column_at(band, offset), *right = column - band->column_size;
    if (offset % PIECE_COLS == 0)
        memcpy(right, seam_before(band, offset), band->column_size * sizeof *right);
    toll h = offset == 0 && !band->exit.vertical ? 0 : UNREACHED;
    toll v = offset == 0 && band->exit.vertical ? 0 : UNREACHED;
    toll below = wall_mask(&maze, top + height, col);
    toll no_h_below = below | wall_mask(&maze, top + height, col + 1);
    column[height][HORIZONTAL] = column[height][VERTICAL] = UNREACHED;
    for (size_t i = height; i-- > 0;) {
        toll here = wall_mask(&maze, top + i, col),
             no_h = here | wall_mask(&maze, top + i, col + 1);
        toll slid_h = min_toll(h, right[i][HORIZONTAL]) | no_h;
        toll slid_v = min_toll(v, right[i][VERTICAL]) | here | below;
        column[i][HORIZONTAL] = h = min_toll(slid_h, slid_v | no_h | no_h_below);
        column[i][VERTICAL] = v = min_toll(slid_v, toll_plus_one(slid_h) | no_h | no_h_below);
        below = here;
        no_h_below = no_h;
    }
    if ((offset + 1) % PIECE_COLS == 0)
        memcpy(seam_before(band, offset + 1), column, band->column_size * sizeof *column);
}

/* Works leftwards to the pose on the band's top row by which a shortest route enters. Returns
 * false if no saved toll leads to the exit's, and so always where there is no checkpoint. */
static bool find_entry(const struct band *band, const struct checkpoint *above, toll exit_toll,
                       snakemaze_pose *entry) {
    memset(band->seams, 0xFF, band->column_size * sizeof *band->seams); /* UNREACHED */
    for (size_t offset = 0; offset <= band->exit.col; offset++) {
        settle_column(band, offset);
        size_t col = band->exit.col - offset;
        for (size_t o = 0; above && o < ORIENTATIONS; o++) {
            uint64_t saved = checkpoint_toll(above, col, o);
            if (saved + column_at(band, offset)[0][o] != exit_toll) continue;
            *entry = (snakemaze_pose){band->top, col, o == VERTICAL};
            return true;
        }
    }
    return false;
}

/* A move that keeps to a cheapest way to the exit. Slides come first, so rotations come late. */
static char best_move(const struct band *band, snakemaze_pose pose) {
    cost *here = column_at(band, band->exit.col - pose.col) + (pose.row - band->top);
    toll wanted = here[0][pose.vertical];
    if ((here - band->column_size)[0][pose.vertical] == wanted) return SNAKEMAZE_RIGHT;
    if (here[1][pose.vertical] == wanted) return SNAKEMAZE_DOWN;
    return pose.vertical ? SNAKEMAZE_COUNTERCLOCKWISE : SNAKEMAZE_CLOCKWISE;
}

/* The length of a route to a pose with this toll. */
static size_t moves_to(snakemaze_pose pose, toll pose_toll) {
    return pose.row + pose.col + 2 * (size_t)pose_toll + pose.vertical;
}

/* Writes moves `first` up to `end`, from `pose`, whose piece is the one in memory, to the exit. */
static void walk_to_exit(const struct band *band, snakemaze_pose pose, char *moves, size_t first,
                         size_t end) {
    for (size_t i = first; i < end; i++) {
        moves[i] = best_move(band, pose);
        snakemaze_apply_move(band->maze, &pose, moves[i], NULL);
        size_t passed = band->exit.col - pose.col + 1;
        if (moves[i] == SNAKEMAZE_RIGHT && passed % PIECE_COLS == 0)
            for (size_t offset = passed - PIECE_COLS; offset < passed; offset++)
                settle_column(band, offset);
    }
}

/* Fills `moves`, which is zeroed, or leaves it empty if there is no route. Costs come from the maze
 * itself, and a band is walked only once its cost agrees with the tolls at both ends. So every
 * band's moves end where the next one's begin, and wrong tolls can only make this return false. */
static bool trace(struct band *band, const struct checkpoint *lowest, toll exit_toll, char *moves) {
    snakemaze_pose entry = {0};
    for (const struct checkpoint *above = lowest; above; above = above->above) {
        band->top = above->row + 1;
        if (!find_entry(band, above, exit_toll, &entry)) return false;
        toll entry_toll = checkpoint_toll(above, entry.col, entry.vertical);
        size_t first = moves_to(entry, entry_toll);
        moves[first - 1] = SNAKEMAZE_DOWN;
        walk_to_exit(band, entry, moves, first, moves_to(band->exit, exit_toll));
        band->exit = (snakemaze_pose){above->row, entry.col, entry.vertical};
        exit_toll = entry_toll;
    }
    band->top = 0;
    find_entry(band, NULL, exit_toll, &entry);
    toll from_start = column_at(band, band->exit.col)[0][HORIZONTAL];
    if (lowest && from_start != exit_toll) return false;
    if (from_start != UNREACHED)
        walk_to_exit(band, (snakemaze_pose){0}, moves, 0, moves_to(band->exit, from_start));
    return true;
}

static size_t tallest_band(size_t rows, const struct checkpoint *above) {
    size_t tallest = 0;
    for (; above; rows = above->row + 1, above = above->above)
        tallest = max_size(tallest, rows - above->row - 1);
    return max_size(tallest, rows);
}

snakemaze_status smz_recover_route(const snakemaze_maze *maze, const struct checkpoint *lowest,
                                   toll goal, char **route) {
    /* Between two counterclockwise rotations, a best route goes both down and right. */
    toll most = (toll)min_size(maze->rows, maze->cols);
    if (goal > most) return SNAKEMAZE_INTERNAL_ERROR;
    size_t column_size = tallest_band(maze->rows, lowest) + 1;
    size_t piece_size = (min_size(maze->cols, PIECE_COLS) + 1) * column_size;
    size_t seams_size = (maze->cols / PIECE_COLS + 1) * column_size;
    cost *costs = malloc((piece_size + seams_size) * sizeof *costs);
    char *moves = calloc(moves_to(snakemaze_goal(maze), most) + 1, 1);
    snakemaze_status status = costs && moves ? SNAKEMAZE_OK : SNAKEMAZE_NO_MEMORY;
    if (status == SNAKEMAZE_OK) {
        struct band band = {maze, 0, snakemaze_goal(maze), column_size, costs, costs + piece_size};
        if (!trace(&band, lowest, goal, moves)) status = SNAKEMAZE_INTERNAL_ERROR;
    }
    if (status == SNAKEMAZE_OK) {
        *route = moves[0] ? moves : NULL;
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
    toll goal = 0; /* a maze of one band needs neither checkpoints nor the goal's toll */
    snakemaze_status status =
        maze->rows > BAND_ROWS ? smz_take_checkpoints(maze, &lowest, &goal) : SNAKEMAZE_OK;
    if (status == SNAKEMAZE_OK && goal == UNREACHED) *route = NULL;
    if (status == SNAKEMAZE_OK && goal != UNREACHED)
        status = smz_recover_route(maze, lowest, goal, route);
    smz_free_checkpoints(lowest);
    return status;
}
