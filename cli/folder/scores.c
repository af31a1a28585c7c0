#include "folder/scores.h"
#include "base/json.h"
#include "draw/screen.h"
#include "judge/points.h"
#include "present/wording.h"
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

struct causes {
    struct cause *at;
    size_t count;
};

static void count_cause(struct causes *causes, const char *phrase) {
    for (size_t i = 0; i < causes->count; i++) {
        if (strcmp(causes->at[i].phrase, phrase) != 0) continue;
        causes->at[i].count++;
        return;
    }
    APPEND(causes->at, causes->count, (struct cause){.phrase = phrase, .count = 1});
}

static void word_commonest(struct text *text, const struct row *rows, size_t row_count) {
    enum { MOST_SHOWN = 5 };
    struct causes causes = {0};
    for (const struct row *row = rows; row < rows + row_count; row++) {
        const struct summary *summary = row->summary;
        if (summary->status != JUDGED) continue;
        for (size_t i = 0; i < summary->phrase_count; i++)
            count_cause(&causes, summary->phrases[i]);
    }
    if (!causes.at) return;
    qsort(causes.at, causes.count, sizeof *causes.at, compare_causes);
    say(text, "Commonest mistakes:\n", "最常见的错误：\n");
    for (size_t i = 0; i < causes.count && i < MOST_SHOWN; i++)
        add_text(text, "%4zu  %s\n", causes.at[i].count, causes.at[i].phrase);
    free(causes.at);
}

static void word_totals(struct text *text, const struct row *rows, size_t count) {
    size_t counts[PASSED_OVER + 1] = {0};
    size_t accepted = 0;
    for (size_t i = 0; i < count; i++) {
        const struct summary *summary = rows[i].summary;
        counts[summary->status]++;
        if (summary->status == JUDGED && summary->verdict == ACCEPTED) accepted++;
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
}

/* Of the first two columns, without the gap after each. */
struct widths {
    int path, status;
};

enum { GAP = 2 };

static struct widths measure_columns(const struct row *rows, size_t count, bool in_chinese) {
    enum { WIDEST_PATH = 48 }; /* a longer one pushes the rest of its own row aside */
    struct widths widths = {.path = (int)strlen("File"), .status = (int)strlen("Verdict")};
    for (const struct row *row = rows; row < rows + count; row++) {
        SCOPED struct text status = {.is_chinese = in_chinese};
        add_status(&status, row->summary);
        int path_width = display_width(row->path, strlen(row->path));
        int status_width = display_width(string_of(&status), status.size);
        if (path_width > widths.path && path_width <= WIDEST_PATH) widths.path = path_width;
        if (status_width > widths.status) widths.status = status_width;
    }
    return widths;
}

/* On one line, and padded to `width`. */
static void print_cell(const char *text, int width) {
    SCOPED struct text cell = text_of("%s", text);
    for (size_t i = 0; i < cell.size; i++)
        if (cell.data[i] == '\n' || cell.data[i] == '\t') cell.data[i] = '?';
    write_printable(stdout, cell.data);
    int padding = width - display_width(cell.data, cell.size);
    if (padding > 0) printf("%*s", padding, "");
}

static void print_headings(struct widths widths, bool in_chinese) {
    print_cell(in_chinese ? "文件" : "File", widths.path + GAP);
    print_cell(in_chinese ? "结果" : "Verdict", widths.status + GAP);
    puts(in_chinese ? " 得分  原因" : "Score  Cause");
}

static void print_row(const struct row *row, struct widths widths, bool in_chinese) {
    SCOPED struct text path = text_of("%s%*s", row->path, GAP, "");
    SCOPED struct text status = {.is_chinese = in_chinese};
    SCOPED struct text causes = {.is_chinese = in_chinese};
    add_status(&status, row->summary);
    add_causes(&causes, row->summary);
    print_cell(string_of(&path), widths.path + GAP);
    print_cell(string_of(&status), widths.status + GAP);
    if (row->summary->status == JUDGED)
        printf("%5d", row->summary->score);
    else
        printf("%5s", "-");
    if (causes.size > 0) printf("%*s", GAP, "");
    print_cell(string_of(&causes), 0);
    putchar('\n');
}

void print_table(const struct row *rows, size_t count) {
    bool in_chinese = inspect_screen().wants_chinese;
    struct widths widths = measure_columns(rows, count, in_chinese);
    print_headings(widths, in_chinese);
    for (size_t i = 0; i < count; i++) print_row(&rows[i], widths, in_chinese);
    SCOPED struct text summary = {.is_chinese = in_chinese};
    word_totals(&summary, rows, count);
    word_commonest(&summary, rows, count);
    write_printable(stdout, string_of(&summary));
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
    SCOPED struct text text = {0};
    add_text(&text, "\"");
    for (const char *at = field; *at; at++) {
        bool may_start_cell = at == field || strchr(";\t\r\n", at[-1]);
        if (may_start_cell && starts_formula(at)) add_text(&text, "'");
        if (*at == '"') add_text(&text, "\"");
        add_bytes(&text, at, 1);
    }
    add_text(&text, "\"");
    write_printable(stdout, string_of(&text));
}

static void print_record(const struct row *row, bool in_chinese) {
    SCOPED struct text causes = {.is_chinese = in_chinese};
    add_causes(&causes, row->summary);
    print_field(row->path);
    printf(",%s,", status_name(row->summary));
    if (row->summary->status == JUDGED) printf("%d", row->summary->score);
    putchar(',');
    print_field(string_of(&causes));
    fputs("\r\n", stdout);
}

void print_csv(const struct row *rows, size_t count) {
    bool in_chinese = inspect_screen().wants_chinese;
    fputs("\uFEFF", stdout); /* tells Excel that this is UTF-8 */
    fputs("file,verdict,score,cause\r\n", stdout);
    for (const struct row *row = rows; row < rows + count; row++) {
        print_record(row, in_chinese);
        SCOPED struct text exposure = {.is_chinese = in_chinese};
        word_exposure(&exposure, row->summary->exposure); /* which has no column */
        fputs(string_of(&exposure), stderr);
    }
}

/* ---- For a script ---- */

void print_json_lines(const struct row *rows, size_t count) {
    for (const struct row *row = rows; row < rows + count; row++) {
        SCOPED struct text json = {0};
        open_object(&json, NULL);
        put_string(&json, "file", row->path);
        if (row->summary->status == JUDGED) {
            put_key(&json, NULL); /* the members that its process printed have their own keys */
            add_text(&json, "%s", row->printed.data);
        } else {
            put_string(&json, "score", NULL);
            put_string(&json, "verdict", status_name(row->summary));
            put_string(&json, "detail", row->summary->phrases[0]);
        }
        close_object(&json);
        puts(json.data);
    }
}
