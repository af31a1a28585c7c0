#include "folder/scores.h"
#include "draw/screen.h"
#include "judge/points.h"
#include "present/wording.h"
#include "report/wrap.h"
#include "support/messages.h"
#include "support/width.h"

#include <stdlib.h>

static const char *status_name(const struct summary *summary) {
    if (summary->status == JUDGED) return verdict_name(summary->verdict);
    return summary->status == NOT_JUDGED ? "not_judged" : "passed_over";
}

static void add_status(struct text *text, const struct summary *summary) {
    if (summary->status == JUDGED)
        word_verdict_name(text, summary->verdict);
    else if (summary->status == NOT_JUDGED)
        say(text, "Not judged", "未能评测");
    else
        say(text, "Passed over", "已跳过");
}

static void add_causes(struct text *text, const struct summary *summary) {
    for (size_t i = 0; i < summary->phrase_count; i++)
        add_text(text, "%s%s", i ? pick(text, "; ", "；") : "", summary->phrases[i]);
    if (summary->line && summary->phrase_count > 0)
        SAY(text, " (line %d)", "（第 %d 行）", summary->line);
    else if (summary->line)
        SAY(text, "line %d", "第 %d 行", summary->line);
}

/* ---- For a person ---- */

struct cause {
    const char *phrase;
    size_t count;
};

static int compare_causes(const void *first, const void *second) {
    const struct cause *a = first, *b = second;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return strcmp(a->phrase, b->phrase);
}

static void print_commonest(struct text *text, const struct row *rows, size_t row_count) {
    enum { MOST_SHOWN = 5 };
    struct cause *causes = allocate(row_count * MAX_FINDINGS, sizeof *causes);
    size_t count = 0;
    for (const struct row *row = rows; row < rows + row_count; row++) {
        for (size_t i = 0; row->summary->status == JUDGED && i < row->summary->phrase_count; i++) {
            size_t at = 0;
            while (at < count && strcmp(causes[at].phrase, row->summary->phrases[i]) != 0) at++;
            if (at == count) causes[count++].phrase = row->summary->phrases[i];
            causes[at].count++;
        }
    }
    qsort(causes, count, sizeof *causes, compare_causes);
    if (count > 0) say(text, "Commonest mistakes:\n", "最常见的错误：\n");
    for (size_t i = 0; i < count && i < MOST_SHOWN; i++)
        add_text(text, "%4zu  %s\n", causes[i].count, causes[i].phrase);
    print_verbatim(text);
    free(causes);
}

static void print_summary(struct text *text, const struct row *rows, size_t count) {
    size_t counts[PASSED_OVER + 1] = {0}, accepted = 0;
    for (size_t i = 0; i < count; i++) {
        counts[rows[i].summary->status]++;
        accepted += rows[i].summary->status == JUDGED && rows[i].summary->verdict == ACCEPTED;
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

void print_table(const struct row *rows, size_t count) {
    enum { WIDEST_PATH = 48, GAP = 2 };
    struct text text = {.is_chinese = inspect_screen().wants_chinese};
    int path_width = 4, status_width = 7;
    for (size_t i = 0; i < count; i++) {
        int width = display_width(rows[i].path, strlen(rows[i].path));
        if (width > path_width && width <= WIDEST_PATH) path_width = width;
        add_status(&text, rows[i].summary);
        width = display_width(string_of(&text), text.size);
        if (width > status_width) status_width = width;
        release_text(&text);
    }
    say(&text, "File", "文件");
    print_cell(&text, path_width + GAP);
    say(&text, "Verdict", "结果");
    print_cell(&text, status_width + GAP);
    puts(pick(&text, "Score  Cause", " 得分  原因"));
    for (const struct row *row = rows; row < rows + count; row++) {
        add_text(&text, "%s  ", row->path);
        print_cell(&text, path_width + GAP);
        add_status(&text, row->summary);
        print_cell(&text, status_width + GAP);
        if (row->summary->status == JUDGED)
            printf("%5d", row->summary->score);
        else
            printf("%5s", "-");
        add_causes(&text, row->summary);
        if (text.size > 0) printf("  ");
        print_cell(&text, 0);
        putchar('\n');
    }
    print_summary(&text, rows, count);
}

/* ---- For a spreadsheet ---- */

static bool starts_formula(const char *cell) {
    for (struct character next; *cell; cell += next.size) {
        next = first_character(cell);
        if (strchr("\t\r\n", *cell) || is_among(cell, next.size, "= + - @ ＝ ＋ － ＠"))
            return true;
        if (*cell != ' ' && !is_among(cell, next.size, "\" \u00A0 \u3000")) break;
    }
    return false;
}

/* Where a spreadsheet splits at semicolons or tabs, our quotes do not hold a field together, so a
 * cell may start after any of those. */
static void print_field(const char *field) {
    struct text text = {0};
    add_text(&text, "\"");
    for (const char *at = field; *at; at++) {
        if ((at == field || strchr(";\t\r\n", at[-1])) && starts_formula(at)) add_text(&text, "'");
        add_text(&text, *at == '"' ? "%c\"" : "%c", *at);
    }
    add_text(&text, "\"");
    print_verbatim(&text);
}

void print_csv(const struct row *rows, size_t count) {
    struct text phrases = {.is_chinese = inspect_screen().wants_chinese};
    fputs("\uFEFF"
          "file,verdict,score,cause\r\n",
          stdout);
    for (const struct row *row = rows; row < rows + count; row++) {
        print_field(row->path);
        printf(",%s,", status_name(row->summary));
        if (row->summary->status == JUDGED) printf("%d", row->summary->score);
        putchar(',');
        add_causes(&phrases, row->summary);
        print_field(string_of(&phrases));
        release_text(&phrases);
        fputs("\r\n", stdout);
        word_exposure(&phrases, row->summary->exposure); /* which has no column */
        fputs(string_of(&phrases), stderr);
        release_text(&phrases);
    }
}

/* ---- For a script ---- */

void print_json_lines(const struct row *rows, size_t count) {
    for (const struct row *row = rows; row < rows + count; row++) {
        struct text json = {0};
        add_text(&json, "{\"file\":");
        add_json_string(&json, row->path);
        if (row->summary->status == JUDGED) {
            add_text(&json, ",%s", row->printed.data);
        } else {
            add_text(&json,
                     ",\"score\":null,\"verdict\":\"%s\",\"detail\":", status_name(row->summary));
            add_json_string(&json, row->summary->phrases[0]);
        }
        printf("%s}\n", json.data);
        release_text(&json);
    }
}
