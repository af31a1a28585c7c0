#include "diagnose/repair/repair.h"
#include "diagnose/repair/propose/changes.h"
#include "diagnose/repair/trial/batch.h"
#include "diagnose/repair/trial/confirmation.h"
#include "diagnose/repair/trial/screen.h"
#include "diagnose/repair/trial/sense.h"
#include "judge/shapes.h"

#include <limits.h>
#include <stdio.h> //DEBUG

/* Each variant is a copy of the whole code, comments and all. */
enum { MOST_TOKENS = 3000, MOST_BYTES = 64 << 10 };

/* The budget. All running is counted as fuel, of which a turn of a loop burns one. */
enum {
    MOST_BUILDS = 5,
    MOST_UNSCREENED = 2, /* changes that go straight to a confirmation */
    MOST_FUEL = 2000000,
    FUEL_FOR_A_RUN = 100,
    FUEL_FOR_A_PROCESS = 15000,
    FUEL_FOR_A_TIME_OUT = MOST_FUEL / 2,
    MOST_SETUP_FUEL = 300000
};

struct repair_search {
    struct experiment experiment;
    const struct solution *solution;
    struct judge_options options;
    struct outline outline;
    struct changes changes;
    enum { BUILDING_BATCH, MEASURING, SCREENING, BUILDING_CANDIDATE, CONFIRMING, WATCHING, DONE } step;
    int builds, unscreened; /* so far */
    long fuel;                              /* so far */

    struct batch batch;
    struct screen screen;
    size_t member, maze; /* that are being screened */
    struct request request;
    bool is_alive;   /* the driver's process */
    snakemaze_maze *smallest;
    long setup_fuel; /* that the solution burns on any maze, as for a table of fixed size */

    struct change *chosen;
    struct solution candidate;
    struct confirmation confirmation;
    struct watch *watch;
    const struct report *report;
    bool saw_illegal_step;
    struct repair repair;
    bool has_looked;
};

/* ---- What to try next ---- */

static bool take_candidate(struct repair_search *s, struct change *change) {
    struct splices splices = {0};
    struct text file = {0}, why = {0};
    FOR_EACH_PIECE(change, piece) splice_piece(&splices, piece);
    add_spliced_file(&file, s->solution, &splices);
    release_solution(&s->candidate);
    s->candidate.path = s->solution->path;
    bool is_found = find_solution(&s->candidate, file.data, "", s->solution->language, &why) == FOUND;
    release_splices(&splices);
    release_text(&file);
    release_text(&why);
    s->chosen = change;
    return is_found && !repeats_itself(&s->candidate, &s->outline);
}

static void debug(const char *what, const struct change *c) { //DEBUG
    if (!getenv("DEBUG")) return; //DEBUG
    fprintf(stderr, "%s cost %d nov %d kind %d work %ld:", what, c->cost, c->novelty, c->kind, c->work); //DEBUG
    FOR_EACH_PIECE(c, x) fprintf(stderr, " L%d:%d «%.*s»→«%s»", x->place.first->line, x->splice.start, x->place.end[-1].end - x->place.first->start > 50 ? 50 : x->place.end[-1].end - x->place.first->start, x->place.first->text, x->splice.text); //DEBUG
    fprintf(stderr, "\n"); //DEBUG
} //DEBUG
static void start_build(struct repair_search *s, bool is_batch) {
    s->builds++;
    s->step = is_batch ? BUILDING_BATCH : BUILDING_CANDIDATE;
    if (!is_batch) debug("CONFIRM", s->chosen); //DEBUG
    else if (getenv("DEBUG")) fprintf(stderr, "BATCH %zu of %zu, to cost %d, fuel %ld\n", s->batch.count, s->changes.count, s->batch.count ? s->batch.members[s->batch.count - 1]->cost : 0, s->fuel); //DEBUG
}

/* One build is kept for a confirmation. */
static bool can_screen(const struct repair_search *s) {
    return s->builds < MOST_BUILDS - 1 && s->fuel < MOST_FUEL;
}

