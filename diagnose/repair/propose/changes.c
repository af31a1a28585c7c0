#include "diagnose/repair/propose/changes.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/ranking.h"

static unsigned symptoms_of(const struct evidence *evidence) {
    const struct report *report = evidence->report;
    if (report->passes_alone && !report->is_near_limit) return KEEPS_STATE;
    if (is_slow(report->failure)) return DOES_NOT_END;

    unsigned symptoms = 0;
    if (report->crash) symptoms |= CRASHES;
    if (side_of(report->failure->maze) > MAX_SMALL_SIDE) symptoms |= FAILS_ONLY_LARGE;
    FOR_EACH_FINDING(evidence->findings, each) {
        if (each->kind != WRONG_RULE) continue;
        if (each->edit.kind == WRONG_COST) symptoms |= MISPRICES;
        if (each->edit.kind == SLIDES_BACK && evidence->findings->count == 1) symptoms |= GOES_BACK;
    }
    return symptoms;
}

/* If the file defines it twice, the later one. Null if no definition is recognised. */
static const struct statement *find_entry(const struct outline *outline) {
    const struct statement *entry = NULL;
    FOR_EACH_STATEMENT(outline, each) {
        if (is_entry(outline, each)) entry = each;
    }
    return entry;
}

/* Whether the author writes "r + 1" at least as often as "r+1". */
static bool spaces_operators(struct span file) {
    int spaced = 0;
    int tight = 0;
    FOR_EACH_TOKEN(file, token) {
        if (!is(token, "+")) continue;
        if (token[-1].end < token->start)
            spaced++;
        else
            tight++;
    }
    return spaced >= tight;
}

static void take_notes(struct proposer *proposer) {
    proposer->notes =
        allocate((size_t)length_of(proposer->file) + TOKEN_MARGIN, sizeof *proposer->notes);
    note_openness(proposer);
    note_usage(proposer);
    note_distances(proposer);
}

/* Of two changes of one rank, the one that is proposed first is tried first. */
static void propose_single_changes(struct proposer *proposer) {
    propose_keys(proposer);
    propose_visits(proposer);
    propose_slips(proposer);
    propose_statements(proposer);
    propose_missing_cells(proposer);
    propose_missing_limits(proposer);
    propose_names(proposer);
}

struct changes propose_changes(const struct outline *outline, const struct evidence *evidence) {
    const struct solution *solution = outline->solution;
    struct proposer proposer = {.outline = outline,
                                .solution = solution,
                                .traits = solution->language->traits,
                                .phrasing = solution->language->phrasing,
                                .file = all_tokens(solution),
                                .entry = find_entry(outline),
                                .gap = spaces_operators(all_tokens(solution)) ? " " : "",
                                .evidence = evidence,
                                .symptoms = symptoms_of(evidence)};
    if (!proposer.entry) return (struct changes){0};
    take_notes(&proposer);

    propose_single_changes(&proposer);
    weigh_changes(&proposer);
    keep_likeliest(&proposer.changes);

    propose_like_places(&proposer);
    keep_tests_with_marks(&proposer);
    keep_likeliest(&proposer.changes);

    free(proposer.notes);
    return proposer.changes;
}
