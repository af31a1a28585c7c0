#include "present/json.h"
#include "present/diff.h"
#include "present/wording.h"

/* Scripts may match `mistake` and `cause`, so these pairs never change. */
static const char *const MISTAKES[][2] = {
    {"diagonal", "a rotation ignores the diagonal cell"},
    {"diagonal-counterclockwise", "a counterclockwise rotation ignores the diagonal cell"},
    {"diagonal-clockwise", "a clockwise rotation ignores the diagonal cell"},
    {"rotation-head", "a rotation ignores the cell where the head lands"},
    {"up-or-left", "the snake moves up or left"},
    {"visited-orientation",
     "the visited set ignores orientation, or rotations are never completed"},
    {"vertical-finish", "a vertical finish is accepted"},
    {"no-sideways", "the snake never slides sideways"},
    {"goal-before-walls", "the goal is tested before the walls"},
    {"head-only", "a slide checks the head's new cell but not the tail's"},
    {"tail-only", "a slide checks the tail's new cell but not the head's"},
    {"free-rotation", "rotations are not counted"},
    {"off-by-one", "the count is one too high"},
    {"no-route-zero", "a maze with no route gives 0"},
    {"key-collision", "two poses share one key in the visited set"},
    {"narrow-integer", "the count of moves overflows a narrow integer"},
    {"empty-queue", "it fails when the queue runs empty"},
    {"fixed-size", "a fixed array or a narrow integer gives out on large mazes"},
    {"leftover-state", "state left from an earlier case"},
};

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

static void write_mistake(struct text *json, const struct report *report) {
    for (size_t i = 0; i < report->finding_count; i++) {
        for (size_t k = 0; k < COUNT_OF(MISTAKES); k++) {
            if (strcmp(finding_name(&report->findings[i], report), MISTAKES[k][0]) != 0) continue;
            write_string(json, "mistake", MISTAKES[k][0]);
            write_string(json, "cause", MISTAKES[k][1]);
            return;
        }
    }
}

static void write_findings(struct text *json, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    add_text(json, ",\"findings\":[");
    for (size_t i = 0; i < report->finding_count; i++) {
        const struct finding *finding = &report->findings[i];
        struct text text = {0};
        add_text(json, "%s{\"topic\":\"%s\"", i ? "," : "", finding_topic(finding));
        write_string(json, "name", finding_name(finding, report));
        word_finding(&text, finding, report);
        add_text(&text, ".\n");
        if (!judgement->departure || finding->kind == EDITED_RULES)
            word_advice(&text, finding, report);
        if (text.data) text.data[text.size - 1] = '\0';
        write_text(json, "text", &text);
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

static void write_search(struct text *json, const struct departure *seen) {
    struct text text = {0};
    add_text(json, ",\"search\":{\"departure\":\"%s\",\"lines\":[", departure_name(seen->kind));
    for (size_t i = 0; i < MOST_LINES && seen->lines[i]; i++)
        add_text(json, "%s%d", i ? "," : "", seen->lines[i]);
    add_text(json, "]");
    word_departure(&text, seen);
    word_departure_detail(&text, seen);
    text.data[text.size - 1] = '\0';
    write_text(json, "text", &text);
    add_text(json, "}");
}

static void write_repair(struct text *json, const struct judgement *judgement) {
    const struct mend *mend = judgement->mend;
    int first = mend->changes[0].line, last = mend->changes[mend->change_count - 1].line;
    add_text(json, ",\"repair\":{\"lines\":[%d", first);
    if (last != first) add_text(json, ",%d", last);
    add_text(json, "],\"changes\":%zu", mend->change_count);
    if (judgement->shows_change) {
        struct text diff = {0};
        add_unified_diff(&diff, judgement->solution->file, mend->file, judgement->solution->path);
        write_text(json, "diff", &diff);
    }
    add_text(json, "}");
}

void add_report_members(struct text *json, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    struct text text = {0};
    /* "skipped" is always 0. Scripts may read it, so it stays. */
    add_text(json, "\"verdict\":\"%s\",\"passed\":%d,\"skipped\":0", verdict_name(report->verdict),
             report->passed);
    if (failure && report->has_maze) {
        write_run(json, failure);
        add_text(json, ",\"passes_alone\":%s", report->passes_alone ? "true" : "false");
    }
    if (report->earlier) write_maze(json, "earlier_maze", report->earlier->maze);
    write_mistake(json, report);
    if (report->verdict != ACCEPTED) {
        if (failure)
            word_outcome(&text, &failure->outcome, report);
        else
            add_text(&text, "took more than %g s in all", report->total_seconds);
        write_text(json, "detail", &text);
    }
    if (report->verdict != ACCEPTED || report->given) write_output(json, judgement);
    if (report->verdict != ACCEPTED) write_findings(json, judgement);
    if (failure && failure->outcome.line) add_text(json, ",\"line\":%d", failure->outcome.line);
    if (judgement->departure) write_search(json, judgement->departure);
    if (judgement->mend && judgement->mend->change_count) write_repair(json, judgement);
    if (report->verdict != ACCEPTED) write_warnings(json, &judgement->warnings);
    word_refusal_in_full(&text, &judgement->refusal, true);
    word_remarks(&text, judgement);
    word_unsafe_repair(&text, judgement);
    if (text.size > 0) write_text(json, "notes", &text);
}
