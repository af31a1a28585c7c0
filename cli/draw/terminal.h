/* A scene in characters, on standard output. These return false if memory ran out. */
#ifndef CLI_DRAW_TERMINAL_H
#define CLI_DRAW_TERMINAL_H

#include "draw/plot.h"
#include "draw/screen.h"

bool draw_on_terminal(const struct scene *scene);

/* The parts of that, for an animation. */
struct plot *plot_for_screen(const struct scene *scene, const struct screen *screen,
                             size_t max_rows);
void print_plot(const struct plot *plot, const struct screen *screen);

#endif
