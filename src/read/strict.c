/* Only what LeetCode would give: square JSON grids with 2 to 100 cells a side. */
#include "read/input.h"

enum { LARGEST_SIDE = 100 };

/* The next byte that is not JSON's white space. Bytes, because no look-alike will do. */
static int next_byte(struct stream *stream) {
    for (;;) {
        int byte = stream_byte(stream, 0);
        if (!is_blank(byte) && byte != '\n' && byte != '\r') return byte;
        stream_step(stream, stream_peek(stream));
    }
}

static bool accept(struct stream *stream, int wanted) {
    if (next_byte(stream) != wanted) return false;
    stream->at++;
    return true;
}

static bool fail_expecting(struct input *input, const char *wanted) {
    const char *prefix =
        next_byte(&input->stream) == CHAR_END ? "the maze is cut off" : "strict JSON";
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, stream_spot(&input->stream), STRICT_SYNTAX, prefix,
                    wanted);
}

static bool read_row(struct input *input) {
    struct stream *stream = &input->stream;
    if (!accept(stream, '[')) return fail_expecting(input, "'['");
    do {
        int byte = next_byte(stream);
        if (byte != '0' && byte != '1') return fail_expecting(input, "0 or 1");
        if (input->row.count == LARGEST_SIDE)
            return smz_fail(input, SNAKEMAZE_BAD_SIZE, stream_spot(stream), STRICT_TOO_LARGE,
                            LARGEST_SIDE);
        smz_add_cell(input, stream_spot(stream), byte == '1');
        stream->at++;
    } while (accept(stream, ','));
    struct spot end = stream_spot(stream);
    return accept(stream, ']') ? smz_add_row(input, end) : fail_expecting(input, "',' or ']'");
}

bool smz_read_strict(struct input *input) {
    struct stream *stream = &input->stream;
    const struct grid *grid = &input->grid;
    if (next_byte(stream) == CHAR_END) return true;
    if (!accept(stream, '[')) return fail_expecting(input, "'['");
    do {
        if (!read_row(input)) return false;
    } while (grid->rows <= grid->cols && accept(stream, ','));
    struct spot end = stream_spot(stream);
    if (grid->rows <= grid->cols && !accept(stream, ']'))
        return fail_expecting(input, "',' or ']'");
    if (grid->rows != grid->cols)
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, end, STRICT_NOT_SQUARE, grid->cols,
                        grid->rows < grid->cols ? "has fewer rows" : "has more rows");
    return smz_end_maze(input, end);
}
