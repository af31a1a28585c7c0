/* The phase that finds theories of the answers, tries to refute them on new mazes, and infers
 * from one that survives without a rival. */
#include "judge/evidence.h"
#include "judge/phases.h"
#include "judge/shapes.h"

enum { MOST_MAZES_SEARCHED = 4000, MOST_CHALLENGES = 64, CONFIRMATIONS = 16, MOST_ATTEMPTS = 4 };
enum { MOST_CRASHES = 4 };

struct inquiry {
    int attempts;       /* at finding theories */
    int mazes_searched; /* for one that is a challenge */
    int crashes;
};

static void renew_theories(struct judge *judge) {
    struct inquiry *inquiry = judge->phase_state;
    judge->theories.count = 0;
    inquiry->attempts++;
    if (inquiry->attempts <= MOST_ATTEMPTS)
        find_theories(&judge->theories, judge->first_run, &judge->catalogue, judge->search);
}

static int predicted_answer(struct judge *judge, const struct theory *theory,
                            const snakemaze_maze *maze) {
    struct rules rules = rules_of(theory);
    return predict(judge->search, &rules, maze).answer;
}

/* A challenge is a maze on which the theories differ, or one of a few on which they say that the
 * solution will fail. */
static bool is_challenge(struct judge *judge, const snakemaze_maze *maze) {
    const struct theories *theories = &judge->theories;
    int first = predicted_answer(judge, &theories->ranked[0], maze);
    for (int i = 1; i < theories->count; i++)
        if (predicted_answer(judge, &theories->ranked[i], maze) != first) return true;
    if (judge->requests_in_phase >= CONFIRMATIONS) return false;
    const struct theory no_mistake = {0};
    return first != predicted_answer(judge, &no_mistake, maze);
}

/* Returns a maze to be freed, or null if the search for one is over. */
static snakemaze_maze *find_challenge(struct judge *judge) {
    enum { FIRST_SEED = 1000000 }; /* past those of the list */
    const struct series series = {.least_side = 5, .side_count = 10, .first_seed = FIRST_SEED};
    struct inquiry *inquiry = judge->phase_state;
    while (inquiry->mazes_searched < MOST_MAZES_SEARCHED) {
        snakemaze_maze *maze = maze_in_series(series, inquiry->mazes_searched);
        inquiry->mazes_searched++;
        if (is_challenge(judge, maze)) return maze;
        snakemaze_maze_free(maze);
    }
    return NULL;
}

static bool may_challenge_more(const struct judge *judge) {
    const struct inquiry *inquiry = judge->phase_state;
    bool has_budget = inquiry->crashes < MOST_CRASHES && judge->requests_in_phase < MOST_CHALLENGES;
    return judge->theories.count > 0 && has_budget;
}

static bool next_challenge(struct judge *judge) {
    struct inquiry *inquiry = judge->phase_state;
    if (!has_steady_wrong_answer(judge)) return false;
    if (gives_one_answer(judge->first_run)) return false;
    if (inquiry->attempts == 0) renew_theories(judge);
    snakemaze_maze *maze = may_challenge_more(judge) ? find_challenge(judge) : NULL;
    if (maze) {
        bool is_asked = ask(judge, maze, AS_EVIDENCE);
        if (is_asked) return true;
    }
    settle_theories(&judge->theories);
    return false;
}

static void tell_challenge(struct judge *judge, struct run *run) {
    struct inquiry *inquiry = judge->phase_state;
    struct theories *theories = &judge->theories;
    if (!has_returned(run)) {
        inquiry->crashes++;
        return;
    }
    int kept = 0;
    for (int i = 0; i < theories->count; i++)
        if (theory_predicts(&theories->ranked[i], run, judge->search))
            theories->ranked[kept++] = theories->ranked[i];
    theories->count = kept;
    if (kept == 0) renew_theories(judge);
}

const struct phase theory_phase = {
    .next = next_challenge,
    .tell = tell_challenge,
    .state_size = sizeof(struct inquiry),
};
