/* The phases that run mazes which are on no list. The list is public, so a file could play back its
 * answers. At most one of the two runs. */
#include "judge/phases.h"
#include "judge/shapes.h"

enum { SMALL_COUNT = 96, LARGE_COUNT = 16 };
enum { SMALLEST_SIDE = 5, SMALL_SIDE_COUNT = MAX_SMALL_SIDE - SMALLEST_SIDE + 1 };

/* Below this, the unseen mazes could not score far enough under the list to count. */
enum { LEAST_SCORE_TO_CHECK = TELLING_SCORE_GAP };

struct unseen {
    int index;
};

static snakemaze_maze *make_unseen(uint64_t seed, int index) {
    int side = index < SMALL_COUNT ? SMALLEST_SIDE + index % SMALL_SIDE_COUNT
                                   : MAX_SMALL_SIDE + 1 + index - SMALL_COUNT;
    return varied_maze(side, seed + (uint64_t)index);
}

static bool ask_unseen(struct judge *judge, unsigned flags) {
    struct unseen *unseen = judge->phase_state;
    /* A new process leaves behind whatever memory the list has leaked. */
    if (unseen->index == 0) flags |= IN_NEW_PROCESS;
    while (unseen->index < SMALL_COUNT + LARGE_COUNT) {
        snakemaze_maze *maze = make_unseen(judge->options.unseen_seed, unseen->index);
        unseen->index++;
        bool is_asked = ask_for_points(judge, &judge->unseen_points, maze, flags);
        if (is_asked) return true;
    }
    return false;
}

static void tell_unseen(struct judge *judge, struct run *run) {
    count_run(&judge->unseen_points, run);
    note_result(judge, run);
}

static bool can_run_unseen(const struct judge *judge) {
    return judge->options.unseen_seed != 0 && !judge->report.was_cut_short;
}

/* ---- After it has passed the list, they can change the verdict ---- */

static bool next_after_passing(struct judge *judge) {
    if (judge->requests_in_phase == 0) {
        if (!can_run_unseen(judge) || judge->report.failure) return false;
        judge->unseen = UNSEEN_AFTER_PASSING;
    }
    return ask_unseen(judge, AS_EVIDENCE);
}

const struct phase unseen_after_passing_phase = {
    .next = next_after_passing,
    .tell = tell_unseen,
    .state_size = sizeof(struct unseen),
};

/* ---- After it has failed on the list, they only check the score ---- */

static bool is_score_worth_checking(const struct judge *judge) {
    if (judge->unseen != UNSEEN_NOT_RUN || judge->repeatability == NEEDS_STATE) return false;
    bool is_list_done = judge->cases.stage == STAGE_COUNT;
    return is_list_done && score_from(&judge->points).total >= LEAST_SCORE_TO_CHECK;
}

static bool next_after_failing(struct judge *judge) {
    if (judge->requests_in_phase == 0) {
        if (!can_run_unseen(judge) || !is_score_worth_checking(judge)) return false;
        judge->unseen = UNSEEN_AFTER_FAILING;
    }
    return ask_unseen(judge, 0);
}

const struct phase unseen_after_failing_phase = {
    .next = next_after_failing,
    .tell = tell_unseen,
    .state_size = sizeof(struct unseen),
};
