/* A route, animated on the terminal. */
#include "draw/terminal.h"
#include "present/moves.h"
#include "support/interrupt.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ENTER_STAGE "\033[?1049h\033[?25l" /* the alternate screen, with no cursor */
#define LEAVE_STAGE "\033[?25h\033[?1049l"
#define NEW_FRAME "\033[H\033[J"

enum { MOST_FRAMES = 300, SLOWEST_MS = 350, WHOLE_MS = 12000, LINES_AROUND_PLOT = 9 };

static void print_frame(const struct scene *scene, struct plot *plot, const struct screen *screen,
                        size_t done, snakemaze_pose snake) {
    plot_route(plot, scene, done, snake);
    fputs(NEW_FRAME, stdout);
    struct legend legend = {0};
    print_plot(plot, screen, &legend);
    print_legend(&legend, screen);
    printf("Move %zu of %zu: %s\n", done, strlen(scene->route),
           done ? move_name(scene->route[done - 1]) : "start");
    fflush(stdout);
}

static void show_frames(const struct scene *scene, struct plot *plot, const struct screen *screen) {
    size_t length = strlen(scene->route);
    size_t moves_per_frame = length / MOST_FRAMES + 1;
    size_t pause_ms = WHOLE_MS / (length / moves_per_frame + 1);
    if (pause_ms > SLOWEST_MS) pause_ms = SLOWEST_MS;
    const struct timespec pause = {.tv_nsec = (long)pause_ms * 1000000};
    snakemaze_pose pose = {0};
    for (size_t done = 0; done <= length && !interrupted(); done++) {
        if (done > 0) snakemaze_apply_move(scene->maze, &pose, scene->route[done - 1], NULL);
        bool is_shown = done % moves_per_frame == 0 || done == length;
        if (!is_shown) continue;
        print_frame(scene, plot, screen, done, pose);
        nanosleep(&pause, NULL);
    }
}

void play_on_terminal(const struct scene *scene) {
    struct screen screen = inspect_screen();
    struct plot *plot = plot_for_screen(scene, &screen, screen.height - LINES_AROUND_PLOT);
    defer_interrupts();
    void (*on_suspend)(int) = signal(SIGTSTP, SIG_IGN); /* it would leave the cursor hidden */
    fputs(ENTER_STAGE, stdout);
    show_frames(scene, plot, &screen);
    fputs(LEAVE_STAGE, stdout);
    fflush(stdout);
    free(plot);
    signal(SIGTSTP, on_suspend);
    honour_interrupts();
}
