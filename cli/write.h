/* Mazes as text or bitmaps, a row at a time. */
#ifndef CLI_WRITE_H
#define CLI_WRITE_H

#include <snakemaze.h>
#include <stdio.h>

enum format { FORMAT_JSON, FORMAT_ROWS, FORMAT_PBM, FORMAT_CONTEST };

/* Writes one packed row, with whatever the format puts before the first or after the last.
 * JSON is left without a line ending. */
void write_row(FILE *out, enum format format, const uint8_t *packed, size_t row, size_t rows,
               size_t cols);

#endif
