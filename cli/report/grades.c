#include "report/grades.h"
#include "draw/screen.h"
#include "judge/points.h"
#include "present/wording.h"
#include "report/prose.h"
#include "support/messages.h"
#include "support/quoting.h"
#include "support/unicode.h"

#include <stdlib.h>

static const char *status_name(const struct grade *grade) {
    if (grade->status == JUDGED) return verdict_name(grade->verdict);
    return grade->status == NOT_JUDGED ? "not_judged" : "passed_over";
}

static void add_status(struct text *text, const struct grade *grade) {
    if (grade->status == JUDGED)
        word_verdict_name(text, grade->verdict);
    else if (grade->status == NOT_JUDGED)
        say(text, "Not judged", "未能评测");
    else
        say(text, "Passed over", "已跳过");
}

static void add_causes(struct text *text, const struct grade *grade) {
    if (grade->status == PASSED_OVER) say(text, "not a solution", "不是题解");
    for (size_t i = 0; i < grade->phrase_count; i++)
        add_text(text, "%s%s", i ? pick(text, "; ", "；") : "", grade->phrases[i]);
    if (grade->line && grade->phrase_count > 0)
        SAY(text, " (line %d)", "（第 %d 行）", grade->line);
    else if (grade->line)
        SAY(text, "line %d", "第 %d 行", grade->line);
}

/* ---- For a person ---- */

/* A name may hold a line break or a tab, which would break the table. */
static void print_cell(struct text *text, int width) {
    for (size_t i = 0; i < text->size; i++)
        if (text->data[i] == '\n' || text->data[i] == '\t') text->data[i] = '?';
    int padding = width - display_width(string_of(text), text->size);
    add_text(text, "%*s", padding > 0 ? padding : 0, "");
    print_verbatim(text);
}

/* How many of the rows have this cause, or 0 if one before `first` does. */
static size_t count_cause(const struct graded_file *rows, size_t count, size_t first,
                          const char *cause) {
    size_t found = 0;
    for (size_t i = 0; i < count * MAX_FINDINGS; i++) {
        const struct grade *grade = &rows[i / MAX_FINDINGS].grade;
        if (grade->status != JUDGED || strcmp(grade->phrases[i % MAX_FINDINGS], cause) != 0)
            continue;
        if (i < first) return 0;
        found++;
    }
    return found;
}

static void print_commonest(struct text *text, const struct graded_file *rows, size_t count) {
    enum { MOST_SHOWN = 5 };
    size_t *tallies = calloc(count * MAX_FINDINGS + 1, sizeof *tallies);
    require_memory(tallies);
    for (size_t i = 0; i < count * MAX_FINDINGS; i++) {
        const char *cause = rows[i / MAX_FINDINGS].grade.phrases[i % MAX_FINDINGS];
        if (*cause && rows[i / MAX_FINDINGS].grade.status == JUDGED)
            tallies[i] = count_cause(rows, count, i, cause);
    }
    for (size_t shown = 0; shown < MOST_SHOWN; shown++) {
        size_t most = 0;
        for (size_t i = 0; i < count * MAX_FINDINGS; i++)
            if (tallies[i] > tallies[most]) most = i;
        if (tallies[most] == 0) break;
        if (shown == 0) say(text, "Commonest mistakes:\n", "最常见的错误：\n");
        add_text(text, "%4zu  %s\n", tallies[most],
                 rows[most / MAX_FINDINGS].grade.phrases[most % MAX_FINDINGS]);
        tallies[most] = 0;
    }
    print_verbatim(text);
    free(tallies);
}

