/* The engine's insides. Judging is a row of phases, which judge.c lists. Each asks for mazes for as
 * long as it has use for them, and a phase that does not apply asks for none. */
#ifndef JUDGE_ENGINE_H
#define JUDGE_ENGINE_H

#include "judge/fit.h"
#include "judge/judge.h"
#include "judge/points.h"
#include "judge/shrinker.h"

struct phase {
    /* Calls `ask` and returns true, or returns false when the phase is over. */
    bool (*next)(struct judge *judge);
    void (*tell)(struct judge *judge, struct run *run);
};

extern const struct phase given_phase, first_failure_phase, survey_phase, steadiness_phase;
extern const struct phase alone_phase, pair_phase, replay_phase;
extern const struct phase shrink_phase, growth_phase, theory_phase, example_phase;

struct judge {
    struct judge_options options;
    struct report report;
    struct catalogue catalogue;
    struct search *search;
    struct cases cases;
    struct points points;
    struct fit fit;

    struct run *first_run, *last_run;
    struct run *asked; /* awaiting its outcome */
    struct request request;
    int runs_in_process;
    double seconds_spent;
    bool is_out_of_memory, is_concluded;

    const struct run *first_failure;
    const struct run *retry; /* it ran out of memory among other mazes */
    bool is_state_proven, is_unsteady;

    size_t phase;
    /* Zero at the start of each phase, for the phase's own use. */
    struct scratch {
        int asked; /* the requests that it has made */
        bool is_done;
        const struct run *cursor; /* in a phase that goes through earlier runs */
        struct shrinker shrinker;
        struct {
            int index, step;
        } pair;
        int replays;
        struct {
            int cells, cost;
            const struct run *smallest;
        } shrink;
        struct {
            int fits, mazes_searched, crashes;
        } theory;
        size_t examples_begun;
    } scratch;
};

enum {
    AS_EVIDENCE = 1,
    IN_NEW_PROCESS = 2,
    WITH_OUTPUT = 4,
    SHORT_TIME_LIMIT = 8, /* with a tenth of the time */
    ALONE = IN_NEW_PROCESS | WITH_OUTPUT
};

/* Makes `maze` the next request, and takes it over. Null means that memory ran out. Returns false
 * then, or if the time for the whole run is used up. */
bool ask(struct judge *judge, snakemaze_maze *maze, unsigned flags);

/* Whether the solution failed on a maze in a process of its own, in the same way as `ending`. */
static inline bool fails_alone_by(const struct judge *judge, enum ending ending) {
    const struct report *report = &judge->report;
    return report->has_maze && !report->passes_alone && report->failure->outcome.ending == ending;
}

static inline bool answers_wrongly(const struct judge *judge) {
    return fails_alone_by(judge, ANSWERED) || fails_alone_by(judge, GAVE_NON_INTEGER);
}

/* facts.c: counts the evidence, and gives the findings that need no theory. */
void count_evidence(struct judge *judge);
bool gives_one_answer(const struct judge *judge);
void add_fact_findings(struct judge *judge);

/* highlights.c: works out what each finding's picture shows. */
void illustrate(struct judge *judge);

/* Long enough, on an open maze, to blame the size. */
static inline bool is_long_time(const struct report *report, double seconds) {
    return seconds > report->maze_seconds / 6;
}

_Static_assert((int)MAX_FINDINGS > (int)MAX_THEORY_EDITS, "room for each edit, and for MISCOUNTS");

static inline struct finding *add_finding(struct report *report, enum finding_kind kind) {
    struct finding *finding = &report->findings[report->finding_count++];
    finding->kind = kind;
    return finding;
}

#endif
