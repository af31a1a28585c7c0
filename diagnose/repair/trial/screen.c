#include "diagnose/repair/trial/screen.h"
#include "judge/shapes.h"

enum { MOST_FAILURES = 12, SMALL_COUNT = 160, FIRST_SEED = 500000 };

static void add(struct screen *screen, snakemaze_maze *maze) {
    APPEND(screen->mazes, screen->count, ((struct screened){maze, right_answer(maze)}));
}

/* Ever longer strides, to sample a list of any length. */
static void add_small_failures(struct screen *screen, const struct run *run) {
    while (run->earlier) run = run->earlier;
    for (int seen = 0, count = 0; run && count < MOST_FAILURES; run = run->later) {
        if (!run->is_evidence || has_passed(run) || side_of(run->maze) > MAX_SMALL_SIDE) continue;
        if (seen++ < count * count * count) continue;
        add(screen, copy_maze(run->maze));
        count++;
    }
}

struct screen screen_for(const struct report *report) {
    struct screen screen = {0};
    const snakemaze_maze *failure = report->failure->maze;
    if (side_of(failure) <= MAX_SMALL_SIDE) add(&screen, copy_maze(failure));
    add_small_failures(&screen, report->failure);
    add(&screen, open_maze(MAX_SMALL_SIDE, false)); /* for a search that takes too long */
    for (int i = 0; i < SMALL_COUNT; i++) {
        uint64_t seed = FIRST_SEED + (uint64_t)i;
        if (i % 8 == 7)
            add(&screen, ranked_maze(i < 32 ? 2 : 3, i / 8));
        else
            add(&screen, i % 2 ? scattered_maze(4 + i % 5, seed) : varied_maze(5 + i % 6, seed));
    }
    /* For keys that run together. */
    for (int i = 0; i < 4; i++) add(&screen, fan_maze(14, i % 2 ? 12 - i / 2 : i / 2, i % 2));
    if (side_of(failure) > MAX_SMALL_SIDE) add(&screen, copy_maze(failure));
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
