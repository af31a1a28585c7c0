#include "submission/view.h"
#include "base/json.h"
#include "draw/svg.h"
#include "present/wording.h"
#include "report/explanation.h"
#include "support/width.h"

struct view {
    struct text *json;
    const struct judgement *judgement;
    bool in_chinese;
};

static report_part *const PARTS[] = {verdict_blocks, finding_blocks, repair_blocks};

/* A stream in memory, for what is drawn. */
struct drawing {
    FILE *out;
    char *text;
    size_t size;
};

static void begin_drawing(struct drawing *drawing) {
    drawing->out = open_memstream(&drawing->text, &drawing->size);
    require_memory(drawing->out);
}

/* Ends it. */
static void put_drawing(struct view *view, const char *key, struct drawing *drawing) {
    require_memory(fclose(drawing->out) == 0);
    put_string(view->json, key, drawing->text);
    free(drawing->text);
}

static void put_caption(struct view *view, const struct example *example,
                        const struct scene *scene) {
    SCOPED struct text result = {.is_chinese = view->in_chinese};
    SCOPED struct text caption = {.is_chinese = view->in_chinese};
    word_answer_in_picture(&result, example->run, view->judgement->report);
    SAY(&caption, "On this maze %s. ", "在这个迷宫上，%s。", result.data);
    if (example->highlight != THE_RIGHT_ROUTE)
        add_text(&caption, "%s", string_of(&scene->caption));
    else if (!scene->is_stuck)
        say(&caption, "The picture shows a shortest route.", "图中是一条最短路线。");
    put_string(view->json, "caption", caption.data);
}

static void put_picture(struct view *view, struct example example) {
    if (example.highlight == NO_HIGHLIGHT) example.highlight = THE_RIGHT_ROUTE;
    struct scene scene = example_scene(&example, view->in_chinese);
    open_object(view->json, "picture");
    put_integer(view->json, "side", side_of(example.run->maze));
    struct drawing board;
    begin_drawing(&board);
    draw_svg_board(board.out, &scene);
    put_drawing(view, "svg", &board);
    put_caption(view, &example, &scene);
    close_object(view->json);
    release_scene(&scene);
}

/* It says how the solution fails, and not why. */
static bool is_symptom(const struct finding *finding) {
    if (finding->kind == CRASH) return finding->example.run->outcome.error_kind == OTHER_ERROR;
    return finding->kind >= ONE_ANSWER && finding->kind <= EVEN_WITHOUT_ROTATIONS;
}

static void put_phrase(struct view *view, const char *key, const struct finding *finding) {
    SCOPED struct text phrase = {.is_chinese = view->in_chinese};
    word_finding(&phrase, finding);
    put_string(view->json, key, string_of(&phrase));
}

/* In the same order as the findings of the judge's own JSON. */
static void put_findings(struct view *view) {
    open_array(view->json, "findings");
    FOR_EACH_FINDING(&view->judgement->findings, finding) {
        struct finding as_if_seen = *finding;
        as_if_seen.is_inferred = false;
        open_object(view->json, NULL);
        put_bool(view->json, "is_symptom", is_symptom(finding));
        put_phrase(view, "phrase", finding);
        put_phrase(view, "mistake", &as_if_seen);
        if (finding->example.run) put_picture(view, finding->example);
        close_object(view->json);
    }
    close_array(view->json);
}

static void put_block(struct view *view, const struct block *block) {
    open_object(view->json, NULL);
    put_string(view->json, "kind", block_kind_name(block->kind));
    put_string(view->json, "text", string_of(&block->text));
    if (block->kind == PICTURE) put_picture(view, block->finding->example);
    close_object(view->json);
}

static void put_blocks(struct view *view, const struct audience *audience) {
    struct judgement for_teacher = *view->judgement;
    for_teacher.shows_change = true;
    open_array(view->json, "blocks");
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        struct blocks blocks = PARTS[i](&for_teacher, audience);
        for (size_t k = 0; k < blocks.count; k++) put_block(view, &blocks.at[k]);
        release_blocks(&blocks);
    }
    close_array(view->json);
}

/* The detail under a heading says how to put right the mistake. It may also be what names the maze
 * of a picture, which must then go with it. */
static void drop_advice(struct blocks *blocks, const struct report *report) {
    size_t kept = 0;
    for (size_t i = 0; i < blocks->count; i++) {
        struct block *block = &blocks->at[i];
        bool is_unexplained =
            block->kind == PICTURE && block->text.size == 0 &&
            !is_same_maze(block->finding->example.run->maze, report->failure->maze);
        if (block->kind == DETAIL || is_unexplained)
            release_text(&block->text);
        else
            blocks->at[kept++] = *block;
    }
    blocks->count = kept;
}

static void put_for_student(struct view *view, const struct audience *audience) {
    enum { WIDTH = 80 };
    struct drawing report;
    begin_drawing(&report);
    struct screen screen = {.out = report.out,
                            .width = WIDTH,
                            .height = WIDTH,
                            .wants_chinese = audience->reads_chinese};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        struct blocks blocks = PARTS[i](view->judgement, audience);
        drop_advice(&blocks, view->judgement->report);
        print_blocks(&blocks, &screen);
        release_blocks(&blocks);
    }
    put_drawing(view, "for_student", &report);
}

static const char *name_search(const struct judgement *judgement) {
    if (judgement->is_unsafe_to_alter) return "unsafe";
    return judgement->repair ? "done" : "none";
}

static void put_refusal(struct view *view) {
    SCOPED struct text phrase = {.is_chinese = view->in_chinese};
    word_refusal(&phrase, &view->judgement->refusal);
    put_string(view->json, "refusal", string_of(&phrase));
}

static void put_members(struct view *view, const struct session *session) {
    static const char *const caps[] = {[NO_CAP] = "none",
                                       [CAP_FOR_ONE_ANSWER] = "one-answer",
                                       [CAP_FOR_IGNORING_WALLS] = "ignores-walls"};
    struct text *json = view->json;
    const struct score *score = &view->judgement->report->score;
    struct audience audience = {.reads_chinese = view->in_chinese,
                                .most_printed_lines = MOST_PRINTED_LINES,
                                .draws_failing_maze = true,
                                .width_of = display_width};
    open_object(json, "view");
    put_string(json, "cap", caps[score->cap]);
    put_string(json, "search_for_repair", name_search(view->judgement));
    put_bool(json, "has_unrun_cases", score->has_unrun_cases);
    put_bool(json, "is_from_unseen_cases", score->is_from_unseen_cases);
    put_string(json, "started_program", string_of(&session->started_program));
    put_refusal(view);
    put_findings(view);
    put_blocks(view, &audience);
    put_for_student(view, &audience);
    struct drawing shapes;
    begin_drawing(&shapes);
    draw_svg_shapes(shapes.out);
    put_drawing(view, "shapes", &shapes);
    close_object(json);
}

void put_view(struct text *json, const struct session *session, bool in_chinese) {
    struct view view = {.json = json, .judgement = &session->judgement, .in_chinese = in_chinese};
    put_members(&view, session);
}
