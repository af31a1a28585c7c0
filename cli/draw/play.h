/* The route as an animation on the terminal. */
#ifndef CLI_DRAW_PLAY_H
#define CLI_DRAW_PLAY_H

#include "present/scene.h"

bool can_play(void);

/* Leaves the terminal as it was, on a signal too. Returns false if memory ran out. */
bool play_on_terminal(const struct scene *scene);

#endif
