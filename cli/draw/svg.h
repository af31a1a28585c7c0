/* A scene as a self-contained SVG picture. */
#ifndef CLI_DRAW_SVG_H
#define CLI_DRAW_SVG_H

#include "present/scene.h"

#include <stdio.h>

enum svg_style {
    SVG_STILL,
    SVG_ANIMATED,
    SVG_PUZZLE,    /* for a scene with no route */
    SVG_DISTANCES, /* for a scene with them, whose maze has no side above MOST_NUMBERED_SIDE */
};

enum { MOST_NUMBERED_SIDE = 100 };

/* On standard output. */
void draw_as_svg(const struct scene *scene, enum svg_style style);

/* For a web page with many small mazes: the shapes, once, and then each board, with no caption. */
void draw_svg_shapes(FILE *out);
void draw_svg_board(FILE *out, const struct scene *scene);

#endif
