#include "messages.h"
#include "command.h"
#include "progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

size_t printable_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    unsigned lead = bytes[0];
    if (lead < 0x80) return lead >= ' ' && lead != 0x7F;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    /* The second byte rules out controls, overlong forms, surrogates and what is past Unicode. */
    unsigned low = lead == 0xC2 || lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < low || bytes[1] > high) return 0;
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (size_t i = 2; i < length; i++)
        if ((bytes[i] & 0xC0) != 0x80) return 0;
    return length;
}

void write_harmless(FILE *out, const char *text) {
    while (*text) {
        size_t length = *text == '\n' || *text == '\t' ? 1 : printable_length(text);
        fwrite(length ? text : "?", 1, length ? length : 1, out);
        text += length ? length : 1;
    }
}

void write_json_string(FILE *out, const char *text) {
    fputc('"', out);
    while (*text) {
        size_t length = printable_length(text);
        unsigned byte = (unsigned char)*text;
        if (byte == '"' || byte == '\\') fputc('\\', out);
        if (length)
            fwrite(text, 1, length, out);
        else if (byte == '\n')
            fputs("\\n", out);
        else
            fprintf(out, "\\u%04x", byte < 0x80 ? byte : 0xFFFD);
        text += length ? length : 1;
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

/* East Asian characters take two. */
int display_width(const char *text, size_t size) {
    int width = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned byte = (unsigned char)text[i];
        if ((byte & 0xC0) != 0x80) width += byte >= 0xE3 ? 2 : 1;
    }
    return width;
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
