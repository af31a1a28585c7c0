/* The phase that fits rules to the answers, tries to refute them on new mazes, and makes a finding
 * of each edit that survives. */
#include "judge/engine.h"
#include "judge/shapes.h"

enum { MOST_MAZES_SEARCHED = 4000, MOST_TESTS = 64, CONFIRMATIONS = 16, MOST_FITS = 4 };

static void refit(struct judge *judge) {
    judge->fit.count = 0;
    if (judge->scratch.theory.fits++ < MOST_FITS)
        judge->is_out_of_memory |=
            !fit_rules(&judge->fit, judge->first_run, &judge->catalogue, judge->search);
}

static int predicted_value(struct judge *judge, const struct theory *theory,
                           const snakemaze_maze *maze) {
    struct rules rules = rules_of(theory, ALL_EDITS);
    struct prediction prediction = predict(judge->search, &rules, maze);
    return judge->fit.predicts_counts ? prediction.answer : prediction.length >= 0;
}

/* A maze on which the theories differ, or one of a few on which they say that it will fail. */
static bool is_a_test(struct judge *judge, const snakemaze_maze *maze) {
    const struct fit *fit = &judge->fit;
    int first = predicted_value(judge, &fit->theories[0], maze);
    for (int i = 1; i < fit->count; i++)
        if (predicted_value(judge, &fit->theories[i], maze) != first) return true;
    return judge->scratch.asked < CONFIRMATIONS &&
           first != predicted_value(judge, &(struct theory){0}, maze);
}

static bool has_edit(const struct theory *theory, const struct edit *edit) {
    for (int i = 0; i < theory->edit_count; i++)
        if (theory->edits[i] == edit) return true;
    return false;
}

static bool is_transposed(const struct edit *edit) {
    return edit->value == TRANSPOSED || edit->value == TRANSPOSED_WITH_START;
}

/* Edits that differ only in details which the report does not mention. */
static bool read_alike(const struct edit *a, const struct edit *b) {
    if (a == b || a->kind != b->kind) return a == b;
    switch (a->kind) {
    case WRONG_KEY: return key_collides(a->value) && key_collides(b->value);
    case WRONG_READING: return is_transposed(a) && is_transposed(b);
    case USES_STACK:
    case NARROW_COUNT: return true;
    case TESTS_WRONG_CELL:
    case TESTS_EXTRA_CELL:
        return a->moves == b->moves && a->orientations == b->orientations && a->role == b->role &&
               is_same_offset(a->at, b->at) && (a->value == INSIDE) == (b->value == INSIDE) &&
               (a->value == BLOCKED) == (b->value == BLOCKED);
    default: return false;
    }
}

static void add_rival_edit(struct finding *finding, const struct edit *edit) {
    for (size_t i = 0; i < finding->edit_count; i++)
        if (read_alike(finding->edits[i], edit)) return;
    finding->has_more_edits |= finding->edit_count == MAX_RIVAL_EDITS;
    if (!finding->has_more_edits) finding->edits[finding->edit_count++] = edit;
}

/* Whether `rival` is the best theory with its edit at `index` swapped for `edit`. */
static bool is_swap(const struct theory *best, int index, const struct edit *edit,
                    const struct theory *rival) {
    for (int i = 0; i < best->edit_count; i++)
        if (!has_edit(rival, i == index ? edit : best->edits[i])) return false;
    return true;
}

/* Whether some theory has `edit` in place of one edit of the best, other than that at `index`. */
static bool replaces_another(const struct fit *fit, int index, const struct edit *edit) {
    const struct theory *best = &fit->theories[0];
    for (int t = 1; t < fit->count; t++)
        for (int i = 0; i < best->edit_count; i++)
            if (i != index && is_swap(best, i, edit, &fit->theories[t])) return true;
    return false;
}

static bool is_never_rotating(const struct edit *edit) {
    return edit->kind == NEVER_MOVES && edit->moves == 1 << ROTATION &&
           edit->orientations == AS_EITHER;
}

/* Many edits stop every route that rotates. That one says so outright, so it speaks for them. */
static void prefer_never_rotating(struct fit *fit) {
    for (int t = 0; t < fit->count; t++) {
        struct theory theory = fit->theories[t];
        for (int i = 0; i < theory.edit_count; i++) {
            if (!is_never_rotating(theory.edits[i])) continue;
            fit->theories[t] = fit->theories[0];
            fit->theories[0] = theory;
            return;
        }
    }
}

/* The best theory's edit at `index`, and whatever the rivals that do without it have instead. */
static void collect_rival_edits(struct finding *finding, const struct fit *fit, int index) {
    const struct theory *best = &fit->theories[0];
    add_rival_edit(finding, best->edits[index]);
    for (const struct theory *rival = best + 1; rival < best + fit->count; rival++) {
        for (int i = 0; i < rival->edit_count && !has_edit(rival, best->edits[index]); i++) {
            const struct edit *edit = rival->edits[i];
            if (has_edit(best, edit)) continue;
            if (is_swap(best, index, edit, rival) || !replaces_another(fit, index, edit))
                add_rival_edit(finding, edit);
        }
    }
    if (is_never_rotating(best->edits[index])) finding->kind = NEVER_ROTATES;
}

static void report_theories(struct judge *judge) {
    struct fit *fit = &judge->fit;
    prefer_never_rotating(fit);
    judge->report.predicts_counts = fit->predicts_counts;
    for (int i = 0; fit->count > 0 && i < fit->theories[0].edit_count; i++)
        collect_rival_edits(add_finding(&judge->report, EDITED_RULES), fit, i);
}

static bool next_test(struct judge *judge) {
    struct scratch *scratch = &judge->scratch;
    if (!answers_wrongly(judge) || judge->is_unsteady || gives_one_answer(judge)) return false;
    if (scratch->theory.fits == 0) refit(judge);
    while (judge->fit.count > 0 && scratch->theory.mazes_searched < MOST_MAZES_SEARCHED &&
           scratch->asked < MOST_TESTS) {
        int step = scratch->theory.mazes_searched++, side = 5 + step / 2 % 10;
        uint64_t seed = 1000000 + (uint64_t)step; /* beyond those of the list */
        snakemaze_maze *maze = step % 2 ? varied_maze(side, seed) : scattered_maze(side, seed);
        if (maze && !is_a_test(judge, maze)) {
            snakemaze_maze_free(maze);
            continue;
        }
        if (ask(judge, maze, AS_EVIDENCE)) return true;
        break;
    }
    report_theories(judge);
    return false;
}

static void tell_test(struct judge *judge, struct run *run) {
    struct fit *fit = &judge->fit;
    if (!has_returned(run)) {
        enum { MOST_CRASHES_WHILE_TESTING = 4 };
        if (++judge->scratch.theory.crashes == MOST_CRASHES_WHILE_TESTING)
            judge->scratch.theory.mazes_searched = MOST_MAZES_SEARCHED;
        return;
    }
    int kept = 0;
    for (int i = 0; i < fit->count; i++) {
        struct rules rules = rules_of(&fit->theories[i], ALL_EDITS);
        if (is_predicted(fit, &rules, predict(judge->search, &rules, run->maze), run))
            fit->theories[kept++] = fit->theories[i];
    }
    fit->count = kept;
    if (kept == 0) refit(judge);
}

const struct phase theory_phase = {next_test, tell_test};
