/* Walling a cell can only raise the tolls of poses outside the corridor. So tolls from before a
 * wall are too low at worst, which may cost a needless wall but never lets a shortcut through. */
#include "generate/guard.h"
#include "generate/corridor.h"

/* A way into a pose: its toll, and a cell on it that is not the corridor's, if there is one. */
struct way {
    toll toll;
    uint8_t *wallable_cell;
};

static uint8_t *first_unplanted(uint8_t *a, uint8_t *b) {
    if (!(*a & CELL_PLANTED)) return a;
    return *b & CELL_PLANTED ? NULL : b;
}

/* The toll of a pose, after walling any cheaper way into it from outside the corridor. */
static toll admit(bool planted, struct way first, struct way second) {
    if (!planted) return min_toll(first.toll, second.toll);
    toll corridor_toll = min_toll(first.wallable_cell ? UNREACHED : first.toll,
                                  second.wallable_cell ? UNREACHED : second.toll);
    if (first.wallable_cell && first.toll < corridor_toll) *first.wallable_cell = CELL_WALL;
    if (second.wallable_cell && second.toll < corridor_toll) *second.wallable_cell = CELL_WALL;
    return corridor_toll;
}

void smz_guard_row(uint8_t *const rows[3], size_t cols, toll (*tolls)[ORIENTATIONS]) {
    uint8_t *above = rows[0], *here = rows[1], *below = rows[2];
    struct way left_h = {UNREACHED, NULL}, left_v = {UNREACHED, NULL};
    for (size_t c = 0; c < cols; c++) {
        uint8_t *wallable_h = first_unplanted(&here[c], &here[c + 1]),
                *wallable_v = first_unplanted(&here[c], &below[c]);
        struct way above_h = {tolls[c][HORIZONTAL], first_unplanted(&above[c], &above[c + 1])};
        struct way above_v = {tolls[c][VERTICAL], first_unplanted(&above[c], &here[c])};
        toll h =
            (here[c] | here[c + 1]) & CELL_WALL ? UNREACHED : admit(!wallable_h, left_h, above_h);
        toll v = (here[c] | below[c]) & CELL_WALL ? UNREACHED : admit(!wallable_v, left_v, above_v);
        if (!((here[c] | here[c + 1] | below[c] | below[c + 1]) & CELL_WALL)) {
            uint8_t *wallable = wallable_h ? wallable_h : first_unplanted(&below[c + 1], &below[c]);
            struct way stay_h = {h, NULL}, stay_v = {v, NULL};
            h = admit(!wallable_h, stay_h, (struct way){toll_plus_one(v), wallable});
            v = admit(!wallable_v, stay_v, (struct way){stay_h.toll, wallable});
        }
        left_h = (struct way){tolls[c][HORIZONTAL] = h, wallable_h};
        left_v = (struct way){tolls[c][VERTICAL] = v, wallable_v};
    }
}
