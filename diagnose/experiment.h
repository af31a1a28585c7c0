/* An experiment on altered copies of a solution. It is driven as the judge is, and has one more
 * kind of request:
 *
 *     while (experiment->next(experiment, &task)) {
 *         struct result result = task.to_build ? build(task.to_build) : run(&task.request);
 *         experiment->tell(experiment, &result);
 *     }
 *
 * A maze is run on whatever was built last. */
#ifndef DIAGNOSE_EXPERIMENT_H
#define DIAGNOSE_EXPERIMENT_H

#include "judge/judge.h"
#include "solution/copy.h"

struct task {
    const struct solution *to_build; /* or null; it lasts until the next is asked for */
    struct request request;
    int percent; /* of its budget that the experiment has spent */
};

struct result {
    const char *errors;      /* of a build, all that the compiler printed; null if it succeeded */
    const struct copy *copy; /* that was built last */
    struct outcome outcome;  /* of a run */
};

struct experiment {
    /* Returns false when the experiment is over. */
    bool (*next)(struct experiment *experiment, struct task *task);
    /* What came of the last task. */
    void (*tell)(struct experiment *experiment, const struct result *result);
};

#endif
