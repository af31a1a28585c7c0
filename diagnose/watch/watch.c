/* The experiment: which mazes are run, and whether the copy can be trusted. */
#include "diagnose/watch/faults/faults.h"
#include "judge/shapes.h"

enum {
    MOST_TOKENS = 4000, /* finding the sites takes more than linear time */
    MAZE_COUNT = 240,
    MOST_KNOWN_MAZES = 48,
    LARGEST_POOLED_SIDE = 7,
    OPEN_SIDE = 6,
    FUEL = 4000,
    FUEL_FOR_LARGE_MAZE = 1000000,
    MOST_ENDLESS_RUNS = 40
};

struct watch {
    struct experiment experiment;
    const struct report *report;
    struct sites sites;
    struct solution copy;
    bool is_built, is_abandoned, is_over;
    int endless_runs;

    /* The first is of the maze that it crashes on, or fails on; it alone may be large. */
    struct log *logs;
    const struct run *originals[MAZE_COUNT]; /* the solution's own run on each maze, or null */
    size_t maze_count, log_count;
    struct recording recording;
};

/* ---- The mazes ---- */

static bool is_small(const snakemaze_maze *maze) {
    return side_of(maze) <= MAX_WATCHED_SIDE;
}

static void add_maze(struct watch *watch, snakemaze_maze *maze, const struct run *original) {
    bool is_wanted = watch->maze_count < MAZE_COUNT && (watch->maze_count == 0 || is_small(maze));
    for (size_t i = 0; is_wanted && i < watch->maze_count; i++)
        is_wanted = !is_same_maze(watch->logs[i].run.maze, maze);
    if (!is_wanted) {
        snakemaze_maze_free(maze);
        return;
    }
    watch->originals[watch->maze_count] = original;
    watch->logs[watch->maze_count++].run = (struct run){maze, right_answer(maze)};
}

/* Spread over those that the judge has run. Failures show rare faults, and both check the copy. */
static void add_known_mazes(struct watch *watch, bool have_passed) {
    const struct run *last = watch->report->failure;
    while (last->later) last = last->later;
    const struct run **runs = NULL;
    size_t count = 0;
    for (const struct run *run = last; run; run = run->earlier)
        if (has_returned(run) && has_passed(run) == have_passed &&
            side_of(run->maze) <= (have_passed ? LARGEST_POOLED_SIDE : MAX_WATCHED_SIDE))
            APPEND(runs, count, run);
    size_t most = have_passed ? MOST_KNOWN_MAZES / 3 : MOST_KNOWN_MAZES;
    for (size_t i = 0; i < count; i += count / most + 1)
        add_maze(watch, copy_maze(runs[i]->maze), runs[i]);
    free((void *)runs);
}

static void choose_mazes(struct watch *watch) {
    const struct run *failure = watch->report->failure, *crash = watch->report->crash;
    if (crash && !is_slow(crash)) add_maze(watch, copy_maze(crash->maze), crash);
    if (is_small(failure->maze)) add_maze(watch, copy_maze(failure->maze), failure);
    add_maze(watch, open_maze(OPEN_SIDE, true), NULL);
    add_known_mazes(watch, false);
    add_known_mazes(watch, true);
    for (uint64_t seed = 0; watch->maze_count < MAZE_COUNT; seed++) {
        int side = 3 + (int)(seed / 2 % (LARGEST_POOLED_SIDE - 2));
        add_maze(watch, seed % 2 ? varied_maze(side, seed) : scattered_maze(side, seed), NULL);
    }
}

/* ---- Running them ---- */

static long fuel_for(const snakemaze_maze *maze) {
    return is_small(maze) ? FUEL : FUEL_FOR_LARGE_MAZE;
}

static bool next(struct experiment *experiment, struct task *task) {
    struct watch *watch = (struct watch *)experiment;
    if (watch->is_abandoned || watch->is_over || watch->log_count == watch->maze_count)
        return false;
    const snakemaze_maze *maze = watch->logs[watch->log_count].run.maze;
    *task = (struct task){.to_build = watch->is_built ? NULL : &watch->copy,
                          .request = {.maze = maze,
                                      .needs_new_process = watch->log_count == 0,
                                      .cpu_seconds = is_small(maze) ? 1 : 3,
                                      .waiting_seconds = 2,
                                      .fuel = fuel_for(maze),
                                      .variant = WATCHED_VARIANT}};
    return true;
}

