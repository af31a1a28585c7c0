#include "support/messages.h"
#include "base/unicode.h"
#include "support/progress.h"
#include "support/width.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

void write_printable(FILE *out, const char *text) {
    for (struct character next; *text; text += next.size) {
        next = first_character(text);
        if (next.is_printable || *text == '\n' || *text == '\t')
            fwrite(text, 1, next.size, out);
        else
            fputc('?', out);
    }
}

/* Keeps messages in order with the results before them. */
static void begin_message(void) {
    progress_end();
    fflush(stdout);
}

int print_error(const char *format, ...) {
    char message[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    begin_message();
    fputs("snakemaze: ", stderr);
    write_printable(stderr, message);
    fputc('\n', stderr);
    return EXIT_ERROR;
}

void out_of_memory(void) {
    exit(print_error("out of memory"));
}

int report_input_error(const char *name, const snakemaze_error *error) {
    if (error->line == 0) return print_error("%s: %s", name, error->cause);
    begin_message();
    write_printable(stderr, name);
    fprintf(stderr, ":%" PRIu64 ":%" PRIu64 ": ", error->line, error->column);
    write_printable(stderr, error->cause);
    fputc('\n', stderr);
    if (error->excerpt[0])
        fprintf(stderr, "  %s\n  %*s^\n", error->excerpt,
                display_width(error->excerpt, error->excerpt_offset), "");
    return EXIT_ERROR;
}
