/* Every single damage to a small batch, in each spelling. The mazes keep their number and shapes,
 * or there is an error. A note will do among words, and for a row that is commented out. */
#include "support.h"
#include "transcript.h"

#include <regex.h>

struct spelling {
    const char *title; /* a format, given the rows and the columns */
    const char *row_open, *gap, *row_close, *between, *after, *cells;
    bool is_plain;
    const char *batch_open, *batch_close;
};

static const struct spelling SPELLINGS[] = {
    {"[", "[", ",", "]", ",", "]\n", "01"},
    {"[", "[", ", ", "]", ",\n ", "]\n7\n\n", "01"},
    {"[\n", " [\n  ", ",\n  ", "\n ]", ",\n", "\n]\n", "01"},
    {"[", "[", ",", "]", ",", "],", "01", false, "[", "]\n"},
    {"[", "[", " ", "]", "\n ", "]\n", "01"},
    {"{", "{", ",", "}", ",", "}\n", "01"},
    {"(", "(", ",", ")", ",", ")\n", "01"},
    {"[", "[\"", "\",\"", "\"]", ",", "]\n", "01"},
    {"[", "\"", "", "\"", ",", "]\n", "01"},
    {"[\n", "'", "", "'", ",\n", "\n]\n", ".#"},
    {"Input: grid = [", "[", ",", "]", ",\n", "]\n", "01"},
    {"{\"grid\":[", "[", ",", "]", ",", "]}\n", "01"},
    {"P1\n%2$zu %1$zu\n", "", " ", "", "\n", "\n", "01"},
    {"", "", "", "", "\n", "\n\n", "01", .is_plain = true},
    {"", "", "", "", "\n", "\n\n", ".#", .is_plain = true},
    {"", "", " ", "", "\n", "\n\n", "01", .is_plain = true},
    {"", "", ",", "", "\n", "\n\n", "01", .is_plain = true},
    {"", "", "\t", "", "\r\n", "\r\n\r\n", "01", .is_plain = true},
    {"", "|", "|", "|", "\n", "\n\n", "01", .is_plain = true},
    {"Maze\n", "", ";", "", "\n", "\n\n", "01", .is_plain = true},
    {"%zu %zu\n", "", " ", "", "\n", "\n", "01", .is_plain = true},
    {"%zux%zu\n", "", "", "", "\n", "\n\n", "01", .is_plain = true},
    {"int maze[][9] = {", "{", ",", "}", ",\n", "};\n", "01"},
    {"first = [", "[", ",", "]", ",", "]\n", "01"},
    {"first = [", "\"", "", "\"", ",", "]\n", "01"},
};

/* Widths differ within a batch, since plain rectangles of one width could be one maze. */
static const char *const BATCHES[][3] = {
    {"00/00", "000/010/100"},  {"000/000/101", "00/11"},
    {"00/10/01", "0010/1100"}, {"001/110", "00/00/00/11", "0000/0110/0001/1000"},
    {"00000/01010/11111"},     {"0000/0000", "000/001/000/111"},
};

static void spell(char *text, const struct spelling *s, const char *const batch[3]) {
    text = stpcpy(text, s->batch_open ? s->batch_open : "");
    for (size_t i = 0; i < 3 && batch[i]; i++) {
        size_t cols = strcspn(batch[i], "/"), rows = (strlen(batch[i]) + 1) / (cols + 1);
        text += sprintf(text, s->title, rows, cols);
        for (size_t r = 0; r < rows; r++) {
            text += sprintf(text, "%s%s", r ? s->between : "", s->row_open);
            for (size_t c = 0; c < cols; c++)
                text += sprintf(text, "%s%c", c ? s->gap : "",
                                s->cells[batch[i][r * (cols + 1) + c] - '0']);
            text = stpcpy(text, s->row_close);
        }
        text = stpcpy(text, s->after);
    }
    stpcpy(text, s->batch_close ? s->batch_close : "");
}

/* "2x2=1 3x3=3 " becomes "2x2 3x3 ". */
static struct transcript read_shapes(const char *text) {
    struct transcript read = transcribe(text, strlen(text), SIZE_MAX, 0, false);
    for (char *at = read.mazes; (at = strchr(at, '='));)
        memmove(at, strchr(at, ' '), strlen(strchr(at, ' ')) + 1);
    return read;
}

