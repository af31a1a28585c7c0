#include "present/json.h"
#include "present/diff.h"
#include "present/wording.h"

static void write_string(struct text *json, const char *key, const char *value) {
    add_text(json, ",\"%s\":", key);
    add_json_string(json, value);
}

/* Releases the text. */
static void write_text(struct text *json, const char *key, struct text *text) {
    write_string(json, key, string_of(text));
    release_text(text);
}

static void write_maze(struct text *json, const char *key, const snakemaze_maze *maze) {
    add_text(json, ",\"%s\":", key);
    add_maze(json, maze);
}

static void write_run(struct text *json, const struct run *run) {
    write_maze(json, "maze", run->maze);
    add_text(json, ",\"expected\":%d", run->expected);
    if (run->outcome.ending == ANSWERED) add_text(json, ",\"got\":%lld", run->outcome.answer);
}

static void write_lines(struct text *json, const int lines[MOST_LINES]) {
    add_text(json, ",\"lines\":[");
    for (size_t i = 0; i < MOST_LINES && lines[i]; i++)
        add_text(json, "%s%d", i ? "," : "", lines[i]);
    add_text(json, "]");
}

/* Without the ending of the last. */
static void write_sentences(struct text *json, struct text *text) {
    if (text->size > 0) text->data[text->size - 1] = '\0';
    write_text(json, "text", text);
}

static void write_findings(struct text *json, const struct judgement *judgement) {
    add_text(json, ",\"findings\":[");
    FOR_EACH_FINDING(&judgement->findings, finding) {
        struct text text = {0};
        add_text(json, "%s{\"topic\":\"%s\"", finding > judgement->findings.at ? "," : "",
                 finding_topic(finding));
        write_string(json, "name", finding_name(finding));
        write_string(json, "basis", finding->is_inferred ? "inferred" : "seen");
        write_lines(json, finding->lines);
        word_in_full(&text, finding, judgement->report);
        write_sentences(json, &text);
        if (finding->example.run) write_run(json, finding->example.run);
        add_text(json, "}");
    }
    add_text(json, "]");
}

static void write_output(struct text *json, const struct judgement *judgement) {
    enum { MOST_PRINTED = 44 };
    const struct report *report = judgement->report;
    struct text text = {0};
    for (const struct run *run = report->given; run; run = run->later) {
        add_output(&text, run->outcome.output, 0, "");
        add_trace(&text, &run->outcome, judgement->solution);
    }
    if (!report->given && report->failure) {
        add_output(&text, report->failure->outcome.output, MOST_PRINTED, "");
        add_trace(&text, &report->failure->outcome, judgement->solution);
    }
    if (report->verdict == COMPILE_ERROR) word_compile_error(&text, judgement);
    write_text(json, "output", &text);
}

static void write_warnings(struct text *json, const struct warnings *warnings) {
    for (size_t i = 0; i < warnings->count; i++) {
        add_text(json, "%s{\"line\":%d", i ? "," : ",\"warnings\":[", warnings->at[i].line);
        write_string(json, "text", warnings->at[i].message);
        add_text(json, i + 1 < warnings->count ? "}" : "}]");
    }
}

static void write_search(struct text *json, const struct judgement *judgement) {
    static const char *const names[] = {[NO_DEPARTURE] = "none",
                                        [MISSED_STEP] = "missed",
                                        [ILLEGAL_STEP] = "illegal",
                                        [SINGLE_CELLS] = "not-poses"};
    const struct watched *watched = judgement->watched;
    if (!watched || (watched->source != FROM_QUEUE && watched->source != FROM_CALLS)) return;
    struct text text = {0};
    add_text(json, ",\"search\":{\"departure\":\"%s\"", names[watched->departure]);
    write_lines(json, watched->lines);
    for (size_t i = 0; i < watched->fault_count; i++)
        word_heading(&text, &watched->faults[i], judgement->report);
    word_right_moves(&text, watched);
    write_sentences(json, &text);
    add_text(json, "}");
}

static void write_repair(struct text *json, const struct judgement *judgement) {
    const struct repair *repair = judgement->repair;
    add_text(json, ",\"repair\":{\"lines\":[");
    for (size_t i = 0; i < repair->line_count; i++)
        add_text(json, i ? ",%d" : "%d", repair->lines[i]);
    add_text(json, "],\"changes\":1");
    if (judgement->shows_change) {
        struct text diff = {0};
        add_unified_diff(&diff, judgement->solution->file, repair->file, judgement->solution->path);
        add_text(json, ",\"diff\":");
        add_json_bytes(json, diff.data);
        release_text(&diff);
    }
    add_text(json, "}");
}

static void write_pace(struct text *json, const struct report *report) {
    add_text(json, ",\"seconds\":%.6f", longest_time(report));
    for (size_t i = 0; i < report->timing_count; i++) {
        const struct timing *timing = &report->timings[i];
        add_text(json, "%s{\"side\":%d,\"seconds\":%.6f}", i ? "," : ",\"growth\":[", timing->side,
                 timing->seconds);
    }
    if (report->timing_count > 0) add_text(json, "]");
}

void add_report_members(struct text *json, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    struct text text = {0};
    add_text(json, "\"verdict\":\"%s\",\"passed\":%d", verdict_name(report->verdict),
             report->passed);
    if (report->verdict == ACCEPTED && report->slowest) write_pace(json, report);
    if (failure && report->has_maze) {
        write_run(json, failure);
        add_text(json, ",\"passes_alone\":%s", report->passes_alone ? "true" : "false");
    }
    if (report->earlier) write_maze(json, "earlier_maze", report->earlier->maze);
    if (report->verdict != ACCEPTED) {
        if (failure)
            word_outcome(&text, &failure->outcome, report);
        else
            add_text(&text, "took more than %g s in all", report->total_seconds);
        write_text(json, "detail", &text);
    }
    if (report->verdict != ACCEPTED || report->given) write_output(json, judgement);
    if (report->verdict != ACCEPTED) write_findings(json, judgement);
    if (failing_line(judgement)) add_text(json, ",\"line\":%d", failing_line(judgement));
    write_search(json, judgement);
    if (has_repair(judgement)) write_repair(json, judgement);
    if (report->verdict != ACCEPTED) write_warnings(json, &judgement->warnings);
    word_refusal_in_full(&text, &judgement->refusal, true);
    word_remarks(&text, judgement);
    word_unsafe_repair(&text, judgement);
    if (text.size > 0) write_text(json, "notes", &text);
}

void add_score_members(struct text *json, const struct score *score) {
    const int *points = score->points;
    add_text(json, "\"score\":%d,", score->total);
    add_text(json, "\"points\":{\"slides\":%d,\"rotations\":%d,\"no_route\":%d,\"size\":%d},",
             points[SLIDES_GROUP], points[ROTATIONS_GROUP], points[NO_ROUTE_GROUP],
             points[SIZE_GROUP]);
}
