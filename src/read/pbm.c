/* Bitmaps as pbm(5) defines them, plain (P1) and raw (P4), with black as a wall. */
#include "maze/maze.h"
#include "read/input.h"

static bool is_space(int c) {
    return is_blank(c) || c == '\n';
}

bool smz_is_pbm(struct stream *stream) {
    if (stream_peek(stream) != 'P') return false;
    struct spot start = stream_spot(stream);
    int kind = stream_step(stream, 'P'),
        next = kind == '1' || kind == '4' ? stream_step(stream, kind) : 0;
    stream_rewind(stream, start);
    return is_space(next) || next == '#';
}

/* The header goes by bytes: a raw image may begin with what looks like the rest of a CR LF. */
static int step_byte(struct stream *stream, int byte) {
    stream->peeked_size = 1;
    stream_step(stream, byte);
    return stream_byte(stream, 0);
}

/* Steps over any comments, each with its line ending, and returns the byte after them. */
static int skip_comments(struct stream *stream) {
    int byte = stream_byte(stream, 0);
    while (byte == '#') {
        while (byte != '\n' && byte != '\r' && byte != CHAR_END) byte = step_byte(stream, byte);
        if (byte != CHAR_END) byte = step_byte(stream, byte);
    }
    return byte;
}

static int skip_spaces(struct stream *stream) {
    for (;;) {
        skip_comments(stream);
        int c = stream_peek(stream);
        if (!is_space(c)) return c;
        stream_step(stream, c);
    }
}

static bool read_side(struct input *input, const char *name, size_t *side) {
    struct stream *stream = &input->stream;
    bool has_digits = is_digit(skip_spaces(stream));
    struct spot spot = stream_spot(stream);
    if (!has_digits) return smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, BITMAP_SIZE_MISSING, name);
    /* A comment may split a number. */
    for (int byte = stream_byte(stream, 0); is_digit(byte); byte = skip_comments(stream)) {
        *side = min_size(*side * 10 + (size_t)(byte - '0'), SNAKEMAZE_MAX_SIDE + 1);
        step_byte(stream, byte);
    }
    return side_is_valid(*side) ||
           smz_fail(input, SNAKEMAZE_BAD_SIZE, spot, BITMAP_SIZE, name, SNAKEMAZE_MAX_SIDE);
}

static bool fail_cut_off(struct input *input, size_t rows) {
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, stream_spot(&input->stream), BITMAP_CUT_OFF,
                    input->grid.rows + 1, rows);
}

/* PBM puts a byte's first cell in its highest bit. */
static void copy_mirrored(uint8_t *restrict to, const uint8_t *restrict from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t byte = (uint8_t)(from[i] << 4 | from[i] >> 4);
        byte = (uint8_t)((byte & 0x33) << 2 | (byte >> 2 & 0x33));
        to[i] = (uint8_t)((byte & 0x55) << 1 | (byte >> 1 & 0x55));
    }
}

static bool read_raw_row(struct input *input, size_t rows, size_t cols) {
    struct stream *stream = &input->stream;
    struct row *row = &input->row;
    row->spots[0] = row->spots[1] = stream_spot(stream);
    for (size_t done = 0, size = packed_size(cols); done < size;) {
        if (stream_byte(stream, 0) == CHAR_END) return fail_cut_off(input, rows);
        size_t count = min_size(size - done, stream->end - stream->at);
        copy_mirrored(row->packed + done, stream->buffer + stream->at, count);
        stream->at += count;
        done += count;
    }
    row->count = cols;
    return true;
}

static bool read_plain_row(struct input *input, size_t rows, size_t cols) {
    struct stream *stream = &input->stream;
    while (input->row.count < cols) {
        int c = skip_spaces(stream);
        if (c == CHAR_END) return fail_cut_off(input, rows);
        if (c != '0' && c != '1') return fail_here(input, NOT_A_CELL);
        /* A run would take the space after the last cell, which may be what ends the image. */
        if (smz_repeat_cells(input, cols - 1)) continue;
        if (!smz_add_cell(input, stream_spot(stream), c == '1')) return false;
        stream_step(stream, c);
    }
    return true;
}

/* Words may follow a plain image, but more cells would mean that its size is wrong. */
static bool check_plain_end(struct input *input) {
    struct stream *stream = &input->stream;
    int next = stream_peek(stream), c = skip_spaces(stream);
    if (c == '0' || c == '1') return fail_here(input, BITMAP_EXTRA_CELLS);
    return is_space(next) || next == CHAR_END || next == '#' || smz_is_pbm(stream) ||
           fail_here(input, NOT_A_CELL);
}

static bool check_raw_end(struct input *input) {
    struct stream *stream = &input->stream;
    int c = stream_peek(stream);
    for (; is_space(c); c = stream_peek(stream)) stream_step(stream, c);
    return c == CHAR_END || c == 'P' || fail_here(input, BITMAP_EXTRA_BYTES);
}

bool smz_read_pbm(struct input *input) {
    struct stream *stream = &input->stream;
    for (int before = 0, c = stream_peek(stream); !smz_is_pbm(stream);
         before = c, c = stream_peek(stream)) {
        if (c == CHAR_END) return true;
        /* Outside words, digits are an image whose P1 is damaged. */
        input->context.has_words |= before != 'P' && is_letter(before) && is_letter(c);
        if (input->is_binary || (is_digit(c) && !input->context.has_words))
            return fail_here(input, NOT_A_BITMAP);
        stream_step(stream, c);
    }
    int kind = stream_step(stream, stream_peek(stream));
    stream_step(stream, kind);
    input->is_binary = false;
    size_t cols = 0, rows = 0;
    if (!read_side(input, "width", &cols) || !read_side(input, "height", &rows)) return false;
    if (kind == '4') {
        /* Netpbm's own programs also take a comment's line ending for this one space. */
        int byte = stream_byte(stream, 0);
        if (byte == ' ' || (byte >= '\t' && byte <= '\r'))
            step_byte(stream, byte);
        else if (is_digit(stream->buffer[stream->at - 1]))
            return fail_here(input, BITMAP_HEADER);
        input->is_binary = true;
    }
    while (input->grid.rows < rows) {
        bool ok = kind == '4' ? read_raw_row(input, rows, cols) : read_plain_row(input, rows, cols);
        if (!ok || !smz_add_row(input, stream_spot(stream))) return false;
    }
    return (kind == '4' ? check_raw_end(input) : check_plain_end(input)) &&
           smz_end_maze(input, stream_spot(stream));
}
