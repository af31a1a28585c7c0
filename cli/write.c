#include "write.h"

enum { CHUNK_CELLS = 4096 };

static unsigned wall_at(const uint8_t *packed, size_t col) {
    return ((unsigned)packed[col / 8] >> (col % 8)) & 1;
}

/* `separator` is 0 for none. */
static void write_cells(FILE *out, const uint8_t *packed, size_t cols, char separator) {
    char text[2 * CHUNK_CELLS];
    for (size_t col = 0; col < cols;) {
        size_t used = 0;
        for (size_t end = col + CHUNK_CELLS; col < cols && col < end; col++) {
            if (separator && col > 0) text[used++] = separator;
            text[used++] = (char)('0' + wall_at(packed, col));
        }
        fwrite(text, 1, used, out);
    }
}

/* PBM puts a byte's first cell in its highest bit. */
static void write_bitmap_row(FILE *out, const uint8_t *packed, size_t cols) {
    for (size_t col = 0; col < cols; col += 8) {
        unsigned byte = 0;
        for (size_t bit = 0; bit < 8; bit++) byte = (byte << 1) | wall_at(packed, col + bit);
        putc_unlocked((int)byte, out);
    }
}

static void write_contest_size(FILE *out, size_t rows, size_t cols) {
    if (rows == cols)
        fprintf(out, "%zu\n", rows);
    else
        fprintf(out, "%zu %zu\n", rows, cols);
}

void write_row(FILE *out, enum format format, const uint8_t *packed, size_t row, size_t rows,
               size_t cols) {
    switch (format) {
    case FORMAT_JSON:
        fputs(row == 0 ? "[[" : ",[", out);
        write_cells(out, packed, cols, ',');
        fputs(row + 1 == rows ? "]]" : "]", out);
        break;
    case FORMAT_ROWS:
        write_cells(out, packed, cols, 0);
        fputc('\n', out);
        break;
    case FORMAT_CONTEST:
        if (row == 0) write_contest_size(out, rows, cols);
        write_cells(out, packed, cols, ' ');
        fputc('\n', out);
        break;
    case FORMAT_PBM:
        if (row == 0) fprintf(out, "P4\n%zu %zu\n", cols, rows);
        write_bitmap_row(out, packed, cols);
        break;
    }
}
