/* The phases of judging. judge.c puts them in order, and says what each is for. */
#ifndef JUDGE_PHASES_H
#define JUDGE_PHASES_H

#include "judge/engine.h"

/* A phase asks for mazes for as long as it has use for them. One that does not apply asks for none.
 */
struct phase {
    /* Calls `ask` and returns true, or returns false when the phase is over. */
    bool (*next)(struct judge *judge);
    void (*tell)(struct judge *judge, struct run *run);
    size_t state_size; /* of what it keeps in the judge's `phase_state` */
};

/* In list_phases.c. */
extern const struct phase given_phase, first_failure_phase, survey_phase;

/* In leftover_phases.c. */
extern const struct phase alone_phase, pair_phase, replay_phase, sample_phase;

/* In unseen_phases.c. */
extern const struct phase unseen_after_passing_phase, unseen_after_failing_phase;

/* Each in the file of its name. */
extern const struct phase pace_phase, shrink_phase, growth_phase;
extern const struct phase steadiness_phase, theory_phase, example_phase;

#endif
