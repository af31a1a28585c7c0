/* A scene as a self-contained SVG picture, on standard output. */
#ifndef CLI_DRAW_SVG_H
#define CLI_DRAW_SVG_H

#include "present/scene.h"

/* Returns false if memory ran out. */
bool draw_as_svg(const struct scene *scene, bool animated);

#endif
