#include "judge/cases.h"
#include "judge/memo.h"
#include "judge/shapes.h"

/* How many ranks of mazes there are: all of a size, or those with at most two walls. */
enum { RANKS_2X2 = 1 << 2, RANKS_3X3 = 1 << 7, RANKS_4X4 = 1 << 14 };
enum { SPARSE_RANKS_3X3 = 29, SPARSE_RANKS_4X4 = 106 };

/* Medium mazes have these sides first, beside a power of two or a round number, and then each side
 * once. */
static const int EDGE_SIDES[] = {15, 16, 17, 20, 21, 31, 32, 33, 50, 51, 63, 64, 65, 80, 98, 99};
enum {
    EDGE_SIDE_COUNT = COUNT_OF(EDGE_SIDES),
    FIRST_MEDIUM_SIDE = MAX_SMALL_SIDE + 1,
    MEDIUM_COUNT = EDGE_SIDE_COUNT + MAX_JUDGED_SIDE - FIRST_MEDIUM_SIDE
};

/* The mazes that each stage makes, on the standard, short and thorough list. */
static const int COUNTS[STAGE_COUNT][LIST_COUNT] = {
    [ALL_2X2] = {RANKS_2X2, RANKS_2X2, RANKS_2X2},
    [ALL_3X3] = {RANKS_3X3, SPARSE_RANKS_3X3, RANKS_3X3},
    [DISTINCT_4X4] = {RANKS_4X4, SPARSE_RANKS_4X4, RANKS_4X4},
    [STATEMENT_EXAMPLES] = {2, 2, 2},
    [OPEN_24X24] = {2, 2, 2},
    [DECOYS] = {100, 50, 100},
    [MEMO_DECOYS] = {MEMO_DECOY_COUNT, MEMO_DECOY_COUNT, MEMO_DECOY_COUNT},
    [SMALL] = {3000, 48, 3000},
    [SCATTERED] = {320, 16, 320},
    [FANS] = {48, 24, 48},
    [OPEN_100X100] = {2, 2, 2},
    [MEDIUM] = {MEDIUM_COUNT, EDGE_SIDE_COUNT, MEDIUM_COUNT},
    [EXTREMES] = {20, 12, 20},
    [OTHER_4X4] = {0, 0, RANKS_4X4},
};

/* ---- Making a maze ---- */

/* The first varied maze that a common mistake gets wrong, or else just any.
 *
 * Unlike `would_fail`, this does not count OWN_NO_ROUTE_ANSWER as wrong, so its decoys are just
 * any. To count it would change the list, and many other mazes there have no route. */
static snakemaze_maze *make_decoy(const struct cases *cases, int index) {
    enum { ATTEMPTS = 100 };
    int common_count = cases->catalogue->common_count;
    int round = index / common_count;
    struct rules rules = true_rules(round % 2 ? TESTS_NEW_POSE : TESTS_NEW_CELLS, 0);
    apply_edit(&rules, &cases->catalogue->edits[index % common_count]);
    for (int attempt = 1;; attempt++) {
        uint64_t seed = cases->seed - (uint64_t)(index * ATTEMPTS + attempt);
        snakemaze_maze *maze = varied_maze(6 + 2 * round, seed);
        if (attempt == ATTEMPTS) return maze;
        struct prediction prediction = predict(cases->search, &rules, maze);
        if (prediction.answer != right_answer(maze)) return maze;
        snakemaze_maze_free(maze);
    }
}

/* Both ways out for each side, and then all again with the way out one row further in. */
static snakemaze_maze *make_fan(int index) {
    static const int sides[] = {12, 13, 14, 17, 24, 34};
    enum { SIDE_COUNT = COUNT_OF(sides) };
    bool leaves_down = index % 2 == 1;
    int side = sides[index / 2 % SIDE_COUNT];
    int inset = index / 2 / SIDE_COUNT;
    return fan_maze(side, leaves_down ? side - 2 - inset : inset, leaves_down);
}

static int small_side(int index) {
    enum { SMALLEST_SIDE = 5, SIDE_COUNT = MAX_SMALL_SIDE - SMALLEST_SIDE + 1 };
    return SMALLEST_SIDE + index % SIDE_COUNT;
}

static int medium_side(int index) {
    if (index < EDGE_SIDE_COUNT) return EDGE_SIDES[index];
    return FIRST_MEDIUM_SIDE + index - EDGE_SIDE_COUNT;
}

