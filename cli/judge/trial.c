#include "judge/trial.h"
#include "judge/cases.h"
#include "judge/shrink.h"
#include "progress.h"

enum { TOTAL_SECONDS = 120, BRISK_SECONDS = 4, STATE_SECONDS = 3 };

/* Which cases ran in the process that failed. */
struct history {
    int run[STAGE_COUNT];
    struct case_id last;
};

/* Leaks are no fault, so memory that runs out gets one more try in a new process. */
static void run_case(struct runner *runner, struct trial *trial) {
    run_next(runner, &trial->maze, &trial->result);
    if (trial->result.ran_out_of_memory && trial->passed > 0 && runner->language)
        run_next(runner, &trial->maze, &trial->result);
}

/* The time for a stage's cases beyond its core: a share of what is left for a brisk verdict. */
static double allowance(int stage, double began) {
    double left = began + BRISK_SECONDS - seconds_now();
    return (left > 1 ? left : 1) / (stage < MEDIUM ? 4 : 8);
}

/* Runs the stages up to the first failure. */
static void run_stages(struct runner *runner, struct trial *trial, struct history *history,
                       double began) {
    double deadline = seconds_now() + TOTAL_SECONDS;
    for (struct case_id id = {0, 0}; id.stage < STAGE_COUNT; id.stage++) {
        const struct stage *stage = &STAGES[id.stage];
        double stage_deadline = seconds_now() + allowance(id.stage, began);
        progress_update((uint64_t)id.stage, STAGE_COUNT);
        for (id.index = 0; id.index < stage->count; id.index++) {
            if (id.index >= stage->core && seconds_now() > stage_deadline) break;
            make_case(&trial->maze, history->last = id);
            run_case(runner, trial);
            trial->has_maze = trial->result.verdict != ACCEPTED;
            if (trial->has_maze) return;
            history->run[id.stage]++;
            trial->passed++;
            if (seconds_now() < deadline) continue;
            trial->result.verdict = TIME_LIMIT;
            snprintf(trial->result.detail, sizeof trial->result.detail,
                     "took more than %d s in all", TOTAL_SECONDS);
            return;
        }
        trial->skipped += stage->count - id.index;
    }
}

/* Whether `maze` fails in a new process that has run only `earlier`. */
static bool fails_after(struct runner *runner, const struct grid *earlier, const struct grid *maze,
                        struct trial *trial) {
    struct result result;
    restart(runner);
    run_next(runner, earlier, &result);
    if (result.verdict != ACCEPTED) return false;
    run_next(runner, maze, &result);
    if (result.verdict != trial->result.verdict) return false;
    trial->has_earlier = true;
    trial->earlier = *earlier;
    trial->maze = *maze;
    trial->result = result;
    return true;
}

/* Looks for two mazes that show the failure: tiny ones, or else one that ran before it. */
static void find_pair(struct runner *runner, struct trial *trial, const struct history *history) {
    double deadline = seconds_now() + STATE_SECONDS;
    struct grid earlier, maze;
    struct result alone;
    for (int pair = 0; pair < 3 && seconds_now() < deadline; pair++) {
        make_case(&earlier, (struct case_id){ALL_2X2, pair == 2});
        make_case(&maze, (struct case_id){ALL_2X2, pair == 1});
        run_alone(runner, &maze, &alone);
        if (alone.verdict == ACCEPTED && fails_after(runner, &earlier, &maze, trial)) return;
    }
    for (struct case_id id = history->last; id.stage >= 0; id.stage--) {
        for (id.index = history->run[id.stage] - 1; id.index >= 0; id.index--) {
            make_case(&earlier, id);
            if (seconds_now() > deadline || fails_after(runner, &earlier, &trial->maze, trial))
                return;
        }
    }
}

/* Whether the same cases, in the same order, end in the same failure. */
static bool fails_again(struct runner *runner, const struct trial *trial,
                        const struct history *history) {
    struct grid grid;
    struct result result;
    restart(runner);
    for (struct case_id id = {0, 0}; id.stage < STAGE_COUNT; id.stage++) {
        for (id.index = 0; id.index < history->run[id.stage]; id.index++) {
            make_case(&grid, id);
            run_next(runner, &grid, &result);
            if (result.verdict != ACCEPTED) return false;
        }
    }
    run_next(runner, &trial->maze, &result);
    return result.verdict == trial->result.verdict;
}

void hold_trial(struct runner *runner, struct trial *trial) {
    double began = seconds_now();
    progress_begin("building");
    build_solution(runner, &trial->result);
    if (trial->result.verdict != ACCEPTED) return;
    progress_begin("judging");
    struct history history = {0};
    run_stages(runner, trial, &history, began);
    if (!trial->has_maze) return;

    progress_begin("shrinking the failure");
    struct result alone = trial->result;
    if (trial->passed > 0 || alone.verdict != TIME_LIMIT) run_alone(runner, &trial->maze, &alone);
    trial->passes_alone = alone.verdict == ACCEPTED;
    if (trial->passes_alone && runner->language) {
        find_pair(runner, trial, &history);
        if (trial->has_earlier || fails_again(runner, trial, &history))
            trial->diagnosis.mistake = &LEFTOVER_STATE;
    } else if (!trial->passes_alone) {
        trial->result = alone;
        shrink(runner, &trial->maze, &trial->result, history.last.stage == EXAMPLES);
        progress_begin("looking for the cause");
        trial->diagnosis = diagnose(runner, &trial->maze, &trial->result);
    }
}
