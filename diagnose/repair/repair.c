/* The search goes through these steps. Where one fails, choose_step decides what to build next.
 *
 *     BUILDING_BATCH       many variants, in one text
 *     SCREENING            each of them, on small mazes, until it fails one
 *     BUILDING_CANDIDATE   the user's file with the best change
 *     CONFIRMING           that, in a whole new trial
 *     WATCHING             that, if it may only have made up for an illegal move */
#include "diagnose/repair/repair.h"
#include "diagnose/repair/propose/changes.h"
#include "diagnose/repair/trial/batch.h"
#include "diagnose/repair/trial/candidate.h"
#include "diagnose/repair/trial/choice.h"
#include "diagnose/repair/trial/confirmation.h"
#include "diagnose/repair/trial/screen.h"

/* Each variant is a copy of the whole code, comments and all. */
enum { MOST_TOKENS = 3000, MOST_BYTES = 64 << 10 };

/* A build is by far the dearest step. An unscreened change, which fits in no batch, takes one. */
enum { MOST_BUILDS = 5, MOST_UNSCREENED = 2 };

enum repair_step { BUILDING_BATCH, SCREENING, BUILDING_CANDIDATE, CONFIRMING, WATCHING, DONE };

struct repair_search {
    struct experiment experiment; /* first, so that its address is the search's */
    const struct solution *solution;
    const struct report *report;
    const struct watched *watched;
    struct judge_options options;
    struct outline outline;
    struct changes changes;
    enum repair_step step;
    int builds, unscreened; /* so far */

    struct batch batch;
    struct screen screen;
    size_t variant, maze; /* that are being screened */

    struct change *chosen;
    struct solution candidate; /* the file with that change */
    struct confirmation confirmation;
    struct watch *watch;
    struct repair repair;
};

/* ---- What to build next ---- */

/* One build is kept for a confirmation. */
static bool can_screen(const struct repair_search *search) {
    return search->builds < MOST_BUILDS - 1 && has_fuel_left(&search->screen);
}

static bool may_go_unscreened(const struct repair_search *search, const struct change *change) {
    return search->unscreened < MOST_UNSCREENED && change->state == UNTRIED &&
           !fits_in_batch(&search->outline, change) && makes_sense(&search->outline, change);
}

/* A known slip that fits in no batch, and ranks above the `best` so far; or null. For the first
 * build, the evidence must point to it too. */
static struct change *urgent_unscreened(const struct repair_search *search,
                                        const struct change *best) {
    FOR_EACH_CHANGE(&search->changes, each) {
        if (each == best) break;
        bool is_urgent =
            is_prime_suspect(each) || (each->reason != NO_REASON && search->builds > 0);
        if (is_urgent && may_go_unscreened(search, each)) return each;
    }
    return NULL;
}

static struct change *any_unscreened(const struct repair_search *search) {
    FOR_EACH_CHANGE(&search->changes, each) {
        if (may_go_unscreened(search, each)) return each;
    }
    return NULL;
}

static enum repair_step prepare_candidate(struct repair_search *search, struct change *change) {
    if (change->state == UNTRIED) search->unscreened++;
    search->chosen = change;
    release_solution(&search->candidate);
    search->candidate = candidate_with(search->solution, change);
    return BUILDING_CANDIDATE;
}

/* It also makes ready what that step builds. */
static enum repair_step choose_step(struct repair_search *search) {
    if (search->builds == MOST_BUILDS) return DONE;
    struct change *best = best_screened(&search->changes);
    if (best && is_in_doubt(best, &search->changes)) return DONE;

    struct change *urgent = can_screen(search) ? urgent_unscreened(search, best) : NULL;
    if (urgent) return prepare_candidate(search, urgent);
    if (best) return prepare_candidate(search, best);
    if (can_screen(search)) {
        fill_batch(&search->batch, &search->outline, &search->changes);
        if (search->batch.count > 0) return BUILDING_BATCH;
    }
    struct change *last_resort = any_unscreened(search);
    return last_resort ? prepare_candidate(search, last_resort) : DONE;
}

