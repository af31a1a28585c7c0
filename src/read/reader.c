/* The public reader: picks the syntax, and hands out each maze or its answer. */
#include "read/brackets.h"
#include "read/pbm.h"
#include "read/plain.h"
#include "read/signature.h"
#include "read/strict.h"

#include <stdlib.h>

enum syntax { SYNTAX_UNKNOWN, SYNTAX_TEXT, SYNTAX_PBM };

struct snakemaze_reader {
    enum syntax syntax;
    bool is_strict;
    bool at_free_line; /* where plain rows could begin */
    const uint8_t *memory;
    size_t memory_left;
    struct plain plain;
    struct brackets brackets;
    struct input input;
    uint8_t packed_rows[2][ROW_BYTES];
};

snakemaze_status snakemaze_reader_new(snakemaze_read_function *read, void *context, unsigned flags,
                                      snakemaze_reader **reader) {
    if (!read || !reader || flags > SNAKEMAZE_STRICT) return SNAKEMAZE_BAD_ARGUMENT;
    if (!smz_kernel()) return SNAKEMAZE_BAD_KERNEL;
    snakemaze_reader *made = malloc(sizeof *made);
    if (!made) return SNAKEMAZE_NO_MEMORY;
    /* The large buffers stay untouched until they are needed. */
    memset(made, 0, offsetof(snakemaze_reader, brackets.pairs.open));
    memset(&made->input, 0, offsetof(struct input, text));
    smz_text_init(&made->input.text, read, context);
    made->is_strict = flags & SNAKEMAZE_STRICT;
    made->at_free_line = true;
    made->input.kernel = smz_kernel();
    made->input.row.packed = made->packed_rows[0];
    made->input.grid.first.packed = made->packed_rows[1];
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
    (*reader)->input.text.context = *reader;
    (*reader)->memory = bytes;
    (*reader)->memory_left = size;
    return SNAKEMAZE_OK;
}

void snakemaze_reader_free(snakemaze_reader *reader) {
    free(reader);
}

const snakemaze_error *snakemaze_reader_error(const snakemaze_reader *reader) {
    const struct failure *failure = &reader->input.failure;
    return failure->status == SNAKEMAZE_OK ? NULL : &failure->error;
}

/* Plain rows get the first look at each line that no maze in brackets has a claim on. */
static bool read_text(snakemaze_reader *reader) {
    struct input *input = &reader->input;
    for (;;) {
        if (reader->at_free_line && !smz_read_plain(input, &reader->plain)) return false;
        if (input->grid.is_complete) return true;
        if (!smz_read_brackets(input, &reader->brackets, &reader->at_free_line)) return false;
        if (input->grid.is_complete) memset(&reader->plain, 0, sizeof reader->plain);
        if (!reader->at_free_line) return true;
    }
}

static bool read_syntax(snakemaze_reader *reader) {
    struct input *input = &reader->input;
    if (reader->syntax == SYNTAX_UNKNOWN) {
        if (!smz_check_signature(input)) return false;
        if (!reader->is_strict) smz_text_detect_encoding(&input->text);
        reader->syntax = smz_is_pbm(&input->text) ? SYNTAX_PBM : SYNTAX_TEXT;
    }
    if (reader->is_strict) return smz_read_strict(input);
    return reader->syntax == SYNTAX_PBM ? smz_read_pbm(input) : read_text(reader);
}

/* Reads one maze into the grid, whose maze or solver is then the caller's to free. */
static snakemaze_status read_maze(snakemaze_reader *reader, bool is_solving) {
    struct input *input = &reader->input;
    input->grid = (struct grid){.first = input->grid.first, .is_solving = is_solving};
    if (input->failure.status != SNAKEMAZE_OK || !read_syntax(reader)) return input->failure.status;
    if (input->grid.is_complete) return SNAKEMAZE_OK;
    if (input->maze_count > 0 && !input->text.failed) return SNAKEMAZE_END;
    note_fault(&input->doubt, text_spot(&input->text),
               text_offset(&input->text) == 0 ? EMPTY_INPUT : NO_MAZE);
    fail_with(input, input->doubt);
    return input->failure.status;
}

snakemaze_status snakemaze_reader_next(snakemaze_reader *reader, snakemaze_maze **maze) {
    if (!reader || !maze) return SNAKEMAZE_BAD_ARGUMENT;
    snakemaze_status status = read_maze(reader, false);
    if (status == SNAKEMAZE_OK)
        *maze = reader->input.grid.maze;
    else
        snakemaze_maze_free(reader->input.grid.maze);
    return status;
}

snakemaze_status snakemaze_reader_solve(snakemaze_reader *reader, size_t *rows, size_t *cols,
                                        int64_t *moves) {
    if (!reader || !moves) return SNAKEMAZE_BAD_ARGUMENT;
    const struct grid *grid = &reader->input.grid;
    snakemaze_status status = read_maze(reader, true);
    if (status == SNAKEMAZE_OK) {
        status = snakemaze_solver_finish(grid->solver, moves);
        if (status != SNAKEMAZE_OK) fail_for_memory(&reader->input);
    }
    if (status == SNAKEMAZE_OK && rows) *rows = grid->rows;
    if (status == SNAKEMAZE_OK && cols) *cols = grid->cols;
    snakemaze_solver_free(grid->solver);
    return status;
}
