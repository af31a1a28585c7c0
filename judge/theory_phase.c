/* The phase that finds theories of the answers, tries to refute them on new mazes, and infers
 * from one that survives without a rival. */
#include "judge/engine.h"
#include "judge/shapes.h"

enum { MOST_MAZES_SEARCHED = 4000, MOST_TESTS = 64, CONFIRMATIONS = 16, MOST_ATTEMPTS = 4 };
enum { MOST_CRASHES_WHILE_TESTING = 4 };

struct testing {
    int attempts; /* at finding theories */
    int mazes_searched, crashes;
};

static void renew_theories(struct judge *judge) {
    struct testing *testing = judge->phase_state;
    judge->theories.count = 0;
    if (testing->attempts++ < MOST_ATTEMPTS)
        find_theories(&judge->theories, judge->first_run, &judge->catalogue, judge->search);
}

static int predicted_value(struct judge *judge, const struct theory *theory,
                           const snakemaze_maze *maze) {
    struct rules rules = rules_of(theory);
    return predict(judge->search, &rules, maze).answer;
}

/* A maze on which the theories differ, or one of a few on which they say that it will fail. */
static bool is_a_test(struct judge *judge, const snakemaze_maze *maze) {
    const struct theories *theories = &judge->theories;
    int first = predicted_value(judge, &theories->ranked[0], maze);
    for (int i = 1; i < theories->count; i++)
        if (predicted_value(judge, &theories->ranked[i], maze) != first) return true;
    return judge->requests_in_phase < CONFIRMATIONS &&
           first != predicted_value(judge, &(struct theory){0}, maze);
}

static bool is_transposed(const struct edit *edit) {
    return edit->reading == TRANSPOSED || edit->reading == TRANSPOSED_WITH_START;
}

/* Edits that differ only in details which the report does not mention. */
static bool read_alike(const struct edit *a, const struct edit *b) {
    if (a == b || a->kind != b->kind) return a == b;
    switch (a->kind) {
    case WRONG_KEY: return key_collides(a->key) && key_collides(b->key);
    case WRONG_READING: return is_transposed(a) && is_transposed(b);
    case USES_STACK:
    case NARROW_COUNT: return true;
    case TESTS_WRONG_CELL:
    case TESTS_EXTRA_CELL:
        return a->moves == b->moves && a->orientations == b->orientations && a->role == b->role &&
               is_same_offset(a->at, b->at) && (a->need == INSIDE) == (b->need == INSIDE) &&
               (a->need == BLOCKED) == (b->need == BLOCKED);
    default: return false;
    }
}

static bool is_never_rotating(const struct theory *theory) {
    const struct edit *edit = theory->edits[0];
    return edit->kind == NEVER_MOVES && edit->moves == 1 << ROTATION &&
           edit->orientations == AS_EITHER;
}

/* Leaves one theory, or none if the answers cannot tell which is true. */
static void settle_theories(struct theories *theories) {
    struct theory *best = theories->ranked;
    bool has_rival = false;
    for (const struct theory *other = best; other < best + theories->count; other++) {
        /* Many edits stop every route that rotates. That one says so outright. */
        if (is_never_rotating(other)) {
            *best = *other;
            has_rival = false;
            break;
        }
        for (int i = 0; i < best->edit_count; i++)
            has_rival |= !read_alike(best->edits[i], other->edits[i]);
    }
    theories->count = theories->count > 0 && !has_rival ? 1 : 0;
}

static bool next_test(struct judge *judge) {
    struct testing *testing = judge->phase_state;
    if (!answers_wrongly(judge) || judge->is_unsteady || gives_one_answer(judge)) return false;
    if (testing->attempts == 0) renew_theories(judge);
    while (judge->theories.count > 0 && testing->mazes_searched < MOST_MAZES_SEARCHED &&
           testing->crashes < MOST_CRASHES_WHILE_TESTING && judge->requests_in_phase < MOST_TESTS) {
        int step = testing->mazes_searched++, side = 5 + step / 2 % 10;
        uint64_t seed = 1000000 + (uint64_t)step; /* beyond those of the list */
        snakemaze_maze *maze = step % 2 ? varied_maze(side, seed) : scattered_maze(side, seed);
        if (!is_a_test(judge, maze)) {
            snakemaze_maze_free(maze);
            continue;
        }
        if (ask(judge, maze, AS_EVIDENCE)) return true;
        break;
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
    for (int i = 0; i < theories->count; i++) {
        struct rules rules = rules_of(&theories->ranked[i]);
        if (is_predicted(&rules, predict(judge->search, &rules, run->maze), run))
            theories->ranked[kept++] = theories->ranked[i];
    }
    theories->count = kept;
    if (kept == 0) renew_theories(judge);
}

const struct phase theory_phase = {next_test, tell_test, sizeof(struct testing)};
