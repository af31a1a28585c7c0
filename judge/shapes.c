#include "judge/shapes.h"

/* A number below `limit` that depends only on its arguments. */
static int hash_below(uint64_t seed, int salt, int limit) {
    uint32_t bits = (uint32_t)seed * 0x9E3779B1U + (uint32_t)salt * 0x85EBCA6BU;
    for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (int)((bits >> 8) % (uint32_t)limit);
}

static int choose(int n, int k) {
    int ways = 1;
    for (int i = 0; i < k; i++) ways = ways * (n - i) / (i + 1);
    return ways;
}

snakemaze_maze *ranked_maze(int side, int rank) {
    int cells = side * side - 2, walls = 0;
    for (; rank >= choose(cells, walls); walls++) rank -= choose(cells, walls);
    snakemaze_maze *maze = filled_maze(side, false);
    while (cells-- > 0 && walls > 0) {
        if (rank < choose(cells, walls)) continue;
        rank -= choose(cells, walls--);
        set_wall(maze, (2 + cells) / side, (2 + cells) % side, true);
    }
    return maze;
}

static int most_rotations(int side) {
    return (int)snakemaze_max_rotations((size_t)side, (size_t)side);
}

static snakemaze_maze *generate(snakemaze_kind kind, int side, uint64_t seed, int64_t rotations) {
    snakemaze_maze *maze = NULL;
    require_memory(snakemaze_generate(kind, (size_t)side, (size_t)side, seed, rotations, &maze) ==
                   SNAKEMAZE_OK);
    return maze;
}

snakemaze_maze *varied_maze(int side, uint64_t seed) {
    static const snakemaze_kind kinds[] = {SNAKEMAZE_DECOY, SNAKEMAZE_SCATTER,
                                           SNAKEMAZE_DECOY, SNAKEMAZE_UNSOLVABLE,
                                           SNAKEMAZE_ROOMS, SNAKEMAZE_CORRIDOR};
    snakemaze_kind kind = kinds[hash_below(seed, 0, COUNT_OF(kinds))];
    int most = most_rotations(side), rotations = most - 2 * hash_below(seed, 1, most / 4 + 1);
    snakemaze_maze *maze = generate(
        kind, side, seed, kind == SNAKEMAZE_UNSOLVABLE ? SNAKEMAZE_ANY_ROTATIONS : rotations);
    for (int change = hash_below(seed, 2, 4); change > 0; change--) {
        int row = hash_below(seed, 2 * change + 1, side);
        int col = hash_below(seed, 2 * change + 2, side);
        set_wall(maze, row, col, !is_wall(maze, row, col));
    }
    return maze;
}

snakemaze_maze *scattered_maze(int side, uint64_t seed) {
    snakemaze_maze *maze = filled_maze(side, false);
    int percent = 6 + hash_below(seed, 0, 18);
    for (int i = 2; i < side * side - 2; i++)
        set_wall(maze, i / side, i % side, hash_below(seed, i, 100) < percent);
    return maze;
}

snakemaze_maze *fan_maze(int side, int row, bool leaves_down) {
    snakemaze_maze *maze = filled_maze(side, true);
    int col = side - 2 - row;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            bool on_way_down =
                (r >= row && (c == col || c == col + 1)) || (r == side - 1 && c >= col);
            bool on_way_right = (r == row && c >= col) || (r >= row && c >= side - 2);
            if (r + c < side || (leaves_down ? on_way_down : on_way_right))
                set_wall(maze, r, c, false);
        }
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
    enum { LAST = MAX_JUDGED_SIDE - 1 };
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
    default: return varied_maze(MAX_JUDGED_SIDE, seed + 20000 + (uint64_t)index);
    }
}
