/* The phases that tell a failure on a maze from a failure that earlier mazes brought about. */
#include "judge/phases.h"

/* ---- The failing maze, in a process of its own ---- */

static bool next_alone(struct judge *judge) {
    const struct report *report = &judge->report;
    if (!report->has_maze || judge->requests_in_phase > 0) return false;
    return ask(judge, copy_maze(report->failure->maze), ALONE);
}

static void tell_alone(struct judge *judge, struct run *run) {
    struct report *report = &judge->report;
    if (!has_passed(run)) {
        show_failure(judge, run);
        return;
    }
    bool had_timed_out = report->failure->outcome.ending == OUT_OF_TIME;
    bool is_still_slow = run->outcome.seconds > report->maze_seconds / 3;
    report->passes_alone = true;
    report->is_near_limit = had_timed_out && is_still_slow;
    judge->repeatability = report->is_near_limit ? NEAR_LIMIT : PASSES_ALONE;
}

const struct phase alone_phase = {.next = next_alone, .tell = tell_alone};

/* Whether leftover state is a suspect, and has yet to be proven. */
static bool may_be_state(const struct judge *judge) {
    return judge->repeatability == PASSES_ALONE && !judge->options.process_each_maze;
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
enum { ROUNDS = 5, MOST_PAIRS = 24 };

/* These come first, as the easiest to follow: one maze twice, a wall added, and a wall gone. */
static const char *const TINY_PAIRS[][2] = {
    {"00/00", "00/00"}, {"00/00", "00/10"}, {"00/10", "00/00"}};

struct pairs {
    size_t index;
    int steps; /* that this pair has taken, over all its rounds */
    /* After the tiny pairs, the first failure is tried after each run before it, latest first. */
    const struct run *suspect;
};

static snakemaze_maze *maze_of_pair(const struct judge *judge, int which) {
    const struct pairs *pairs = judge->phase_state;
    if (pairs->index < COUNT_OF(TINY_PAIRS)) return spelled_maze(TINY_PAIRS[pairs->index][which]);
    return copy_maze(which == EARLIER ? pairs->suspect->maze : judge->first_failure->maze);
}

static bool next_in_pair(struct judge *judge) {
    const struct pairs *pairs = judge->phase_state;
    /* A solution that only slows down would cost the whole limit in every round. */
    if (!may_be_state(judge) || judge->first_failure->outcome.ending == OUT_OF_TIME) return false;
    bool has_pair = pairs->index < COUNT_OF(TINY_PAIRS) || pairs->suspect;
    if (!has_pair || pairs->index == MOST_PAIRS) return false;
    int step = pairs->steps % STEPS;
    snakemaze_maze *maze = maze_of_pair(judge, step == EARLIER ? EARLIER : LATER);
    return ask(judge, maze, step == LATER ? WITH_OUTPUT : ALONE);
}

static void take_next_pair(struct pairs *pairs, const struct run *first_failure) {
    pairs->steps = 0;
    pairs->index++;
    if (pairs->index < COUNT_OF(TINY_PAIRS)) return;
    pairs->suspect = pairs->suspect ? pairs->suspect->earlier : first_failure->earlier;
}

static void tell_in_pair(struct judge *judge, struct run *run) {
    struct pairs *pairs = judge->phase_state;
    bool should_fail = pairs->steps % STEPS == LATER;
    bool is_as_expected = should_fail ? fails_like_first(judge, run) : has_passed(run);
    if (!is_as_expected) {
        take_next_pair(pairs, judge->first_failure);
        return;
    }
    pairs->steps++;
    if (pairs->steps < ROUNDS * STEPS) return;
    /* The last three runs are the steps of the last round. */
    const struct run *failure = run->earlier;
    const struct run *culprit = failure->earlier;
    judge->repeatability = NEEDS_STATE;
    show_failure(judge, failure);
    judge->report.earlier = culprit;
}

const struct phase pair_phase = {
    .next = next_in_pair,
    .tell = tell_in_pair,
    .state_size = sizeof(struct pairs),
};

/* ---- Or else the same mazes in the same order, twice over ---- */

enum { REPLAYS = 2 };

struct replay {
    enum { AT_START, UNDER_WAY, GIVEN_UP } state;
    const struct run *original; /* the run being repeated */
    int finished;               /* replays that led to the same failure */
};

static bool next_in_replay(struct judge *judge) {
    struct replay *replay = judge->phase_state;
    if (!may_be_state(judge) || replay->state == GIVEN_UP) return false;
    bool is_first = replay->state == AT_START;
    replay->state = UNDER_WAY;
    replay->original = is_first ? judge->first_run : replay->original->later;
    return ask(judge, copy_maze(replay->original->maze), is_first ? IN_NEW_PROCESS : 0);
}

static void tell_in_replay(struct judge *judge, struct run *run) {
    struct replay *replay = judge->phase_state;
    bool has_diverged = !is_same_outcome(&run->outcome, &replay->original->outcome);
    bool is_at_failure = replay->original == judge->first_failure;
    /* Before the first maze of a process, there is nothing to leave any state. */
    bool fails_without_state = is_at_failure && judge->runs_in_process == 1;
    if (has_diverged || fails_without_state) {
        replay->state = GIVEN_UP;
    } else if (is_at_failure) {
        replay->state = AT_START;
        replay->finished++;
        if (replay->finished == REPLAYS) judge->repeatability = NEEDS_STATE;
    }
}

const struct phase replay_phase = {
    .next = next_in_replay,
    .tell = tell_in_replay,
    .state_size = sizeof(struct replay),
};

/* ---- A score that charges for the state once ----
 *
 * In one process, nearly every maze would fail for that one mistake. A process for each maze is
 * slow, so the score comes from a sample. */

static bool next_in_sample(struct judge *judge) {
    enum { STRIDE = 3 };
    struct cases *cases = judge->phase_state;
    if (judge->repeatability != NEEDS_STATE || !judge->options.wants_score) return false;
    if (judge->requests_in_phase == 0) {
        judge->points = (struct points){.leaves_state = true};
        *cases = (struct cases){
            .list = SHORT_LIST, .catalogue = &judge->catalogue, .search = judge->search};
    }
    for (int seen = 1;; seen++) {
        snakemaze_maze *maze = next_case(cases);
        if (!maze) return false;
        if (seen % STRIDE != 0) {
            snakemaze_maze_free(maze);
            continue;
        }
        bool is_asked = ask_for_points(judge, &judge->points, maze, IN_NEW_PROCESS);
        if (is_asked) return true;
    }
}

static void tell_in_sample(struct judge *judge, struct run *run) {
    count_run(&judge->points, run);
}

const struct phase sample_phase = {
    .next = next_in_sample,
    .tell = tell_in_sample,
    .state_size = sizeof(struct cases),
};
