/* The public reader: picks the syntax, and hands out each maze or its answer. */
#include "read/grammar.h"

#include <stdlib.h>

enum syntax { SYNTAX_UNKNOWN, SYNTAX_TEXT, SYNTAX_PBM };

/* These are never cleared, so a small maze leaves most of their memory untouched. */
struct buffers {
    struct pair pairs[MAX_DEPTH];
    uint8_t wide[STREAM_WIDE_CHUNK], stream[STREAM_HISTORY + STREAM_CHUNK + TEXT_SLACK];
    uint8_t row[ROW_BYTES], batch[BATCH_BYTES + PACKED_SLACK];
};

struct snakemaze_reader {
    enum syntax syntax;
    bool is_strict;
    bool at_line; /* where plain rows could begin */
    const uint8_t *memory;
    size_t memory_left;
    struct plain plain;
    struct prose prose;
    struct input input;
    struct buffers buffers[];
};

snakemaze_status snakemaze_reader_new(snakemaze_read_function *read, void *context, unsigned flags,
                                      snakemaze_reader **reader) {
    if (!read || !reader || flags > SNAKEMAZE_STRICT) return SNAKEMAZE_BAD_ARGUMENT;
    if (!smz_kernel()) return SNAKEMAZE_BAD_KERNEL;
    snakemaze_reader *made = malloc(sizeof *made + sizeof *made->buffers);
    if (!made) return SNAKEMAZE_NO_MEMORY;
    struct buffers *buffers = made->buffers;
    *made = (snakemaze_reader){.is_strict = flags & SNAKEMAZE_STRICT, .at_line = true};
    made->prose.pairs = buffers->pairs;
    made->input.kernel = smz_kernel();
    made->input.stream = (struct stream){read,          context,   buffers->stream,
                                         buffers->wide, .line = 1, .column_zero = UINT64_MAX};
    made->input.row.packed = buffers->row;
    made->input.grid.batch = buffers->batch;
    *reader = made;
    return SNAKEMAZE_OK;
}

static ptrdiff_t read_memory(void *context, void *buffer, size_t size) {
    snakemaze_reader *reader = context;
    size = min_size(size, reader->memory_left);
    memcpy(buffer, reader->memory, size);
    reader->memory += size;
    reader->memory_left -= size;
    return (ptrdiff_t)size;
}

snakemaze_status snakemaze_reader_from_memory(const void *bytes, size_t size, unsigned flags,
                                              snakemaze_reader **reader) {
    if (!bytes) return SNAKEMAZE_BAD_ARGUMENT;
    snakemaze_status status = snakemaze_reader_new(read_memory, NULL, flags, reader);
    if (status != SNAKEMAZE_OK) return status;
    (*reader)->input.stream.context = *reader;
    (*reader)->memory = bytes;
    (*reader)->memory_left = size;
    return SNAKEMAZE_OK;
}

void snakemaze_reader_free(snakemaze_reader *reader) {
    if (!reader) return;
    if (reader->input.stream.unit_size) iconv_close(reader->input.stream.decoder);
    smz_clear_grid(&reader->input.grid);
    free(reader);
}

const snakemaze_error *snakemaze_reader_error(const snakemaze_reader *reader) {
    const struct error *error = &reader->input.error;
    return error->status == SNAKEMAZE_OK ? NULL : &error->published;
}

void snakemaze_reader_on_skip(snakemaze_reader *reader, snakemaze_skip_function *note,
                              void *context) {
    if (!reader) return;
    reader->input.on_skip = note;
    reader->input.skip_context = context;
}

/* Plain rows get the first look at each line, unless it lies within a maze in brackets. */
static bool read_text(snakemaze_reader *reader) {
    struct input *input = &reader->input;
    do {
        if (reader->at_line && !smz_read_plain(input, &reader->plain)) return false;
        if (input->grid.is_complete) return true;
        if (!smz_read_prose(input, &reader->prose, &reader->at_line)) return false;
    } while (reader->at_line);
    if (reader->plain.above.kind || reader->plain.last.rows) reader->plain = (struct plain){0};
    return true;
}

static bool read_syntax(snakemaze_reader *reader) {
    struct input *input = &reader->input;
    if (reader->syntax == SYNTAX_UNKNOWN) {
        if (!smz_check_signature(input)) return false;
        const char *lacking = reader->is_strict ? NULL : smz_stream_choose_decoder(&input->stream);
        if (lacking) return smz_fail(input, SNAKEMAZE_BAD_INPUT, NO_SPOT, NO_DECODER, lacking);
        reader->syntax = smz_is_pbm(&input->stream) ? SYNTAX_PBM : SYNTAX_TEXT;
    }
    if (reader->is_strict) return smz_read_strict(input);
    return reader->syntax == SYNTAX_PBM ? smz_read_pbm(input) : read_text(reader);
}

/* Reads one maze into the grid. */
static snakemaze_status read_maze(snakemaze_reader *reader, bool is_solving) {
    struct input *input = &reader->input;
    if (input->error.status != SNAKEMAZE_OK) return input->error.status;
    smz_clear_grid(&input->grid);
    input->grid.is_solving = is_solving;
    input->near_miss.cause = NO_CAUSE;
    if (read_syntax(reader)) {
        input->has_maze |= input->grid.is_complete;
        if (input->grid.is_complete) return SNAKEMAZE_OK;
        if (input->has_maze && !input->stream.failed) return SNAKEMAZE_END;
        note_fault(&input->near_miss, stream_spot(&input->stream),
                   stream_offset(&input->stream) == 0 ? EMPTY_INPUT : NO_MAZE);
        fail_at(input, input->near_miss.spot, input->near_miss.cause);
    }
    return smz_publish_error(input);
}

snakemaze_status snakemaze_reader_next(snakemaze_reader *reader, snakemaze_maze **maze) {
    if (!reader || !maze) return SNAKEMAZE_BAD_ARGUMENT;
    snakemaze_status status = read_maze(reader, false);
    if (status != SNAKEMAZE_OK) return status;
    return smz_take_maze(&reader->input, maze) ? SNAKEMAZE_OK : smz_publish_error(&reader->input);
}

snakemaze_status snakemaze_reader_solve(snakemaze_reader *reader, size_t *rows, size_t *cols,
                                        int64_t *moves) {
    if (!reader || !moves) return SNAKEMAZE_BAD_ARGUMENT;
    const struct grid *grid = &reader->input.grid;
    snakemaze_status status = read_maze(reader, true);
    if (status != SNAKEMAZE_OK) return status;
    if (!smz_take_answer(&reader->input, moves)) return smz_publish_error(&reader->input);
    if (rows) *rows = grid->rows;
    if (cols) *cols = grid->cols;
    return SNAKEMAZE_OK;
}
