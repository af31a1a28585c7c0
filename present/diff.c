#include "present/diff.h"

#include <stdio.h>

struct line {
    char sign; /* ' ', '-' or '+' */
    const char *text;
    int size; /* with its ending */
};

struct lines {
    struct line *at;
    size_t count;
};

static struct lines lines_of(const char *text, char sign) {
    struct lines lines = {0};
    for (size_t size = 0; *text; text += size) {
        size = strcspn(text, "\n");
        size += text[size] == '\n';
        APPEND(lines.at, lines.count, (struct line){sign, text, (int)size});
    }
    return lines;
}

static bool are_equal(const struct lines *a, size_t i, const struct lines *b, size_t k) {
    if (i >= a->count || k >= b->count) return i == a->count && k == b->count;
    return a->at[i].size == b->at[k].size &&
           memcmp(a->at[i].text, b->at[k].text, (size_t)a->at[i].size) == 0;
}

/* Every line of both, with its sign. After a difference, it skips the fewest lines that lead to a
 * match. */
static struct lines compare(const char *old, const char *new) {
    struct lines a = lines_of(old, '-'), b = lines_of(new, '+'), all = {0};
    /* Their common end is set aside, so that no line of it is matched with one that is new. */
    size_t old_count = a.count;
    while (a.count > 0 && b.count > 0 && are_equal(&a, a.count - 1, &b, b.count - 1))
        a.count--, b.count--;
    for (size_t i = 0, k = 0; i < a.count || k < b.count;) {
        size_t gone = 0, skipped = 0;
        while (!are_equal(&a, i + gone, &b, k + skipped - gone))
            gone = gone == 0 ? ++skipped : gone - 1;
        for (size_t n = 0; n < skipped; n++)
            APPEND(all.at, all.count, n < gone ? a.at[i + n] : b.at[k + n - gone]);
        i += gone, k += skipped - gone;
        if (i < a.count) APPEND(all.at, all.count, (struct line){' ', a.at[i].text, a.at[i].size});
        i++, k++;
    }
    for (size_t i = a.count; i < old_count; i++)
        APPEND(all.at, all.count, (struct line){' ', a.at[i].text, a.at[i].size});
    free(a.at), free(b.at);
    return all;
}

static bool is_utf8(const char *text) {
    while (*text && first_character(text).is_valid) text += first_character(text).size;
    return !*text;
}

static size_t count_without(const struct line *line, const struct line *end, char sign) {
    size_t count = 0;
    for (; line < end; line++) count += line->sign != sign;
    return count;
}

static void add_hunk(struct text *text, const struct lines *all, const struct line *first,
                     const struct line *end) {
    add_text(text, "@@");
    for (const char *sign = "-+"; *sign; sign++) {
        char other = *sign == '-' ? '+' : '-';
        size_t count = count_without(first, end, other);
        add_text(text, " %c%zu,%zu", *sign, count_without(all->at, first, other) + (count > 0),
                 count);
    }
    add_text(text, " @@\n");
    for (const struct line *line = first; line < end; line++)
        add_text(text, "%c%.*s%s", line->sign, line->size, line->text,
                 line->text[line->size - 1] == '\n' ? "" : "\n\\ No newline at end of file\n");
}

void add_unified_diff(struct text *text, const char *old, const char *new, const char *path) {
    struct lines all = compare(old, new);
    const struct line *end = all.at + all.count;
    ptrdiff_t context = is_utf8(old) ? 3 : 0; /* JSON would spoil a line in another encoding */
    int size = (int)strcspn(path, "\r\n");
    add_text(text, "--- %.*s\n+++ %.*s\n", size, path, size, path);
    for (const struct line *first = all.at; first < end; first++) {
        if (first->sign == ' ') continue;
        const struct line *last = first;
        for (const struct line *line = first; line < end && line - last <= 2 * context + 1; line++)
            if (line->sign != ' ') last = line;
        add_hunk(text, &all, first - all.at < context ? all.at : first - context,
                 end - last <= context ? end : last + context + 1);
        first = last;
    }
    free(all.at);
}

static int visible_size(const struct line *line) {
    return (int)strcspn(line->text, "\r\n");
}

static void add_carets(struct text *text, const struct line *old, const struct line *new,
                       int margin, int gutter) {
    int sizes[] = {visible_size(old), visible_size(new)}, start = margin, same_end = 0;
    while (start < sizes[0] && start < sizes[1] && old->text[start] == new->text[start]) start++;
    while (start + same_end < sizes[0] && start + same_end < sizes[1] &&
           old->text[sizes[0] - 1 - same_end] == new->text[sizes[1] - 1 - same_end])
        same_end++;
    int end = sizes[1] - same_end > start ? sizes[1] - same_end : start + 1;
    add_text(text, "%*s", gutter, "");
    for (int i = margin; i < end; i++) {
        bool is_within_character = (new->text[i] & 0xC0) == 0x80;
        if (!is_within_character)
            add_text(text, i >= start ? "^" : new->text[i] == '\t' ? "\t" : " ");
    }
    add_text(text, "\n");
}

static bool is_near_change(const struct lines *all, size_t index) {
    enum { CONTEXT = 2 };
    size_t first = index < CONTEXT ? 0 : index - CONTEXT;
    for (size_t i = first; i <= index + CONTEXT && i < all->count; i++)
        if (all->at[i].sign != ' ') return true;
    return false;
}

/* One line between two parts takes no more room than the dots for it would. */
static bool is_shown(const struct lines *all, size_t index) {
    bool is_between = index > 0 && index + 1 < all->count && is_near_change(all, index - 1) &&
                      is_near_change(all, index + 1);
    return is_between || is_near_change(all, index);
}

/* The indentation that the lines to be shown share. */
static int margin_of(const struct lines *all) {
    int margin = INT32_MAX;
    for (size_t i = 0; i < all->count; i++) {
        int indent = (int)strspn(all->at[i].text, " \t");
        bool is_blank = indent == visible_size(&all->at[i]);
        if (is_shown(all, i) && !is_blank && indent < margin) margin = indent;
    }
    return margin;
}

static bool replaces_one_line(const struct lines *all, size_t index) {
    const struct line *line = &all->at[index];
    bool is_last = index + 1 == all->count || line[1].sign == ' ';
    if (line->sign != '+' || !is_last || index == 0 || line[-1].sign != '-') return false;
    return index == 1 || line[-2].sign == ' ';
}

void add_numbered_diff(struct text *text, const char *old, const char *new) {
    struct lines all = compare(old, new);
    int margin = margin_of(&all), number = 0;
    int digits = snprintf(NULL, 0, "%zu", all.count);
    size_t start = text->size;
    for (size_t i = 0; i < all.count; i++) {
        const struct line *line = &all.at[i];
        if (line->sign != '+') number++;
        if (!is_shown(&all, i)) continue;
        if (text->size > start && !is_shown(&all, i - 1)) add_text(text, "  ...\n");
        if (line->sign == '+')
            add_text(text, "+ %*s |", digits, "");
        else
            add_text(text, "%c %*d |", line->sign, digits, number);
        if (visible_size(line) > margin)
            add_text(text, " %.*s", visible_size(line) - margin, line->text + margin);
        add_text(text, "\n");
        if (replaces_one_line(&all, i))
            add_carets(text, line - 1, line, margin, digits + (int)strlen("+  | "));
    }
    free(all.at);
}
