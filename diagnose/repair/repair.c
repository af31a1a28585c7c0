#include "diagnose/repair/repair.h"
#include "diagnose/repair/batch.h"
#include "diagnose/repair/proof.h"
#include "diagnose/repair/screen.h"

/* Each variant is a copy of the whole code, comments and all. */
enum { MOST_TOKENS = 3000, MOST_BYTES = 64 << 10, MOST_LEADS = 3 };

/* What is left to spend. A build is by far the dearest step in a compiled language. */
struct budget {
    int variants, builds, lone_builds, proofs, time_outs;
    long cells;
    double seconds; /* the one that is no count, for code whose every step is slow */
};
static const struct budget FIRST_ROUND = {2600, 18, 12, 6, 8, 9000000, 30},
                           LATER_ROUND = {1000, 6, 2, 3, 3, 3000000, 8};

/* A first change that mends some mazes and no more. */
struct lead {
    int promise;
    enum slip slip;
    int line, added_lines;
    char *file;
};

struct repair {
    struct experiment experiment;
    const struct solution *solution;
    struct judge_options options;
    struct suspects suspects;
    enum { BUILDING_BATCH, TRYING_BASE, SCREENING, BUILDING_PROOF, PROVING, DONE } step;
    struct screen screen;
    struct lead leads[MOST_LEADS];
    int tried;
    bool is_alive; /* the driver's process */

    /* One round tries changes to one base: the solution itself, and then each lead. */
    size_t round;
    struct budget budget;
    struct solution base;
    struct statements statements;
    struct changes changes;
    bool *is_tried, is_base_tried;
    struct batch batch;
    size_t member; /* of the batch, or the maze while the base is tried */
    struct marks marks;

    struct solution candidate;
    struct proof proof;
    struct mend mend;
    bool has_looked;
};

/* ---- Rounds ---- */

static void read_file(struct solution *read, const struct solution *like, const char *file) {
    struct text why = {0};
    release_solution(read);
    read->path = like->path;
    if (find_solution(read, file, "", like->language, &why) !=
        FOUND) { /* it will then fail its trial */
        release_solution(read);
        take_code(read, "", like->language);
    }
    release_text(&why);
}

static void end_round(struct repair *r) {
    release_changes(&r->changes);
    free(r->statements.at);
    free(r->is_tried);
}

static void start_round(struct repair *r, const char *file) {
    end_round(r);
    read_file(&r->base, r->solution, file);
    r->budget = r->round ? LATER_ROUND : FIRST_ROUND;
    if (r->base.language->probe.is_slow_to_build) {
        r->budget.builds /= 3;
        r->budget.lone_builds /= 3;
    }
    r->statements = find_statements(&r->base);
    r->changes = propose_changes(&r->base, r->round ? &(struct suspects){{0}} : &r->suspects);
    r->is_tried = allocate(r->changes.count, sizeof *r->is_tried);
    r->is_base_tried = false;
}

static void gather_batch(struct repair *r) {
    struct batch *batch = &r->batch;
    size_t most = r->base.language->probe.loader ? MOST_IN_BATCH / 2 : MOST_IN_BATCH;
    batch->count = 0;
    batch->is_lone = false;
    for (size_t i = 0; i < r->changes.count && batch->count < most && !batch->is_lone; i++) {
        if (r->is_tried[i]) continue;
        bool is_lone = needs_own_batch(&r->base, &r->statements, &r->changes.at[i]);
        /* One that the evidence points to must not wait for a whole batch. */
        if (is_lone && !r->is_base_tried && r->changes.at[i].cost <= 0) most = batch->count + 1;
        if (is_lone && (batch->count > 0 || !r->is_base_tried || r->budget.lone_builds == 0))
            continue;
        batch->is_lone = is_lone;
        batch->members[batch->count++] = (struct member){&r->changes.at[i]};
    }
    r->budget.lone_builds -= batch->is_lone;
}

static bool has_budget(const struct budget *budget) {
    return budget->variants > 0 && budget->proofs > 0 && budget->time_outs > 0 &&
           budget->cells > 0 && budget->seconds > 0;
}

static void start_batch(struct repair *r) {
    for (r->step = BUILDING_BATCH;; start_round(r, r->leads[r->round++].file)) {
        gather_batch(r);
        if (r->batch.count > 0 && has_budget(&r->budget) && r->budget.builds > 0) return;
        r->mend.was_cut_short |= r->budget.seconds <= 0 || r->budget.time_outs <= 0;
        if (r->round == MOST_LEADS || !r->leads[r->round].file) break;
    }
    r->step = DONE;
}

static void set_tried(struct repair *r, const struct change *change) {
    r->is_tried[change - r->changes.at] = true;
}

