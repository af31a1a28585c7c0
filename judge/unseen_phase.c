/* Mazes that are on no list. The list is public, so a file could play back its answers. */
#include "judge/engine.h"
#include "judge/shapes.h"

enum { SMALL_COUNT = 96, LARGE_COUNT = 16 };

/* So few mazes give a rough score, and only a gap this wide means anything. */
enum { TELLING_GAP = 40 };

struct unseen {
    int index;
};

static snakemaze_maze *make_unseen(uint64_t seed, int index) {
    int side = index < SMALL_COUNT ? 5 + index % 8 : MAX_SMALL_SIDE + 1 + index - SMALL_COUNT;
    return varied_maze(side, seed + (uint64_t)index);
}

/* Decides, once, whether they are to be run. */
static bool begin_unseen(struct judge *judge) {
    if (!judge->options.unseen_seed || judge->unseen != UNSEEN_NOT_RUN) return false;
    if (judge->report.was_cut_short || judge->is_state_proven) return false;
    bool is_list_done = judge->cases.stage == STAGE_COUNT;
    if (!judge->report.failure)
        judge->unseen = UNSEEN_AFTER_PASSING;
    else if (is_list_done && score_from(&judge->points).total >= TELLING_GAP)
        judge->unseen = UNSEEN_AFTER_FAILING;
    return judge->unseen != UNSEEN_NOT_RUN;
}

static bool next_unseen(struct judge *judge) {
    struct unseen *unseen = judge->phase_state;
    if (unseen->index == 0 && !begin_unseen(judge)) return false;
    /* They add nothing to the explanation of a failure on the list. */
    unsigned flags = judge->unseen == UNSEEN_AFTER_PASSING ? AS_EVIDENCE : 0;
    while (unseen->index < SMALL_COUNT + LARGE_COUNT) {
        /* A new process leaves behind whatever memory the list has leaked. */
        if (unseen->index == 0) flags |= IN_NEW_PROCESS;
        snakemaze_maze *maze = make_unseen(judge->options.unseen_seed, unseen->index++);
        if (admit_case(&judge->unseen_points, maze, right_answer(maze)))
            return ask(judge, maze, flags);
        snakemaze_maze_free(maze);
    }
    return false;
}

static void tell_unseen(struct judge *judge, struct run *run) {
    count_run(&judge->unseen_points, run);
    note_result(judge, run);
}

const struct phase unseen_phase = {next_unseen, tell_unseen, sizeof(struct unseen)};

struct score choose_score(const struct judge *judge) {
    struct score listed = score_from(&judge->points), unseen = score_from(&judge->unseen_points);
    if (judge->unseen == UNSEEN_NOT_RUN || judge->is_state_proven) return listed;
    unseen.is_from_unseen_cases = true;
    bool is_far_worse = !judge->report.was_cut_short && unseen.total + TELLING_GAP <= listed.total;
    return judge->unseen == UNSEEN_AFTER_PASSING || is_far_worse ? unseen : listed;
}
