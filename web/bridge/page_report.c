/* A report as JSON, with its words in both languages. web/src/judge/protocol.ts has its shape. */
#include "page_report.h"
#include "present/blocks.h"
#include "present/json.h"
#include "present/wording.h"

/* The board has its own words for the right route, and for each step of a replay. */
static void add_caption(struct text *text, const struct example *example) {
    if (example->highlight == THE_RIGHT_ROUTE || shows_seen_pose(example)) return;
    struct scene scene = example_scene(example, text->is_chinese);
    add_text(text, "%s", string_of(&scene.caption));
    release_scene(&scene);
}

static void put_finding_index(struct text *json, const struct judgement *judgement,
                              const struct finding *finding) {
    put_integer(json, "finding", finding - judgement->findings.at);
}

/* `judgement` is a copy, so that its solution can lose the path that an editor does not have. */
static void put_blocks(struct text *json, report_part *part, struct judgement judgement,
                       bool in_chinese) {
    struct audience audience = {.reads_chinese = in_chinese,
                                .most_printed_lines = 200,
                                .draws_tables = true,
                                .draws_failing_maze = true};
    struct solution in_editor = *judgement.solution;
    in_editor.path = NULL;
    judgement.solution = &in_editor;
    struct blocks blocks = part(&judgement, &audience);
    open_array(json, in_chinese ? "zh" : "en");
    for (size_t i = 0; i < blocks.count; i++) {
        struct block *block = &blocks.at[i];
        if (block->kind == PICTURE) add_caption(&block->text, &block->finding->example);
        open_object(json, NULL);
        put_string(json, "kind", block_kind_name(block->kind));
        put_string(json, "text", string_of(&block->text));
        if (block->finding) put_finding_index(json, &judgement, block->finding);
        close_object(json);
    }
    close_array(json);
    release_blocks(&blocks);
}

static void put_in_both_languages(struct text *json, const char *key, report_part *part,
                                  const struct judgement *judgement) {
    open_object(json, key);
    put_blocks(json, part, *judgement, false);
    put_blocks(json, part, *judgement, true);
    close_object(json);
}

/* The maze that a finding's words are about, where one maze alone shows it; or null. */
static const struct run *run_to_show(const struct report *report, const struct finding *finding) {
    if (!report->has_maze || report->passes_alone || report->given) return NULL;
    if (finding && finding->sight.repeating_run) return finding->sight.repeating_run;
    return finding && finding->example.run ? finding->example.run : report->failure;
}

/* What a finding points to; or with none, the verdict. */
static void put_evidence(struct text *json, const char *key, const struct judgement *judgement,
                         const struct watch *watch, const struct finding *finding) {
    const struct run *run = run_to_show(judgement->report, finding);
    open_object(json, key);
    if (finding)
        put_lines(json, finding->lines, MOST_LINES);
    else
        put_lines(json, (int[]){failing_line(judgement)}, 1);
    if (run) put_example(json, watch, run, finding);
    close_object(json);
}

/* The first that saw the move go wrong, or null. */
static const struct finding *finding_that_blames(const struct judgement *judgement, bool vertical,
                                                 enum move move) {
    FOR_EACH_FINDING(&judgement->findings, finding) {
        if (finding->sight.blames_move[vertical][move]) return finding;
    }
    return NULL;
}

static bool is_move_right(const struct judgement *judgement, bool vertical, enum move move) {
    FOR_EACH_FINDING(&judgement->findings, finding) {
        bool suspects_move = finding->is_inferred && (finding->edit.moves >> move & 1);
        if (suspects_move) return false;
    }
    if (judgement->report->verdict == ACCEPTED) return true;
    return judgement->watched && judgement->watched->is_right[vertical][move];
}

static void put_move(struct text *json, const struct judgement *judgement, bool vertical,
                     enum move move) {
    const char letter[] = {letter_of(move, vertical), '\0'};
    const struct finding *blaming = finding_that_blames(judgement, vertical, move);
    open_object(json, NULL);
    put_bool(json, "vertical", vertical);
    put_string(json, "move", letter);
    if (blaming) {
        put_string(json, "state", "faulty");
        put_finding_index(json, judgement, blaming);
    } else {
        put_string(json, "state", is_move_right(judgement, vertical, move) ? "right" : "notSeen");
    }
    close_object(json);
}

static void put_moves(struct text *json, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    bool has_met_list = !report->given && (report->has_maze || !report->failure);
    open_array(json, "moves");
    if (has_met_list) {
        for (enum move move = LENGTHWISE; move <= ROTATION; move++)
            put_move(json, judgement, false, move);
        for (enum move move = LENGTHWISE; move <= ROTATION; move++)
            put_move(json, judgement, true, move);
    }
    close_array(json);
}

static void put_repair(struct text *json, const struct judgement *judgement) {
    const struct repair *repair = judgement->repair;
    struct judgement as_hint = *judgement;
    as_hint.shows_change = false;
    open_object(json, "repair");
    put_lines(json, repair->lines, repair->line_count);
    put_string(json, "code", repair->file ? repair->file : "");
    put_in_both_languages(json, "fix", repair_blocks, judgement);
    put_in_both_languages(json, "hint", repair_blocks, &as_hint);
    close_object(json);
}

char *report_for_page(const struct judgement *judgement, const struct watch *watch) {
    struct text json = {0};
    open_object(&json, NULL);
    open_object(&json, "summary");
    put_report_members(&json, judgement);
    close_object(&json);
    put_in_both_languages(&json, "verdict", verdict_blocks, judgement);
    put_in_both_languages(&json, "details", finding_blocks, judgement);
    put_evidence(&json, "failure", judgement, watch, NULL);
    open_array(&json, "findings");
    FOR_EACH_FINDING(&judgement->findings, finding) {
        put_evidence(&json, NULL, judgement, watch, finding);
    }
    close_array(&json);
    put_moves(&json, judgement);
    if (judgement->repair) put_repair(&json, judgement);
    close_object(&json);
    return json.data;
}
