#include "submission/view.h"
#include "draw/svg.h"
#include "present/wording.h"
#include "report/explanation.h"
#include "report/wrap.h"
#include "run/disk.h"
#include "run/workspace.h"
#include "support/files.h"

#include <unistd.h>

struct writer {
    struct text *json;
    struct text text; /* of the next string */
    const struct judgement *judgement;
    FILE *printed; /* stands in for standard output, where pictures are drawn */
};

static report_part *const PARTS[] = {verdict_blocks, finding_blocks, repair_blocks};

/* Makes a member of the text so far, with a comma after it. */
static void end_string(struct writer *w, const char *key) {
    add_text(w->json, "\"%s\":", key);
    add_json_string(w->json, string_of(&w->text));
    add_text(w->json, ",");
    release_text(&w->text);
}

/* Ends a list or an object, whose last comma must go. */
static void close_with(struct writer *w, const char *ending) {
    if (w->json->data[w->json->size - 1] == ',') w->json->size--;
    add_text(w->json, "%s", ending);
}

static void end_printing(struct writer *w, const char *key) {
    fflush(stdout);
    clearerr(w->printed);
    add_rest_of_file(&w->text, w->printed);
    end_string(w, key);
}

static void write_picture(struct writer *w, struct example example) {
    if (example.highlight == NO_HIGHLIGHT) example.highlight = THE_RIGHT_ROUTE;
    struct scene scene = example_scene(&example, w->text.is_chinese);
    add_text(w->json, "\"picture\":{\"side\":%d,", side_of(example.run->maze));
    draw_svg_board(&scene);
    end_printing(w, "svg");
    say(&w->text, "On this maze ", "在这个迷宫上，");
    word_example_run(&w->text, example.run, w->judgement->report);
    say(&w->text, ". ", "。");
    if (example.highlight != THE_RIGHT_ROUTE)
        add_text(&w->text, "%s", string_of(&scene.caption));
    else if (!scene.is_stuck)
        say(&w->text, "The picture shows a shortest route.", "图中是一条最短路线。");
    end_string(w, "caption");
    close_with(w, "},");
    release_scene(&scene);
}

/* It says how the solution fails, and not why. */
static bool is_symptom(const struct finding *finding) {
    if (finding->kind == CRASH) return finding->example.run->outcome.error_kind == OTHER_ERROR;
    return finding->kind >= ONE_ANSWER && finding->kind <= EVEN_WITHOUT_ROTATIONS;
}

/* In the order of the judge's own. */
static void write_findings(struct writer *w) {
    add_text(w->json, "\"findings\":[");
    FOR_EACH_FINDING(&w->judgement->findings, finding) {
        struct finding as_if_seen = *finding;
        as_if_seen.is_inferred = false;
        add_text(w->json, "{\"is_symptom\":%s,", is_symptom(finding) ? "true" : "false");
        word_finding(&w->text, finding);
        end_string(w, "phrase");
        word_finding(&w->text, &as_if_seen);
        end_string(w, "mistake");
        if (finding->example.run) write_picture(w, finding->example);
        close_with(w, "},");
    }
    close_with(w, "],");
}

static void write_blocks(struct writer *w, const struct audience *audience) {
    static const char *const kinds[] = {
        [HEADLINE] = "headline",   [HEADING] = "heading", [DETAIL] = "sentences",
        [SENTENCES] = "sentences", [CODE] = "code",       [DIFF] = "diff",
        [PICTURE] = "sentences"};
    struct judgement for_teacher = *w->judgement;
    for_teacher.shows_change = true;
    add_text(w->json, "\"blocks\":[");
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        struct blocks blocks = PARTS[i](&for_teacher, audience);
        for (size_t k = 0; k < blocks.count; k++) {
            const struct block *block = &blocks.at[k];
            add_text(w->json, "{\"kind\":\"%s\",", kinds[block->kind]);
            add_text(&w->text, "%s", string_of(&block->text));
            end_string(w, "text");
            if (block->kind == PICTURE) write_picture(w, block->finding->example);
            close_with(w, "},");
        }
        release_blocks(&blocks);
    }
    close_with(w, "],");
}

/* The detail under a heading says how to mend the mistake. It may also be what names the maze of
 * a picture, which must then go with it. */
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

static void write_for_student(struct writer *w, const struct audience *audience) {
    enum { WIDTH = 80 };
    struct screen screen = {WIDTH, .height = WIDTH, .wants_chinese = audience->reads_chinese};
    unsetenv("COLUMNS"); /* the teacher's terminal has no bearing on this text */
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        struct blocks blocks = PARTS[i](w->judgement, audience);
        drop_advice(&blocks, w->judgement->report);
        print_blocks(&blocks, &screen);
        release_blocks(&blocks);
    }
    end_printing(w, "for_student");
}

static const char *name_search(const struct judgement *judgement) {
    if (judgement->is_unsafe_to_alter) return "unsafe";
    return judgement->repair ? "done" : "none";
}

static void write_view(struct writer *w, const struct session *session) {
    static const char *const caps[] = {[NO_CAP] = "none",
                                       [CAP_FOR_ONE_ANSWER] = "one-answer",
                                       [CAP_FOR_IGNORING_WALLS] = "ignores-walls"};
    const struct score *score = &w->judgement->report->score;
    struct audience audience = {w->text.is_chinese, .most_printed_lines = 6};
    add_text(w->json, "{\"cap\":\"%s\",\"search_for_repair\":\"%s\",", caps[score->cap],
             name_search(w->judgement));
    add_text(w->json, "\"has_unrun_cases\":%s,", score->has_unrun_cases ? "true" : "false");
    add_text(w->json, "\"is_from_unseen_cases\":%s,",
             score->is_from_unseen_cases ? "true" : "false");
    add_text(&w->text, "%s", string_of(&session->started_program));
    end_string(w, "started_program");
    word_refusal(&w->text, &w->judgement->refusal);
    end_string(w, "refusal");
    write_findings(w);
    write_blocks(w, &audience);
    write_for_student(w, &audience);
    draw_svg_shapes();
    end_printing(w, "shapes");
    close_with(w, "}");
}

bool add_view(struct text *json, const struct session *session, bool in_chinese) {
    char folder[PATH_MAX], path[PATH_MAX];
    if (!make_folder(folder)) return false;
    struct writer w = {json, {.is_chinese = in_chinese}, &session->judgement};
    int real_output = dup(STDOUT_FILENO);
    if (join_path(path, folder, "printed") && freopen(path, "w", stdout))
        w.printed = fopen(path, "r");
    if (w.printed) write_view(&w, session);
    bool is_written = w.printed && !ferror(stdout);
    if (!is_written) report_write_failure(folder);
    if (w.printed) fclose(w.printed);
    dup2(real_output, STDOUT_FILENO);
    close(real_output);
    return is_written;
}
