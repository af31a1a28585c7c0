#include "page_report.h"
#include "present/moves.h"
#include "report/json.h"
#include "report/output.h"
#include "support/messages.h"
#include "support/quoting.h"

/* Releases the text, and follows it with a comma. */
static void write_field(FILE *out, const char *key, struct text *text) {
    fprintf(out, "\"%s\":", key);
    write_json_string(out, string_of(text));
    fputc(',', out);
    release_text(text);
}

static void write_pose(FILE *out, const char *key, long row, long col, bool vertical) {
    fprintf(out, "\"%s\":{\"row\":%ld,\"col\":%ld,\"vertical\":%s},", key, row, col,
            vertical ? "true" : "false");
}

/* The route up to the move that goes wrong, and where that one leads. */
static void write_example(FILE *out, const struct example *example) {
    struct text text = {0};
    enum highlight highlight = example->highlight;
    fputs("\"example\":{", out);
    add_bytes(&text, example->route ? example->route : "", example->route ? example->move : 0);
    write_field(out, "moves", &text);
    if (example->route &&
        (highlight == THROUGH_WALL || highlight == BACKWARDS || highlight == WRONG_LANDING))
        write_pose(out, "strayed", example->landing.row, example->landing.col,
                   example->landing.vertical);
    if (highlight == THROUGH_WALL || highlight == IGNORED_WALL)
        write_pose(out, "wall", (long)example->wall.row, (long)example->wall.col, false);
    add_maze(&text, example->run->maze);
    fprintf(out, "\"maze\":%s},", string_of(&text));
    release_text(&text);
}

static void write_finding(FILE *out, struct text *text, const struct finding *finding,
                          const struct report *report) {
    const struct example *example = &finding->example;
    fputc('{', out);
    word_heading(text, finding, report);
    write_field(out, "heading", text);
    word_advice(text, finding, report);
    write_field(out, "advice", text);
    if (example->run) {
        struct scene scene;
        require_memory(example_scene(&scene, example, text->is_chinese) == SNAKEMAZE_OK);
        if (report->finding_count > 1) {
            say(text, "On its maze, ", "在它的迷宫上，");
            word_run(text, example->run, report);
            say(text, ". ", "。");
        }
        if (example->highlight != THE_RIGHT_ROUTE) add_text(text, "%s", string_of(&scene.caption));
        write_field(out, "caption", text);
        release_scene(&scene);
        write_example(out, example);
    }
    fprintf(out, "\"topic\":\"%s\"}", finding_topic(finding));
}

static void write_in_language(FILE *out, const struct session *session, bool in_chinese) {
    enum { MOST_PRINTED_LINES = 200 };
    const struct report *report = session->report;
    const struct run *run = report->failure ? report->failure : report->given;
    struct text text = {.is_chinese = in_chinese};
    fprintf(out, "\"%s\":{", in_chinese ? "zh" : "en");
    word_verdict(&text, report);
    if (report->given && !report->failure) {
        say(&text, "Here ", "在这个迷宫上，");
        word_run(&text, run, report);
        say(&text, ".", "。");
    }
    write_field(out, "headline", &text);
    if (run) add_trace(&text, &run->outcome, session->solution);
    write_field(out, "trace", &text);
    if (run) add_output(&text, run->outcome.output, MOST_PRINTED_LINES, "");
    write_field(out, "printed", &text);
    word_evidence(&text, report);
    word_remarks(&text, &session->remarks);
    write_field(out, "remarks", &text);
    fputs("\"findings\":[", out);
    for (size_t i = 0; i < report->finding_count; i++) {
        if (i > 0) fputc(',', out);
        write_finding(out, &text, &report->findings[i], report);
    }
    fputs("]},", out);
}

char *report_for_page(const struct session *session) {
    char *json = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&json, &size);
    if (!out) return NULL;
    fputc('{', out);
    write_in_language(out, session, false);
    write_in_language(out, session, true);
    fputs("\"summary\":{", out);
    write_report_members(out, session);
    fputs("}}", out);
    return fclose(out) == 0 ? json : NULL;
}
