/* Only what LeetCode would give: square JSON grids with 2 to 100 cells a side. */
#include "read/input.h"

enum { LARGEST_SIDE = 100 };

/* The next byte that is not JSON's white space. Bytes, because no look-alike will do. */
static int next_byte(struct text *text) {
    for (;;) {
        int byte = text_byte(text, 0);
        if (!is_blank(byte) && byte != '\n' && byte != '\r') return byte;
        text_step(text, text_peek(text));
    }
}

static bool accept(struct text *text, int wanted) {
    if (next_byte(text) != wanted) return false;
    text->at++;
    return true;
}

static bool fail_expecting(struct input *input, const char *wanted) {
    const char *context =
        next_byte(&input->text) == CHAR_END ? "the maze is cut off" : "strict JSON";
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, text_spot(&input->text), STRICT_SYNTAX, context,
                    wanted);
}

static bool read_row(struct input *input) {
    struct text *text = &input->text;
    if (!accept(text, '[')) return fail_expecting(input, "'['");
    do {
        int byte = next_byte(text);
        if (byte != '0' && byte != '1') return fail_expecting(input, "0 or 1");
        if (input->row.count == LARGEST_SIDE)
            return smz_fail(input, SNAKEMAZE_BAD_SIZE, text_spot(text), STRICT_TOO_LARGE,
                            LARGEST_SIDE);
        smz_add_cell(input, text_spot(text), byte == '1');
        text->at++;
    } while (accept(text, ','));
    struct spot end = text_spot(text);
    return accept(text, ']') ? smz_add_row(input, end) : fail_expecting(input, "',' or ']'");
}

bool smz_read_strict(struct input *input) {
    struct text *text = &input->text;
    const struct grid *grid = &input->grid;
    if (next_byte(text) == CHAR_END) return true;
    if (!accept(text, '[')) return fail_expecting(input, "'['");
    do {
        if (!read_row(input)) return false;
    } while (grid->rows <= grid->cols && accept(text, ','));
    struct spot end = text_spot(text);
    if (grid->rows <= grid->cols && !accept(text, ']')) return fail_expecting(input, "',' or ']'");
    if (grid->rows != grid->cols)
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, end, STRICT_NOT_SQUARE, grid->cols,
                        grid->rows < grid->cols ? "has fewer rows" : "has more rows");
    return smz_end_maze(input, end);
}