static void tell_batch_built(struct repair *r, const struct result *result) {
    struct batch *batch = &r->batch;
    r->budget.builds -= !batch->is_lone && !r->base.language->probe.loader;
    r->is_alive = false;
    r->member = 0;
    r->marks = (struct marks){0};
    r->step = r->is_base_tried ? SCREENING : TRYING_BASE;
    if (!result->errors) return;
    for (size_t i = 0; i < batch->count; i++) set_tried(r, batch->members[i].change);
    drop_rejected(batch, result->copy, result->errors);
    for (size_t i = 0; i < batch->count; i++)
        r->is_tried[batch->members[i].change - r->changes.at] = false;
    r->step = BUILDING_BATCH;
    if (batch->count == 0 || r->budget.builds <= 0) start_batch(r);
}

/* ---- Screening ---- */

static const struct change *present_change(const struct repair *r) {
    return r->batch.members[r->member].change;
}

static char *changed_file(const struct repair *r) {
    struct text file = {0};
    add_spliced_file(&file, &r->base, &present_change(r)->splices);
    return file.data;
}

static void keep_if_promising(struct repair *r) {
    const struct change *change = present_change(r);
    struct lead lead = {promise_of(&r->screen, &r->marks), change->slip, change->line, 0, NULL};
    size_t place = 0, dropped = MOST_LEADS - 1;
    for (size_t i = 0; i < MOST_LEADS; i++) {
        place += r->leads[i].promise >= lead.promise;
        if (r->leads[i].line == lead.line) dropped = i; /* each line has one lead */
    }
    if (r->round > 0 || lead.promise <= 0 || place > dropped) return;
    lead.file = changed_file(r);
    lead.added_lines =
        line_at(lead.file, strlen(lead.file)) - line_at(r->base.file, strlen(r->base.file));
    free(r->leads[dropped].file);
    memmove(&r->leads[place + 1], &r->leads[place], (dropped - place) * sizeof lead);
    r->leads[place] = lead;
}

static void tell_base(struct repair *r, const struct outcome *outcome) {
    enum { MOST_DEATHS = 20 };
    struct screened *maze = &r->screen.mazes[r->member++];
    maze->is_failed = outcome->ending != ANSWERED || outcome->answer != maze->expected;
    r->marks.stopped += !r->is_alive * (outcome->ending == OUT_OF_TIME ? MOST_DEATHS / 2 : 1);
    if (r->member < r->screen.count && r->marks.stopped < MOST_DEATHS &&
        r->budget.seconds > LATER_ROUND.seconds / 2)
        return;
    order_screen(&r->screen);
    r->is_base_tried = true;
    r->member = 0;
    r->marks = (struct marks){0};
    r->step = SCREENING;
}

static void tell_screened(struct repair *r, const struct outcome *outcome) {
    mark_outcome(&r->screen, &r->marks, outcome);
    bool has_hit_limit = outcome->ending == OUT_OF_TIME || outcome->ending == OUT_OF_MEMORY;
    r->budget.time_outs -= has_hit_limit;
    if (!has_hit_limit && next_screened(&r->screen, &r->marks)) return;
    r->tried++;
    r->budget.variants--;
    set_tried(r, present_change(r));
    keep_if_promising(r);
    if (has_passed_screen(&r->screen, &r->marks)) {
        char *file = changed_file(r);
        read_file(&r->candidate, r->solution, file);
        free(file);
        r->step = BUILDING_PROOF;
    } else if (++r->member == r->batch.count || !has_budget(&r->budget)) {
        start_batch(r);
    }
    r->marks = (struct marks){0};
}

static struct request screening_request(struct repair *r) {
    bool is_base = r->step == TRYING_BASE;
    const snakemaze_maze *maze =
        (is_base ? &r->screen.mazes[r->member] : next_screened(&r->screen, &r->marks))->maze;
    long side = side_of(maze), per_cell = side < 16 ? 40 + 10 * side : 200;
    r->budget.cells -= side * side;
    /* A right search needs about a tenth of this fuel, and any fixed table fits in the spare. */
    return (struct request){maze,
                            !r->is_alive,
                            false,
                            side > MAX_SMALL_SIDE ? 2 : 0.5,
                            1,
                            per_cell * side * side + r->base.language->probe.spare_fuel,
                            is_base || r->batch.is_lone ? 0 : (int)r->member + 1};
}

/* ---- Proving ---- */

static void accept(struct repair *r) {
    struct mend *mend = &r->mend;
    const struct change *change = present_change(r);
    const struct lead *lead = r->round ? &r->leads[r->round - 1] : NULL;
    int line = change->line;
    if (lead && line >= lead->line + (lead->added_lines >= 0))
        line = line - lead->added_lines > lead->line ? line - lead->added_lines : lead->line;
    size_t last = lead && line >= lead->line;
    *mend = (struct mend){lead ? 2 : 1, .file = copy_of(r->candidate.file)};
    mend->changes[last].slip = change->slip;
    mend->changes[last].line = line;
    if (lead) mend->changes[!last].slip = lead->slip;
    if (lead) mend->changes[!last].line = lead->line;
    r->step = DONE;
}