/* Each costs a build, so only a known slip goes before a batch, and only with good cause before the
 * first. */
static bool is_urgent(const struct repair_search *s, const struct change *change) {
    return change->reason && (change->cost == 0 || s->builds > 0);
}

/* Of those that fit in no batch, and cost less than `limit`. */
static bool start_unscreened(struct repair_search *s, int limit, bool must_be_urgent) {
    FOR_EACH_CHANGE(&s->changes, each) {
        if (s->unscreened == MOST_UNSCREENED || rank_of(each) >= limit) break;
        if (each->state != UNTRIED || fits_in_batch(&s->outline, each)) continue;
        if ((must_be_urgent && !is_urgent(s, each)) || !take_candidate(s, each)) continue;
        s->unscreened++;
        start_build(s, false);
        return true;
    }
    return false;
}

static void choose_step(struct repair_search *s) {
    struct change *best = best_screened(&s->changes);
    bool is_last_build = s->builds == MOST_BUILDS - 1;
    s->step = DONE;
    if (best && is_in_doubt(best, &s->changes)) debug("DOUBT", best); //DEBUG
    if (s->builds == MOST_BUILDS || (best && is_in_doubt(best, &s->changes))) return;
    if (!(best && is_last_build) && start_unscreened(s, best ? rank_of(best) : INT_MAX, true)) return;
    if (best && take_candidate(s, best))
        start_build(s, false);
    else if (can_screen(s) && fill_batch(&s->batch, &s->outline, &s->changes))
        start_build(s, true);
    else
        start_unscreened(s, INT_MAX, false);
}

/* ---- Screening ---- */

/* Once one has passed, only its rivals are of interest. */
static bool is_worth_screening(const struct repair_search *s, const struct change *change) {
    const struct change *best = best_screened(&s->changes);
    return !best || rank_of(change) <= rank_of(best) + 3 || are_at_one_place(best, change);
}

static void screen_from(struct repair_search *s, size_t member) {
    s->step = SCREENING;
    s->maze = 0;
    for (s->member = member; s->member < s->batch.count && s->fuel < MOST_FUEL; s->member++)
        if (is_worth_screening(s, s->batch.members[s->member])) return;
    choose_step(s);
}

static struct request screening_request(const struct repair_search *s) {
    const snakemaze_maze *maze = s->step == MEASURING ? s->smallest : s->screen.mazes[s->maze].maze;
    long side = side_of(maze);
    long per_cell = side <= MAX_SMALL_SIDE ? 40 + 10 * side : 100; /* several times what is usual */
    return (struct request){
        .maze = maze,
        .needs_new_process = !s->is_alive,
        .cpu_seconds = s->options.maze_seconds,
        .waiting_seconds = 3 * s->options.maze_seconds + 1,
        .fuel = s->step == MEASURING ? MOST_SETUP_FUEL : per_cell * side * side + 3 * s->setup_fuel + 200,
        .variant = s->step == MEASURING ? 0 : (int)s->member + 1};
}

/* Returns the fuel that the run burnt, beyond its setup. */
static long count_run(struct repair_search *s, const struct outcome *outcome) {
    enum ending ending = outcome->ending;
    s->is_alive = ending == ANSWERED || ending == GAVE_NON_INTEGER || ending == STOPPED_BY_PROBE;
    long burnt = s->is_alive ? s->request.fuel - outcome->fuel_left - s->setup_fuel : 0;
    if (burnt < 0) burnt = 0;
    s->fuel += FUEL_FOR_A_RUN + burnt;
    if (!s->is_alive) s->fuel += ending == CRASHED ? FUEL_FOR_A_PROCESS : FUEL_FOR_A_TIME_OUT;
    return burnt;
}

