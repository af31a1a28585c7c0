#include "read/stream.h"

#include <errno.h>

static size_t read_some(struct stream *stream, uint8_t *to, size_t size) {
    ptrdiff_t count = stream->read(stream->context, to, size);
    stream->failed = count < 0 || (size_t)count > size;
    stream->ended = count == 0 || stream->failed;
    return stream->ended ? 0 : (size_t)count;
}

static void decode_wide(struct stream *stream) {
    char *from = (char *)stream->wide, *to = (char *)stream->buffer + stream->end;
    size_t room = STREAM_HISTORY + STREAM_CHUNK - stream->end;
    while (iconv(stream->decoder, &from, &stream->wide_count, &to, &room) == SIZE_MAX &&
           errno == EILSEQ) {
        /* Such as half of a surrogate pair, in the text around a maze. */
        from += stream->unit_size;
        stream->wide_count -= stream->unit_size;
        *to++ = '?';
        room--;
    }
    stream->end = (size_t)((uint8_t *)to - stream->buffer);
    memmove(stream->wide, from, stream->wide_count);
}

bool smz_stream_fill(struct stream *stream, size_t count) {
    while (stream->end - stream->at < count && !stream->ended) {
        if (stream->end > STREAM_HISTORY + STREAM_CHUNK / 2) {
            size_t dropped = stream->at - STREAM_HISTORY;
            memmove(stream->buffer, stream->buffer + dropped, stream->end - dropped);
            stream->base += dropped;
            stream->at -= dropped;
            stream->end -= dropped;
        }
        if (!stream->unit_size) {
            /* Until the encoding is known, read no more than could be decoded again. */
            size_t room = stream->end < 4 ? STREAM_WIDE_CHUNK : STREAM_HISTORY + STREAM_CHUNK;
            stream->end += read_some(stream, stream->buffer + stream->end, room - stream->end);
        } else {
            stream->wide_count += read_some(stream, stream->wide + stream->wide_count,
                                            STREAM_WIDE_CHUNK - stream->wide_count);
            decode_wide(stream);
            /* Half a character at the end is a sign of a cut, so it must not pass unseen. */
            if (stream->ended && stream->wide_count > 0) stream->buffer[stream->end++] = 0;
        }
    }
    return stream->end - stream->at >= count;
}

bool smz_stream_starts_with(struct stream *stream, const char *bytes) {
    for (size_t i = 0; bytes[i]; i++)
        if (stream_byte(stream, i) != (uint8_t)bytes[i]) return false;
    return true;
}

bool smz_stream_accept(struct stream *stream, const char *ascii) {
    if (!smz_stream_starts_with(stream, ascii)) return false;
    stream->at += strlen(ascii);
    return true;
}

const char *smz_stream_choose_decoder(struct stream *stream) {
    static const char *const names[2][2] = {{"UTF-16BE", "UTF-32BE"}, {"UTF-16LE", "UTF-32LE"}};
    int first = stream_byte(stream, 0), second = first == '\n' ? first : stream_byte(stream, 1);
    if (first == CHAR_END || second == CHAR_END) return NULL;
    /* With no byte order mark, the zero bytes of a first ASCII character tell. */
    bool little = (first == 0xFF && second == 0xFE) || (first != 0 && second == 0);
    if (!little && first != 0 && !(first == 0xFE && second == 0xFF)) return NULL;
    bool wider = little ? stream_byte(stream, 2) == 0 && stream_byte(stream, 3) == 0 : second == 0;
    stream->decoder = iconv_open("UTF-8", names[little][wider]);
    if ((intptr_t)stream->decoder == -1) return names[little][wider];
    stream->unit_size = wider ? 4 : 2;
    stream->wide_count = stream->end;
    memcpy(stream->wide, stream->buffer, stream->end);
    stream->end = 0;
    decode_wide(stream);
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

int smz_stream_peek_slowly(struct stream *stream) {
    /* Invisible characters join the next one, but a long run of them is just a space. */
    enum { LONGEST_RUN = 64 };
    int c = INVISIBLE;
    size_t ahead = 0;
    while (c == INVISIBLE && ahead < LONGEST_RUN) {
        int lead = stream_byte(stream, ahead);
        if (lead == CHAR_END) break;
        smz_stream_fill(stream, ahead + utf8_length(lead));
        uint32_t code = 0;
        size_t at = stream->at + ahead,
               size = smz_decode_utf8(stream->buffer + at, stream->end - at, &code);
        c = size ? fold(code) : lead == 0xA0 ? ' ' : CHAR_FOREIGN; /* Latin-1's no-break space */
        ahead += max_size(size, 1);
        ahead += lead == '\r' && stream_byte(stream, ahead) == '\n';
    }
    stream->peeked_size = ahead;
    return c != INVISIBLE ? c : ahead ? ' ' : CHAR_END;
}