/* ---- Screening ---- */

/* The solution itself goes first, so that its setup is measured. */
static void start_screening(struct repair_search *search) {
    search->screen.is_alive = false;
    search->variant = 0;
    search->maze = SETUP_MAZE;
    search->step = SCREENING;
}

static void tell_batch_built(struct repair_search *search, const struct result *result) {
    search->builds++;
    if (!result->errors) {
        start_screening(search);
        return;
    }
    drop_rejected(&search->batch, &search->outline, result->copy, result->errors);
    bool can_build_again = search->batch.count > 0 && can_screen(search);
    search->step = can_build_again ? BUILDING_BATCH : choose_step(search);
}

static struct change *change_on_screen(const struct repair_search *search) {
    return search->batch.members[search->variant - 1];
}

/* Once a change has passed, only its rivals are of interest. */
static void screen_next_variant(struct repair_search *search) {
    const struct change *best = best_screened(&search->changes);
    search->maze = FIRST_SCREENING_MAZE;
    while (search->variant < search->batch.count && has_fuel_left(&search->screen)) {
        search->variant++;
        if (!best || may_rival(change_on_screen(search), best)) return;
    }
    search->step = choose_step(search);
}

static void tell_screened(struct repair_search *search, const struct outcome *outcome) {
    long work = count_screened(&search->screen, search->maze, outcome);
    if (search->maze == SETUP_MAZE) {
        screen_next_variant(search);
        return;
    }
    struct change *change = change_on_screen(search);
    change->work += work;
    bool is_right = is_right_on(search->screen.mazes[search->maze], outcome);
    if (is_right && search->maze + 1 < search->screen.count) {
        search->maze++;
        return;
    }
    change->state = is_right && makes_sense(&search->outline, change) ? PASSED_SCREEN : FAILED;
    screen_next_variant(search);
}

/* ---- Accepting or rejecting the candidate ---- */

/* A piece that goes after its place is on the last line of that, and any other on the first. */
static bool changes_line(const struct change *change, int line) {
    FOR_EACH_PIECE(change, piece) {
        bool goes_after = piece->splice.start >= end_byte(piece->place);
        const struct token *nearest = goes_after ? last_of(piece->place) : piece->place.first;
        if (nearest->line == line) return true;
    }
    return false;
}

static void accept_candidate(struct repair_search *search) {
    struct repair *repair = &search->repair;
    repair->file = copy_of(search->candidate.file);
    repair->reason = search->chosen->reason;
    for (int line = 1; line <= search->solution->line_count; line++)
        if (changes_line(search->chosen, line)) APPEND(repair->lines, repair->line_count, line);
    search->step = DONE;
}

static void reject_candidate(struct repair_search *search) {
    search->chosen->state = FAILED;
    search->step = choose_step(search);
}

static void tell_candidate_built(struct repair_search *search, const struct result *result) {
    search->builds++;
    if (result->errors) {
        reject_candidate(search);
        return;
    }
    start_confirmation(&search->confirmation, search->options);
    search->step = CONFIRMING;
}

static bool saw_illegal_step(const struct watched *watched) {
    return watched && watched->departure == ILLEGAL_STEP;
}

static void conclude_confirmation(struct repair_search *search) {
    /* A change away from an illegal move may have left that, and only made up for it. */
    bool needs_watch = saw_illegal_step(search->watched) && !search->chosen->is_at_blamed_line;
    if (search->confirmation.has_failed) {
        add_to_screen(&search->screen, search->confirmation.request.maze);
        reject_candidate(search);
    } else if (needs_watch) {
        watch_free(search->watch);
        search->watch = watch_repaired(&search->candidate, search->report);
        search->step = WATCHING;
    } else {
        accept_candidate(search);
    }
    end_confirmation(&search->confirmation);
}

