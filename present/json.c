#include "present/json.h"
#include "present/diff.h"
#include "present/wording.h"

void put_lines(struct text *json, const int *lines, size_t count) {
    open_array(json, "lines");
    for (size_t i = 0; i < count && lines[i]; i++) put_integer(json, NULL, lines[i]);
    close_array(json);
}

static void put_seconds(struct text *json, double seconds) {
    put_key(json, "seconds");
    add_text(json, "%.6f", seconds);
}

/* Each sentence ends in a newline. The last newline is left out of the JSON. */
static void put_sentences(struct text *json, const struct text *sentences) {
    SCOPED struct text text = {0};
    if (sentences->size > 0) add_bytes(&text, sentences->data, sentences->size - 1);
    put_string(json, "text", string_of(&text));
}

static void put_run(struct text *json, const struct run *run) {
    put_maze(json, "maze", run->maze);
    put_integer(json, "expected", run->expected);
    if (run->outcome.ending == ANSWERED) put_integer(json, "got", run->outcome.answer);
}

static void put_pace(struct text *json, const struct report *report) {
    put_seconds(json, longest_time(report));
    if (report->timing_count == 0) return;
    open_array(json, "growth");
    for (size_t i = 0; i < report->timing_count; i++) {
        open_object(json, NULL);
        put_integer(json, "side", report->timings[i].side);
        put_seconds(json, report->timings[i].seconds);
        close_object(json);
    }
    close_array(json);
}

static void put_detail(struct text *json, const struct report *report) {
    SCOPED struct text detail = {0};
    if (report->failure)
        word_ending(&detail, &report->failure->outcome, report);
    else
        add_text(&detail, "took more than %g s in all", report->total_seconds);
    put_string(json, "detail", string_of(&detail));
}

static void put_output(struct text *json, const struct judgement *judgement) {
    enum { MOST_PRINTED_LINES = 44 };
    const struct report *report = judgement->report;
    SCOPED struct text output = {0};
    for (const struct run *run = report->given; run; run = run->later) {
        add_output(&output, run->outcome.output, ALL_LINES, "");
        add_trace(&output, &run->outcome, judgement->solution);
    }
    if (!report->given && report->failure) {
        add_output(&output, report->failure->outcome.output, MOST_PRINTED_LINES, "");
        add_trace(&output, &report->failure->outcome, judgement->solution);
    }
    if (report->verdict == COMPILE_ERROR) word_compile_error(&output, judgement);
    put_string(json, "output", string_of(&output));
}

static void put_finding(struct text *json, const struct finding *finding,
                        const struct report *report) {
    SCOPED struct text sentences = {0};
    word_finding_in_full(&sentences, finding, report);
    open_object(json, NULL);
    put_string(json, "topic", finding_topic(finding));
    put_string(json, "name", finding_name(finding));
    put_string(json, "basis", finding->is_inferred ? "inferred" : "seen");
    put_lines(json, finding->lines, MOST_LINES);
    put_sentences(json, &sentences);
    if (finding->example.run) put_run(json, finding->example.run);
    close_object(json);
}

static void put_findings(struct text *json, const struct judgement *judgement) {
    open_array(json, "findings");
    FOR_EACH_FINDING(&judgement->findings, finding) {
        put_finding(json, finding, judgement->report);
    }
    close_array(json);
}

static void put_search(struct text *json, const struct judgement *judgement) {
    static const char *const departures[] = {[NO_DEPARTURE] = "none",
                                             [MISSED_STEP] = "missed",
                                             [ILLEGAL_STEP] = "illegal",
                                             [SINGLE_CELLS] = "not-poses"};
    const struct watched *watched = judgement->watched;
    bool saw_search = watched && (watched->source == FROM_QUEUE || watched->source == FROM_CALLS);
    if (!saw_search) return;
    SCOPED struct text sentences = {0};
    for (size_t i = 0; i < watched->fault_count; i++)
        word_heading(&sentences, &watched->faults[i], judgement->report);
    word_right_moves(&sentences, watched);
    open_object(json, "search");
    put_string(json, "departure", departures[watched->departure]);
    put_lines(json, watched->lines, MOST_LINES);
    put_sentences(json, &sentences);
    close_object(json);
}

static void put_repair(struct text *json, const struct judgement *judgement) {
    const struct repair *repair = judgement->repair;
    open_object(json, "repair");
    put_lines(json, repair->lines, repair->line_count);
    put_integer(json, "changes", 1);
    if (judgement->shows_change) {
        SCOPED struct text diff = {0};
        add_unified_diff(&diff, judgement->solution->file, repair->file, judgement->solution->path);
        put_bytes(json, "diff", diff.data);
    }
    close_object(json);
}

static void put_warnings(struct text *json, const struct warnings *warnings) {
    if (warnings->count == 0) return;
    open_array(json, "warnings");
    for (size_t i = 0; i < warnings->count; i++) {
        open_object(json, NULL);
        put_integer(json, "line", warnings->at[i].line);
        put_string(json, "text", warnings->at[i].message);
        close_object(json);
    }
    close_array(json);
}

static void put_notes(struct text *json, const struct judgement *judgement) {
    SCOPED struct text notes = {0};
    word_refusal_in_full(&notes, &judgement->refusal, true);
    word_remarks(&notes, judgement);
    word_unsafe_repair(&notes, judgement);
    if (notes.size > 0) put_string(json, "notes", notes.data);
}

void put_report_members(struct text *json, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    bool has_failed = report->verdict != ACCEPTED;
    int line = failing_line(judgement);
    put_string(json, "verdict", verdict_name(report->verdict));
    put_integer(json, "passed", report->passed);
    if (!has_failed && report->slowest) put_pace(json, report);
    if (report->failure && report->has_maze) {
        put_run(json, report->failure);
        put_bool(json, "passes_alone", report->passes_alone);
    }
    if (report->earlier) put_maze(json, "earlier_maze", report->earlier->maze);
    if (has_failed) put_detail(json, report);
    if (has_failed || report->given) put_output(json, judgement);
    if (has_failed) put_findings(json, judgement);
    if (line) put_integer(json, "line", line);
    put_search(json, judgement);
    if (has_repair(judgement)) put_repair(json, judgement);
    if (has_failed) put_warnings(json, &judgement->warnings);
    put_notes(json, judgement);
}

void put_score_members(struct text *json, const struct score *score) {
    put_integer(json, "score", score->total);
    open_object(json, "points");
    put_integer(json, "slides", score->points[SLIDES_GROUP]);
    put_integer(json, "rotations", score->points[ROTATIONS_GROUP]);
    put_integer(json, "no_route", score->points[NO_ROUTE_GROUP]);
    put_integer(json, "size", score->points[SIZE_GROUP]);
    close_object(json);
}
