/* A report as JSON, with its words in both languages. web/src/judge/protocol.ts has its shape. */
#include "page_report.h"
#include "present/blocks.h"
#include "present/json.h"
#include "present/wording.h"

/* The board has its own words for the right route, and for each step of a replay. */
static void add_caption(struct text *text, const struct example *example) {
    if (example->highlight == THE_RIGHT_ROUTE || example->highlight >= SEEN_POSE) return;
    struct scene scene = example_scene(example, text->is_chinese);
    add_text(text, "%s", string_of(&scene.caption));
    release_scene(&scene);
}

static void add_blocks(struct text *json, report_part *word, struct judgement judgement,
                       bool in_chinese) {
    static const char *const kinds[] = {
        [HEADLINE] = "headline",   [HEADING] = "heading", [DETAIL] = "sentences",
        [SENTENCES] = "sentences", [CODE] = "code",       [DIFF] = "diff",
        [PICTURE] = "sentences"};
    struct audience audience = {in_chinese, .most_printed_lines = 200, .draws_tables = true};
    struct solution in_editor = *judgement.solution;
    in_editor.path = NULL;
    judgement.solution = &in_editor;
    struct blocks blocks = word(&judgement, &audience);
    add_text(json, "[");
    for (size_t i = 0; i < blocks.count; i++) {
        struct block *block = &blocks.at[i];
        if (block->kind == PICTURE) add_caption(&block->text, &block->finding->example);
        add_text(json, "%s{\"kind\":\"%s\",\"text\":", i ? "," : "", kinds[block->kind]);
        add_json_string(json, string_of(&block->text));
        if (block->finding)
            add_text(json, ",\"finding\":%td", block->finding - judgement.findings.at);
        add_text(json, "}");
    }
    add_text(json, "]");
    release_blocks(&blocks);
}

static void add_words(struct text *json, const char *key, report_part *word,
                      const struct judgement *judgement) {
    add_text(json, ",\"%s\":{\"en\":", key);
    add_blocks(json, word, *judgement, false);
    add_text(json, ",\"zh\":");
    add_blocks(json, word, *judgement, true);
    add_text(json, "}");
}

/* Up to the first 0. */
static void add_lines(struct text *json, const int *lines, size_t count) {
    add_text(json, "\"lines\":[");
    for (size_t i = 0; i < count && lines[i]; i++) add_text(json, "%s%d", i ? "," : "", lines[i]);
    add_text(json, "]");
}

/* The maze that a finding's words are about, where one maze alone shows it; or null. */
static const struct run *run_to_show(const struct report *report, const struct finding *finding) {
    if (!report->has_maze || report->passes_alone || report->given) return NULL;
    if (finding && finding->sight.run) return finding->sight.run;
    return finding && finding->example.run ? finding->example.run : report->failure;
}

/* The verdict is shown as a finding is. */
static void add_evidence(struct text *json, const struct judgement *judgement,
                         const struct watch *watch, const struct finding *finding) {
    const struct run *run = run_to_show(judgement->report, finding);
    add_text(json, "{");
    if (finding)
        add_lines(json, finding->lines, MOST_LINES);
    else
        add_lines(json, (int[]){failing_line(judgement)}, 1);
    if (run) add_example(json, watch, run, finding);
    add_text(json, "}");
}

static void add_move(struct text *json, const struct judgement *judgement, bool vertical,
                     enum move move) {
    const struct watched *watched = judgement->watched;
    const struct finding *blaming = NULL;
    bool is_right =
        judgement->report->verdict == ACCEPTED || (watched && watched->is_right[vertical][move]);
    FOR_EACH_FINDING(&judgement->findings, finding) {
        if (!blaming && finding->sight.blames_move[vertical][move]) blaming = finding;
        if (finding->is_inferred && finding->edit.moves >> move & 1) is_right = false;
    }
    add_text(json, "{\"vertical\":%s,\"move\":\"%c\",", vertical ? "true" : "false",
             letter_of(move, vertical));
    if (blaming)
        add_text(json, "\"state\":\"faulty\",\"finding\":%td}", blaming - judgement->findings.at);
    else
        add_text(json, "\"state\":\"%s\"}", is_right ? "right" : "notSeen");
}

static void add_moves_member(struct text *json, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    bool has_run = !report->given && (report->has_maze || !report->failure);
    add_text(json, ",\"moves\":[");
    for (int i = 0; has_run && i < 6; i++) {
        if (i > 0) add_text(json, ",");
        add_move(json, judgement, i / 3, (enum move)(i % 3));
    }
    add_text(json, "]");
}

static void add_repair(struct text *json, struct judgement judgement) {
    const struct repair *repair = judgement.repair;
    add_text(json, ",\"repair\":{");
    add_lines(json, repair->lines, repair->line_count);
    add_text(json, ",\"code\":");
    add_json_string(json, repair->file ? repair->file : "");
    add_words(json, "fix", repair_blocks, &judgement);
    judgement.shows_change = false;
    add_words(json, "hint", repair_blocks, &judgement);
    add_text(json, "}");
}

char *report_for_page(const struct judgement *judgement, const struct watch *watch) {
    struct text json = {0};
    add_text(&json, "{\"summary\":{");
    add_report_members(&json, judgement);
    add_text(&json, "}");
    add_words(&json, "verdict", verdict_blocks, judgement);
    add_words(&json, "details", finding_blocks, judgement);
    add_text(&json, ",\"failure\":");
    add_evidence(&json, judgement, watch, NULL);
    add_text(&json, ",\"findings\":[");
    FOR_EACH_FINDING(&judgement->findings, finding) {
        if (finding > judgement->findings.at) add_text(&json, ",");
        add_evidence(&json, judgement, watch, finding);
    }
    add_text(&json, "]");
    add_moves_member(&json, judgement);
    if (judgement->repair) add_repair(&json, *judgement);
    add_text(&json, "}");
    return json.data;
}
