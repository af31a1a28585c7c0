/* The phases that tell a failure on a maze from a failure that earlier mazes brought about. */
#include "judge/engine.h"
#include "judge/shapes.h"

static bool next_alone(struct judge *judge) {
    const struct report *report = &judge->report;
    return report->has_maze && judge->scratch.asked == 0 &&
           ask(judge, copy_maze(report->failure->maze), ALONE);
}

static void tell_alone(struct judge *judge, struct run *run) {
    struct report *report = &judge->report;
    report->passes_alone = has_passed(run);
    report->is_near_limit = has_passed(run) && report->failure->outcome.ending == OUT_OF_TIME &&
                            run->outcome.seconds > report->maze_seconds / 3;
    if (!has_passed(run)) report->failure = run;
}

const struct phase alone_phase = {next_alone, tell_alone};

static bool may_be_state(const struct judge *judge) {
    return judge->report.passes_alone && !judge->report.is_near_limit &&
           !judge->options.process_each_maze && !judge->is_state_proven;
}

static bool fails_like_first(const struct judge *judge, const struct run *run) {
    return !has_passed(run) && run->outcome.ending == judge->first_failure->outcome.ending;
}

/* ---- Two mazes that show it ----
 *
 * A pair is tried in three steps: the earlier maze in a new process, then the later one, which must
 * fail, and then the later one alone, which must pass. A solution that fails at random could do
 * that by chance, so the pair must do it in every one of several rounds. */

enum { EARLIER, LATER, LATER_ALONE, STEPS };
enum { ROUNDS = 5, TINY_PAIRS = 3, MOST_PAIRS = 24 };

/* The pairs are tiny ones, and then the failing maze after each that ran before it. */
static snakemaze_maze *maze_of_pair(struct judge *judge, bool is_earlier) {
    int pair = judge->scratch.pair.index;
    if (pair < TINY_PAIRS) return ranked_maze(2, pair == (is_earlier ? 2 : 1));
    return copy_maze((is_earlier ? judge->scratch.cursor : judge->first_failure)->maze);
}

static bool next_in_pair(struct judge *judge) {
    const struct scratch *scratch = &judge->scratch;
    /* A solution that only slows down would cost the whole limit in every round. */
    if (!may_be_state(judge) || judge->first_failure->outcome.ending == OUT_OF_TIME) return false;
    if (scratch->pair.index == MOST_PAIRS ||
        (scratch->pair.index >= TINY_PAIRS && !scratch->cursor))
        return false;
    int step = scratch->pair.step % STEPS;
    return ask(judge, maze_of_pair(judge, step == EARLIER), step == LATER ? WITH_OUTPUT : ALONE);
}

static void tell_in_pair(struct judge *judge, struct run *run) {
    struct scratch *scratch = &judge->scratch;
    bool should_fail = scratch->pair.step++ % STEPS == LATER;
    if (should_fail ? !fails_like_first(judge, run) : !has_passed(run)) {
        scratch->pair.step = 0;
        if (++scratch->pair.index >= TINY_PAIRS)
            scratch->cursor = (scratch->cursor ? scratch->cursor : judge->first_failure)->earlier;
    } else if (scratch->pair.step == ROUNDS * STEPS) {
        judge->is_state_proven = true;
        judge->report.failure = run->earlier;
        judge->report.earlier = run->earlier->earlier;
    }
}

const struct phase pair_phase = {next_in_pair, tell_in_pair};

/* ---- Or else the same mazes in the same order, twice over ---- */

static bool next_in_replay(struct judge *judge) {
    struct scratch *scratch = &judge->scratch;
    if (!may_be_state(judge) || scratch->is_done) return false;
    bool is_first = !scratch->cursor;
    scratch->cursor = is_first ? judge->first_run : scratch->cursor->later;
    return ask(judge, copy_maze(scratch->cursor->maze), is_first ? IN_NEW_PROCESS : 0);
}

static void tell_in_replay(struct judge *judge, struct run *run) {
    struct scratch *scratch = &judge->scratch;
    scratch->is_done = !is_same_outcome(&run->outcome, &scratch->cursor->outcome);
    if (scratch->is_done || scratch->cursor != judge->first_failure) return;
    /* If it was the first maze of its process, nothing came before to leave any state. */
    scratch->is_done = judge->runs_in_process == 1;
    scratch->cursor = NULL;
    judge->is_state_proven = ++scratch->replays == 2;
}

const struct phase replay_phase = {next_in_replay, tell_in_replay};
