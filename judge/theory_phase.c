/* The phase that finds theories of the answers, tries to refute them on new mazes, and infers
 * from one that survives without a rival. */
#include "judge/evidence.h"
#include "judge/phases.h"
#include "judge/shapes.h"

enum { MOST_MAZES_SEARCHED = 4000, MOST_TESTS = 64, CONFIRMATIONS = 16, MOST_ATTEMPTS = 4 };
enum { MOST_CRASHES_WHILE_TESTING = 4 };

struct testing {
    int attempts;       /* at finding theories */
    int mazes_searched; /* for one that is a test */
    int crashes;
};

static void renew_theories(struct judge *judge) {
    struct testing *testing = judge->phase_state;
    judge->theories.count = 0;
    testing->attempts++;
    if (testing->attempts <= MOST_ATTEMPTS)
        find_theories(&judge->theories, judge->first_run, &judge->catalogue, judge->search);
}

static int predicted_answer(struct judge *judge, const struct theory *theory,
                            const snakemaze_maze *maze) {
    struct rules rules = rules_of(theory);
    return predict(judge->search, &rules, maze).answer;
}

/* A maze on which the theories differ, or one of a few on which they say that it will fail. */
static bool is_a_test(struct judge *judge, const snakemaze_maze *maze) {
    const struct theories *theories = &judge->theories;
    int first = predicted_answer(judge, &theories->ranked[0], maze);
    for (int i = 1; i < theories->count; i++)
        if (predicted_answer(judge, &theories->ranked[i], maze) != first) return true;
    if (judge->requests_in_phase >= CONFIRMATIONS) return false;
    const struct theory no_mistake = {0};
    return first != predicted_answer(judge, &no_mistake, maze);
}

/* Returns a maze to be freed, or null if the search for one is over. */
static snakemaze_maze *find_test(struct judge *judge) {
    enum { SMALLEST_SIDE = 5, SIDE_COUNT = 10, FIRST_SEED = 1000000 /* past those of the list */ };
    struct testing *testing = judge->phase_state;
    while (testing->mazes_searched < MOST_MAZES_SEARCHED) {
        int index = testing->mazes_searched++;
        int side = SMALLEST_SIDE + index / 2 % SIDE_COUNT;
        uint64_t seed = FIRST_SEED + (uint64_t)index;
        snakemaze_maze *maze = index % 2 ? varied_maze(side, seed) : scattered_maze(side, seed);
        if (is_a_test(judge, maze)) return maze;
        snakemaze_maze_free(maze);
    }
    return NULL;
}

static bool may_test_more(const struct judge *judge) {
    const struct testing *testing = judge->phase_state;
    return judge->theories.count > 0 && testing->crashes < MOST_CRASHES_WHILE_TESTING &&
           judge->requests_in_phase < MOST_TESTS;
}

static bool next_test(struct judge *judge) {
    struct testing *testing = judge->phase_state;
    if (!has_steady_wrong_answer(judge)) return false;
    if (gives_one_answer(judge->first_run)) return false;
    if (testing->attempts == 0) renew_theories(judge);
    snakemaze_maze *maze = may_test_more(judge) ? find_test(judge) : NULL;
    if (maze) {
        bool is_asked = ask(judge, maze, AS_EVIDENCE);
        if (is_asked) return true;
    }
    settle_theories(&judge->theories);
    return false;
}

static void tell_test(struct judge *judge, struct run *run) {
    struct testing *testing = judge->phase_state;
    struct theories *theories = &judge->theories;
    if (!has_returned(run)) {
        testing->crashes++;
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
    .next = next_test,
    .tell = tell_test,
    .state_size = sizeof(struct testing),
};