/* Whether the copy did anything other than the solution itself did on the same maze. */
static bool differs(const struct log *log, const struct run *original) {
    if (!original || (log->is_cut && !has_returned(&log->run))) return false;
    if (!has_returned(original)) return has_returned(&log->run);
    return !is_same_outcome(&original->outcome, &log->run.outcome);
}

static void tell(struct experiment *experiment, const struct result *result) {
    struct watch *watch = (struct watch *)experiment;
    if (!watch->is_built) {
        watch->is_built = true;
        watch->is_abandoned = result->errors;
        return;
    }
    struct log *log = &watch->logs[watch->log_count];
    log->run.outcome = result->outcome;
    log->run.outcome.output = NULL;
    watch->is_over = !has_returned(&log->run) && result->outcome.ending != STOPPED_BY_PROBE;
    if (watch->is_over) return;
    read_log(log, result->outcome.output, &watch->sites, fuel_for(log->run.maze));
    watch->is_abandoned = differs(log, watch->originals[watch->log_count++]);
    /* The page ends a recursion long before the fuel does, and must come to the same report. */
    bool is_endless = log->is_cut || (!has_returned(&log->run) && log->record_count > FUEL / 6);
    watch->is_over = is_endless && ++watch->endless_runs == MOST_ENDLESS_RUNS;
}

static bool is_watchable(const struct solution *solution, const struct report *report) {
    return solution->kind == FUNCTION && solution->language->probe->local && report->has_maze &&
           solution->tokens.end - solution->tokens.first <= MOST_TOKENS && !report->given &&
           !report->passes_alone && report->facts[0].kind != UNSTEADY &&
           !report->failure->outcome.wrote_too_much;
}

struct watch *watch_new(const struct solution *solution, const struct report *report) {
    struct watch *watch = allocate(1, sizeof *watch);
    *watch = (struct watch){{next, tell}, report, .is_abandoned = !is_watchable(solution, report)};
    if (watch->is_abandoned) return watch;
    watch->sites = find_sites(solution, report->crash ? report->crash->outcome.line : 0);
    struct text code = {0};
    add_watched_code(&code, &watch->sites);
    take_probed_code(&watch->copy, solution, code.data);
    release_text(&code);
    watch->logs = allocate(MAZE_COUNT, sizeof *watch->logs);
    choose_mazes(watch);
    return watch;
}

struct watch *watch_repaired(const struct solution *repaired, const struct report *report) {
    struct watch *watch = watch_new(repaired, report);
    memset((void *)watch->originals, 0, sizeof watch->originals); /* its answers have changed */
    return watch;
}

struct experiment *watch_experiment(struct watch *watch) {
    return &watch->experiment;
}

void watch_free(struct watch *watch) {
    if (!watch) return;
    for (size_t i = 0; i < watch->maze_count; i++) release_log(&watch->logs[i]);
    for (size_t i = 0; i <= MAX_FINDINGS; i++) release_finding(&watch->recording.watched.faults[i]);
    free(watch->logs);
    release_solution(&watch->copy);
    release_sites(&watch->sites);
    free(watch);
}

static const struct log *log_of(const struct watch *watch, const struct run *original) {
    for (size_t i = 0; original && i < watch->log_count; i++)
        if (is_same_maze(watch->logs[i].run.maze, original->maze)) return &watch->logs[i];
    return NULL;
}

const struct watched *watch_conclude(struct watch *watch) {
    if (watch->is_abandoned || watch->log_count == 0) return NULL;
    const struct report *report = watch->report;
    size_t large = is_small(watch->logs->run.maze) ? 0 : 1;
    struct recording *recording = &watch->recording;
    *recording = (struct recording){.sites = &watch->sites,
                                    .logs = watch->logs + large,
                                    .log_count = watch->log_count - large,
                                    .failing = log_of(watch, report->failure)};
    if (report->crash && !is_slow(report->crash))
        recording->crash_line = report->crash->outcome.line;
    read_recording(recording);
    const struct log *crash = log_of(watch, report->crash);
    if (crash) describe_crash(recording, crash);
    if (is_slow(report->failure) && recording->log_count > 0)
        describe_repeats(recording, recording->logs);
    if (recording->failing) describe_first_steps(recording, recording->failing);
    return &recording->watched;
}

struct replay watch_replay(const struct watch *watch, const struct run *run,
                           const struct finding *finding) {
    const struct log *log = watch->is_abandoned ? NULL : log_of(watch, run);
    if (!log || !is_small(run->maze)) return (struct replay){0};
    return replay_log(&watch->recording, log, run, finding);
}