/* Sets the next task of the confirmation, or else moves on to another step. */
static void go_on_confirming(struct repair_search *search, struct task *task) {
    bool has_more = next_in_confirmation(&search->confirmation, &task->request);
    if (!has_more) conclude_confirmation(search);
}

/* The same for the watch. */
static void go_on_watching(struct repair_search *search, struct task *task) {
    struct experiment *watching = watch_experiment(search->watch);
    bool has_more = watching->next(watching, task);
    if (has_more) return;
    const struct watched *watched = watch_conclude(search->watch);
    if (saw_illegal_step(watched))
        reject_candidate(search);
    else
        accept_candidate(search);
}

static void tell_watched(struct repair_search *search, const struct result *result) {
    struct experiment *watching = watch_experiment(search->watch);
    watching->tell(watching, result);
}

/* ---- The experiment ---- */

static bool next(struct experiment *experiment, struct task *task) {
    struct repair_search *search = (struct repair_search *)experiment;
    *task = (struct task){.percent = 100 * search->builds / (MOST_BUILDS + 1)};
    /* These two may end, and lead to one of the steps below them. */
    if (search->step == CONFIRMING) go_on_confirming(search, task);
    if (search->step == WATCHING) go_on_watching(search, task);

    if (search->step == BUILDING_BATCH) task->to_build = &search->batch.solution;
    if (search->step == BUILDING_CANDIDATE) task->to_build = &search->candidate;
    if (search->step == SCREENING)
        task->request = screening_request(&search->screen, search->maze, (int)search->variant);
    return search->step != DONE;
}

static void tell(struct experiment *experiment, const struct result *result) {
    struct repair_search *search = (struct repair_search *)experiment;
    switch (search->step) {
    case BUILDING_BATCH: tell_batch_built(search, result); break;
    case SCREENING: tell_screened(search, &result->outcome); break;
    case BUILDING_CANDIDATE: tell_candidate_built(search, result); break;
    case CONFIRMING: tell_in_confirmation(&search->confirmation, &result->outcome); break;
    case WATCHING: tell_watched(search, result); break;
    case DONE: break;
    }
}

/* ---- From outside ---- */

static bool is_small_function(const struct solution *solution) {
    if (solution->kind != FUNCTION || !solution->file) return false;
    return length_of(all_tokens(solution)) <= MOST_TOKENS && strlen(solution->code) <= MOST_BYTES;
}

bool is_repairable(const struct solution *solution, const struct report *report,
                   const struct findings *findings) {
    bool fails_listed_maze = report->has_maze && !report->given;
    if (!is_small_function(solution) || !fails_listed_maze) return false;
    bool searches_single_cells = findings->at[0].kind == NOT_POSES;
    return !searches_single_cells && !report->failure->outcome.wrote_too_much;
}

struct repair_search *repair_new(const struct solution *solution, struct evidence evidence,
                                 struct judge_options options) {
    struct repair_search *search = allocate(1, sizeof *search);
    *search = (struct repair_search){.experiment = {.next = next, .tell = tell},
                                     .solution = solution,
                                     .report = evidence.report,
                                     .watched = evidence.watched,
                                     .options = options,
                                     .step = DONE};
    if (!is_repairable(solution, evidence.report, evidence.findings)) return search;
    search->outline = outline_of(solution);
    search->changes = propose_changes(&search->outline, &evidence);
    search->screen = screen_for(evidence.report);
    search->step = choose_step(search);
    return search;
}

struct experiment *repair_experiment(struct repair_search *search) {
    return &search->experiment;
}

const struct repair *repair_conclude(struct repair_search *search) {
    bool has_looked = search->outline.solution != NULL;
    return has_looked ? &search->repair : NULL;
}

void repair_free(struct repair_search *search) {
    if (!search) return;
    release_outline(&search->outline);
    release_changes(&search->changes);
    release_solution(&search->batch.solution);
    release_screen(&search->screen);
    release_solution(&search->candidate);
    end_confirmation(&search->confirmation);
    watch_free(search->watch);
    free(search->repair.file);
    free(search->repair.lines);
    free(search);
}
