/* Mazes that are on no list. The list is public, so a file could play back its answers. */
#include "judge/phases.h"
#include "judge/shapes.h"

enum { SMALL_COUNT = 96, LARGE_COUNT = 16 };
enum { SMALLEST_SIDE = 5, SMALL_SIDE_COUNT = MAX_SMALL_SIDE - SMALLEST_SIDE + 1 };

/* So few mazes give a rough score, and only a gap this wide means anything. */
enum { TELLING_GAP = 40 };

struct unseen {
    int index;
};

static snakemaze_maze *make_unseen(uint64_t seed, int index) {
    int side = index < SMALL_COUNT ? SMALLEST_SIDE + index % SMALL_SIDE_COUNT
                                   : MAX_SMALL_SIDE + 1 + index - SMALL_COUNT;
    return varied_maze(side, seed + (uint64_t)index);
}

/* The phase is listed twice, and runs at most once. */
static bool is_unseen_due(const struct judge *judge) {
    if (!judge->options.unseen_seed || judge->unseen != UNSEEN_NOT_RUN) return false;
    if (judge->report.was_cut_short || judge->repeatability == NEEDS_STATE) return false;
    if (!judge->report.failure) return true;
    bool is_list_done = judge->cases.stage == STAGE_COUNT;
    return is_list_done && score_from(&judge->points).total >= TELLING_GAP;
}

static bool next_unseen(struct judge *judge) {
    struct unseen *unseen = judge->phase_state;
    if (unseen->index == 0) {
        if (!is_unseen_due(judge)) return false;
        judge->unseen = judge->report.failure ? UNSEEN_AFTER_FAILING : UNSEEN_AFTER_PASSING;
    }
    /* They add nothing to the explanation of a failure on the list. */
    unsigned flags = judge->unseen == UNSEEN_AFTER_PASSING ? AS_EVIDENCE : 0;
    /* A new process leaves behind whatever memory the list has leaked. */
    if (unseen->index == 0) flags |= IN_NEW_PROCESS;
    while (unseen->index < SMALL_COUNT + LARGE_COUNT) {
        snakemaze_maze *maze = make_unseen(judge->options.unseen_seed, unseen->index);
        unseen->index++;
        bool is_admitted = admit_case(&judge->unseen_points, maze, right_answer(maze));
        if (is_admitted) return ask(judge, maze, flags);
        snakemaze_maze_free(maze);
    }
    return false;
}

static void tell_unseen(struct judge *judge, struct run *run) {
    count_run(&judge->unseen_points, run);
    note_result(judge, run);
}

const struct phase unseen_phase = {
    .next = next_unseen,
    .tell = tell_unseen,
    .state_size = sizeof(struct unseen),
};

struct score choose_score(const struct judge *judge) {
    struct score listed = score_from(&judge->points);
    if (judge->unseen == UNSEEN_NOT_RUN || judge->repeatability == NEEDS_STATE) return listed;
    struct score unseen = score_from(&judge->unseen_points);
    unseen.is_from_unseen_cases = true;
    bool is_far_worse = !judge->report.was_cut_short && unseen.total + TELLING_GAP <= listed.total;
    return judge->unseen == UNSEEN_AFTER_PASSING || is_far_worse ? unseen : listed;
}
