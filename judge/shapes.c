#include "judge/shapes.h"

enum { START_CELLS = 2, GOAL_CELLS = 2 };

/* A number below `limit` that depends only on its arguments. */
static int hash_below(uint64_t seed, int salt, int limit) {
    uint32_t bits = (uint32_t)seed * 0x9E3779B1U + (uint32_t)salt * 0x85EBCA6BU;
    for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (int)((bits >> 8) % (uint32_t)limit);
}

/* The number of ways to pick k things out of n. */
static int choose(int n, int k) {
    int ways = 1;
    for (int i = 0; i < k; i++) ways = ways * (n - i) / (i + 1);
    return ways;
}

snakemaze_maze *ranked_maze(int side, int rank) {
    int cells = side * side - START_CELLS;
    int walls = 0;
    while (rank >= choose(cells, walls)) {
        rank -= choose(cells, walls);
        walls++;
    }
    /* The rank is now among mazes with that many walls. Those that leave the last cell free come
     * first. */
    snakemaze_maze *maze = filled_maze(side, false);
    for (int cell = cells - 1; cell >= 0 && walls > 0; cell--) {
        int ranks_with_cell_free = choose(cell, walls);
        if (rank < ranks_with_cell_free) continue;
        rank -= ranks_with_cell_free;
        walls--;
        set_wall(maze, (START_CELLS + cell) / side, (START_CELLS + cell) % side, true);
    }
    return maze;
}

static int most_rotations(int side) {
    return (int)snakemaze_max_rotations((size_t)side, (size_t)side);
}

static snakemaze_maze *generate(snakemaze_kind kind, int side, uint64_t seed, int64_t rotations) {
    snakemaze_maze *maze = NULL;
    snakemaze_status status =
        snakemaze_generate(kind, (size_t)side, (size_t)side, seed, rotations, &maze);
    require_memory(status == SNAKEMAZE_OK);
    return maze;
}

snakemaze_maze *varied_maze(int side, uint64_t seed) {
    static const snakemaze_kind kinds[] = {SNAKEMAZE_DECOY, SNAKEMAZE_SCATTER,
                                           SNAKEMAZE_DECOY, SNAKEMAZE_UNSOLVABLE,
                                           SNAKEMAZE_ROOMS, SNAKEMAZE_CORRIDOR};
    enum { KIND_SALT, ROTATIONS_SALT, CHANGES_SALT }; /* each change takes two more */
    enum { MOST_CHANGES = 3 };
    snakemaze_kind kind = kinds[hash_below(seed, KIND_SALT, COUNT_OF(kinds))];
    int most = most_rotations(side);
    int64_t rotations = most - 2 * hash_below(seed, ROTATIONS_SALT, most / 4 + 1);
    if (kind == SNAKEMAZE_UNSOLVABLE) rotations = SNAKEMAZE_ANY_ROTATIONS;
    snakemaze_maze *maze = generate(kind, side, seed, rotations);
    for (int change = hash_below(seed, CHANGES_SALT, MOST_CHANGES + 1); change > 0; change--) {
        int row = hash_below(seed, 2 * change + 1, side);
        int col = hash_below(seed, 2 * change + 2, side);
        set_wall(maze, row, col, !is_wall(maze, row, col));
    }
    return maze;
}

snakemaze_maze *scattered_maze(int side, uint64_t seed) {
    enum { LEAST_PERCENT = 6, MOST_PERCENT = 23 };
    snakemaze_maze *maze = filled_maze(side, false);
    int percent = LEAST_PERCENT + hash_below(seed, 0, MOST_PERCENT - LEAST_PERCENT + 1);
    for (int i = START_CELLS; i < side * side - GOAL_CELLS; i++)
        set_wall(maze, i / side, i % side, hash_below(seed, i, 100) < percent);
    return maze;
}

snakemaze_maze *maze_in_series(struct series series, int index) {
    int side = series.least_side + index / 2 % series.side_count;
    uint64_t seed = series.first_seed + (uint64_t)index;
    return index % 2 == 0 ? scattered_maze(side, seed) : varied_maze(side, seed);
}

/* Frees the cells from (top, left) to (bottom, right). */
static void clear_block(snakemaze_maze *maze, int top, int left, int bottom, int right) {
    for (int row = top; row <= bottom; row++)
        for (int col = left; col <= right; col++) set_wall(maze, row, col, false);
}

snakemaze_maze *fan_maze(int side, int row, bool leaves_down) {
    snakemaze_maze *maze = filled_maze(side, true);
    int last = side - 1;
    for (int r = 0; r <= last; r++) clear_block(maze, r, 0, r, last - r); /* the triangle */
    int col = last - 1 - row;
    if (leaves_down) {
        clear_block(maze, row, col, last, col + 1); /* down */
        clear_block(maze, last, col, last, last);   /* and then right */
    } else {
        clear_block(maze, row, col, row, last);       /* right */
        clear_block(maze, row, last - 1, last, last); /* and then down */
    }
    return maze;
}

snakemaze_maze *open_maze(int side, bool has_route) {
    snakemaze_maze *maze = filled_maze(side, false);
    set_wall(maze, side - 1, side - 1, !has_route);
    return maze;
}

/* Open, but for a shaft into the last rows that only a vertical snake passes. */
static snakemaze_maze *late_shaft(int col) {
    snakemaze_maze *maze = filled_maze(MAX_JUDGED_SIDE, false);
    for (int c = 0; c < MAX_JUDGED_SIDE; c++) set_wall(maze, MAX_JUDGED_SIDE - 3, c, c != col);
    return maze;
}

snakemaze_maze *extreme_maze(int index, uint64_t seed) {
    enum { LAST = MAX_JUDGED_SIDE - 1, VARIED_SEEDS = 20000 /* past those of smaller mazes */ };
    int most = most_rotations(MAX_JUDGED_SIDE);
    switch (index) {
    case 0: return open_maze(MAX_JUDGED_SIDE, true);
    case 1: return generate(SNAKEMAZE_CORRIDOR, MAX_JUDGED_SIDE, seed + 1, most);
    case 2: return generate(SNAKEMAZE_SCATTER, MAX_JUDGED_SIDE, seed + 2, most);
    case 3: return fan_maze(MAX_JUDGED_SIDE, 0, false);
    case 4: return fan_maze(MAX_JUDGED_SIDE, LAST - 1, true);
    case 5: return late_shaft(LAST - 1);
    case 6: return late_shaft(LAST); /* with no room to rotate back */
    case 7: return late_shaft(0);
    case 8: return open_maze(MAX_JUDGED_SIDE, false);
    case 9: return generate(SNAKEMAZE_ROOMS, MAX_JUDGED_SIDE, seed + 3, most / 4 * 2);
    default: return varied_maze(MAX_JUDGED_SIDE, seed + VARIED_SEEDS + (uint64_t)index);
    }
}
