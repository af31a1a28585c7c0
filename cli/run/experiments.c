#include "run/experiments.h"
#include "run/runner.h"
#include "support/progress.h"

bool run_experiment(struct experiment *experiment, const struct setting *setting) {
    struct build build = {0};
    struct runner *runner = open_runner(&build);
    bool goes_on = true;
    for (struct task task; goes_on && experiment->next(experiment, &task);) {
        progress_update((uint64_t)task.percent, task.percent ? 100 : 0);
        struct result result = {.copy = &build.copy};
        if (task.to_build) {
            stop_process(&runner->process);
            release_build(&build);
            enum build_result built = build_solution(&build, task.to_build, setting);
            if (built == REJECTED) result.errors = string_of(&build.errors);
            goes_on = built != BUILD_ABANDONED;
        } else {
            goes_on = run_request(runner, &task.request, &result.outcome);
        }
        if (goes_on) experiment->tell(experiment, &result);
    }
    close_runner(runner);
    release_build(&build);
    return goes_on;
}
