#include "messages.h"
#include "command.h"
#include "progress.h"
#include "unicode.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

void write_harmless(FILE *out, const char *text) {
    for (struct character next; *text; text += next.size) {
        next = first_character(text);
        if (next.is_printable || *text == '\n' || *text == '\t')
            fwrite(text, 1, next.size, out);
        else
            fputc('?', out);
    }
}

void write_json_string(FILE *out, const char *text) {
    fputc('"', out);
    for (struct character next; *text; text += next.size) {
        next = first_character(text);
        if (*text == '"' || *text == '\\') fputc('\\', out);
        if (next.is_printable || next.code > 0xFFFF)
            fwrite(text, 1, next.size, out);
        else if (*text == '\n')
            fputs("\\n", out);
        else
            fprintf(out, "\\u%04x", next.code);
    }
    fputc('"', out);
}

/* Keeps messages in order with the results before them. */
static void begin_message(void) {
    progress_end();
    fflush(stdout);
}

int trouble(const char *format, ...) {
    char message[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    begin_message();
    fputs("snakemaze: ", stderr);
    write_harmless(stderr, message);
    fputc('\n', stderr);
    return EXIT_TROUBLE;
}

void require_memory(bool granted) {
    if (!granted) exit(trouble("out of memory"));
}

int report_input_error(const char *name, const snakemaze_error *error) {
    if (error->line == 0) return trouble("%s: %s", name, error->cause);
    begin_message();
    write_harmless(stderr, name);
    fprintf(stderr, ":%" PRIu64 ":%" PRIu64 ": ", error->line, error->column);
    write_harmless(stderr, error->cause);
    fputc('\n', stderr);
    if (error->excerpt[0])
        fprintf(stderr, "  %s\n  %*s^\n", error->excerpt,
                display_width(error->excerpt, error->excerpt_offset), "");
    return EXIT_TROUBLE;
}
