/* Solves each maze on standard input as it streams past, without ever holding one whole. */
#include <inttypes.h>
#include <snakemaze.h>
#include <stdio.h>

static ptrdiff_t read_file(void *file, void *buffer, size_t size) {
    size_t count = fread(buffer, 1, size, (FILE *)file);
    return ferror((FILE *)file) ? -1 : (ptrdiff_t)count;
}

int main(void) {
    snakemaze_reader *reader = NULL;
    snakemaze_status status = snakemaze_reader_new(read_file, stdin, 0, &reader);
    while (status == SNAKEMAZE_OK) {
        size_t rows = 0, cols = 0;
        int64_t moves = 0;
        status = snakemaze_reader_solve(reader, &rows, &cols, &moves);
        if (status == SNAKEMAZE_OK) printf("%zu x %zu: %" PRId64 "\n", rows, cols, moves);
    }
    const snakemaze_error *error = reader ? snakemaze_reader_error(reader) : NULL;
    if (error)
        fprintf(stderr, "%" PRIu64 ":%" PRIu64 ": %s\n", error->line, error->column, error->cause);
    else if (status != SNAKEMAZE_END)
        fprintf(stderr, "%s\n", snakemaze_status_text(status));
    snakemaze_reader_free(reader);
    return status != SNAKEMAZE_END;
}
