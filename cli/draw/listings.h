/* A scene's numbers, on standard output. */
#ifndef CLI_DRAW_LISTINGS_H
#define CLI_DRAW_LISTINGS_H

#include "present/scene.h"

void list_steps(const struct scene *scene);

/* The scene must have its distances. */
void list_distances(const struct scene *scene);

#endif
