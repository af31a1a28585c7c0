/* The maze itself in SVG, drawn in units of one patch. svg.c puts a page around it. */
#ifndef CLI_DRAW_SVG_BOARD_H
#define CLI_DRAW_SVG_BOARD_H

#include "draw/plot.h"
#include "draw/svg.h"

struct canvas {
    FILE *out;
    const struct scene *scene;
    const struct plot *plot;
    size_t pixels; /* to a patch */
    double zoom;   /* of the shapes, which must stay visible where patches are tiny */
};

/* The styles and shapes that a board uses. */
extern const char SVG_DEFINITIONS[];

/* `left` and `top` are in pixels. */
void draw_board(const struct canvas *canvas, size_t left, size_t top, enum svg_style style);

/* The fewest moves to each pose of one orientation. */
void draw_distance_board(const struct canvas *canvas, size_t left, size_t top, bool vertical);

#endif
