/* A new wall can only raise scores off the corridor, so those already worked out stay safe as
 * lower bounds. */
#include "generate/guard.h"
#include "generate/corridor.h"

/* A way into a pose: its score, and a cell on it that is not the corridor's, if there is one. */
struct way {
    score score;
    uint8_t *weak_cell;
};

static uint8_t *weak_of(uint8_t *a, uint8_t *b) {
    if (!(*a & CELL_PLANTED)) return a;
    return *b & CELL_PLANTED ? NULL : b;
}

/* The score of a pose, after walling any cheaper way into it from outside the corridor. */
static score admit(bool planted, struct way first, struct way second) {
    if (!planted) return min_score(first.score, second.score);
    score fair = min_score(first.weak_cell ? UNREACHED : first.score,
                           second.weak_cell ? UNREACHED : second.score);
    if (first.weak_cell && first.score < fair) *first.weak_cell = CELL_WALL;
    if (second.weak_cell && second.score < fair) *second.weak_cell = CELL_WALL;
    return fair;
}

void smz_guard_row(uint8_t *const rows[3], size_t cols, score (*scores)[ORIENTATIONS]) {
    uint8_t *above = rows[0], *here = rows[1], *below = rows[2];
    struct way left_h = {UNREACHED, NULL}, left_v = {UNREACHED, NULL};
    for (size_t c = 0; c < cols; c++) {
        uint8_t *weak_h = weak_of(&here[c], &here[c + 1]), *weak_v = weak_of(&here[c], &below[c]);
        struct way above_h = {scores[c][HORIZONTAL], weak_of(&above[c], &above[c + 1])};
        struct way above_v = {scores[c][VERTICAL], weak_of(&above[c], &here[c])};
        score h = (here[c] | here[c + 1]) & CELL_WALL ? UNREACHED : admit(!weak_h, left_h, above_h);
        score v = (here[c] | below[c]) & CELL_WALL ? UNREACHED : admit(!weak_v, left_v, above_v);
        if (!((here[c] | here[c + 1] | below[c] | below[c + 1]) & CELL_WALL)) {
            uint8_t *weak = weak_h ? weak_h : weak_of(&below[c + 1], &below[c]);
            struct way stay_h = {h, NULL}, stay_v = {v, NULL};
            h = admit(!weak_h, stay_h, (struct way){score_plus_one(v), weak});
            v = admit(!weak_v, stay_v, (struct way){stay_h.score, weak});
        }
        left_h = (struct way){scores[c][HORIZONTAL] = h, weak_h};
        left_v = (struct way){scores[c][VERTICAL] = v, weak_v};
    }
}
