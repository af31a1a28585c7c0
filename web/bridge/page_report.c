/* A report's blocks as JSON, in both languages. web/src/judge/protocol.ts has its shape. */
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
static void add_watched(struct text *json, const struct departure *seen) {
    add_text(json, ",\"watched\":{\"departure\":\"%s\",\"finding\":", departure_name(seen->kind));
    add_sighting(json, (struct sighting){seen->pose, seen->from, seen->line});
    add_text(json, ",\"sightings\":[");
    for (size_t i = 0; i < seen->sighting_count; i++) {
        if (i > 0) add_text(json, ",");
        add_sighting(json, seen->sightings[i]);
    }
    add_text(json, "]}");
}

/* The route up to the move that goes wrong, and where that one leads. */
static void add_example(struct text *json, const struct example *example,
                        const struct departure *seen, bool in_chinese) {
    enum highlight highlight = example->highlight;
    struct scene scene = example_scene(example, in_chinese);
    add_text(json, ",\"caption\":"); /* the board has its own words for the right route */
    add_json_string(json, highlight == THE_RIGHT_ROUTE ? "" : string_of(&scene.caption));
    release_scene(&scene);
    add_text(json, ",\"example\":{\"moves\":\"%.*s\",\"maze\":", (int)example->move,
             example->route ? example->route : "");
    add_maze(json, example->run->maze);
    if (example->route && (highlight == THROUGH_WALL || highlight == BACKWARDS ||
                           highlight == WRONG_LANDING || highlight >= SEEN_POSE))
        add_pose_member(json, "strayed", example->landing);
    if (highlight == THROUGH_WALL || highlight == IGNORED_WALL || highlight == SEEN_AT_WALL)
        add_text(json, ",\"wall\":{\"row\":%zu,\"col\":%zu}", example->wall.row, example->wall.col);
    if (seen && example == &seen->example && seen->kind != NOT_POSES) add_watched(json, seen);
    add_text(json, "}");
}

/* Releases them. */
static void add_blocks(struct text *json, struct blocks blocks, const struct departure *seen,
                       bool in_chinese) {
    static const char *const kinds[] = {
        [HEADLINE] = "headline",   [HEADING] = "heading", [DETAIL] = "sentences",
        [SENTENCES] = "sentences", [CODE] = "code",       [DIFF] = "diff",
        [PICTURE] = "picture"};
    add_text(json, "[");
    for (const struct block *block = blocks.at; block < END_OF(blocks.at, blocks.count); block++) {
        add_text(json, "%s{\"kind\":\"%s\",\"text\":", block > blocks.at ? "," : "",
                 kinds[block->kind]);
        add_json_string(json, string_of(&block->text));
        if (block->example) add_example(json, block->example, seen, in_chinese);
        add_text(json, "}");
    }
    add_text(json, "]");
    release_blocks(&blocks);
}

typedef struct blocks wording(const struct judgement *judgement, const struct audience *audience);

static void add_in_both_languages(struct text *json, const char *key, wording *word,
                                  const struct judgement *judgement) {
    struct audience audience = {.most_printed_lines = 200};
    add_text(json, ",\"%s\":{\"en\":", key);
    add_blocks(json, word(judgement, &audience), judgement->departure, false);
    add_text(json, ",\"zh\":");
    audience.reads_chinese = true;
    add_blocks(json, word(judgement, &audience), judgement->departure, true);
    add_text(json, "}");
}

/* Those that the report quotes as the place of the fault. The editor passes over a 0. */
static void add_blamed_lines(struct text *json, const struct judgement *judgement) {
    const struct departure *seen = judgement->departure;
    const struct run *failure = judgement->report->failure;
    const struct mend *mend = judgement->mend;
    if (mend && mend->change_count)
        add_text(json, ",\"lines\":[%d,%d]", mend->changes[0].line, mend->changes[1].line);
    else if (seen)
        add_text(json, ",\"lines\":[%d,%d]", seen->line, seen->guard);
    else
        add_text(json, ",\"lines\":[%d]", failure ? failure->outcome.line : 0);
}

static void add_repair(struct text *json, struct judgement judgement) {
    add_text(json, ",\"repair\":{\"code\":");
    add_json_string(json, judgement.mend->file ? judgement.mend->file : "");
    add_in_both_languages(json, "fix", repair_blocks, &judgement);
    judgement.shows_change = false;
    add_in_both_languages(json, "hint", repair_blocks, &judgement);
    add_text(json, "}");
}

char *report_for_page(const struct judgement *judgement) {
    struct text json = {0};
    add_text(&json, "{\"summary\":{");
    add_report_members(&json, judgement);
    add_text(&json, "}");
    add_in_both_languages(&json, "blocks", report_blocks, judgement);
    add_blamed_lines(&json, judgement);
    if (judgement->mend) add_repair(&json, *judgement);
    add_text(&json, "}");
    return json.data;
}
