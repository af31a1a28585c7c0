/* The class on the terminal, and as JSON. */
#include "class/class.h"
#include "present/wording.h"
#include "report/wrap.h"
#include "support/width.h"

#include <stdio.h>

void word_result(struct text *text, const struct mark *mark) {
    if (mark->has_grade)
        word_verdict_name(text, mark->verdict);
    else
        say(text, "No grade", "没有成绩");
}

void word_causes(struct text *text, const struct mark *mark) {
    for (size_t i = 0; i < mark->cause_count; i++)
        add_text(text, "%s%s", i ? pick(text, "; ", "；") : "", mark->causes[i].phrase);
    if (mark->line) SAY(text, " (line %d)", "（第 %d 行）", mark->line);
}

/* With the id, where a classmate has the same name. */
void word_student(struct text *text, const struct class *class, const struct row *row) {
    const struct student *student = row->student;
    size_t namesakes = 0;
    for (size_t i = 0; i < class->count; i++)
        namesakes += strcmp(class->rows[i].student->name, student->name) == 0;
    add_text(text, "%s", student->name);
    if (namesakes > 1 && student->id) add_text(text, " (%s)", student->id);
}

static void print_reviews(struct text *text, const struct class *class) {
    size_t accepted = 0, ungraded = 0, flagged = 0;
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        accepted += row->mark.has_grade && row->mark.verdict == ACCEPTED;
        ungraded += !row->mark.has_grade;
        if (!needs_review(row)) continue;
        if (flagged++ == 0) say(text, "\nThese need a look:\n", "\n需要复核：\n");
        add_text(text, "- ");
        word_student(text, class, row);
        SAY(text, ": %s.\n", "：%s。\n", row->mark.review);
    }
    SAY(text, "\n%zu of %zu accepted", "\n%zu 人通过（共 %zu 人）", accepted, class->count);
    if (ungraded) SAY(text, "; %zu without a grade", "；%zu 人没有成绩", ungraded);
    say(text, ".\n", "。\n");
    print_wrapped(text, "");
}

void print_class_table(const struct class *class) {
    enum { WIDEST_NAME = 40, GAP = 2, GRADE_WIDTH = 5 };
    struct text text = {.is_chinese = class->is_chinese};
    int name_width = (int)strlen("Student");
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        word_student(&text, class, row);
        int width = display_width(text.data, text.size);
        if (width > name_width && width <= WIDEST_NAME) name_width = width;
        release_text(&text);
    }
    say(&text, "Student", "学生");
    print_cell(&text, name_width + GAP);
    puts(pick(&text, "Grade  Verdict", " 成绩  结果"));
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        word_student(&text, class, row);
        add_text(&text, "%*s", GAP, "");
        print_cell(&text, name_width + GAP);
        if (row->mark.has_grade)
            printf("%*g  ", GRADE_WIDTH, grade_of(class, row));
        else
            printf("%*s  ", GRADE_WIDTH, "-");
        word_result(&text, &row->mark);
        if (row->student->is_late) say(&text, " (late)", "（迟交）");
        add_text(&text, "\n");
        print_verbatim(&text);
    }
    print_reviews(&text, class);
}

/* An empty or missing string is null. */
static void add_member(struct text *json, const char *key, const char *string) {
    add_text(json, ",\"%s\":%s", key, string && *string ? "" : "null");
    if (string && *string) add_json_string(json, string);
}

static void add_ungraded(struct text *json, const struct row *row) {
    const struct student *student = row->student;
    add_text(json, ",\"grade\":null,\"score\":null,\"files\":[");
    for (size_t i = 0, count = 0; i < student->file_count; i++) {
        if (student->files[i].item->content == FOLDER) continue;
        add_text(json, "%s", count++ ? "," : "");
        add_json_string(json, student->files[i].item->path);
    }
    add_text(json, "],\"verdict\":\"not_judged\"");
    add_member(json, "detail", row->mark.review);
}

void print_class_json(const struct class *class) {
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        struct text json = {0};
        add_text(&json, "{\"student\":");
        add_json_string(&json, row->student->name);
        add_member(&json, "id", row->student->id);
        add_text(&json, ",\"late\":%s", row->student->is_late ? "true" : "false");
        add_member(&json, "review", row->mark.review);
        add_member(&json, "feedback", row->feedback_path);
        add_member(&json, "file", row->mark.file);
        if (row->mark.has_grade)
            add_text(&json, ",\"grade\":%g,\"score\":%d,%s", grade_of(class, row), row->mark.score,
                     row->mark.json_members);
        else
            add_ungraded(&json, row);
        printf("%s}\n", json.data);
        release_text(&json);
    }
}
