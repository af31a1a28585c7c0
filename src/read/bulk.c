/* Shortcuts past the grammars. Text that repeats what a grammar has just accepted, but for the
 * values of its cells, means the same again, so a kernel can pack it. A shortcut looks only at
 * bytes that have arrived, and where it takes nothing the grammar goes on as before. */
#include "read/input.h"

bool smz_repeat_cells(struct input *input, size_t limit) {
    struct stream *stream = &input->stream;
    struct row *row = &input->row;
    /* A kernel packs whole bytes, so a run at the second cell takes the first again. */
    size_t again = row->count == 1, first = row->count - again;
    uint64_t span = stream_offset(stream) - row->previous;
    if (row->count == 0 || first % 8 || span > MAX_PERIOD) return false;
    size_t period = (size_t)span, at = stream->at - again * period;
    if (!smz_learn_pattern(&input->pattern, stream->buffer + stream->at - period, period))
        return false;
    size_t count = input->kernel->pack_cells(&input->pattern, stream->buffer + at,
                                             min_size(limit - first, (stream->end - at) / period),
                                             row->packed + first / 8);
    if (count <= again) return false;
    if (again) row->spots[1] = stream_spot(stream);
    row->count = first + count;
    stream->at = at + count * period;
    row->previous = stream_offset(stream) - period;
    return true;
}

/* Whether these bytes mean the same wherever they recur. A comment's mark, for one, might not. '.'
 * and '0' are for the end of a cell such as 1.0. */
static bool is_punctuation(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (!bytes[i] || !strchr("[],\n {}()\"'\r\t;|.0", bytes[i])) return false;
    return true;
}

/* Packs up to `limit` rows from stream->buffer[at] into the grid's batch, from its row `slot`. */
static size_t pack_into_batch(struct input *input, const struct row_layout *layout, size_t at,
                              size_t slot, size_t limit) {
    const struct stream *stream = &input->stream;
    size_t used = slot * packed_size(layout->cols);
    /* Packing at least halves a row, so this much text cannot overfill the batch. */
    size_t size = min_size(stream->end - at, 2 * (BATCH_BYTES - used));
    return input->kernel->pack_rows(&input->pattern, layout, stream->buffer + at, size, limit,
                                    input->grid.batch + used);
}

size_t smz_repeat_rows(struct input *input, struct spot start, size_t limit) {
    struct stream *stream = &input->stream;
    struct grid *grid = &input->grid;
    const struct row *row = &input->row;
    uint64_t end = stream_offset(stream), period = row->spots[1].offset - row->spots[0].offset;
    /* The row must still be in the buffer, and so must enough text for one more. */
    size_t behind = min_size(STREAM_HISTORY, stream->at), ahead = stream->end - stream->at;
    if (end - start.offset > min_size(behind, ahead) || period > MAX_PERIOD) return 0;
    size_t size = (size_t)(end - start.offset), suffix_size = (size_t)(end - row->previous - 1);
    const uint8_t *cursor = stream->buffer + stream->at;
    struct row_layout layout = {cursor - size, cursor - suffix_size,
                                (size_t)(row->spots[0].offset - start.offset), suffix_size,
                                grid->cols};
    /* A last '\r' could be half of a line ending the next time. */
    if (cursor[-1] == '\r' || !is_punctuation(layout.prefix, layout.prefix_size) ||
        !is_punctuation(layout.suffix, layout.suffix_size) ||
        !smz_learn_pattern(&input->pattern, layout.prefix + layout.prefix_size, (size_t)period) ||
        row_size(&layout, (size_t)period) != size)
        return 0;
    /* Starts at the row just read: if that packs, it is evenly spelled itself. */
    limit = min_size(limit, SNAKEMAZE_MAX_SIDE - grid->rows);
    size_t packed = pack_into_batch(input, &layout, stream->at - size, grid->held - 1, limit + 1);
    if (packed <= 1) return 0;
    size_t count = packed - 1;
    grid->rows += count;
    grid->held += count;
    stream->at += count * size;
    if (stream->line > start.line) stream->column_zero += count * size;
    stream->line += count * (stream->line - start.line);
    return count;
}

bool smz_guess_json_rows(struct input *input) {
    /* A cell and its gap; and from byte 1, what precedes a later row. Padded for loads of words. */
    static const uint8_t tight[16] = "0,[", spaced[16] = "0, [", closer[16] = "]";
    struct stream *stream = &input->stream;
    const uint8_t *first = stream->buffer + stream->at;
    size_t left = min_size(stream->end - stream->at, STREAM_REACH);
    const uint8_t *last =
        left > 4 && first[0] == '[' && first[1] == '0' ? memchr(first, ']', left) : NULL;
    if (!last || last < first + 4) return false;
    size_t period = first[3] == ' ' ? 3 : 2, span = (size_t)(last - first - 2);
    const uint8_t *spelling = period == 3 ? spaced : tight;
    size_t cols = 1 + (period == 3 ? span / 3 : span / 2); /* constants divide faster */
    struct row_layout layout = {first, closer, .prefix_size = 1, .suffix_size = 1, .cols = cols};
    smz_learn_pattern(&input->pattern, spelling, period);
    if (!pack_into_batch(input, &layout, stream->at, 0, 1) ||
        packed_blocks_start(input->grid.batch))
        return false;
    size_t second = stream->at + row_size(&layout, period);
    layout.prefix = spelling + 1;
    layout.prefix_size = period;
    size_t count = pack_into_batch(input, &layout, second, 1, SNAKEMAZE_MAX_SIDE);
    if (count == 0) return false;
    input->grid.cols = layout.cols;
    input->grid.rows = input->grid.held = 1 + count;
    stream->at = second + count * row_size(&layout, period);
    return true;
}
