#include "class/marking.h"
#include "class/choice.h"
#include "class/feedback.h"
#include "class/helpers.h"
#include "draw/svg.h"
#include "judge/points.h"
#include "present/json.h"
#include "present/wording.h"
#include "run/backstop.h"
#include "run/session.h"
#include "support/messages.h"

void word_grading_rule(struct text *text) {
    SAY(text,
        "The score, out of 100, is for right answers: %d for mazes that need only slides, %d for "
        "rotations, %d for no route and %d for large mazes. Code that ignores the walls scores at "
        "most %d. ",
        "得分满分为 100，按答案计算：只需平移的迷宫 %d 分，需要旋转的 %d 分，无解的 %d 分，大迷宫 "
        "%d 分。无视障碍的代码最多得 %d 分。",
        GROUP_WEIGHTS[SLIDES_GROUP], GROUP_WEIGHTS[ROTATIONS_GROUP], GROUP_WEIGHTS[NO_ROUTE_GROUP],
        GROUP_WEIGHTS[SIZE_GROUP], MOST_POINTS_IGNORING_WALLS);
    SAY(text,
        "The grade is that percentage, raised to %d if one small change is proved to mend the "
        "code. The search can miss a change, so a grade below %d with none "
        "is flagged for review, as is every compile error.\n",
        "成绩就是这个百分比；若证实一处小改动就能改对，则至少为 %d。"
        "搜索可能有遗漏，所以没有找到改动且低于 %d 的成绩，以及所有编译错误，都会标记为待复核。\n",
        GRADE_WITH_ONE_CHANGE, GRADE_WITH_ONE_CHANGE);
}

static struct mark mark_of(const struct judgement *judgement) {
    const struct report *report = judgement->report;
    struct mark mark = {true, report->verdict, report->score, report->score};
    if (has_repair(judgement) && mark.percent < GRADE_WITH_ONE_CHANGE)
        mark.percent = GRADE_WITH_ONE_CHANGE;
    if (report->failure) mark.line = report->failure->outcome.line;
    if (has_repair(judgement)) mark.line = judgement->repair->lines[0];
    if (report->verdict != ACCEPTED)
        mark.cause_count = judgement->findings.count ? judgement->findings.count : 1;
    return mark;
}

static void word_review(struct text *text, const struct mark *mark,
                        const struct judgement *judgement, const struct program *program,
                        const struct text *doubt) {
    if (judgement->refusal.kind) {
        word_refusal(text, &judgement->refusal);
    } else if (mark->verdict == COMPILE_ERROR) {
        say(text, "it does not compile", "未能通过编译");
    } else if (judgement->is_unsafe_to_alter && mark->percent < GRADE_WITH_ONE_CHANGE) {
        SAY(text, "it is below %d%%, and is not safe to search for a repair with no sandbox",
            "低于 %d%%，且没有沙箱时搜索小改动不安全", GRADE_WITH_ONE_CHANGE);
    } else if (!judgement->repair && mark->percent < GRADE_WITH_ONE_CHANGE) {
        SAY(text, "it is below %d%%, and is not of a kind that is searched for a repair",
            "低于 %d%%，且这类代码不会搜索小改动", GRADE_WITH_ONE_CHANGE);
    } else if (mark->percent < GRADE_WITH_ONE_CHANGE) {
        SAY(text, "it is below %d%%, and no small repair was found",
            "低于 %d%%，且没有找到能改对的小改动", GRADE_WITH_ONE_CHANGE);
        if (program->file_count > 1)
            say(text, "; its helper files were not searched", "；没有搜索辅助文件");
    }
    if (doubt->size > 0)
        add_text(text, "%s%s", text->size ? pick(text, "; ", "；") : "", doubt->data);
}

/* ---- From the worker: the mark's numbers, and then a list of its strings ---- */

static void end_string(struct text *text) {
    fwrite(string_of(text), 1, text->size + 1, stdout);
    release_text(text);
}

/* The cause's phrase, its picture and that picture's caption. Returns the side of the maze. */
static int write_cause(struct text *text, const struct judgement *judgement, size_t index) {
    const struct report *report = judgement->report;
    struct example example = {report->has_maze ? report->failure : NULL, THE_RIGHT_ROUTE};
    if (index < judgement->findings.count) {
        const struct finding *finding = &judgement->findings.at[index];
        word_finding(text, finding);
        if (finding->example.run) example = finding->example;
    } else if (report->verdict == COMPILE_ERROR) {
        say(text, "it does not compile", "未能通过编译");
    } else {
        say(text, "it fails, and no cause was found", "它出错了，但没有找到原因");
    }
    end_string(text);
    if (!example.run) {
        end_string(text);
        end_string(text);
        return 0;
    }
    if (example.highlight == NO_HIGHLIGHT) example.highlight = THE_RIGHT_ROUTE;
    struct scene scene = example_scene(&example, text->is_chinese);
    draw_svg_board(&scene);
    end_string(text);
    say(text, "On this maze ", "在这个迷宫上，");
    word_run(text, example.run, report);
    say(text, ". ", "。");
    if (example.highlight != THE_RIGHT_ROUTE)
        add_text(text, "%s", string_of(&scene.caption));
    else if (!scene.is_stuck)
        say(text, "The picture shows a shortest route.", "图中是一条最短路线。");
    end_string(text);
    release_scene(&scene);
    return side_of(example.run->maze);
}

