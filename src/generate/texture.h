/* The walls around the corridor, which give each kind of maze its look. */
#ifndef SMZ_TEXTURE_H
#define SMZ_TEXTURE_H

#include "generate/random.h"

struct texture {
    struct random random;
    size_t density;  /* walls in every 256 cells */
    size_t room_gap; /* from one wall of a room to the next, or 0 for no rooms */
};

struct texture smz_choose_texture(snakemaze_kind kind, struct random *random);

/* Adds walls to the cells of `row` that no corridor has marked. */
void smz_paint_texture(struct texture *texture, size_t row, uint8_t *cells, size_t cols);

#endif