static snakemaze_maze *make_case(const struct cases *cases, int index) {
    enum { MEDIUM_SEEDS = 10000 }; /* past those of the small mazes */
    uint64_t seed = cases->seed + (uint64_t)index;
    switch (cases->stage) {
    case ALL_2X2: return ranked_maze(2, index);
    case ALL_3X3: return ranked_maze(3, index);
    case STATEMENT_EXAMPLES:
        return spelled_maze(index == 0 ? "000001/110010/000011/001010/011000/011000"
                                       : "001111/000011/110001/111001/111001/111000");
    /* A search that is too slow meets these before sizes at which it would be near the limit, and
     * so fails on the same maze whatever the speed of the machine. */
    case OPEN_24X24: return open_maze(24, index == 0);
    case OPEN_100X100: return open_maze(MAX_JUDGED_SIDE, index == 0);
    case DECOYS: return make_decoy(cases, index);
    case MEMO_DECOYS: return memo_decoy(index);
    case SMALL: return varied_maze(small_side(index), seed);
    case SCATTERED: return scattered_maze(small_side(index), seed);
    case FANS: return make_fan(index);
    case MEDIUM: return varied_maze(medium_side(index), seed + MEDIUM_SEEDS);
    case EXTREMES: return extreme_maze(index, cases->seed);
    default: return ranked_maze(4, index);
    }
}

/* ---- Choosing among the 4x4 mazes, whose sets of cells have a bit for each ---- */

enum { ALL_CELLS = 0xFFFF };

static unsigned cell_bit(size_t row, size_t col) {
    return 1U << (row * 4 + col);
}

static unsigned cells_under(snakemaze_pose pose) {
    unsigned head =
        pose.vertical ? cell_bit(pose.row + 1, pose.col) : cell_bit(pose.row, pose.col + 1);
    return cell_bit(pose.row, pose.col) | head;
}

static unsigned wall_cells(const snakemaze_maze *maze) {
    unsigned walls = 0;
    for (size_t row = 0; row < 4; row++)
        for (size_t col = 0; col < 4; col++)
            if (snakemaze_maze_is_wall(maze, row, col)) walls |= cell_bit(row, col);
    return walls;
}

struct exploration {
    bool is_reached[4][4][2]; /* by tail and orientation */
    unsigned looked_at;
};

static void explore_from(struct exploration *seen, const snakemaze_maze *maze,
                         snakemaze_pose from) {
    if (!seen->is_reached[from.row][from.col][from.vertical]) return;
    seen->looked_at |= cells_under(from);
    for (const char *move = "RDCA"; *move; move++) {
        snakemaze_pose to = from;
        snakemaze_cell wall;
        snakemaze_outcome outcome = snakemaze_apply_move(maze, &to, *move, &wall);
        if (outcome == SNAKEMAZE_HIT_WALL) seen->looked_at |= cell_bit(wall.row, wall.col);
        if (outcome == SNAKEMAZE_MOVED) seen->is_reached[to.row][to.col][to.vertical] = true;
    }
}

/* The cells that a right search looks at. No move goes up or left, so one pass is enough. */
static unsigned cells_looked_at(const snakemaze_maze *maze) {
    struct exploration seen = {.is_reached[0][0][0] = true};
    for (size_t row = 0; row < 4; row++) {
        for (size_t col = 0; col < 4; col++) {
            snakemaze_pose horizontal = {.row = row, .col = col};
            snakemaze_pose vertical = {.row = row, .col = col, .vertical = true};
            explore_from(&seen, maze, horizontal);
            explore_from(&seen, maze, vertical);
            explore_from(&seen, maze, horizontal); /* which a rotation may only now have reached */
        }
    }
    return seen.looked_at;
}

/* Most 4x4 mazes differ only in cells that a right search never looks at. Two of each such family
 * are kept: with those cells free, to lure a careless search, and with them all walls, to stop a
 * timid one. So is every maze with few walls. */
static bool is_distinct(const snakemaze_maze *maze) {
    enum { FEW_WALLS = 3 };
    if (wall_count(maze) <= FEW_WALLS) return true;
    unsigned unseen = ALL_CELLS & ~cells_looked_at(maze);
    unsigned unseen_walls = wall_cells(maze) & unseen;
    return unseen_walls == 0 || unseen_walls == unseen;
}

/* ---- The list ---- */

static bool belongs(const struct cases *cases, const snakemaze_maze *maze) {
    switch (cases->stage) {
    case DISTINCT_4X4: return is_distinct(maze);
    case OTHER_4X4: return !is_distinct(maze);
    case EXTREMES: return cases->keeps_open_extremes || wall_count(maze) > 1;
    default: return true;
    }
}

snakemaze_maze *next_case(struct cases *cases) {
    for (; cases->stage < STAGE_COUNT; cases->stage++, cases->index = 0) {
        while (cases->index < COUNTS[cases->stage][cases->list]) {
            snakemaze_maze *maze = make_case(cases, cases->index);
            cases->index++;
            if (belongs(cases, maze)) return maze;
            snakemaze_maze_free(maze);
        }
    }
    return NULL;
}

int cases_progress(const struct cases *cases) {
    if (cases->stage == STAGE_COUNT) return 100;
    int count = COUNTS[cases->stage][cases->list];
    int percent_of_stage = count ? 100 * cases->index / count : 0;
    return (100 * cases->stage + percent_of_stage) / STAGE_COUNT;
}
