/* A scene in characters, on standard output. */
#ifndef CLI_DRAW_TERMINAL_H
#define CLI_DRAW_TERMINAL_H

#include "draw/plot.h"
#include "draw/screen.h"

void draw_on_terminal(const struct scene *scene);

/* play.c: an animation. It leaves the terminal as it was, on a signal too. */
void play_on_terminal(const struct scene *scene);

/* listings.c: tables. For the second, the scene must have its distances. */
void list_steps(const struct scene *scene);
void list_distances(const struct scene *scene);

/* What a picture needs explained. It starts as zeros, but for the language. */
struct legend {
    bool is_chinese;
    unsigned symbols; /* a bit for each that was used */
    bool has_moved;   /* in some picture, the snake is not at the start */
    bool is_scaled;
    size_t row_scale, col_scale;
};

/* The parts of draw_on_terminal, for a report and for an animation. */
void print_scene(const struct scene *scene, const struct screen *screen, struct legend *legend);
struct plot *plot_for_screen(const struct scene *scene, const struct screen *screen,
                             size_t max_rows);
void print_plot(const struct plot *plot, const struct screen *screen, struct legend *legend);
void print_legend(const struct legend *legend, const struct screen *screen);

#endif