static void tell_measured(struct repair_search *s, const struct outcome *outcome) {
    s->setup_fuel = 0;
    long burnt = count_run(s, outcome);
    s->setup_fuel = !s->is_alive ? MOST_SETUP_FUEL / 10 : outcome->fuel_left < 0 ? 0 : burnt;
    screen_from(s, 0);
}

static void tell_screened(struct repair_search *s, const struct outcome *outcome) {
    struct change *change = s->batch.members[s->member];
    change->work += count_run(s, outcome);
    bool is_right = outcome->ending == ANSWERED && outcome->answer == s->screen.mazes[s->maze].expected;
    if (is_right && ++s->maze < s->screen.count) return;
    if (!is_right) bring_forward(&s->screen, s->maze);
    change->state = is_right && take_candidate(s, change) ? PASSED_SCREEN : FAILED;
    if (is_right) debug(change->state == FAILED ? "SILLY" : "PASS", change); //DEBUG
    else if (getenv("DEBUG_FAIL")) debug("fail", change); //DEBUG
    screen_from(s, s->member + 1);
}

static void tell_batch_built(struct repair_search *s, const struct result *result) {
    s->is_alive = false;
    s->step = MEASURING;
    if (!result->errors) return;
    struct batch was = s->batch; //DEBUG
    if (getenv("DEBUG_ERRORS") && s->builds == 1) { FILE *f = fopen(getenv("DEBUG_ERRORS"), "w"); fputs(s->batch.solution.code, f); fclose(f); } //DEBUG
    drop_rejected(&s->batch, &s->outline, result->copy, result->errors);
    for (size_t i = 0; i < was.count; i++) if (was.members[i]->state == FAILED) debug("REJECTED", was.members[i]); //DEBUG
    if (getenv("DEBUG_ERRORS")) fprintf(stderr, "%.1500s\n", result->errors); //DEBUG
    if (can_screen(s))
        start_build(s, true);
    else
        choose_step(s);
}

/* ---- Confirming ---- */

static void accept(struct repair_search *s) {
    struct repair *repair = &s->repair;
    *repair = (struct repair){copy_of(s->candidate.file), s->chosen->reason};
    for (int line = 1; line <= s->solution->line_count; line++) {
        bool is_changed = false;
        FOR_EACH_PIECE(s->chosen, piece) {
            const struct splice *splice = &piece->splice;
            int start = splice->start < piece->place.first->start ? piece->place.first->start : splice->start;
            is_changed |= line_at(s->solution->file, (size_t)start) == line;
        }
        if (is_changed) APPEND(repair->lines, repair->line_count, line);
    }
    s->step = DONE;
}

static void reject(struct repair_search *s) {
    s->chosen->state = FAILED;
    choose_step(s);
}

static bool next(struct experiment *experiment, struct task *task) {
    struct repair_search *s = (struct repair_search *)experiment;
    *task = (struct task){.percent = s->fuel < MOST_FUEL ? (int)(s->fuel * 100 / MOST_FUEL) : 99};
    if (s->step == CONFIRMING && !next_in_confirmation(&s->confirmation, &task->request)) {
        if (s->confirmation.has_failed) {
            add_to_screen(&s->screen, s->confirmation.request.maze);
            reject(s);
        } else if (s->saw_illegal_step && !s->chosen->is_at_blamed_line) {
            watch_free(s->watch);
            s->watch = watch_repaired(&s->candidate, s->report);
            s->step = WATCHING;
        } else {
            accept(s);
        }
        end_confirmation(&s->confirmation);
    }
    if (s->step == WATCHING && !watch_experiment(s->watch)->next(watch_experiment(s->watch), task)) {
        const struct watched *watched = watch_conclude(s->watch);
        if (watched && watched->departure == ILLEGAL_STEP) debug("STILL", s->chosen); //DEBUG
        (watched && watched->departure == ILLEGAL_STEP ? reject : accept)(s);
    }
    if (s->step == BUILDING_BATCH) task->to_build = &s->batch.solution;
    if (s->step == BUILDING_CANDIDATE) task->to_build = &s->candidate;
    if (s->step == MEASURING || s->step == SCREENING)
        task->request = s->request = screening_request(s);
    return s->step != DONE;
}

