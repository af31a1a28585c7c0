#include "generate/texture.h"
#include "generate/corridor.h"

struct texture smz_choose_texture(snakemaze_kind kind, struct random *random) {
    static const size_t densities[][2] = {[SNAKEMAZE_SCATTER] = {10, 100},
                                          [SNAKEMAZE_ROOMS] = {0, 0},
                                          [SNAKEMAZE_CORRIDOR] = {256, 256},
                                          [SNAKEMAZE_DECOY] = {50, 150},
                                          [SNAKEMAZE_UNSOLVABLE] = {15, 70}};
    struct texture texture = {.random = {random_next(random)}};
    texture.density = random_between(random, densities[kind][0], densities[kind][1]);
    if (kind == SNAKEMAZE_ROOMS) texture.room_gap = random_between(random, 4, 9);
    return texture;
}

/* Each room has a wall on its right and one below, most of them with a door one cell wide. */
static bool is_room_wall(const struct texture *texture, size_t row, size_t col) {
    size_t gap = texture->room_gap, down = row % gap, across = col % gap;
    bool on_floor = down == gap - 1, on_side = across == gap - 1;
    if (on_floor == on_side) return on_floor;
    struct random wall = {texture->random.state ^
                          ((uint64_t)(row / gap) << 32 | (col / gap) << 1 | on_floor)};
    return random_chance(&wall, 1, 5) ||
           random_between(&wall, 0, gap - 2) != (on_floor ? across : down);
}

void smz_paint_texture(struct texture *texture, size_t row, uint8_t *cells, size_t cols) {
    uint64_t dice = 0;
    for (size_t col = 0; col < cols; col++, dice >>= 8) {
        if (col % 8 == 0 && !texture->room_gap) dice = random_next(&texture->random);
        bool wall =
            texture->room_gap ? is_room_wall(texture, row, col) : (dice & 0xFF) < texture->density;
        cells[col] |= (uint8_t)(wall & !cells[col]);
    }
}
