#include "diagnose/repair/trial/screen.h"
#include "judge/shapes.h"

enum {
    MOST_FAILURES = 8,
    LARGEST_LISTED_SIDE = 14, /* just enough for keys that run together */
};

/* One unit of fuel is a turn of a loop, or a recursive call. Other costs are in that unit too. */
enum {
    FUEL_FOR_SCREENING = 2000000,
    FUEL_FOR_A_RUN = 100,
    FUEL_FOR_A_CRASH = 15000,                 /* after which a process must be started */
    FUEL_FOR_A_HANG = FUEL_FOR_SCREENING / 2, /* so the second ends the screening */
    MOST_SETUP_FUEL = 300000,
    GUESSED_SETUP_FUEL = MOST_SETUP_FUEL / 10,
};

/* What one run may burn, which is several times what is usual. */
enum { FUEL_PER_CELL = 100, MORE_PER_CELL_AND_ROW = 5, SETUPS_PER_RUN = 3 };

/* ---- The mazes ---- */

void add_to_screen(struct screen *screen, const snakemaze_maze *maze) {
    APPEND(screen->mazes, screen->count, copy_maze(maze));
}

static void add_open_maze(struct screen *screen, int side) {
    APPEND(screen->mazes, screen->count, open_maze(side, false));
}

static bool is_small_failure(const struct run *run) {
    return run->is_evidence && !has_passed(run) && side_of(run->maze) <= MAX_SMALL_SIDE;
}

/* Those numbered 0, 1, 8, 27 and so on, since failures that come together are much alike. */
static void add_small_failures(struct screen *screen, const struct report *report) {
    const struct run *first = report->failure;
    while (first->earlier) first = first->earlier;
    int number = 0;
    int added = 0;
    for (const struct run *run = first; run && added < MOST_FAILURES; run = run->later) {
        if (!is_small_failure(run)) continue;
        if (number == added * added * added) {
            add_to_screen(screen, run->maze);
            added++;
        }
        number++;
    }
}

static void add_short_list(struct screen *screen) {
    struct catalogue *catalogue = allocate(1, sizeof *catalogue);
    fill_catalogue(catalogue);
    struct cases cases = {.list = SHORT_LIST, .catalogue = catalogue, .search = new_search()};
    for (snakemaze_maze *maze = next_case(&cases); maze; maze = next_case(&cases)) {
        if (side_of(maze) <= LARGEST_LISTED_SIDE) add_to_screen(screen, maze);
        snakemaze_maze_free(maze);
    }
    free(cases.search);
    free(catalogue);
}

struct screen screen_for(const struct report *report) {
    struct screen screen = {.seconds = report->maze_seconds};
    APPEND(screen.mazes, screen.count, open_maze(2, true)); /* SETUP_MAZE */
    if (!has_returned(report->failure)) {
        /* A search that takes too long shows it on these, at less cost than on its own maze. */
        add_open_maze(&screen, MAX_SMALL_SIDE / 2);
        add_open_maze(&screen, MAX_SMALL_SIDE);
    }
    add_to_screen(&screen, report->failure->maze);
    add_small_failures(&screen, report);
    add_short_list(&screen);
    add_open_maze(&screen, MAX_SMALL_SIDE);
    return screen;
}

void release_screen(struct screen *screen) {
    for (size_t i = 0; i < screen->count; i++) snakemaze_maze_free(screen->mazes[i]);
    free((void *)screen->mazes);
}

/* ---- The fuel ---- */

bool has_fuel_left(const struct screen *screen) {
    return screen->burnt < FUEL_FOR_SCREENING;
}

static long fuel_for(const struct screen *screen, size_t maze) {
    if (maze == SETUP_MAZE) return MOST_SETUP_FUEL;
    long side = side_of(screen->mazes[maze]);
    long per_cell = FUEL_PER_CELL;
    if (side <= MAX_SMALL_SIDE) per_cell += MORE_PER_CELL_AND_ROW * side;
    return per_cell * side * side + SETUPS_PER_RUN * screen->setup_fuel;
}

struct request screening_request(const struct screen *screen, size_t maze, int variant) {
    return (struct request){.maze = screen->mazes[maze],
                            .needs_new_process = !screen->is_alive,
                            .cpu_seconds = screen->seconds,
                            .waiting_seconds = 3 * screen->seconds + 1,
                            .fuel = fuel_for(screen, maze),
                            .variant = variant};
}

static bool leaves_process_alive(const struct outcome *outcome) {
    enum ending ending = outcome->ending;
    return ending == ANSWERED || ending == GAVE_NON_INTEGER || ending == STOPPED_BY_PROBE;
}

/* From the run on SETUP_MAZE. One that used up its fuel there was in a hang, and not in a setup. */
static long setup_fuel_of(const struct outcome *outcome) {
    if (!leaves_process_alive(outcome)) return GUESSED_SETUP_FUEL;
    return outcome->fuel_left < 0 ? 0 : MOST_SETUP_FUEL - outcome->fuel_left;
}

long count_screened(struct screen *screen, size_t maze, const struct outcome *outcome) {
    if (maze == SETUP_MAZE) screen->setup_fuel = setup_fuel_of(outcome);
    screen->is_alive = leaves_process_alive(outcome);
    screen->burnt += FUEL_FOR_A_RUN;
    if (!screen->is_alive) {
        screen->burnt += outcome->ending == CRASHED ? FUEL_FOR_A_CRASH : FUEL_FOR_A_HANG;
        return 0;
    }
    long burnt = fuel_for(screen, maze) - outcome->fuel_left;
    long work = burnt > screen->setup_fuel ? burnt - screen->setup_fuel : 0;
    screen->burnt += work;
    return work;
}
