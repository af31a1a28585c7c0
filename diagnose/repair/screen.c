#include "diagnose/repair/screen.h"
#include "judge/shapes.h"

enum {
    SCORED_FAILURES = 12,
    SCORED_PASSES = 20,
    FIRST_CHANCES = 6,
    MOST_BROKEN = 2,
    MOST_STOPPED = 1
};

static void add(struct screen *screen, snakemaze_maze *maze) {
    if (screen->count == MOST_SCREENED) {
        snakemaze_maze_free(maze);
        return;
    }
    screen->order[screen->count] = screen->count;
    screen->mazes[screen->count++] = (struct screened){maze, right_answer(maze), false};
}

/* Ever longer strides, to sample a list of any length. */
static void add_failures(struct screen *screen, const struct run *run) {
    while (run->earlier) run = run->earlier;
    for (int stride = 1, left = 0, count = 0; run && count < SCORED_FAILURES; run = run->later) {
        if (!run->is_evidence || has_passed(run) || side_of(run->maze) > MAX_SMALL_SIDE ||
            left-- > 0)
            continue;
        add(screen, copy_maze(run->maze));
        left = stride += stride / 2 + 1;
        count++;
    }
}

void fill_screen(struct screen *screen, const struct report *report) {
    enum { SMALL_COUNT = 240, FIRST_SEED = 500000 };
    add(screen, open_maze(3, true)); /* it may leave something behind for the next */
    if (report->earlier) add(screen, copy_maze(report->earlier->maze));
    add(screen, copy_maze(report->failure->maze));
    add_failures(screen, report->failure);
    for (int i = 0; i < SMALL_COUNT; i++) {
        uint64_t seed = FIRST_SEED + (uint64_t)i;
        add(screen, i % 8 == 7 ? ranked_maze(i < 32 ? 2 : 3, i / 8)
                    : i % 2    ? scattered_maze(4 + i % 5, seed)
                               : varied_maze(5 + i % (i < 80 ? 3 : 7), seed));
    }
    /* For a search that is right but takes too long, and for keys that run together. */
    add(screen, open_maze(MAX_SMALL_SIDE, false));
    for (int i = 0; i < 4; i++) add(screen, fan_maze(14, i % 2 ? 12 - i / 2 : i / 2, i % 2));
}

void release_screen(struct screen *screen) {
    while (screen->count > 0) snakemaze_maze_free(screen->mazes[--screen->count].maze);
}

void add_to_screen(struct screen *screen, const snakemaze_maze *maze) {
    add(screen, copy_maze(maze));
    screen->mazes[screen->count - 1].is_failed = true;
    order_screen(screen);
}

/* Returns how many mazes it put next in the order. */
static size_t take(struct screen *screen, size_t *placed, bool is_placed[], bool failed, bool large,
                   size_t most) {
    size_t count = 0;
    for (size_t i = 0; i < screen->count && count < most; i++) {
        const struct screened *each = &screen->mazes[i];
        if (is_placed[i] || each->is_failed != failed ||
            (side_of(each->maze) > MAX_SMALL_SIDE) != large)
            continue;
        is_placed[i] = true;
        screen->order[(*placed)++] = i;
        count++;
    }
    return count;
}

void order_screen(struct screen *screen) {
    bool is_placed[MOST_SCREENED] = {false};
    size_t placed = 0, failures = take(screen, &placed, is_placed, true, false, SCORED_FAILURES);
    take(screen, &placed, is_placed, false, false, SCORED_PASSES);
    /* A large maze is slow, so only a variant that has done no harm meets it. */
    take(screen, &placed, is_placed, true, true, failures ? 0 : 1);
    screen->scored = placed;
    for (int i = 0; i < 4; i++) take(screen, &placed, is_placed, i % 2 == 0, i / 2, MOST_SCREENED);
}

const struct screened *next_screened(const struct screen *screen, const struct marks *marks) {
    if (marks->tried == screen->count || marks->broken > MOST_BROKEN ||
        marks->stopped > MOST_STOPPED)
        return NULL;
    const struct screened *next = &screen->mazes[screen->order[marks->tried]];
    bool has_failed = marks->unmended + marks->broken > 0;
    bool may_mend =
        next->is_failed && marks->unmended < FIRST_CHANCES && side_of(next->maze) <= MAX_SMALL_SIDE;
    return !has_failed || (marks->tried < screen->scored && (marks->mended > 0 || may_mend)) ? next
                                                                                             : NULL;
}

void mark_outcome(const struct screen *screen, struct marks *marks, const struct outcome *outcome) {
    const struct screened *maze = &screen->mazes[screen->order[marks->tried++]];
    bool passes = outcome->ending == ANSWERED && outcome->answer == maze->expected;
    marks->mended += passes && maze->is_failed && marks->tried <= screen->scored;
    marks->unmended += !passes && maze->is_failed;
    marks->broken += !passes && !maze->is_failed;
    marks->stopped += outcome->ending != ANSWERED && outcome->ending != GAVE_NON_INTEGER &&
                      (!marks->mended || !maze->is_failed);
}

int promise_of(const struct screen *screen, const struct marks *marks) {
    if (marks->tried < screen->scored || marks->mended == 0) return 0;
    return 100 * (marks->mended - 2 * marks->broken) + (int)(marks->tried - screen->scored) / 4;
}
