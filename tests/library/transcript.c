#include "transcript.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct feed {
    const char *bytes;
    size_t left, piece;
};

static ptrdiff_t read_piece(void *context, void *buffer, size_t size) {
    struct feed *feed = context;
    if (size > feed->piece) size = feed->piece;
    if (size > feed->left) size = feed->left;
    memcpy(buffer, feed->bytes, size);
    feed->bytes += size;
    feed->left -= size;
    return (ptrdiff_t)size;
}

static void keep_note(void *context, uint64_t line) {
    struct transcript *result = context;
    size_t used = strlen(result->notes);
    snprintf(result->notes + used, sizeof result->notes - used, "%" PRIu64 " ", line);
}

static snakemaze_status keep_next(snakemaze_reader *reader, size_t *rows, size_t *cols,
                                  int64_t *moves, uint64_t *hash) {
    snakemaze_maze *maze = NULL;
    snakemaze_status status = snakemaze_reader_next(reader, &maze);
    if (status != SNAKEMAZE_OK) return status;
    *rows = snakemaze_maze_rows(maze);
    *cols = snakemaze_maze_cols(maze);
    for (size_t r = 0; r < *rows; r++)
        for (size_t c = 0; c < *cols; c++)
            *hash = hash_cell(*hash, snakemaze_maze_is_wall(maze, r, c));
    status = snakemaze_solve(maze, moves);
    snakemaze_maze_free(maze);
    return status;
}

struct transcript transcribe(const void *bytes, size_t size, size_t piece, unsigned flags,
                             bool keeps) {
    struct transcript result = {0};
    struct feed feed = {bytes, size, piece};
    snakemaze_reader *reader = NULL;
    if (snakemaze_reader_new(read_piece, &feed, flags, &reader) != SNAKEMAZE_OK) abort();
    snakemaze_reader_on_skip(reader, keep_note, &result);
    for (;;) {
        size_t rows = 0, cols = 0, used = strlen(result.mazes);
        int64_t moves = 0;
        result.status = keeps ? keep_next(reader, &rows, &cols, &moves, &result.cells)
                              : snakemaze_reader_solve(reader, &rows, &cols, &moves);
        if (result.status != SNAKEMAZE_OK) break;
        snprintf(result.mazes + used, sizeof result.mazes - used, "%zux%zu=%" PRId64 " ", rows,
                 cols, moves);
    }
    const snakemaze_error *error = snakemaze_reader_error(reader);
    if (error && error->excerpt_offset > strlen(error->excerpt)) abort();
    if (error)
        snprintf(result.error, sizeof result.error, "%" PRIu64 ":%" PRIu64 ": %s\n%s", error->line,
                 error->column, error->cause, error->excerpt);
    snakemaze_reader_free(reader);
    return result;
}
