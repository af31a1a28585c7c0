/* The engine's insides. Judging is a row of phases, which judge.c lists. Each asks for mazes for as
 * long as it has use for them, and a phase that does not apply asks for none. */
#ifndef JUDGE_ENGINE_H
#define JUDGE_ENGINE_H

#include "judge/judge.h"
#include "judge/points.h"
#include "judge/theories.h"

struct phase {
    /* Calls `ask` and returns true, or returns false when the phase is over. */
    bool (*next)(struct judge *judge);
    void (*tell)(struct judge *judge, struct run *run);
    size_t state_size; /* of what it keeps in `phase_state` */
};

extern const struct phase given_phase, first_failure_phase, survey_phase, steadiness_phase;
extern const struct phase alone_phase, pair_phase, replay_phase, sample_phase;
extern const struct phase pace_phase, unseen_phase, shrink_phase, growth_phase, theory_phase,
    example_phase;

struct judge {
    struct judge_options options;
    struct report report;
    struct catalogue catalogue;
    struct search *search;
    struct cases cases;
    struct points points, unseen_points;
    enum { UNSEEN_NOT_RUN, UNSEEN_AFTER_PASSING, UNSEEN_AFTER_FAILING } unseen;
    struct theories theories;

    struct run *first_run, *last_run;
    struct run *asked; /* awaiting its outcome */
    struct request request;
    int runs_in_process;
    double seconds_spent;

    const struct run *first_failure;
    bool is_state_proven, is_unsteady, is_concluded;

    const struct phase *const *phase; /* the present one, in a list that ends with null */
    int requests_in_phase;
    void *phase_state; /* the phase's own struct, which starts as zeros */
};

enum {
    AS_EVIDENCE = 1,
    IN_NEW_PROCESS = 2,
    WITH_OUTPUT = 4,
    SHORT_TIME_LIMIT = 8, /* with a tenth of the time */
    ALONE = IN_NEW_PROCESS | WITH_OUTPUT
};

/* Makes `maze` the next request, and takes it over. Returns false if the time for the whole run is
 * used up. */
bool ask(struct judge *judge, snakemaze_maze *maze, unsigned flags);

/* Makes `run` the failure that the report shows. That starts as the first one, and changes whenever
 * a phase finds a run that is easier to repeat or to follow: one in a process of its own, after
 * just one other maze, or on a smaller or clearer maze. */
void show_failure(struct judge *judge, const struct run *run);

/* Whether the solution failed on a maze in a process of its own, in the same way as `ending`. */
static inline bool fails_alone_by(const struct judge *judge, enum ending ending) {
    const struct report *report = &judge->report;
    return report->has_maze && !report->passes_alone && report->failure->outcome.ending == ending;
}

static inline bool answers_wrongly(const struct judge *judge) {
    return fails_alone_by(judge, ANSWERED) || fails_alone_by(judge, GAVE_NON_INTEGER);
}

/* list_phases.c: counts a run as passed, or makes it the failure, unless there is one. */
void note_result(struct judge *judge, const struct run *run);

/* unseen_phase.c: for a solution that is not accepted. */
struct score choose_score(const struct judge *judge);

/* facts.c: counts the evidence, and gives the facts. */
void count_evidence(struct judge *judge);
bool gives_one_answer(const struct judge *judge);
void add_fact_findings(struct judge *judge);

/* highlights.c: works out what each finding's picture shows. */
void illustrate(struct judge *judge);

/* Long enough, on an open maze, to blame the size. */
static inline bool is_long_time(const struct report *report, double seconds) {
    return seconds > report->maze_seconds / 6;
}

#endif
