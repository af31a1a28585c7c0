#include "read/text.h"

#include <errno.h>

static size_t read_some(struct text *text, uint8_t *to, size_t size) {
    ptrdiff_t count = text->read(text->context, to, size);
    text->failed = count < 0 || (size_t)count > size;
    text->ended = count == 0 || text->failed;
    return text->ended ? 0 : (size_t)count;
}

static void decode_wide(struct text *text) {
    char *from = (char *)text->wide, *to = (char *)text->buffer + text->end;
    size_t room = TEXT_HISTORY + TEXT_CHUNK - text->end;
    while (iconv(text->decoder, &from, &text->wide_count, &to, &room) == SIZE_MAX &&
           errno == EILSEQ) {
        /* Such as half of a surrogate pair, in the text around a maze. */
        from += text->unit_size;
        text->wide_count -= text->unit_size;
        *to++ = '?';
        room--;
    }
    text->end = (size_t)((uint8_t *)to - text->buffer);
    memmove(text->wide, from, text->wide_count);
}

bool smz_text_fill(struct text *text, size_t count) {
    while (text->end - text->at < count && !text->ended) {
        if (text->end > TEXT_HISTORY + TEXT_CHUNK / 2) {
            size_t dropped = text->at - TEXT_HISTORY;
            memmove(text->buffer, text->buffer + dropped, text->end - dropped);
            text->base += dropped;
            text->at -= dropped;
            text->end -= dropped;
        }
        if (!text->unit_size) {
            /* Until the encoding is known, read no more than could be decoded again. */
            size_t room = text->end < 4 ? TEXT_WIDE_CHUNK : TEXT_HISTORY + TEXT_CHUNK;
            text->end += read_some(text, text->buffer + text->end, room - text->end);
        } else {
            text->wide_count +=
                read_some(text, text->wide + text->wide_count, TEXT_WIDE_CHUNK - text->wide_count);
            decode_wide(text);
            /* Half a character at the end is a sign of a cut, so it must not pass unseen. */
            if (text->ended && text->wide_count > 0) text->buffer[text->end++] = 0;
        }
    }
    return text->end - text->at >= count;
}

bool smz_text_starts_with(struct text *text, const char *bytes) {
    for (size_t i = 0; bytes[i]; i++)
        if (text_byte(text, i) != (uint8_t)bytes[i]) return false;
    return true;
}

bool smz_text_accept(struct text *text, const char *ascii) {
    if (!smz_text_starts_with(text, ascii)) return false;
    text->at += strlen(ascii);
    return true;
}

const char *smz_text_choose_decoder(struct text *text) {
    static const char *const names[2][2] = {{"UTF-16BE", "UTF-32BE"}, {"UTF-16LE", "UTF-32LE"}};
    int first = text_byte(text, 0), second = first == '\n' ? first : text_byte(text, 1);
    if (first == CHAR_END || second == CHAR_END) return NULL;
    /* With no byte order mark, the zero bytes of a first ASCII character tell. */
    bool little = (first == 0xFF && second == 0xFE) || (first != 0 && second == 0);
    if (!little && first != 0 && !(first == 0xFE && second == 0xFF)) return NULL;
    bool wider = little ? text_byte(text, 2) == 0 && text_byte(text, 3) == 0 : second == 0;
    text->decoder = iconv_open("UTF-8", names[little][wider]);
    if ((intptr_t)text->decoder == -1) return names[little][wider];
    text->unit_size = wider ? 4 : 2;
    text->wide_count = text->end;
    memcpy(text->wide, text->buffer, text->end);
    text->end = 0;
    decode_wide(text);
    return NULL;
}

static size_t utf8_length(int lead) {
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

size_t smz_decode_utf8(const uint8_t *bytes, size_t size, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = utf8_length(bytes[0]);
    if (length == 0 || length > size) return 0;
    *code = length == 1 ? bytes[0] : bytes[0] & 0xFFU >> (length + 1);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    bool valid = *code >= smallest[length] && *code <= 0x10FFFF && (*code & ~0x7FFU) != 0xD800;
    return valid ? length : 0;
}

enum { INVISIBLE = -2 };

static int fold(uint32_t code) {
    static const struct {
        uint16_t first, last;
        int16_t folded;
    } folds[] = {
        {'\v', '\f', ' '},           {'\r', '\r', '\n'},          {0x1A, 0x1A, ' '},
        {0x85, 0x85, '\n'},          {0xA0, 0xA0, ' '},           {0xAD, 0xAD, INVISIBLE},
        {0xD7, 0xD7, 'x'},           {0x1680, 0x1680, ' '},       {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, INVISIBLE}, {0x2018, 0x201F, '"'},       {0x2026, 0x2026, CHAR_ELLIPSIS},
        {0x2028, 0x2029, '\n'},      {0x202A, 0x202E, INVISIBLE}, {0x202F, 0x202F, ' '},
        {0x205F, 0x205F, ' '},       {0x2060, 0x2069, INVISIBLE}, {0x22EE, 0x22F1, CHAR_ELLIPSIS},
        {0x3000, 0x3000, ' '},       {0x3001, 0x3001, ','},       {0x3002, 0x3002, '.'},
        {0x3010, 0x3010, '['},       {0x3011, 0x3011, ']'},       {0xFEFF, 0xFEFF, INVISIBLE},
    };
    if (code >= 0xFF01 && code <= 0xFF5E) return (int)(code - 0xFF01) + '!'; /* full width */
    for (size_t i = 0; i < sizeof folds / sizeof *folds && code >= folds[i].first; i++)
        if (code <= folds[i].last) return folds[i].folded;
    return code < 0x80 ? (int)code : CHAR_LETTER;
}

int smz_text_peek_slowly(struct text *text) {
    /* Invisible characters join the next one, but a long run of them is just a space. */
    enum { LONGEST_RUN = 64 };
    int c = INVISIBLE;
    size_t ahead = 0;
    while (c == INVISIBLE && ahead < LONGEST_RUN) {
        int lead = text_byte(text, ahead);
        if (lead == CHAR_END) break;
        smz_text_fill(text, ahead + utf8_length(lead));
        uint32_t code = 0;
        size_t at = text->at + ahead,
               size = smz_decode_utf8(text->buffer + at, text->end - at, &code);
        c = size ? fold(code) : lead == 0xA0 ? ' ' : CHAR_FOREIGN; /* Latin-1's no-break space */
        ahead += max_size(size, 1);
        ahead += lead == '\r' && text_byte(text, ahead) == '\n';
    }
    text->peeked_size = ahead;
    return c != INVISIBLE ? c : ahead ? ' ' : CHAR_END;
}
