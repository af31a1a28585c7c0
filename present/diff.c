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

static void add_signed(struct lines *lines, struct line line, char sign) {
    line.sign = sign;
    APPEND(lines->at, lines->count, line);
}

static struct lines lines_of(const char *text) {
    struct lines lines = {0};
    for (size_t size = 0; *text; text += size) {
        size = strcspn(text, "\n");
        if (text[size] == '\n') size++;
        add_signed(&lines, (struct line){.text = text, .size = (int)size}, ' ');
    }
    return lines;
}

/* The two ends count as equal, so that every search for a match finds one. */
static bool are_equal(const struct lines *before, size_t i, const struct lines *after, size_t k) {
    if (i >= before->count || k >= after->count) return i == before->count && k == after->count;
    const struct line *first = &before->at[i];
    const struct line *second = &after->at[k];
    return first->size == second->size &&
           memcmp(first->text, second->text, (size_t)first->size) == 0;
}

/* The index of a line in each text. */
struct match {
    size_t before, after;
};

/* The nearest pair of equal lines, from the old line i and the new line k on. */
static struct match next_match(const struct lines *before, size_t i, const struct lines *after,
                               size_t k) {
    for (size_t skipped = 0;; skipped++) {
        for (size_t added = 0; added <= skipped; added++) {
            struct match match = {.before = i + skipped - added, .after = k + added};
            if (are_equal(before, match.before, after, match.after)) return match;
        }
    }
}

/* Every line of both, with its sign. */
static struct lines compare(const char *text_before, const char *text_after) {
    struct lines before = lines_of(text_before);
    struct lines after = lines_of(text_after);
    struct lines all = {0};
    /* Their common end is set aside, so that no line of it is matched with one that is new. */
    size_t whole_count = before.count;
    while (before.count > 0 && after.count > 0 &&
           are_equal(&before, before.count - 1, &after, after.count - 1)) {
        before.count--;
        after.count--;
    }
    for (size_t i = 0, k = 0; i < before.count || k < after.count; i++, k++) {
        struct match match = next_match(&before, i, &after, k);
        for (; i < before.count && i < match.before; i++) add_signed(&all, before.at[i], '-');
        for (; k < after.count && k < match.after; k++) add_signed(&all, after.at[k], '+');
        if (i < before.count) add_signed(&all, before.at[i], ' ');
    }
    for (size_t i = before.count; i < whole_count; i++) add_signed(&all, before.at[i], ' ');
    free(before.at);
    free(after.at);
    return all;
}

/* ---- For `patch` ---- */

static bool is_utf8(const char *text) {
    while (*text && first_character(text).is_valid) text += first_character(text).size;
    return !*text;
}

/* How many of the lines are in the old text, for the sign '-', or in the new one, for '+'. */
static size_t count_on_side(const struct line *line, const struct line *end, char sign) {
    size_t count = 0;
    for (; line < end; line++)
        if (line->sign == sign || line->sign == ' ') count++;
    return count;
}

/* Such as " -3,7". An empty range is named by the line before it. */
static void add_range(struct text *text, const struct lines *all, const struct line *first,
                      const struct line *end, char sign) {
    size_t earlier = count_on_side(all->at, first, sign);
    size_t count = count_on_side(first, end, sign);
    add_text(text, " %c%zu,%zu", sign, count > 0 ? earlier + 1 : earlier, count);
}

static void add_hunk(struct text *text, const struct lines *all, const struct line *first,
                     const struct line *end) {
    add_text(text, "@@");
    add_range(text, all, first, end, '-');
    add_range(text, all, first, end, '+');
    add_text(text, " @@\n");
    for (const struct line *line = first; line < end; line++) {
        add_text(text, "%c%.*s", line->sign, line->size, line->text);
        if (line->text[line->size - 1] != '\n') add_text(text, "\n\\ No newline at end of file\n");
    }
}

/* Changes share a hunk if their contexts would touch. */
static const struct line *last_change_of_hunk(const struct line *first, const struct line *end,
                                              ptrdiff_t context) {
    const struct line *last = first;
    for (const struct line *line = first; line < end && line - last <= 2 * context + 1; line++)
        if (line->sign != ' ') last = line;
    return last;
}

