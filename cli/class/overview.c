/* The class on one page, with no script and nothing to fetch. */
#include "class/class.h"
#include "draw/svg.h"
#include "support/files.h"

#include <ctype.h>
#include <stdio.h>

extern const unsigned char OVERVIEW_STYLE[]; /* overview.css, from the build */

static const char *either(const struct class *class, const char *english, const char *chinese) {
    return class->is_chinese ? chinese : english;
}

static void print_escaped(const char *string) {
    for (struct character next; *string; string += next.size) {
        next = first_character(string);
        if (strchr("<>&'\"", *string))
            printf("&#%d;", *string);
        else if (next.is_printable || *string == '\n')
            fwrite(string, 1, next.size, stdout);
        else
            putchar('?');
    }
}

/* Releases the text. */
static void print_between(const char *opening, struct text *text, const char *closing) {
    fputs(opening, stdout);
    print_escaped(string_of(text));
    fputs(closing, stdout);
    release_text(text);
}

/* As a link to the student's feedback. */
static void print_student(const struct class *class, const struct row *row) {
    struct text name = {0};
    printf("<a href='feedback/");
    for (const char *at = base_name(row->feedback_path); *at; at++)
        printf(isalnum((unsigned char)*at) || strchr("-_.", *at) ? "%c" : "%%%02X",
               (unsigned char)*at);
    word_student(&name, class, row);
    print_between("'>", &name, "</a>");
}

/* ---- The spread ---- */

static double median_grade(const size_t counts[101], size_t graded, double points) {
    int sum = 0;
    size_t below = 0;
    for (int percent = 0; percent <= 100; below += counts[percent++])
        for (size_t half = 0; half < 2; half++) {
            size_t middle = (graded - half) / 2;
            if (below <= middle && middle < below + counts[percent]) sum += percent;
        }
    return sum * points / 200;
}

static void print_figures(const struct class *class) {
    size_t counts[101] = {0}, graded = 0, flagged = 0;
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        counts[row->mark.percent] += row->mark.has_grade;
        graded += row->mark.has_grade;
        flagged += needs_review(row);
    }
    printf("<div class='figures'>\n<div class='card'><b>%zu</b>%s</div>\n<div "
           "class='card'><b>%zu</b>%s</div>\n",
           class->count, either(class, class->count == 1 ? "student" : "students", "名学生"),
           counts[100], either(class, "accepted", "人通过"));
    if (graded > 0)
        printf("<div class='card'><b>%.4g <small>/ %g</small></b>%s</div>\n",
               median_grade(counts, graded, class->points), class->points,
               either(class, "median grade", "成绩中位数"));
    printf("<div class='card'><b>%zu</b>%s</div>\n</div>\n", flagged,
           either(class, "to review", "人待复核"));
}

static void print_chart(const struct class *class) {
    enum { FULL = 10, UNGRADED, BAR_COUNT, LOW_PERCENT = 70, TALLEST_PIXELS = 150 };
    size_t counts[BAR_COUNT] = {0}, most = 1;
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        size_t count = ++counts[row->mark.has_grade ? row->mark.percent / 10 : UNGRADED];
        if (count > most) most = count;
    }
    printf("<div class='card'><h3>%s</h3><div class='chart'>\n",
           either(class, "Students by grade, in percent", "成绩分布（百分比）"));
    for (int bar = 0; bar < BAR_COUNT; bar++) {
        printf("<div class='%s'>", bar == UNGRADED          ? "none"
                                   : bar == FULL            ? "full"
                                   : 10 * bar < LOW_PERCENT ? "low"
                                                            : "");
        if (counts[bar]) printf("<b>%zu</b>", counts[bar]);
        printf("<i style='height:%zupx'></i><small>",
               (TALLEST_PIXELS * counts[bar] + most - 1) / most);
        if (bar < FULL)
            printf("%d–%d", 10 * bar, 10 * bar + 9);
        else
            fputs(bar == FULL ? "100" : either(class, "no grade", "无成绩"), stdout);
        puts("</small></div>");
    }
    puts("</div></div>");
}

/* ---- Tables of students ---- */

static void print_row(const struct class *class, const struct row *row) {
    struct text text = {.is_chinese = class->is_chinese};
    printf("<tr><td>");
    print_student(class, row);
    if (row->student->is_late) printf(" <mark>%s</mark>", either(class, "late", "迟交"));
    if (row->mark.has_grade)
        add_text(&text, "%g", grade_of(class, row));
    else
        add_text(&text, "–");
    print_between("</td><td>", &text, "</td>");
    word_result(&text, &row->mark);
    print_between("<td>", &text, "</td>");
    word_causes(&text, &row->mark);
    print_between("<td><div>", &text, "</div>");
    if (!row->mark.cause_count || strcmp(row->mark.review, row->mark.causes[0].phrase) != 0)
        add_text(&text, "%s", row->mark.review);
    print_between("<div class='review'>", &text, "</div></td></tr>\n");
}

