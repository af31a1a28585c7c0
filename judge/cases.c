#include "judge/cases.h"
#include "judge/memo.h"
#include "judge/shapes.h"

/* The mazes that each stage makes, on the standard, short and thorough list. 29 and 106 are
 * the ranks with at most two walls. 16 + 87 is medium_side's first sizes, and then 13 to 99. */
static const int COUNTS[STAGE_COUNT][LIST_COUNT] = {
    [ALL_2X2] = {1 << 2, 1 << 2, 1 << 2},
    [ALL_3X3] = {1 << 7, 29, 1 << 7},
    [DISTINCT_4X4] = {1 << 14, 106, 1 << 14},
    [STATEMENT_EXAMPLES] = {2, 2, 2},
    [OPEN_24X24] = {2, 2, 2},
    [DECOYS] = {100, 50, 100},
    [MEMO_DECOYS] = {MEMO_DECOY_COUNT, MEMO_DECOY_COUNT, MEMO_DECOY_COUNT},
    [SMALL] = {3000, 48, 3000},
    [SCATTERED] = {320, 16, 320},
    [FANS] = {48, 24, 48},
    [OPEN_100X100] = {2, 2, 2},
    [MEDIUM] = {16 + 87, 16, 16 + 87},
    [EXTREMES] = {20, 12, 20},
    [OTHER_4X4] = {0, 0, 1 << 14},
};

/* The first varied maze that a common mistake gets wrong, or else just any. */
static snakemaze_maze *make_decoy(const struct cases *cases, int index) {
    enum { ATTEMPTS = 100 };
    int common_count = cases->catalogue->common_count, round = index / common_count;
    struct rules rules = true_rules(round % 2 ? TESTS_NEW_POSE : TESTS_NEW_CELLS, 0);
    apply_edit(&rules, &cases->catalogue->edits[index % common_count]);
    for (int attempt = 1;; attempt++) {
        uint64_t seed = cases->seed - (uint64_t)(index * ATTEMPTS + attempt);
        snakemaze_maze *maze = varied_maze(6 + 2 * round, seed);
        if (attempt == ATTEMPTS ||
            predict(cases->search, &rules, maze).answer != right_answer(maze))
            return maze;
        snakemaze_maze_free(maze);
    }
}

static snakemaze_maze *make_fan(int index) {
    static const int sides[] = {12, 13, 14, 17, 24, 34};
    int side = sides[index / 2 % (int)COUNT_OF(sides)], inset = index / 2 / (int)COUNT_OF(sides);
    return fan_maze(side, index % 2 ? side - 2 - inset : inset, index % 2);
}

/* Every size once, after those beside a power of two or a round number. */
static int medium_side(int index) {
    static const int first[] = {15, 16, 17, 20, 21, 31, 32, 33, 50, 51, 63, 64, 65, 80, 98, 99};
    int rest = index - (int)COUNT_OF(first);
    return rest < 0 ? first[index] : 13 + rest;
}

static snakemaze_maze *make_case(const struct cases *cases, int index) {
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
    case SMALL: return varied_maze(5 + index % 8, seed);
    case SCATTERED: return scattered_maze(5 + index % 8, seed);
    case FANS: return make_fan(index);
    case MEDIUM: return varied_maze(medium_side(index), seed + 10000);
    case EXTREMES: return extreme_maze(index, cases->seed);
    default: return ranked_maze(4, index);
    }
}

/* A bit for each cell of a 4x4 maze that a right search looks at. */
static unsigned cells_looked_at(const snakemaze_maze *maze) {
    enum { HORIZONTAL_SNAKE = 0x3, VERTICAL_SNAKE = 0x11 }; /* with the tail on cell 0 */
    unsigned looked_at = HORIZONTAL_SNAKE;
    unsigned reached[2] = {1, 0};         /* the tail's cells, when horizontal and when vertical */
    for (size_t i = 0; i < 4 * 16; i++) { /* each cell's two poses, twice for the rotations */
        size_t cell = i / 4;
        const snakemaze_pose from = {cell / 4, cell % 4, i % 2};
        for (const char *move = "RDCA"; *move && reached[from.vertical] >> cell & 1; move++) {
            snakemaze_pose to = from;
            snakemaze_cell wall;
            snakemaze_outcome outcome = snakemaze_apply_move(maze, &to, *move, &wall);
            if (outcome == SNAKEMAZE_HIT_WALL) looked_at |= 1U << (wall.row * 4 + wall.col);
            if (outcome != SNAKEMAZE_MOVED) continue;
            reached[to.vertical] |= 1U << (to.row * 4 + to.col);
            looked_at |= (unsigned)(to.vertical ? VERTICAL_SNAKE : HORIZONTAL_SNAKE)
                         << (to.row * 4 + to.col);
        }
    }
    return looked_at;
}

/* Most 4x4 mazes differ only in cells that a right search never looks at. Two of each such family
 * are kept: with those cells free, to lure a careless search, and with them all walls, to stop a
 * timid one. So is every maze with few walls. */
static bool is_distinct(const snakemaze_maze *maze) {
    enum { FEW_WALLS = 3 };
    if (wall_count(maze) <= FEW_WALLS) return true;
    unsigned walls = 0, unseen = 0xFFFF & ~cells_looked_at(maze);
    for (int i = 0; i < 16; i++) walls |= (unsigned)is_wall(maze, i / 4, i % 4) << i;
    return (walls & unseen) == 0 || (walls & unseen) == unseen;
}

static bool belongs(const struct cases *cases, const snakemaze_maze *maze) {
    if (cases->stage == EXTREMES && !cases->keeps_open_extremes) return wall_count(maze) > 1;
    if (cases->stage == DISTINCT_4X4) return is_distinct(maze);
    return cases->stage != OTHER_4X4 || !is_distinct(maze);
}

snakemaze_maze *next_case(struct cases *cases) {
    for (; cases->stage < STAGE_COUNT; cases->stage++, cases->index = 0) {
        while (cases->index < COUNTS[cases->stage][cases->list]) {
            snakemaze_maze *maze = make_case(cases, cases->index++);
            if (belongs(cases, maze)) return maze;
            snakemaze_maze_free(maze);
        }
    }
    return NULL;
}

int cases_progress(const struct cases *cases) {
    if (cases->stage == STAGE_COUNT) return 100;
    int count = COUNTS[cases->stage][cases->list];
    return (100 * cases->stage + (count ? 100 * cases->index / count : 0)) / STAGE_COUNT;
}
