#include "judge/cases.h"
#include "command.h"
#include "judge/mistakes.h"

/* A number below `limit` that depends only on its arguments. */
static int draw(int seed, int salt, int limit) {
    uint32_t bits = (uint32_t)seed * 0x9E3779B1U + (uint32_t)salt * 0x85EBCA6BU;
    for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (int)((bits >> 8) % (uint32_t)limit);
}

static void make_example(struct grid *grid, int index) {
    spell_grid(grid, index == 0 ? "000001/110010/000011/001010/011000/011000"
                                : "001111/000011/110001/111001/111001/111000");
}

static int choose(int n, int k) {
    int ways = 1;
    for (int i = 0; i < k; i++) ways = ways * (n - i) / (i + 1);
    return ways;
}

/* Every maze of one size, those with the fewest walls first. */
static void make_every(struct grid *grid, int side, int index) {
    int cells = side * side - 2, walls = 0;
    for (; index >= choose(cells, walls); walls++) index -= choose(cells, walls);
    fill_grid(grid, side, false);
    while (cells-- > 0 && walls > 0) {
        if (index < choose(cells, walls)) continue;
        index -= choose(cells, walls--);
        grid->walls[2 + cells] = true;
    }
}

static void make_2x2(struct grid *grid, int index) {
    make_every(grid, 2, index);
}

static void make_3x3(struct grid *grid, int index) {
    make_every(grid, 3, index);
}

static void make_4x4(struct grid *grid, int index) {
    make_every(grid, 4, index);
}

/* Any kind, often with many rotations, and often with a cell or two changed to spoil the plan. */
static void make_varied(struct grid *grid, int side, int seed) {
    static const snakemaze_kind kinds[] = {SNAKEMAZE_DECOY, SNAKEMAZE_SCATTER,
                                           SNAKEMAZE_DECOY, SNAKEMAZE_UNSOLVABLE,
                                           SNAKEMAZE_ROOMS, SNAKEMAZE_CORRIDOR};
    snakemaze_kind kind = kinds[draw(seed, 0, COUNT_OF(kinds))];
    int most = (int)snakemaze_max_rotations((size_t)side, (size_t)side);
    int rotations = most - 2 * draw(seed, 1, most / 4 + 1);
    generate_grid(grid, kind, side, (uint64_t)seed,
                  kind == SNAKEMAZE_UNSOLVABLE ? SNAKEMAZE_ANY_ROTATIONS : rotations);
    for (int change = draw(seed, 2, 4); change > 0; change--) {
        int row = draw(seed, 2 * change + 1, side), col = draw(seed, 2 * change + 2, side);
        set_wall(grid, row, col, !is_wall(grid, row, col));
    }
}

/* An open triangle with one way out, from `row` of its long side. The search meets every pose in
 * it, and only one matters, which catches poses that are mistaken for each other or dropped. */
static void make_fan(struct grid *grid, int side, int row, bool leaves_down) {
    fill_grid(grid, side, true);
    int col = side - 2 - row;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            bool on_way_down =
                (r >= row && (c == col || c == col + 1)) || (r == side - 1 && c >= col);
            bool on_way_right = (r == row && c >= col) || (r >= row && c >= side - 2);
            if (r + c < side || (leaves_down ? on_way_down : on_way_right))
                set_wall(grid, r, c, false);
        }
    }
}

static void make_fans(struct grid *grid, int index) {
    static const int sides[] = {12, 13, 14, 17, 24, 34};
    int side = sides[index / 2 % (int)COUNT_OF(sides)], inset = index / 2 / (int)COUNT_OF(sides);
    make_fan(grid, side, index % 2 ? side - 2 - inset : inset, index % 2);
}

/* The forms of mistakes that can show on a small maze, and the sizes at which each gets a decoy. */
enum { AIMED_FORMS = 25 };
static const int DECOY_SIDES[] = {5, 7, 10, 15};

/* The first varied maze that the mistake gets wrong. Where none does, any maze is still a test. */
static void make_decoy(struct grid *grid, int index) {
    enum { ATTEMPTS = 400 };
    struct suspect suspects[MAX_SUSPECTS];
    const struct suspect *suspect = suspects;
    list_suspects(suspects);
    for (int form = index % AIMED_FORMS; form > 0; form--)
        suspect += move_orders_of(suspect->model.flaws);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        make_varied(grid, DECOY_SIDES[index / AIMED_FORMS], -1 - index * ATTEMPTS - attempt);
        if (flawed_answer(grid, suspect->model) != right_answer(grid)) return;
    }
}

static void make_small(struct grid *grid, int index) {
    make_varied(grid, 5 + index % 8, index);
}

/* Every size once, with those beside a power of two or a round number in the core. */
static void make_medium(struct grid *grid, int index) {
    static const int core[] = {15, 16, 17, 20, 21, 31, 32, 33, 50, 51, 63, 64, 65, 80, 98, 99};
    int rest = index - (int)COUNT_OF(core);
    make_varied(grid, rest < 0 ? core[index] : 13 + rest, 10000 + index);
}

/* Open, but for a shaft into the last rows that only a vertical snake passes. */
static void make_late_shaft(struct grid *grid, int col) {
    fill_grid(grid, MAX_SIDE, false);
    for (int c = 0; c < MAX_SIDE; c++) set_wall(grid, MAX_SIDE - 3, c, c != col);
}

static void make_extreme(struct grid *grid, int index) {
    enum { LAST = MAX_SIDE - 1 };
    int64_t most = snakemaze_max_rotations(MAX_SIDE, MAX_SIDE);
    fill_grid(grid, MAX_SIDE, false);
    switch (index) {
    case 0: break; /* the most poses */
    case 1: generate_grid(grid, SNAKEMAZE_CORRIDOR, MAX_SIDE, 1, most); break;
    case 2: generate_grid(grid, SNAKEMAZE_SCATTER, MAX_SIDE, 2, most); break;
    case 3: make_fan(grid, MAX_SIDE, 0, false); break;
    case 4: make_fan(grid, MAX_SIDE, LAST - 1, true); break;
    case 5: make_late_shaft(grid, LAST - 1); break;
    case 6: make_late_shaft(grid, LAST); break; /* with no room to rotate back */
    case 7: make_late_shaft(grid, 0); break;
    case 8: set_wall(grid, LAST, LAST, true); break;
    case 9: generate_grid(grid, SNAKEMAZE_ROOMS, MAX_SIDE, 3, most / 2 / 2 * 2); break;
    default: make_varied(grid, MAX_SIDE, 20000 + index);
    }
}

const struct stage STAGES[STAGE_COUNT] = {
    [EXAMPLES] = {"example", 2, 2, make_example},
    [ALL_2X2] = {"tiny", 1 << 2, 1 << 2, make_2x2},
    [ALL_3X3] = {"tiny", 1 << 7, 29, make_3x3},
    [ALL_4X4] = {"tiny", 1 << 14, 106, make_4x4},
    [DECOYS] = {"decoy", AIMED_FORMS *COUNT_OF(DECOY_SIDES), 2 * AIMED_FORMS, make_decoy},
    [SMALL] = {"small", 3000, 32, make_small},
    [FANS] = {"fan", 48, 24, make_fans},
    [MEDIUM] = {"medium", 16 + 87, 16, make_medium},
    [EXTREMES] = {"extreme", 20, 12, make_extreme},
};