static bool next(struct experiment *experiment, struct task *task) {
    struct repair *r = (struct repair *)experiment;
    *task = (struct task){.percent = 100 * r->tried /
                                     (FIRST_ROUND.variants + MOST_LEADS * LATER_ROUND.variants)};
    if (r->step == PROVING && !next_in_proof(&r->proof, &task->request)) {
        r->budget.proofs--;
        if (r->proof.has_failed) add_to_screen(&r->screen, r->proof.request.maze);
        (r->proof.has_failed ? start_batch : accept)(r);
        end_proof(&r->proof);
    }
    if (r->step == BUILDING_BATCH) compose_batch(&r->batch, &r->base, &r->statements);
    if (r->step == BUILDING_BATCH) task->to_build = &r->batch.solution;
    if (r->step == BUILDING_PROOF) task->to_build = &r->candidate;
    if (r->step == TRYING_BASE || r->step == SCREENING) task->request = screening_request(r);
    return r->step != DONE;
}

static void tell(struct experiment *experiment, const struct result *result) {
    struct repair *r = (struct repair *)experiment;
    enum ending ending = result->outcome.ending;
    r->is_alive = ending == ANSWERED || ending == GAVE_NON_INTEGER || ending == STOPPED_BY_PROBE;
    if (r->step == TRYING_BASE || r->step == SCREENING)
        r->budget.seconds -= result->outcome.seconds;
    if (ending == DID_NOT_COMPILE && (r->step == TRYING_BASE || r->step == SCREENING)) {
        tell_batch_built(r, &(struct result){"", result->copy}); /* an interpreter finds out late */
    } else if (r->step == BUILDING_BATCH) {
        tell_batch_built(r, result);
    } else if (r->step == TRYING_BASE) {
        tell_base(r, &result->outcome);
    } else if (r->step == SCREENING) {
        tell_screened(r, &result->outcome);
    } else if (r->step == PROVING) {
        tell_in_proof(&r->proof, &result->outcome);
    } else if (result->errors) {
        r->budget.proofs--;
        start_batch(r);
    } else {
        start_proof(&r->proof, r->options);
        r->step = PROVING;
    }
}

/* ---- From outside ---- */

static struct suspects suspects_of(const struct outcome *outcome, const struct findings *findings,
                                   const struct warnings *warnings) {
    struct suspects suspects = {{warnings->at[0].line, warnings->at[1].line, outcome->memory_line}};
    suspects.is_visited_test = outcome->ending == OUT_OF_TIME || outcome->ending == OUT_OF_MEMORY;
    int *next = suspects.lines + 3;
    if (outcome->ending == CRASHED) *next++ = outcome->callers[0];
    FOR_EACH_FINDING(findings, each) {
        if (suspects.is_visited_test && each == findings->at) continue;
        for (size_t i = 0; i < MOST_LINES && next < suspects.lines + COUNT_OF(suspects.lines); i++)
            if (each->lines[i]) *next++ = each->lines[i];
    }
    return suspects;
}

bool is_repairable(const struct solution *solution, const struct report *report,
                   const struct findings *findings) {
    return solution->kind == FUNCTION && solution->file && report->has_maze && !report->given &&
           !report->failure->outcome.wrote_too_much &&
           solution->tokens.end - solution->tokens.first <= MOST_TOKENS &&
           strlen(solution->code) <= MOST_BYTES && findings->at[0].kind != NOT_POSES;
}

struct repair *repair_new(const struct solution *solution, const struct report *report,
                          const struct findings *findings, const struct warnings *warnings,
                          struct judge_options options) {
    struct repair *r = allocate(1, sizeof *r);
    r->experiment = (struct experiment){next, tell};
    r->solution = solution;
    r->options = options;
    r->step = DONE;
    r->has_looked = is_repairable(solution, report, findings);
    if (!r->has_looked) return r;
    r->suspects = suspects_of(&report->failure->outcome, findings, warnings);
    fill_screen(&r->screen, report);
    start_round(r, solution->file);
    start_batch(r);
    return r;
}

struct experiment *repair_experiment(struct repair *repair) {
    return &repair->experiment;
}

const struct mend *repair_conclude(struct repair *repair) {
    return repair->has_looked ? &repair->mend : NULL;
}

void repair_free(struct repair *repair) {
    if (!repair) return;
    end_round(repair);
    end_proof(&repair->proof);
    release_screen(&repair->screen);
    for (size_t i = 0; i < MOST_LEADS; i++) free(repair->leads[i].file);
    release_solution(&repair->base);
    release_solution(&repair->batch.solution);
    release_solution(&repair->candidate);
    free(repair->mend.file);
    free(repair);
}