static void print_students(const struct class *class, bool is_for_review) {
    size_t shown = 0;
    printf("<h2>%s</h2>\n<div class='card'>",
           is_for_review ? either(class, "Who needs a look", "需要复核的学生")
                         : either(class, "All students", "全部学生"));
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (is_for_review && !needs_review(row)) continue;
        if (shown++ == 0)
            printf("<table><tr>%s</tr>\n",
                   either(class, "<th>Student</th><th>Grade</th><th>Verdict</th><th>Why</th>",
                          "<th>学生</th><th>成绩</th><th>结果</th><th>原因</th>"));
        print_row(class, row);
    }
    printf("%s</div>\n", shown ? "</table>" : either(class, "Nobody.", "没有。"));
}

/* ---- Mistakes ---- */

static const struct cause *cause_in(const struct mark *mark, const char *phrase) {
    for (size_t i = 0; i < mark->cause_count; i++)
        if (strcmp(mark->causes[i].phrase, phrase) == 0) return &mark->causes[i];
    return NULL;
}

struct mistake {
    const struct cause *shown; /* of those with its phrase, the one with the smallest maze */
    size_t students;
};

static int compare_mistakes(const void *first, const void *second) {
    const struct mistake *a = first, *b = second;
    if (a->students != b->students) return a->students > b->students ? -1 : 1;
    return strcmp(a->shown->phrase, b->shown->phrase);
}

static void print_mistake(const struct class *class, const struct mistake *mistake) {
    const struct cause *shown = mistake->shown;
    printf("<section class='card cause'>%s<div><h3>", shown->picture);
    print_escaped(shown->phrase);
    printf("</h3><p><b>%zu %s</b></p><p class='quiet'>", mistake->students,
           either(class, mistake->students == 1 ? "student" : "students", "名学生"));
    print_escaped(shown->caption);
    puts("</p><ul>");
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (!cause_in(&row->mark, shown->phrase)) continue;
        printf("<li>");
        print_student(class, row);
        if (row->mark.line && row->mark.cause_count == 1)
            printf(class->is_chinese ? " <small>第 %d 行</small>" : " <small>line %d</small>",
                   row->mark.line);
        puts("</li>");
    }
    puts("</ul></div></section>");
}

static void print_legend(const struct class *class) {
    static const char *const entries[][3] = {{"snake", "snake", "蛇"},
                                             {"goal", "goal", "终点"},
                                             {"route", "tail's path", "蛇尾的路线"},
                                             {"C", "rotation", "旋转"},
                                             {"obstacle", "wall in the way", "挡路的障碍"}};
    enum { WIDE_ENTRIES = 3 };
    printf("<p class='legend quiet'>");
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        printf("<span><svg viewBox='-.5 -.5 %d 1'><use href='#%s'/></svg>%s</span> ",
               i < WIDE_ENTRIES ? 2 : 1, entries[i][0],
               either(class, entries[i][1], entries[i][2]));
    puts("</p>");
}

static void print_mistakes(const struct class *class) {
    struct mistake *mistakes = allocate(class->count * MAX_FINDINGS, sizeof *mistakes);
    size_t count = 0;
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        for (const struct cause *cause = row->mark.causes;
             cause < row->mark.causes + row->mark.cause_count; cause++) {
            struct mistake *mistake = mistakes;
            while (mistake->shown && strcmp(mistake->shown->phrase, cause->phrase) != 0) mistake++;
            count += !mistake->shown;
            mistake->students += cause_in(&row->mark, cause->phrase) == cause;
            if (!mistake->shown ||
                (cause->side && (!mistake->shown->side || cause->side < mistake->shown->side)))
                mistake->shown = cause;
        }
    }
    qsort(mistakes, count, sizeof *mistakes, compare_mistakes);
    if (count > 0) {
        printf("<h2>%s</h2>\n",
               either(class, "Mistakes, the commonest first", "错误（按人数排列）"));
        print_legend(class);
    }
    puts("<div class='causes'>");
    for (size_t i = 0; i < count; i++) print_mistake(class, &mistakes[i]);
    puts("</div>");
    free(mistakes);
}

void print_overview(const struct class *class) {
    struct text text = {.is_chinese = class->is_chinese};
    printf("<!DOCTYPE html>\n<html lang='%s'><head><meta charset='utf-8'>\n"
           "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src "
           "'unsafe-inline'\">\n"
           "<meta name='viewport' content='width=device-width,initial-scale=1'>\n<title>",
           either(class, "en", "zh"));
    print_escaped(class->title);
    printf("</title>\n<style>\n%s</style></head>\n<body><main><h1>", (const char *)OVERVIEW_STYLE);
    print_escaped(class->title);
    puts("</h1>");
    print_figures(class);
    print_chart(class);
    print_students(class, true);
    add_text(&text, "%s", string_of(&class->notes));
    if (text.size > 0) print_between("<p class='quiet'>", &text, "</p>\n");
    print_mistakes(class);
    print_students(class, false);
    printf("<h2>%s</h2>\n", either(class, "How the grade is made", "评分规则"));
    word_grading_rule(&text);
    print_between("<p>", &text, "</p>\n");
    release_text(&text);
    draw_svg_shapes();
    puts("</main></body></html>");
}
