/* The input as a stream of characters, each with its line and column. UTF-16 and UTF-32 become
 * UTF-8, and look-alikes become ASCII, so no syntax needs to know of them. */
#ifndef SMZ_TEXT_H
#define SMZ_TEXT_H

#include "maze/bits.h"

#include <iconv.h>

enum {
    TEXT_REACH = 2048,                 /* how far a grammar may look ahead */
    TEXT_REWIND = 2 * TEXT_REACH,      /* how far it can go back: one look may lie within another */
    TEXT_HISTORY = TEXT_REWIND + 1024, /* what stays in the buffer, with room for an excerpt */
    TEXT_CHUNK = 128 * 1024,
    TEXT_WIDE_CHUNK = 16 * 1024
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

struct text {
    snakemaze_read_function *read;
    void *context;
    uint8_t *buffer; /* TEXT_HISTORY + TEXT_CHUNK + TEXT_SLACK bytes */
    uint8_t *wide;   /* TEXT_WIDE_CHUNK bytes that await decoding */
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
const char *smz_text_choose_decoder(struct text *text);

/* Reads until `count` bytes lie at the cursor, and no further: a person may be typing. */
bool smz_text_fill(struct text *text, size_t count);

/* Whether these exact bytes come next. The second steps over them, so they must be ASCII. */
bool smz_text_starts_with(struct text *text, const char *bytes);
bool smz_text_accept(struct text *text, const char *ascii);

/* Decodes one UTF-8 character from at most `size` bytes. Returns its length, or 0 if invalid. */
size_t smz_decode_utf8(const uint8_t *bytes, size_t size, uint32_t *code);

int smz_text_peek_slowly(struct text *text);

/* A raw byte, or CHAR_END. */
static inline int text_byte(struct text *text, size_t ahead) {
    if (text->at + ahead >= text->end && !smz_text_fill(text, ahead + 1)) return CHAR_END;
    return text->buffer[text->at + ahead];
}

static inline int text_peek(struct text *text) {
    uint8_t byte = text->at < text->end ? text->buffer[text->at] : 0;
    if ((byte < ' ' || byte > '~') && byte != '\n') return smz_text_peek_slowly(text);
    text->peeked_size = 1;
    return byte;
}

static inline uint64_t text_offset(const struct text *text) {
    return text->base + text->at;
}

/* Steps over the character `c`, which was just peeked, and peeks the next on the same line.
 * Returns '\n' again after a line ending, so that it never waits for another line. */
static inline int text_step(struct text *text, int c) {
    text->at += text->peeked_size;
    if (c != '\n') {
        text->column_zero += text->peeked_size - 1;
        return text_peek(text);
    }
    text->line++;
    text->column_zero = text_offset(text) - 1;
    return c;
}

static inline struct spot text_spot(const struct text *text) {
    return (struct spot){text_offset(text), text->line, text_offset(text) - text->column_zero};
}

/* Goes back to a spot, unless it is too far. That never depends on how the bytes arrived. */
static inline bool text_rewind(struct text *text, struct spot spot) {
    if (text->farthest < text_offset(text)) text->farthest = text_offset(text);
    if (text->farthest - spot.offset > TEXT_REWIND) return false;
    text->at = (size_t)(spot.offset - text->base);
    text->line = spot.line;
    text->column_zero = spot.offset - spot.column;
    return true;
}

/* Whether a look ahead from `spot` may go on. */
static inline bool text_is_near(const struct text *text, struct spot spot) {
    return text_offset(text) - spot.offset < TEXT_REACH;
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

/* The closing bracket for `c`, or 0 if it opens nothing. */
static inline int closer_of(int c) {
    return c == '[' || c == '{' ? c + 2 : c == '(' ? ')' : 0;
}

static inline bool is_closer(int c) {
    return c == ']' || c == '}' || c == ')';
}

static inline int text_skip_blanks(struct text *text) {
    int c = text_peek(text);
    while (is_blank(c)) c = text_step(text, c);
    return c;
}

#endif