void add_unified_diff(struct text *text, const char *before, const char *after, const char *path) {
    struct lines all = compare(before, after);
    const struct line *end = all.at + all.count;
    ptrdiff_t context = is_utf8(before) ? 3 : 0; /* JSON would spoil a line in another encoding */
    int size = (int)strcspn(path, "\r\n");
    add_text(text, "--- %.*s\n+++ %.*s\n", size, path, size, path);
    for (const struct line *first = all.at; first < end; first++) {
        if (first->sign == ' ') continue;
        const struct line *last = last_change_of_hunk(first, end, context);
        const struct line *hunk = first - all.at < context ? all.at : first - context;
        const struct line *hunk_end = end - last <= context ? end : last + context + 1;
        add_hunk(text, &all, hunk, hunk_end);
        first = last;
    }
    free(all.at);
}

/* ---- For a person ---- */

static int visible_size(const struct line *line) {
    return (int)strcspn(line->text, "\r\n");
}

/* Bytes of a line, from `start` up to `end`. */
struct part {
    int start, end;
};

/* The whole characters of `after` between the start and the end that it shares with `before`. */
static struct part changed_part(const struct line *before, const struct line *after, int margin) {
    int end_before = visible_size(before);
    int end = visible_size(after);
    int start = margin;
    while (start < end_before && start < end && before->text[start] == after->text[start]) start++;
    while (start > margin && is_within_character(after->text[start])) start--;
    while (start < end_before && start < end &&
           before->text[end_before - 1] == after->text[end - 1]) {
        end_before--;
        end--;
    }
    while (is_within_character(after->text[end])) end++;
    return (struct part){.start = start, .end = end};
}

static void add_marks(struct text *text, char mark, int count) {
    for (int i = 0; i < count; i++) add_bytes(text, &mark, 1);
}

/* Marks what changed, or the place from which something was only taken away. */
static void add_carets(struct text *text, const struct line *before, const struct line *after,
                       int margin, width_measure *width_of) {
    if (margin > visible_size(after))
        margin = visible_size(after); /* a blank line may be shorter */
    struct part changed = changed_part(before, after, margin);
    for (int at = margin; at < changed.end;) {
        const char *character = after->text + at;
        size_t size = first_character(character).size;
        int width = width_of ? width_of(character, size) : 1;
        if (at >= changed.start)
            add_marks(text, '^', width);
        else if (*character == '\t')
            add_text(text, "\t");
        else
            add_marks(text, ' ', width);
        at += (int)size;
    }
    bool has_caret = text->data[text->size - 1] == '^';
    if (!has_caret) add_text(text, "^");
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

/* Whether the line at `index` is the only one that comes, in place of the only one that goes. */
static bool replaces_one_line(const struct lines *all, size_t index) {
    const struct line *line = &all->at[index];
    bool follows_removal = line->sign == '+' && index > 0 && line[-1].sign == '-';
    if (!follows_removal) return false;
    bool is_only_removal = index == 1 || line[-2].sign == ' ';
    bool is_only_addition = index + 1 == all->count || line[1].sign == ' ';
    return is_only_removal && is_only_addition;
}

void add_numbered_diff(struct text *text, const char *before, const char *after,
                       width_measure *width_of) {
    struct lines all = compare(before, after);
    int margin = margin_of(&all);
    int number = 0;
    int digits = snprintf(NULL, 0, "%zu", all.count);
    size_t start = text->size;
    for (size_t i = 0; i < all.count; i++) {
        const struct line *line = &all.at[i];
        if (line->sign != '+') number++;
        if (!is_shown(&all, i)) continue;
        bool follows_gap = text->size > start && !is_shown(&all, i - 1);
        if (follows_gap) add_text(text, "  ...\n");
        if (line->sign == '+')
            add_text(text, "+ %*s |", digits, "");
        else
            add_text(text, "%c %*d |", line->sign, digits, number);
        if (visible_size(line) > margin)
            add_text(text, " %.*s", visible_size(line) - margin, line->text + margin);
        add_text(text, "\n");
        if (replaces_one_line(&all, i)) {
            add_marks(text, ' ', digits + (int)strlen("+  | "));
            add_carets(text, line - 1, line, margin, width_of);
        }
    }
    free(all.at);
}
