/* The input as a stream of characters, each with its line and column. UTF-16 and UTF-32 become
 * UTF-8, and look-alikes become ASCII, so no syntax needs to know of them. */
#ifndef SMZ_STREAM_H
#define SMZ_STREAM_H

#include "maze/bits.h"

#include <iconv.h>

enum {
    STREAM_REACH = 2048,              /* how far a grammar may look ahead */
    STREAM_REWIND = 2 * STREAM_REACH, /* how far it can go back: one look may lie within another */
    STREAM_HISTORY = STREAM_REWIND + 1024, /* what stays in the buffer, with room for an excerpt */
    STREAM_CHUNK = 128 * 1024,
    STREAM_WIDE_CHUNK = 16 * 1024
};

/* What a character can be besides ASCII. Every line ending is '\n'. */
enum {
    CHAR_END = -1,
    CHAR_LETTER = 0x80, /* any other valid character */
    CHAR_FOREIGN,       /* a byte that is not UTF-8 */
    CHAR_ELLIPSIS
};

struct spot {
    uint64_t offset, line, column;
};

struct stream {
    snakemaze_read_function *read;
    void *context;
    uint8_t *buffer; /* STREAM_HISTORY + STREAM_CHUNK + TEXT_SLACK bytes */
    uint8_t *wide;   /* STREAM_WIDE_CHUNK bytes that await decoding */
    bool ended, failed;

    size_t at, end;       /* in `buffer` */
    size_t peeked_size;   /* the bytes of the character that was last peeked */
    uint64_t base;        /* the offset of buffer[0] */
    uint64_t line;        /* from 1 */
    uint64_t column_zero; /* the offset less the column */
    uint64_t farthest;    /* the greatest offset that was rewound from */

    size_t unit_size; /* 2 or 4 for text that needs `decoder`, and otherwise 0 */
    iconv_t decoder;
    size_t wide_count;
};

/* Looks at the first bytes for UTF-16 or UTF-32. Returns its name if iconv lacks it, or null. */
const char *smz_stream_choose_decoder(struct stream *stream);

/* Reads until `count` bytes lie at the cursor, and no further: a person may be typing. */
bool smz_stream_fill(struct stream *stream, size_t count);

/* Whether these exact bytes come next. The second steps over them, so they must be ASCII. */
bool smz_stream_starts_with(struct stream *stream, const char *bytes);
bool smz_stream_accept(struct stream *stream, const char *ascii);

/* Decodes one UTF-8 character from at most `size` bytes. Returns its length, or 0 if invalid. */
size_t smz_decode_utf8(const uint8_t *bytes, size_t size, uint32_t *code);

int smz_stream_peek_slowly(struct stream *stream);

/* A raw byte, or CHAR_END. */
static inline int stream_byte(struct stream *stream, size_t ahead) {
    if (stream->at + ahead >= stream->end && !smz_stream_fill(stream, ahead + 1)) return CHAR_END;
    return stream->buffer[stream->at + ahead];
}

static inline int stream_peek(struct stream *stream) {
    uint8_t byte = stream->at < stream->end ? stream->buffer[stream->at] : 0;
    if ((byte < ' ' || byte > '~') && byte != '\n') return smz_stream_peek_slowly(stream);
    stream->peeked_size = 1;
    return byte;
}

static inline uint64_t stream_offset(const struct stream *stream) {
    return stream->base + stream->at;
}

/* Steps over the character `c`, which was just peeked, and peeks the next on the same line.
 * Returns '\n' again after a line ending, so that it never waits for another line. */
static inline int stream_step(struct stream *stream, int c) {
    stream->at += stream->peeked_size;
    if (c != '\n') {
        stream->column_zero += stream->peeked_size - 1;
        return stream_peek(stream);
    }
    stream->line++;
    stream->column_zero = stream_offset(stream) - 1;
    return c;
}

static inline struct spot stream_spot(const struct stream *stream) {
    return (struct spot){stream_offset(stream), stream->line,
                         stream_offset(stream) - stream->column_zero};
}

/* Goes back to a spot, unless it is too far. That never depends on how the bytes arrived. */
static inline bool stream_rewind(struct stream *stream, struct spot spot) {
    if (stream->farthest < stream_offset(stream)) stream->farthest = stream_offset(stream);
    if (stream->farthest - spot.offset > STREAM_REWIND) return false;
    stream->at = (size_t)(spot.offset - stream->base);
    stream->line = spot.line;
    stream->column_zero = spot.offset - spot.column;
    return true;
}

/* Whether a look ahead from `spot` may go on. */
static inline bool stream_is_near(const struct stream *stream, struct spot spot) {
    return stream_offset(stream) - spot.offset < STREAM_REACH;
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == CHAR_LETTER ||
           c == CHAR_FOREIGN;
}

static inline bool is_blank(int c) {
    return c == ' ' || c == '\t';
}

static inline bool is_quote(int c) {
    return c == '"' || c == '\'' || c == '`';
}

static inline bool is_separator(int c) {
    return c == ',' || c == ';' || c == '\t' || c == '|';
}

static inline bool is_gap(int c) {
    return c == ' ' || is_quote(c) || is_separator(c);
}

static inline bool is_cell_mark(int c) {
    return c == '0' || c == '1' || c == '.' || c == '#';
}

/* The closing bracket for `c`, or 0 if it opens nothing. */
static inline int closer_of(int c) {
    return c == '[' || c == '{' ? c + 2 : c == '(' ? ')' : 0;
}

static inline bool is_closer(int c) {
    return c == ']' || c == '}' || c == ')';
}

static inline int stream_skip_blanks(struct stream *stream) {
    int c = stream_peek(stream);
    while (is_blank(c)) c = stream_step(stream, c);
    return c;
}

#endif
