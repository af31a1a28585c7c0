#include "report/json.h"
#include "report/output.h"
#include "support/messages.h"
#include "support/quoting.h"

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

static void write_string(FILE *out, const char *key, const char *value) {
    fprintf(out, ",\"%s\":", key);
    write_json_string(out, value);
}

/* Releases the text. */
static void write_text(FILE *out, const char *key, struct text *text) {
    require_memory(!text->has_failed);
    write_string(out, key, string_of(text));
    release_text(text);
}

static void write_maze(FILE *out, const char *key, const snakemaze_maze *maze) {
    struct text text = {0};
    add_maze(&text, maze);
    require_memory(!text.has_failed);
    fprintf(out, ",\"%s\":%s", key, string_of(&text));
    release_text(&text);
}

static void write_run(FILE *out, const struct run *run) {
    write_maze(out, "maze", run->maze);
    fprintf(out, ",\"expected\":%d", run->expected);
    if (run->outcome.ending == ANSWERED) fprintf(out, ",\"got\":%lld", run->outcome.answer);
}

static void write_mistake(FILE *out, const struct report *report) {
    for (size_t i = 0; i < report->finding_count; i++) {
        for (size_t k = 0; k < COUNT_OF(MISTAKES); k++) {
            if (strcmp(finding_name(&report->findings[i], report), MISTAKES[k][0]) != 0) continue;
            write_string(out, "mistake", MISTAKES[k][0]);
            write_string(out, "cause", MISTAKES[k][1]);
            return;
        }
    }
}

static void write_findings(FILE *out, const struct report *report) {
    fputs(",\"findings\":[", out);
    for (size_t i = 0; i < report->finding_count; i++) {
        const struct finding *finding = &report->findings[i];
        struct text text = {0};
        fprintf(out, "%s{\"topic\":\"%s\"", i ? "," : "", finding_topic(finding));
        write_string(out, "name", finding_name(finding, report));
        word_finding(&text, finding, report);
        add_text(&text, ".\n");
        word_advice(&text, finding, report);
        if (text.data) text.data[text.size - 1] = '\0';
        write_text(out, "text", &text);
        if (finding->example.run) write_run(out, finding->example.run);
        fputc('}', out);
    }
    fputc(']', out);
}

static void write_output(FILE *out, const struct session *session) {
    enum { MOST_LINES = 44 };
    const struct report *report = session->report;
    struct text text = {0};
    for (const struct run *run = report->given; run; run = run->later) {
        add_output(&text, run->outcome.output, 0, "");
        add_trace(&text, &run->outcome, session->solution);
    }
    if (!report->given && report->failure) {
        add_output(&text, report->failure->outcome.output, MOST_LINES, "");
        add_trace(&text, &report->failure->outcome, session->solution);
    }
    write_text(out, "output", &text);
}

void write_report_members(FILE *out, const struct session *session) {
    const struct report *report = session->report;
    const struct run *failure = report->failure;
    struct text text = {0};
    /* "skipped" is always 0. Scripts may read it, so it stays. */
    fprintf(out, "\"verdict\":\"%s\",\"passed\":%d,\"skipped\":0", verdict_name(report->verdict),
            report->passed);
    if (failure && report->has_maze) {
        write_run(out, failure);
        fprintf(out, ",\"passes_alone\":%s", report->passes_alone ? "true" : "false");
    }
    if (report->earlier) write_maze(out, "earlier_maze", report->earlier->maze);
    write_mistake(out, report);
    if (report->verdict != ACCEPTED) {
        if (failure)
            word_outcome(&text, &failure->outcome, report);
        else
            add_text(&text, "took more than %g s in all", report->total_seconds);
        write_text(out, "detail", &text);
    }
    if (report->verdict != ACCEPTED || report->given) write_output(out, session);
    if (report->verdict != ACCEPTED) write_findings(out, report);
    if (failure && failure->outcome.line) fprintf(out, ",\"line\":%d", failure->outcome.line);
    word_remarks(&text, &session->remarks);
    if (text.size > 0) write_text(out, "notes", &text);
}
