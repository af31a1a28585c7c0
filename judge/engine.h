/* The state that the engine's files share, and what a phase may do with it. Calls go one way:
 * judge.c calls the phases (phases.h) and the conclusions (conclusions.h), and they call this. */
#ifndef JUDGE_ENGINE_H
#define JUDGE_ENGINE_H

#include "judge/judge.h"
#include "judge/points.h"
#include "judge/theories.h"

struct phase;

/* What came of running the failure again. The phases move it from one to another like this:
 *
 *     REPEATS ----> NEAR_LIMIT               in alone_phase
 *             ----> PASSES_ALONE             in alone_phase, and from there
 *                       ----> NEEDS_STATE    in pair_phase or replay_phase
 *             ----> ANSWERS_VARY             in steadiness_phase
 */
enum repeatability {
    REPEATS,      /* the maze alone is to blame, as far as is known */
    NEAR_LIMIT,   /* it ran out of time, and alone it only just passed */
    PASSES_ALONE, /* for no reason that has been found */
    NEEDS_STATE,  /* it fails because of what earlier mazes left behind */
    ANSWERS_VARY  /* it fails alone too, but gave two answers for one maze */
};

/* The unseen mazes are so few that their score is rough. Only a gap this wide between it and that
 * of the list means anything. */
enum { TELLING_SCORE_GAP = 40 };

struct judge {
    struct judge_options options;
    struct report report;
    struct catalogue catalogue;
    struct search *search;
    struct cases cases;
    struct points points;        /* from the list */
    struct points unseen_points; /* from mazes that are on no list */
    enum { UNSEEN_NOT_RUN, UNSEEN_AFTER_PASSING, UNSEEN_AFTER_FAILING } unseen;
    struct theories theories;

    struct run *first_run, *last_run;
    struct run *asked; /* awaiting its outcome */
    struct request request;
    int runs_in_process;
    double seconds_spent;

    const struct run *first_failure;
    enum repeatability repeatability;
    bool is_concluded; /* the report is complete */

    const struct phase *const *phase; /* the present one, in a list that ends with null */
    int requests_in_phase;
    void *phase_state; /* the phase's own struct, which starts as zeros */
};

/* The flags of `ask`. */
enum {
    AS_EVIDENCE = 1, /* the run counts towards facts and theories */
    IN_NEW_PROCESS = 2,
    WITH_OUTPUT = 4,
    SHORT_TIME_LIMIT = 8, /* with a tenth of the time */
    ALONE = IN_NEW_PROCESS | WITH_OUTPUT
};

/* Makes `maze` the next request, and takes it over. Returns false if the time for the whole run is
 * used up. */
bool ask(struct judge *judge, snakemaze_maze *maze, unsigned flags);

/* The same for a maze that counts towards `points`. If there is no time for it, or its group is
 * closed, this counts it as failed and returns false. */
bool ask_for_points(struct judge *judge, struct points *points, snakemaze_maze *maze,
                    unsigned flags);

/* Makes `run` the failure that the report shows. That starts as the first one, and changes whenever
 * a phase finds a run that is easier to repeat or to follow: one in a process of its own, after
 * just one other maze, or on a smaller or clearer maze. */
void show_failure(struct judge *judge, const struct run *run);

/* Counts a run as passed, or makes it the failure. Does nothing once there is a failure. */
void note_result(struct judge *judge, const struct run *run);

/* Whether the solution fails on a maze with this ending, and would do so again. */
static inline bool fails_steadily_by(const struct judge *judge, enum ending ending) {
    const struct report *report = &judge->report;
    if (!report->has_maze || judge->repeatability != REPEATS) return false;
    return report->failure->outcome.ending == ending;
}

static inline bool has_steady_wrong_answer(const struct judge *judge) {
    return fails_steadily_by(judge, ANSWERED) || fails_steadily_by(judge, GAVE_NON_INTEGER);
}

/* Whether an open maze took so long that its size is to blame. */
static inline bool is_long_time(const struct report *report, double seconds) {
    return seconds > report->maze_seconds / 6;
}

#endif
