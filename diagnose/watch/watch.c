/* The experiment: which mazes are run, and whether the copy can be trusted. */
#include "diagnose/watch/faults/faults.h"
#include "judge/shapes.h"

enum {
    MOST_TOKENS = 4000, /* finding the sites takes more than linear time */

    MAZE_COUNT = 240,
    MOST_FAILED_MAZES = 48, /* of those that the judge has run */
    MOST_PASSED_MAZES = 16,
    SMALLEST_USUAL_SIDE = 3,
    LARGEST_USUAL_SIDE = 7,
    OPEN_SIDE = 6,

    MOST_ENDLESS_RUNS = 40
};

/* The limits of one run. */
enum {
    FUEL = 4000,
    FUEL_FOR_LARGE_MAZE = 1000000,
    CPU_SECONDS = 1,
    CPU_SECONDS_FOR_LARGE_MAZE = 3,
    WAITING_SECONDS = 2
};

struct watch {
    struct experiment experiment;
    const struct report *report;
    struct sites sites;
    struct solution copy;
    bool is_built;
    bool is_abandoned; /* there is no copy that can be trusted, so nothing is concluded */
    bool is_over;      /* no more mazes are run, but the logs so far are good */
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

static bool wants_maze(const struct watch *watch, const snakemaze_maze *maze) {
    if (watch->maze_count == 0) return true;
    if (watch->maze_count == MAZE_COUNT || !is_small(maze)) return false;
    for (size_t i = 0; i < watch->maze_count; i++)
        if (is_same_maze(watch->logs[i].run.maze, maze)) return false;
    return true;
}

/* It takes the maze over. */
static void add_maze(struct watch *watch, snakemaze_maze *maze, const struct run *original) {
    if (!wants_maze(watch, maze)) {
        snakemaze_maze_free(maze);
        return;
    }
    watch->originals[watch->maze_count] = original;
    watch->logs[watch->maze_count].run = (struct run){.maze = maze, .expected = right_answer(maze)};
    watch->maze_count++;
}

static void add_maze_of(struct watch *watch, const struct run *original) {
    add_maze(watch, copy_maze(original->maze), original);
}

static bool is_small_failure(const struct run *run) {
    return has_returned(run) && !has_passed(run) && is_small(run->maze);
}

static bool is_small_success(const struct run *run) {
    return has_returned(run) && has_passed(run) && side_of(run->maze) <= LARGEST_USUAL_SIDE;
}

/* Up to `most`, spread evenly over the judge's runs of one kind. */
static void add_known_mazes(struct watch *watch, bool (*is_of_kind)(const struct run *),
                            size_t most) {
    const struct run *last = watch->report->failure;
    while (last->later) last = last->later;
    const struct run **runs = NULL;
    size_t count = 0;
    for (const struct run *run = last; run; run = run->earlier)
        if (is_of_kind(run)) APPEND(runs, count, run);
    size_t stride = count / most + 1;
    for (size_t i = 0; i < count; i += stride) add_maze_of(watch, runs[i]);
    free((void *)runs);
}

/* One of each kind for each side in turn. */
static void fill_with_random_mazes(struct watch *watch) {
    enum { SIDE_COUNT = LARGEST_USUAL_SIDE - SMALLEST_USUAL_SIDE + 1 };
    for (uint64_t seed = 0; watch->maze_count < MAZE_COUNT; seed++) {
        int side = SMALLEST_USUAL_SIDE + (int)(seed / 2 % SIDE_COUNT);
        add_maze(watch, seed % 2 ? varied_maze(side, seed) : scattered_maze(side, seed), NULL);
    }
}

static void choose_mazes(struct watch *watch) {
    const struct report *report = watch->report;
    if (report->crash && !is_slow(report->crash)) add_maze_of(watch, report->crash);
    if (is_small(report->failure->maze)) add_maze_of(watch, report->failure);
    add_maze(watch, open_maze(OPEN_SIDE, true), NULL);
    /* Failures show rare faults, and both kinds check that the copy answers as the solution did. */
    add_known_mazes(watch, is_small_failure, MOST_FAILED_MAZES);
    add_known_mazes(watch, is_small_success, MOST_PASSED_MAZES);
    fill_with_random_mazes(watch);
}

/* ---- Running them ---- */

static long fuel_for(const snakemaze_maze *maze) {
    return is_small(maze) ? FUEL : FUEL_FOR_LARGE_MAZE;
}

static bool next_task(struct experiment *experiment, struct task *task) {
    struct watch *watch = (struct watch *)experiment;
    if (watch->is_abandoned || watch->is_over || watch->log_count == watch->maze_count)
        return false;
    const snakemaze_maze *maze = watch->logs[watch->log_count].run.maze;
    struct request request = {.maze = maze,
                              .needs_new_process = watch->log_count == 0,
                              .cpu_seconds =
                                  is_small(maze) ? CPU_SECONDS : CPU_SECONDS_FOR_LARGE_MAZE,
                              .waiting_seconds = WAITING_SECONDS,
                              .fuel = fuel_for(maze),
                              .variant = WATCHED_VARIANT};
    *task = (struct task){.to_build = watch->is_built ? NULL : &watch->copy, .request = request};
    return true;
}

/* Whether the copy did anything other than the solution itself did on the same maze. */
static bool differs(const struct log *log, const struct run *original) {
    if (!original || (log->is_cut && !has_returned(&log->run))) return false;
    if (!has_returned(original)) return has_returned(&log->run);
    return !is_same_outcome(&original->outcome, &log->run.outcome);
}

static bool is_endless(const struct log *log) {
    /* The page ends a recursion long before the fuel does, and must come to the same report. */
    enum { MANY_RECORDS = FUEL / 6 };
    return log->is_cut || (!has_returned(&log->run) && log->record_count > MANY_RECORDS);
}

static void log_outcome(struct watch *watch, const struct outcome *outcome) {
    struct log *log = &watch->logs[watch->log_count];
    log->run.outcome = *outcome;
    log->run.outcome.output = NULL; /* which is the host's */
    bool has_left_log = has_returned(&log->run) || outcome->ending == STOPPED_BY_PROBE;
    if (!has_left_log) {
        watch->is_over = true;
        return;
    }
    read_log(log, outcome->output, &watch->sites, fuel_for(log->run.maze));
    watch->is_abandoned = differs(log, watch->originals[watch->log_count]);
    watch->log_count++;
    if (is_endless(log)) watch->endless_runs++;
    watch->is_over = watch->endless_runs == MOST_ENDLESS_RUNS;
}

static void take_result(struct experiment *experiment, const struct result *result) {
    struct watch *watch = (struct watch *)experiment;
    if (watch->is_built) {
        log_outcome(watch, &result->outcome);
    } else {
        watch->is_built = true;
        watch->is_abandoned = result->errors != NULL;
    }
}

/* ---- Starting and ending ---- */

static bool can_watch_code(const struct solution *solution) {
    bool is_probed_function = solution->kind == FUNCTION && solution->language->probe->local;
    return is_probed_function && solution->tokens.end - solution->tokens.first <= MOST_TOKENS;
}

static bool can_watch_failure(const struct report *report) {
    if (!report->has_maze || report->given) return false;
    return depends_on_maze_alone(report) && !report->failure->outcome.wrote_too_much;
}

struct watch *watch_new(const struct solution *solution, const struct report *report) {
    struct watch *watch = allocate(1, sizeof *watch);
    watch->experiment = (struct experiment){.next = next_task, .tell = take_result};
    watch->report = report;
    watch->is_abandoned = !can_watch_code(solution) || !can_watch_failure(report);
    if (watch->is_abandoned) return watch;
    watch->sites = find_sites(solution, report->crash ? report->crash->outcome.line : 0);
    SCOPED struct text code = {0};
    add_watched_code(&code, &watch->sites);
    take_probed_code(&watch->copy, solution, code.data);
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
    struct watched *watched = &watch->recording.watched;
    for (size_t i = 0; i < COUNT_OF(watched->faults); i++) release_finding(&watched->faults[i]);
    free(watch->logs);
    release_solution(&watch->copy);
    release_sites(&watch->sites);
    free(watch);
}

/* ---- What it saw ---- */

/* The log on the same maze as a run, or null. `original` may be null. */
static const struct log *log_of(const struct watch *watch, const struct run *original) {
    for (size_t i = 0; original && i < watch->log_count; i++)
        if (is_same_maze(watch->logs[i].run.maze, original->maze)) return &watch->logs[i];
    return NULL;
}

const struct watched *watch_conclude(struct watch *watch) {
    if (watch->is_abandoned || watch->log_count == 0) return NULL;
    const struct report *report = watch->report;
    size_t large_count = is_small(watch->logs->run.maze) ? 0 : 1;
    struct recording *recording = &watch->recording;
    *recording = (struct recording){.sites = &watch->sites,
                                    .logs = watch->logs + large_count,
                                    .log_count = watch->log_count - large_count,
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