static void write_json(struct text *json, const struct judgement *judgement,
                       const struct program *program) {
    add_text(json, "\"files\":[");
    for (size_t i = 0; i < program->file_count; i++) {
        add_text(json, "%s", i ? "," : "");
        add_json_string(json, program->files[i]->handed->item->path);
    }
    add_text(json, "],");
    add_report_members(json, judgement);
    end_string(json);
}

static void write_mark(const struct judgement *judgement, const struct program *program,
                       const struct text *doubt) {
    struct mark mark = mark_of(judgement);
    struct text text = {.is_chinese = doubt->is_chinese};
    const struct item *item = program->files[0]->handed->item;
    word_review(&text, &mark, judgement, program, doubt);
    end_string(&text);
    add_text(&text, "%s", item->path);
    end_string(&text);
    write_json(&(struct text){0}, judgement, program);
    print_explanation_for_student(judgement, program, text.is_chinese);
    end_string(&text);
    for (size_t i = 0; i < mark.cause_count; i++)
        mark.causes[i].side = write_cause(&text, judgement, i);
    fwrite(&mark, sizeof mark, 1, stdout);
}

struct mark read_mark(const struct job *job) {
    struct mark mark = {
        .review = job->failure.data, .file = "", .json_members = "", .explanation = ""};
    if (job->failure.size > 0) return mark;
    const char *at = job->output.data;
    memcpy(&mark, at + job->output.size - sizeof mark, sizeof mark);
    mark.review = take_from_list(&at);
    mark.file = take_from_list(&at);
    mark.json_members = take_from_list(&at);
    mark.explanation = take_from_list(&at);
    for (struct cause *cause = mark.causes; cause < mark.causes + mark.cause_count; cause++) {
        cause->phrase = take_from_list(&at);
        cause->picture = take_from_list(&at);
        cause->caption = take_from_list(&at);
    }
    return mark;
}

/* A score of 0 may then be for want of the other file. */
static bool may_lack_helper(const struct code_file *chosen, const struct code_file *files,
                            size_t count) {
    const struct language *language = chosen->solution.language;
    for (const struct code_file *file = files; file < files + count; file++)
        if (file->solution.language == language && !may_be_solution(file) && !file->aside_words)
            return !can_have_helpers(language);
    return false;
}

static bool mark_files(const struct code_file *files, size_t count, struct text *why) {
    const struct code_file *chosen = choose_solution(files, count, why);
    if (!chosen) return false;
    struct program program = gather_program(chosen, files, count);
    struct session session = {0};
    struct judge_options options = {
        .list = STANDARD_LIST, .maze_seconds = DEFAULT_MAZE_SECONDS, .wants_score = true};
    bool is_marked = run_session(&session, &chosen->solution, &program.helpers, options);
    if (is_marked && session.judgement.report->score == 0 &&
        may_lack_helper(chosen, files, count)) {
        SAY(why, "%s fails by itself, and helper files are built only in Python, Java, C and C++",
            "%s 无法单独运行，而辅助文件只支持 Python、Java、C 和 C++", chosen->handed->name);
        is_marked = false;
    }
    if (is_marked) {
        struct text doubt = {.is_chinese = why->is_chinese};
        look_for_faults(&session);
        look_for_repair(&session, REPAIR_LINE);
        word_doubt(&doubt, chosen, session.judgement.report->verdict == ACCEPTED, files, count);
        write_mark(&session.judgement, &program, &doubt);
        release_text(&doubt);
    }
    end_session(&session);
    release_program(&program);
    return is_marked;
}

bool mark_student(const struct student *student, bool in_chinese) {
    limit_own_work(SECONDS_TO_READ);
    struct code_file *files = allocate(student->file_count, sizeof *files);
    struct text why = {.is_chinese = in_chinese};
    for (size_t i = 0; i < student->file_count; i++) read_code_file(&files[i], &student->files[i]);
    bool is_marked = mark_files(files, student->file_count, &why);
    if (why.size > 0) print_error("%s", why.data);
    for (size_t i = 0; i < student->file_count; i++) release_code_file(&files[i]);
    free(files);
    release_text(&why);
    return is_marked;
}
