/* The error that ends the reading: its words, its place and an excerpt. And notes, which do not. */
#include "read/input.h"

#include <stdarg.h>
#include <stdio.h>

#define CAUSE_ENTRY(name, code, words) [name] = {code, words},
static const struct { const char *code, *words; } CAUSES[] = {FOR_EACH_CAUSE(CAUSE_ENTRY)};

static bool ends_line(uint8_t byte) {
    return byte == '\n' || byte == '\r';
}

static bool continues_character(uint8_t byte) {
    return (byte & 0xC0) == 0x80;
}

/* Nothing that could steer a terminal, or reorder what it shows. */
static bool is_printable(uint32_t code) {
    return code >= ' ' && !(code >= 0x7F && code < 0xA0) && !(code >= 0x200B && code <= 0x200F) &&
           !(code >= 0x2028 && code <= 0x202E) && !(code >= 0x2060 && code <= 0x2069);
}

/* Copies the line around the cursor. */
static void take_excerpt(struct error *error, struct stream *stream) {
    size_t after = 0, before = 0;
    for (int byte = 0; after <= EXCERPT_REACH; after++)
        if ((byte = stream_byte(stream, after)) == CHAR_END || ends_line((uint8_t)byte)) break;
    const uint8_t *place = stream->buffer + stream->at;
    while (before <= EXCERPT_REACH && before < stream->at && !ends_line(*(place - before - 1)))
        before++;
    const uint8_t *from = place - min_size(before, EXCERPT_REACH);
    const uint8_t *end = place + min_size(after, EXCERPT_REACH);
    while (before > EXCERPT_REACH && from < place && continues_character(*from)) from++;
    while (after > EXCERPT_REACH && end > place && continues_character(*end)) end--;

    char *out = error->excerpt;
    if (before > EXCERPT_REACH) out += snprintf(out, 4, "...");
    error->published.excerpt_offset = (size_t)(out - error->excerpt);
    while (from < end) {
        uint32_t code = 0;
        size_t size = smz_decode_utf8(from, (size_t)(end - from), &code);
        if (size == 0 || !is_printable(code))
            *out++ = code == '\t' ? ' ' : '?';
        else if (code != 0xFEFF)
            out = (char *)memcpy(out, from, size) + size;
        from += max_size(size, 1);
        if (from <= place) error->published.excerpt_offset = (size_t)(out - error->excerpt);
    }
    snprintf(out, 4, "%s", after > EXCERPT_REACH ? "..." : "");
}

bool smz_fail(struct input *input, snakemaze_status status, struct spot spot, int cause, ...) {
    struct error *error = &input->error;
    if (error->status != SNAKEMAZE_OK) return false;
    va_list arguments;
    va_start(arguments, cause);
    vsnprintf(error->cause, sizeof error->cause, CAUSES[cause].words, arguments);
    va_end(arguments);
    error->status = status;
    error->spot = spot;
    error->published = (snakemaze_error){.cause = error->cause, .code = CAUSES[cause].code};
    return false;
}

void smz_note_skip(struct input *input, uint64_t first_line, uint64_t last_line) {
    if (input->on_skip && first_line > input->noted_line)
        input->on_skip(input->skip_context, first_line);
    if (last_line > input->noted_line) input->noted_line = last_line;
}

snakemaze_status smz_publish_error(struct input *input) {
    struct error *error = &input->error;
    if (input->stream.failed) {
        /* Whatever seemed wrong with the text, the cause is that the rest never came. */
        error->status = SNAKEMAZE_OK;
        smz_fail(input, SNAKEMAZE_READ_FAILED, NO_SPOT, READ_FAILED);
    }
    error->published.line = error->spot.line;
    error->published.column = error->spot.column;
    error->published.excerpt = error->excerpt;
    if (error->spot.line > 0 && !input->is_binary && stream_rewind(&input->stream, error->spot))
        take_excerpt(error, &input->stream);
    return error->status;
}