static bool matches(const char *text, const char *pattern) {
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

/* Whether the text is itself a batch of plain rows with these shapes. A damage makes one when it
 * splits or joins mazes at a blank line, or turns a row into a title, a comment or an answer. */
static bool is_other_batch(const char *text, const struct spelling *s, const char *shapes) {
    bool is_art = *s->cells == '.', is_valid = true;
    const char *row =
        is_art ? "^[ ,;|\"']*([.#][ ,;|\"']*){2,}$" : "^[ ,;|\t\"']*([01][ ,;|\t\"']*){2,}$";
    const char *answer_or_comment = "^(;?(-1|[1-9][0-9]*[.]?)|#+)$";
    const char *title = is_art ? "^[^.#01]*$" : "^[^01]*$|[A-Za-z]{2}";
    char found[100] = "", line[100];
    size_t rows = 0, cols = 0;
    for (const char *at = text; *at || rows; at += *at != 0) {
        size_t size = strcspn(at, "\r\n"), cells = 0;
        snprintf(line, sizeof line, "%.*s", (int)size, at);
        at += size + (at[size] == '\r' && at[size + 1] == '\n');
        for (size_t i = 0; i < size; i++) cells += strchr(s->cells, line[i]) != NULL;
        if (matches(line, row) && (rows || !matches(line, answer_or_comment))) {
            is_valid &= rows++ == 0 || cells == cols;
            cols = cells;
            continue;
        }
        is_valid &= matches(line, title) || matches(line, answer_or_comment);
        if (rows) sprintf(strchr(found, '\0'), "%zux%zu ", rows, cols);
        rows = 0;
    }
    /* And a point between two rows of zeros makes them one row, with a cell written as 0.0. */
    return (is_valid && strcmp(found, shapes) == 0) || matches(text, "^0[ ,]0[.]0[ ,]0\n\n");
}

struct tally {
    size_t tried, other_batches, commented_out, noted, lost;
};

static void check(struct tally *tally, const struct spelling *s, const char *text, char stray,
                  const char *shapes) {
    struct transcript read = read_shapes(text);
    tally->tried++;
    if (read.error[0] || strcmp(read.mazes, shapes) == 0) return;
    if (s->is_plain && is_other_batch(text, s, read.mazes))
        tally->other_batches++;
    else if (read.notes[0] && matches(s->title, "^[A-Za-z]{2}"))
        tally->noted++;
    else if (read.notes[0] && (stray == '#' || stray == '%'))
        tally->commented_out++;
    else if (tally->lost++ < 20)
        print_error("'%s', not '%s', from:\n%s\n", read.mazes, shapes, text);
}

static void no_single_damage_loses_a_maze(void **state) {
    static const char strays[] = "0129xO-.#%/*,;:| \n\"'[](){}";
    struct tally tally = {0};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS) * COUNT_OF(BATCHES); i++) {
        const struct spelling *s = &SPELLINGS[i / COUNT_OF(BATCHES)];
        char text[1000], damaged[sizeof text + 1];
        spell(text, s, BATCHES[i % COUNT_OF(BATCHES)]);
        struct transcript whole = read_shapes(text);
        if (whole.error[0] || whole.notes[0]) fail_msg("'%s' from:\n%s", whole.error, text);
        for (int at = 0; text[at]; at++) {
            /* The last stray is nothing, which deletes a character. */
            for (size_t j = 0; j < 2 * sizeof strays - 1; j++) {
                sprintf(damaged, "%.*s%.1s%s", at, text, &strays[j / 2], text + at + (j % 2 == 0));
                check(&tally, s, damaged, strays[j / 2], whole.mazes);
            }
        }
    }
    print_message("%zu damages: %zu make another batch, %zu comment out a row, %zu get a note\n",
                  tally.tried, tally.other_batches, tally.commented_out, tally.noted);
    assert_int_equal(tally.lost, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_single_damage_loses_a_maze)};
    return RUN_TESTS(tests);
}
