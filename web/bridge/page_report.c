/* A report's blocks as JSON, in both languages. web/src/judge/protocol.ts has its shape. */
#include "diagnose/watch/poses.h"
#include "export.h"
#include "present/blocks.h"
#include "present/json.h"
#include "present/wording.h"

static void add_pose_member(struct text *json, const char *key, struct loose_pose pose) {
    add_text(json, ",\"%s\":{\"row\":%d,\"col\":%d,\"vertical\":%s}", key, pose.row, pose.col,
             pose.vertical ? "true" : "false");
}

static void add_sighting(struct text *json, struct sighting sighting) {
    add_text(json, "{\"line\":%d", sighting.line);
    add_pose_member(json, "pose", sighting.pose);
    add_pose_member(json, "from", sighting.from);
    add_text(json, "}");
}

/* web/src/state/watched.ts has its shape. */
static void add_watched(struct text *json, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    bool is_missed = finding->example.highlight == SEEN_BEFORE_MOVE;
    bool is_illegal = !is_legal_step(finding->example.run->maze, sight->from, sight->pose) &&
                      sight->sighting_count > 0;
    int line = is_missed || sight->sighting_count == 0
                   ? 0
                   : sight->sightings[sight->sighting_count - 1].line;
    add_text(json, ",\"watched\":{\"departure\":\"%s\",\"finding\":",
             is_missed    ? "missed"
             : is_illegal ? "illegal"
                          : "none");
    add_sighting(json, (struct sighting){sight->pose, sight->from, line});
    add_text(json, ",\"sightings\":[");
    for (size_t i = 0; i < sight->sighting_count; i++) {
        if (i > 0) add_text(json, ",");
        add_sighting(json, sight->sightings[i]);
    }
    add_text(json, "]}");
}

/* The route up to the move that goes wrong, and where that one leads. */
static void add_example(struct text *json, const struct finding *finding, bool in_chinese) {
    const struct example *example = &finding->example;
    enum highlight highlight = example->highlight;
    struct scene scene = example_scene(example, in_chinese);
    add_text(json, ",\"caption\":"); /* the board has its own words for the right route */
    add_json_string(json, highlight == THE_RIGHT_ROUTE ? "" : string_of(&scene.caption));
    release_scene(&scene);
    add_text(json, ",\"example\":{\"moves\":\"%.*s\",\"maze\":", (int)example->move,
             example->route ? example->route : "");
    add_maze(json, example->run->maze);
    if (example->route &&
        (highlight == THROUGH_WALL || highlight == BACKWARDS || highlight == WRONG_LANDING))
        add_pose_member(json, "strayed", example->landing);
    if (highlight == THROUGH_WALL || highlight == IGNORED_WALL || highlight == SEEN_AT_WALL)
        add_text(json, ",\"wall\":{\"row\":%zu,\"col\":%zu}", example->wall.row, example->wall.col);
    if (highlight >= SEEN_POSE && finding->sight.source != FROM_TABLE) add_watched(json, finding);
    add_text(json, "}");
}

/* Releases them. */
static void add_blocks(struct text *json, struct blocks blocks, bool in_chinese) {
    static const char *const kinds[] = {
        [HEADLINE] = "headline",   [HEADING] = "heading", [DETAIL] = "sentences",
        [SENTENCES] = "sentences", [CODE] = "code",       [DIFF] = "diff",
        [PICTURE] = "picture"};
    add_text(json, "[");
    for (const struct block *block = blocks.at; block < END_OF(blocks.at, blocks.count); block++) {
        add_text(json, "%s{\"kind\":\"%s\",\"text\":", block > blocks.at ? "," : "",
                 kinds[block->kind]);
        add_json_string(json, string_of(&block->text));
        if (block->finding) add_example(json, block->finding, in_chinese);
        add_text(json, "}");
    }
    add_text(json, "]");
    release_blocks(&blocks);
}

static void add_in_both_languages(struct text *json, const char *key, report_part *word,
                                  const struct judgement *judgement) {
    struct audience audience = {.most_printed_lines = 200};
    add_text(json, ",\"%s\":{\"en\":", key);
    add_blocks(json, word(judgement, &audience), false);
    add_text(json, ",\"zh\":");
    audience.reads_chinese = true;
    add_blocks(json, word(judgement, &audience), true);
    add_text(json, "}");
}

/* Those that the report quotes as the place of the fault. The editor passes over a 0. */
static void add_blamed_lines(struct text *json, const struct judgement *judgement) {
    const struct run *failure = judgement->report->failure;
    if (has_repair(judgement)) {
        for (size_t i = 0; i < judgement->repair->line_count; i++)
            add_text(json, i ? ",%d" : ",\"lines\":[%d", judgement->repair->lines[i]);
        add_text(json, "]");
        return;
    }
    add_text(json, ",\"lines\":[%d", failure ? failure->outcome.line : 0);
    FOR_EACH_FINDING(&judgement->findings, finding) {
        for (size_t i = 0; i < MOST_LINES && finding->lines[i]; i++)
            add_text(json, ",%d", finding->lines[i]);
    }
    add_text(json, "]");
}

static void add_repair(struct text *json, struct judgement judgement) {
    add_text(json, ",\"repair\":{\"code\":");
    add_json_string(json, judgement.repair->file ? judgement.repair->file : "");
    add_in_both_languages(json, "fix", repair_blocks, &judgement);
    judgement.shows_change = false;
    add_in_both_languages(json, "hint", repair_blocks, &judgement);
    add_text(json, "}");
}

/* The page shows these two parts together. */
static struct blocks first_blocks(const struct judgement *judgement,
                                  const struct audience *audience) {
    struct blocks blocks = verdict_blocks(judgement, audience),
                  rest = finding_blocks(judgement, audience);
    for (size_t i = 0; i < rest.count; i++) APPEND(blocks.at, blocks.count, rest.at[i]);
    free(rest.at);
    return blocks;
}

char *report_for_page(const struct judgement *judgement) {
    struct text json = {0};
    add_text(&json, "{\"summary\":{");
    add_report_members(&json, judgement);
    add_text(&json, "}");
    add_in_both_languages(&json, "blocks", first_blocks, judgement);
    add_blamed_lines(&json, judgement);
    if (judgement->repair) add_repair(&json, *judgement);
    add_text(&json, "}");
    return json.data;
}