static void tell(struct experiment *experiment, const struct result *result) {
    struct repair_search *s = (struct repair_search *)experiment;
    switch (s->step) {
    case BUILDING_BATCH: tell_batch_built(s, result); break;
    case MEASURING: tell_measured(s, &result->outcome); break;
    case SCREENING: tell_screened(s, &result->outcome); break;
    case BUILDING_CANDIDATE:
        if (result->errors) {
            reject(s);
        } else {
            start_confirmation(&s->confirmation, s->options);
            s->step = CONFIRMING;
        }
        break;
    case CONFIRMING: tell_in_confirmation(&s->confirmation, &result->outcome); break;
    case WATCHING: watch_experiment(s->watch)->tell(watch_experiment(s->watch), result); break;
    case DONE: break;
    }
}

/* ---- From outside ---- */

static unsigned symptoms_of(const struct report *report, const struct findings *findings) {
    const struct outcome *outcome = &report->failure->outcome;
    if (report->passes_alone && !report->is_near_limit) return KEEPS_STATE;
    if (outcome->ending == OUT_OF_TIME || outcome->ending == OUT_OF_MEMORY || outcome->error_kind == DEEP_RECURSION)
        return DOES_NOT_END;
    unsigned symptoms = side_of(report->failure->maze) > MAX_SMALL_SIDE ? FAILS_ONLY_LARGE : 0;
    bool only_goes_back = findings->count > 0;
    FOR_EACH_FINDING(findings, each) {
        only_goes_back &= each->kind == WRONG_RULE && each->edit.kind == SLIDES_BACK;
        if (each->kind == WRONG_RULE && each->edit.kind == WRONG_COST) symptoms |= MISPRICES;
    }
    return symptoms | (report->crash ? CRASHES : 0) | (only_goes_back ? GOES_BACK : 0);
}

bool is_repairable(const struct solution *solution, const struct report *report,
                   const struct findings *findings) {
    return solution->kind == FUNCTION && solution->file && report->has_maze && !report->given &&
           !report->failure->outcome.wrote_too_much &&
           solution->tokens.end - solution->tokens.first <= MOST_TOKENS &&
           strlen(solution->code) <= MOST_BYTES && findings->at[0].kind != NOT_POSES;
}

struct repair_search *repair_new(const struct solution *solution, const struct report *report,
                          const struct findings *findings, const struct watched *watched, const struct warnings *warnings,
                          struct judge_options options) {
    struct repair_search *s = allocate(1, sizeof *s);
    *s = (struct repair_search){{next, tell}, solution, options, .step = DONE};
    s->has_looked = is_repairable(solution, report, findings);
    if (!s->has_looked) return s;
    struct evidence evidence = {findings, warnings, &report->failure->outcome, symptoms_of(report, findings)};
    s->outline = outline_of(solution);
    s->changes = propose_changes(&s->outline, &evidence);
    s->report = report;
    s->saw_illegal_step = watched && watched->departure == ILLEGAL_STEP;
    s->screen = screen_for(report);
    s->smallest = open_maze(2, true);
    choose_step(s);
    return s;
}

struct experiment *repair_experiment(struct repair_search *search) {
    return &search->experiment;
}

const struct repair *repair_conclude(struct repair_search *search) {
    return search->has_looked ? &search->repair : NULL;
}

void repair_free(struct repair_search *search) {
    if (!search) return;
    release_outline(&search->outline);
    release_changes(&search->changes);
    watch_free(search->watch);
    release_screen(&search->screen);
    snakemaze_maze_free(search->smallest);
    end_confirmation(&search->confirmation);
    release_solution(&search->batch.solution);
    release_solution(&search->candidate);
    free(search->repair.file);
    free(search->repair.lines);
    free(search);
}
