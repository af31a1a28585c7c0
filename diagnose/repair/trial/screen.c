#include "diagnose/repair/trial/screen.h"
#include "judge/cases.h"
#include "judge/shapes.h"

/* The side is just enough for keys that run together. */
enum { MOST_SMALL_FAILURES = 12, MOST_LARGE_FAILURES = 3, LARGEST_LISTED_SIDE = 14 };

static void add(struct screen *screen, snakemaze_maze *maze) {
    APPEND(screen->mazes, screen->count, ((struct screened){maze, right_answer(maze)}));
}

/* At ever longer strides, to sample a list of any length. */
static void add_failures(struct screen *screen, const struct run *run, bool are_small) {
    int most = are_small ? MOST_SMALL_FAILURES : MOST_LARGE_FAILURES;
    while (run->earlier) run = run->earlier;
    for (int seen = 0, count = 0; run && count < most; run = run->later) {
        bool is_small = side_of(run->maze) <= MAX_SMALL_SIDE;
        if (!run->is_evidence || has_passed(run) || is_small != are_small) continue;
        if (seen++ < count * count * count) continue;
        add(screen, copy_maze(run->maze));
        count++;
    }
}

static void add_short_list(struct screen *screen) {
    struct catalogue *catalogue = allocate(1, sizeof *catalogue);
    fill_catalogue(catalogue);
    struct cases cases = {.list = SHORT_LIST, .catalogue = catalogue, .search = new_search()};
    for (snakemaze_maze *maze = NULL; (maze = next_case(&cases));) {
        if (side_of(maze) <= LARGEST_LISTED_SIDE)
            add(screen, maze);
        else
            snakemaze_maze_free(maze);
    }
    free(cases.search);
    free(catalogue);
}

struct screen screen_for(const struct report *report) {
    struct screen screen = {0};
    const struct run *failure = report->failure;
    bool is_small = side_of(failure->maze) <= MAX_SMALL_SIDE;
    /* A search that takes too long shows it on this one, at less cost than on its own. */
    if (failure->outcome.ending == OUT_OF_TIME || failure->outcome.ending == OUT_OF_MEMORY)
        for (int side = MAX_SMALL_SIDE / 2; side <= MAX_SMALL_SIDE; side *= 2) add(&screen, open_maze(side, false));
    add(&screen, copy_maze(failure->maze));
    add_failures(&screen, failure, is_small);
    add_short_list(&screen);
    add(&screen, open_maze(MAX_SMALL_SIDE, false));
    return screen;
}

void release_screen(struct screen *screen) {
    for (size_t i = 0; i < screen->count; i++) snakemaze_maze_free(screen->mazes[i].maze);
    free(screen->mazes);
}

void add_to_screen(struct screen *screen, const snakemaze_maze *maze) {
    add(screen, copy_maze(maze));
}

void bring_forward(struct screen *screen, size_t index) {
    enum { PLACE = 2 }; /* the first two stay, since a large maze is slow */
    if (index <= PLACE) return;
    struct screened moved = screen->mazes[index];
    memmove(&screen->mazes[PLACE + 1], &screen->mazes[PLACE], (index - PLACE) * sizeof moved);
    screen->mazes[PLACE] = moved;
}