static void print_summary(struct text *text, const struct graded_file *rows, size_t count) {
    size_t counts[PASSED_OVER + 1] = {0}, accepted = 0;
    for (size_t i = 0; i < count; i++) {
        counts[rows[i].grade.status]++;
        accepted += rows[i].grade.status == JUDGED && rows[i].grade.verdict == ACCEPTED;
    }
    SAY(text, "\n%zu of %zu accepted", "\n%zu 份通过（共评测 %zu 份）", accepted, counts[JUDGED]);
    if (counts[NOT_JUDGED])
        SAY(text, "; %zu more could not be judged", "；另有 %zu 份未能评测", counts[NOT_JUDGED]);
    if (counts[PASSED_OVER])
        SAY(text, "; %zu passed over", "；跳过 %zu 个文件", counts[PASSED_OVER]);
    say(text, ".\n", "。\n");
    SAY(text, "The score is %d for slides, %d for rotations, %d for no route and %d for size.\n",
        "得分构成：平移 %d，旋转 %d，无解 %d，规模 %d。\n", GROUP_WEIGHTS[SLIDES_GROUP],
        GROUP_WEIGHTS[ROTATIONS_GROUP], GROUP_WEIGHTS[NO_ROUTE_GROUP], GROUP_WEIGHTS[SIZE_GROUP]);
    print_commonest(text, rows, count);
}

void print_table(const struct graded_file *rows, size_t count) {
    enum { WIDEST_PATH = 48, GAP = 2 };
    struct text text = {.is_chinese = inspect_screen().wants_chinese};
    int path_width = 4, status_width = 7;
    for (size_t i = 0; i < count; i++) {
        int width = display_width(rows[i].path, strlen(rows[i].path));
        if (width > path_width && width <= WIDEST_PATH) path_width = width;
        add_status(&text, &rows[i].grade);
        width = display_width(string_of(&text), text.size);
        if (width > status_width) status_width = width;
        release_text(&text);
    }
    say(&text, "File", "文件");
    print_cell(&text, path_width + GAP);
    say(&text, "Verdict", "结果");
    print_cell(&text, status_width + GAP);
    puts(pick(&text, "Score  Cause", " 得分  原因"));
    for (const struct graded_file *row = rows; row < rows + count; row++) {
        add_text(&text, "%s  ", row->path);
        print_cell(&text, path_width + GAP);
        add_status(&text, &row->grade);
        print_cell(&text, status_width + GAP);
        if (row->grade.status == JUDGED)
            printf("%5d", row->grade.score);
        else
            printf("%5s", "-");
        add_causes(&text, &row->grade);
        if (text.size > 0) printf("  ");
        print_cell(&text, 0);
        putchar('\n');
    }
    print_summary(&text, rows, count);
}

/* ---- For a spreadsheet ---- */

/* A leading apostrophe keeps a spreadsheet from taking the field for a formula. */
static void print_field(const char *field) {
    struct text text = {0};
    const char *first = field + strspn(field, " ");
    add_text(&text, "\"%s", *first && strchr("=+-@\t\r\n", *first) ? "'" : "");
    for (; *field; field++) add_text(&text, *field == '"' ? "%c\"" : "%c", *field);
    add_text(&text, "\"");
    print_verbatim(&text);
}

void print_csv(const struct graded_file *rows, size_t count) {
    struct text phrases = {.is_chinese = inspect_screen().wants_chinese};
    /* Without the byte order mark, Excel reads UTF-8 in the system's own code page. */
    fputs("\uFEFF"
          "file,verdict,score,cause\r\n",
          stdout);
    for (const struct graded_file *row = rows; row < rows + count; row++) {
        print_field(row->path);
        printf(",%s,", status_name(&row->grade));
        if (row->grade.status == JUDGED) printf("%d", row->grade.score);
        putchar(',');
        add_causes(&phrases, &row->grade);
        print_field(string_of(&phrases));
        release_text(&phrases);
        fputs("\r\n", stdout);
    }
}

/* ---- For a script ---- */

void print_json_lines(const struct graded_file *rows, size_t count) {
    for (const struct graded_file *row = rows; row < rows + count; row++) {
        fputs("{\"file\":", stdout);
        write_json_string(stdout, row->path);
        if (row->grade.status == JUDGED) {
            printf(",\"score\":%d,%s}\n", row->grade.score, row->json_members);
            continue;
        }
        printf(",\"score\":null,\"verdict\":\"%s\",\"detail\":", status_name(&row->grade));
        write_json_string(stdout, row->grade.status == PASSED_OVER ? "not a solution"
                                                                   : row->grade.phrases[0]);
        puts("}");
    }
}
