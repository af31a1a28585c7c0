#include "diagnose/repair/repair.h"
#include "diagnose/repair/propose/changes.h"
#include "diagnose/repair/trial/batch.h"
#include "diagnose/repair/trial/choice.h"
#include "diagnose/repair/trial/confirmation.h"
#include "diagnose/repair/trial/screen.h"

/* Each variant is a copy of the whole code, comments and all. */
enum { MOST_TOKENS = 3000, MOST_BYTES = 64 << 10 };

/* A build is by far the dearest step. An unscreened change, which fits in no batch, takes one. */
enum { MOST_BUILDS = 5, MOST_UNSCREENED = 2 };

enum repair_step { BUILDING_BATCH, SCREENING, BUILDING_CANDIDATE, CONFIRMING, WATCHING, DONE };

struct repair_search {
    struct experiment experiment;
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

/* Makes the candidate, and returns whether that makes sense. */
static bool take_candidate(struct repair_search *s, struct change *change) {
    const struct solution *solution = s->solution;
    struct splices splices = {0};
    struct text file = {0}, why = {0};
    FOR_EACH_PIECE(change, piece) splice_piece(&splices, piece);
    add_spliced_file(&file, solution, &splices);
    release_solution(&s->candidate);
    s->candidate.path = solution->path;
    bool is_found = find_solution(&s->candidate, file.data, "", solution->language, &why) == FOUND;
    if (is_found && solution->is_trimmed) { /* the file still has what was left out */
        struct text code = {0};
        add_spliced(&code, solution->code, 0, (int)strlen(solution->code), &splices);
        struct solution whole = s->candidate;
        s->candidate = with_less_code(&whole, code.data);
        release_solution(&whole);
        release_text(&code);
    }
    release_splices(&splices);
    release_text(&file);
    release_text(&why);
    s->chosen = change;
    return is_found && !repeats_itself(&s->candidate, &s->outline);
}

/* Unless it is the last resort, only a known slip will do, and before any batch only one that the
 * evidence points to. */
static bool take_unscreened(struct repair_search *s, const struct change *best,
                            bool is_last_resort) {
    FOR_EACH_CHANGE(&s->changes, each) {
        if (s->unscreened == MOST_UNSCREENED || each == best) break;
        bool is_urgent = each->cost == 0 || (each->reason && s->builds > 0);
        if (each->state != UNTRIED || !(is_urgent || is_last_resort) ||
            fits_in_batch(&s->outline, each))
            continue;
        if (!take_candidate(s, each)) continue;
        s->unscreened++;
        return true;
    }
    return false;
}

/* One build is kept for a confirmation. */
static bool can_screen(const struct repair_search *s) {
    return s->builds < MOST_BUILDS - 1 && s->screen.burnt < FUEL_FOR_SCREENING;
}

/* It also makes ready what that step builds. */
static enum repair_step choose_step(struct repair_search *s) {
    struct change *best = best_screened(&s->changes);
    if (s->builds == MOST_BUILDS || (best && is_in_doubt(best, &s->changes))) return DONE;
    if (can_screen(s) && take_unscreened(s, best, false)) return BUILDING_CANDIDATE;
    if (best && take_candidate(s, best)) return BUILDING_CANDIDATE;
    if (can_screen(s) && fill_batch(&s->batch, &s->outline, &s->changes)) return BUILDING_BATCH;
    return take_unscreened(s, NULL, true) ? BUILDING_CANDIDATE : DONE;
}

/* ---- Screening ---- */

static void tell_batch_built(struct repair_search *s, const struct result *result) {
    s->screen.is_alive = false;
    s->variant = s->maze = 0;
    s->step = SCREENING;
    if (!result->errors) return;
    if (drop_rejected(&s->batch, &s->outline, result->copy, result->errors) && can_screen(s))
        s->step = BUILDING_BATCH;
    else
        s->step = choose_step(s);
}

/* Once a change has passed, only its rivals are of interest. */
static void screen_next_variant(struct repair_search *s) {
    const struct change *best = best_screened(&s->changes);
    s->maze = 1;
    while (s->variant < s->batch.count && s->screen.burnt < FUEL_FOR_SCREENING) {
        const struct change *change = s->batch.members[s->variant++];
        if (!best || may_rival(change, best)) return;
    }
    s->step = choose_step(s);
}

static void tell_screened(struct repair_search *s, const struct outcome *outcome) {
    long work = count_screened(&s->screen, s->maze, outcome);
    if (s->variant > 0) {
        struct change *change = s->batch.members[s->variant - 1];
        bool is_right = outcome->ending == ANSWERED &&
                        outcome->answer == right_answer(s->screen.mazes[s->maze]);
        change->work += work;
        if (is_right && ++s->maze < s->screen.count) return;
        change->state = is_right && take_candidate(s, change) ? PASSED_SCREEN : FAILED;
    }
    screen_next_variant(s);
}

/* ---- Confirming ---- */

static void accept(struct repair_search *s) {
    const struct solution *solution = s->solution;
    s->repair = (struct repair){copy_of(s->candidate.file), s->chosen->reason};
    for (int line = 1; line <= solution->line_count; line++) {
        bool is_changed = false;
        FOR_EACH_PIECE(s->chosen, piece) {
            bool is_after = piece->splice.start >= piece->place.end[-1].end;
            is_changed |= line == (is_after ? piece->place.end - 1 : piece->place.first)->line;
        }
        if (is_changed) APPEND(s->repair.lines, s->repair.line_count, line);
    }
    s->step = DONE;
}

static void reject(struct repair_search *s) {
    s->chosen->state = FAILED;
    s->step = choose_step(s);
}

/* A change away from an illegal move may have left that, and only made up for it. */
static void conclude_confirmation(struct repair_search *s) {
    if (s->confirmation.has_failed) {
        add_to_screen(&s->screen, s->confirmation.request.maze);
        reject(s);
    } else if (s->watched && s->watched->departure == ILLEGAL_STEP &&
               !s->chosen->is_at_blamed_line) {
        watch_free(s->watch);
        s->watch = watch_repaired(&s->candidate, s->report);
        s->step = WATCHING;
    } else {
        accept(s);
    }
    end_confirmation(&s->confirmation);
}

static bool next(struct experiment *experiment, struct task *task) {
    struct repair_search *s = (struct repair_search *)experiment;
    *task = (struct task){.percent = 100 * s->builds / (MOST_BUILDS + 1)};
    if (s->step == CONFIRMING && !next_in_confirmation(&s->confirmation, &task->request))
        conclude_confirmation(s);
    if (s->step == WATCHING &&
        !watch_experiment(s->watch)->next(watch_experiment(s->watch), task)) {
        const struct watched *watched = watch_conclude(s->watch);
        (watched && watched->departure == ILLEGAL_STEP ? reject : accept)(s);
    }
    if (s->step == BUILDING_BATCH) task->to_build = &s->batch.solution;
    if (s->step == BUILDING_CANDIDATE) task->to_build = &s->candidate;
    if (s->step == SCREENING)
        task->request = screening_request(&s->screen, s->maze, (int)s->variant);
    return s->step != DONE;
}

static void tell(struct experiment *experiment, const struct result *result) {
    struct repair_search *s = (struct repair_search *)experiment;
    if (s->step == BUILDING_BATCH || s->step == BUILDING_CANDIDATE) s->builds++;
    if (s->step == BUILDING_BATCH) {
        tell_batch_built(s, result);
    } else if (s->step == SCREENING) {
        tell_screened(s, &result->outcome);
    } else if (s->step == CONFIRMING) {
        tell_in_confirmation(&s->confirmation, &result->outcome);
    } else if (s->step == WATCHING) {
        watch_experiment(s->watch)->tell(watch_experiment(s->watch), result);
    } else if (result->errors) {
        reject(s);
    } else {
        start_confirmation(&s->confirmation, s->options);
        s->step = CONFIRMING;
    }
}

/* ---- From outside ---- */

bool is_repairable(const struct solution *solution, const struct report *report,
                   const struct findings *findings) {
    return solution->kind == FUNCTION && solution->file && report->has_maze && !report->given &&
           !report->failure->outcome.wrote_too_much &&
           solution->tokens.end - solution->tokens.first <= MOST_TOKENS &&
           strlen(solution->code) <= MOST_BYTES && findings->at[0].kind != NOT_POSES;
}

struct repair_search *repair_new(const struct solution *solution, struct evidence evidence,
                                 struct judge_options options) {
    struct repair_search *s = allocate(1, sizeof *s);
    *s = (struct repair_search){{next, tell},     solution, evidence.report,
                                evidence.watched, options,  .step = DONE};
    if (!is_repairable(solution, evidence.report, evidence.findings)) return s;
    s->outline = outline_of(solution);
    s->changes = propose_changes(&s->outline, &evidence);
    s->screen = screen_for(evidence.report);
    s->step = choose_step(s);
    return s;
}

struct experiment *repair_experiment(struct repair_search *search) {
    return &search->experiment;
}

const struct repair *repair_conclude(struct repair_search *search) {
    return search->outline.solution ? &search->repair : NULL;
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
