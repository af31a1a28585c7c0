#include "diagnose/watch/watch.h"
#include "judge/shapes.h"

/* The seeds of mazes of the judge's own list, so that the solution's answers to them are known.
 * They have enough walls to tell a row from a column, and a tail from a head. */
static const uint64_t SEEDS[] = {8, 9, 34, 57, 65, 80, 89, 90, 208};
enum { LOG_COUNT = 1 + COUNT_OF(SEEDS), OPEN_SIDE = 6 };

struct watch {
    struct experiment experiment;
    const struct report *report;
    struct sites sites;
    struct solution watched;
    bool is_built, is_abandoned;
    struct log logs[LOG_COUNT]; /* the first is of the maze that failed */
    size_t log_count;
    struct departure departure;
};

/* Whether the watched copy did anything other than the solution itself did on the same maze. */
static bool differs(const struct report *report, const struct run *watched) {
    const struct run *run = report->failure;
    while (run->later) run = run->later;
    for (; run; run = run->earlier)
        if (is_same_maze(run->maze, watched->maze) && has_returned(watched))
            return !is_same_outcome(&run->outcome, &watched->outcome);
    return false;
}

static bool next(struct experiment *experiment, struct task *task) {
    struct watch *watch = (struct watch *)experiment;
    if (watch->is_abandoned || watch->log_count == LOG_COUNT) return false;
    *task = (struct task){watch->is_built ? NULL : &watch->watched};
    task->request = (struct request){watch->logs[watch->log_count].run.maze,
                                     .needs_new_process = watch->log_count == 0, .cpu_seconds = 1,
                                     .waiting_seconds = 1, .fuel = 1};
    return true;
}

static void tell(struct experiment *experiment, const struct result *result) {
    struct watch *watch = (struct watch *)experiment;
    if (!watch->is_built) {
        watch->is_built = true;
        watch->is_abandoned = result->errors;
        return;
    }
    struct log *log = &watch->logs[watch->log_count++];
    log->run.outcome = result->outcome;
    log->run.outcome.output = NULL;
    bool is_alive = has_returned(&log->run) || result->outcome.ending == STOPPED_BY_PROBE;
    if (is_alive) read_log(log, result->outcome.output, &watch->sites);
    watch->is_abandoned = !is_alive || differs(watch->report, &log->run);
}

static bool is_slow(const struct run *run) {
    return run->outcome.ending == OUT_OF_TIME || run->outcome.ending == OUT_OF_MEMORY;
}

static bool is_watchable(const struct solution *solution, const struct report *report) {
    const struct run *failure = report->failure;
    if (solution->kind != FUNCTION || !solution->language->probe.can_watch || !report->has_maze ||
        report->given || report->passes_alone || report->findings[0].kind == UNSTEADY)
        return false;
    return is_slow(failure) || (has_returned(failure) && side_of(failure->maze) <= MAX_SMALL_SIDE);
}

struct watch *watch_new(const struct solution *solution, const struct report *report) {
    struct watch *watch = allocate(1, sizeof *watch);
    *watch = (struct watch){{next, tell}, report};
    if (is_watchable(solution, report)) watch->sites = find_sites(solution);
    bool takes = false;
    for (size_t i = 0; i < watch->sites.count; i++)
        takes |= watch->sites.at[i].kind == TAKES || watch->sites.at[i].kind == PEEKS;
    watch->is_abandoned = !takes;
    if (!takes) return watch;
    struct text code = {0};
    add_watched_code(&code, solution, &watch->sites);
    take_probed_code(&watch->watched, solution, code.data);
    release_text(&code);
    const snakemaze_maze *failing = report->failure->maze;
    for (size_t i = 0; i < LOG_COUNT; i++) {
        struct run *run = &watch->logs[i].run;
        run->maze = i > 0 ? scattered_maze(5 + (int)(SEEDS[i - 1] % 8), SEEDS[i - 1])
                    : side_of(failing) <= MAX_SMALL_SIDE ? copy_maze(failing)
                                                         : open_maze(OPEN_SIDE, true);
        run->expected = right_answer(run->maze);
    }
    return watch;
}

struct experiment *watch_experiment(struct watch *watch) {
    return &watch->experiment;
}

void watch_free(struct watch *watch) {
    if (!watch) return;
    for (size_t i = 0; i < LOG_COUNT; i++) {
        snakemaze_maze_free(watch->logs[i].run.maze);
        release_log(&watch->logs[i]);
    }
    release_departure(&watch->departure);
    release_solution(&watch->watched);
    free(watch->sites.at);
    free(watch);
}

static enum spelled_by read_queue(struct watch *watch, const struct token *queue) {
    for (size_t i = 0; i < LOG_COUNT; i++)
        if (!follow_queue(&watch->logs[i], queue)) return UNREADABLE;
    return read_poses(watch->logs, LOG_COUNT);
}

static bool is_refuted(const struct rules *rules, const void *context) {
    const struct watch *watch = context;
    for (size_t i = 0; i < LOG_COUNT; i++)
        if (refutes(&watch->logs[i], rules)) return true;
    return !explains(rules, &watch->departure);
}

const struct departure *watch_conclude(struct watch *watch, struct judge *judge) {
    struct log *failing = watch->logs;
    if (watch->is_abandoned || failing->record_count == 0 ||
        has_returned(&failing->run) == is_slow(watch->report->failure))
        return NULL;
    /* The search's own queue is the first that it takes from. */
    const struct record *record = failing->records, *end = record + failing->record_count;
    while (record < end && record->site->kind != TAKES && record->site->kind != PEEKS) record++;
    enum spelled_by by = record < end ? read_queue(watch, record->site->subject) : UNREADABLE;
    if (by == UNREADABLE || !find_departure(&watch->departure, failing, by)) return NULL;
    judge_drop_theories(judge, is_refuted, watch);
    return &watch->departure;
}
