#include "diagnose/repair/trial/screen.h"
#include "judge/shapes.h"

enum { MOST_FAILURES = 8, LARGEST_LISTED_SIDE = 14 /* just enough for keys that run together */ };
enum { FUEL_FOR_A_RUN = 100, FUEL_FOR_A_PROCESS = 15000, MOST_SETUP_FUEL = 300000 };

void add_to_screen(struct screen *screen, const snakemaze_maze *maze) {
    APPEND(screen->mazes, screen->count, copy_maze(maze));
}

static void add_short_list(struct screen *screen) {
    struct catalogue *catalogue = allocate(1, sizeof *catalogue);
    fill_catalogue(catalogue);
    struct cases cases = {.list = SHORT_LIST, .catalogue = catalogue, .search = new_search()};
    for (snakemaze_maze *maze = NULL; (maze = next_case(&cases)); snakemaze_maze_free(maze))
        if (side_of(maze) <= LARGEST_LISTED_SIDE) add_to_screen(screen, maze);
    free(cases.search);
    free(catalogue);
}

struct screen screen_for(const struct report *report) {
    struct screen screen = {.seconds = report->maze_seconds};
    const struct run *run = report->failure;
    APPEND(screen.mazes, screen.count, open_maze(2, true));
    /* A search that takes too long shows it on these, at less cost than on its own maze. */
    for (int side = MAX_SMALL_SIDE / 2; side <= MAX_SMALL_SIDE && !has_returned(run); side *= 2)
        APPEND(screen.mazes, screen.count, open_maze(side, false));
    add_to_screen(&screen, run->maze);
    while (run->earlier) run = run->earlier;
    /* Other small failures, at ever longer strides. */
    for (int seen = 0, count = 0; run && count < MOST_FAILURES; run = run->later) {
        if (!run->is_evidence || has_passed(run) || side_of(run->maze) > MAX_SMALL_SIDE) continue;
        if (seen++ < count * count * count) continue;
        add_to_screen(&screen, run->maze);
        count++;
    }
    add_short_list(&screen);
    APPEND(screen.mazes, screen.count, open_maze(MAX_SMALL_SIDE, false));
    return screen;
}

void release_screen(struct screen *screen) {
    for (size_t i = 0; i < screen->count; i++) snakemaze_maze_free(screen->mazes[i]);
    free((void *)screen->mazes);
}

struct request screening_request(const struct screen *screen, size_t maze, int variant) {
    long side = side_of(screen->mazes[maze]);
    long per_cell = side <= MAX_SMALL_SIDE ? 100 + 5 * side : 100; /* several times what is usual */
    return (struct request){.maze = screen->mazes[maze],
                            .needs_new_process = !screen->is_alive,
                            .cpu_seconds = screen->seconds,
                            .waiting_seconds = 3 * screen->seconds + 1,
                            .fuel = maze ? per_cell * side * side + 3 * screen->setup_fuel
                                         : MOST_SETUP_FUEL,
                            .variant = variant};
}

long count_screened(struct screen *screen, size_t maze, const struct outcome *outcome) {
    enum ending ending = outcome->ending;
    long burnt = screening_request(screen, maze, 0).fuel - outcome->fuel_left;
    screen->is_alive =
        ending == ANSWERED || ending == GAVE_NON_INTEGER || ending == STOPPED_BY_PROBE;
    if (maze == 0)
        screen->setup_fuel = !screen->is_alive        ? MOST_SETUP_FUEL / 10
                             : outcome->fuel_left < 0 ? 0
                                                      : burnt;
    long work = screen->is_alive && burnt > screen->setup_fuel ? burnt - screen->setup_fuel : 0;
    screen->burnt += FUEL_FOR_A_RUN + work;
    if (!screen->is_alive)
        screen->burnt += ending == CRASHED ? FUEL_FOR_A_PROCESS : FUEL_FOR_SCREENING / 2;
    return work;
}
