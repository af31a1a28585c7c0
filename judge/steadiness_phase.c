/* The phase that runs some mazes again, to see whether the answers stay the same. */
#include "judge/phases.h"

enum { MOST_REPEATS = 24 };

struct repeats {
    const struct run *original; /* the run being repeated */
};

static bool next_repeat(struct judge *judge) {
    struct repeats *repeats = judge->phase_state;
    int count = judge->requests_in_phase;
    if (!has_steady_wrong_answer(judge) || count == MOST_REPEATS) return false;
    const struct run *run = repeats->original ? repeats->original : judge->first_run;
    /* Ever longer strides, to sample a list of any length. */
    for (int skipped = 0; run && skipped < count * count; skipped++) run = run->later;
    while (run && !has_returned(run)) run = run->later;
    if (!run) return false;
    repeats->original = run;
    return ask(judge, copy_maze(run->maze), 0);
}

static void tell_repeat(struct judge *judge, struct run *run) {
    const struct repeats *repeats = judge->phase_state;
    const struct outcome *outcome = &run->outcome;
    /* What else a program prints, such as its time, may well differ. */
    bool is_unread = judge->options.process_each_maze &&
                     (outcome->ending == GAVE_NON_INTEGER || outcome->is_picked_in_doubt);
    if (!has_returned(run) || is_unread) return;
    if (!is_same_outcome(outcome, &repeats->original->outcome)) judge->repeatability = ANSWERS_VARY;
}

const struct phase steadiness_phase = {
    .next = next_repeat,
    .tell = tell_repeat,
    .state_size = sizeof(struct repeats),
};
