#include "base/unicode.h"

static bool is_within(unsigned code, unsigned first, unsigned last) {
    return first <= code && code <= last;
}

static bool is_printable(unsigned code) {
    bool is_control = code < ' ' || is_within(code, 0x7F, 0x9F);
    /* Spaces of no width, marks of direction, and their kin. */
    bool is_unseen = is_within(code, 0x200B, 0x200F) || is_within(code, 0x2028, 0x202E) ||
                     is_within(code, 0x2060, 0x206F);
    return !is_control && !is_unseen;
}

/* 0 for a byte that starts no character. */
static size_t size_from(unsigned first_byte) {
    if (first_byte < 0x80) return 1;
    if (is_within(first_byte, 0xC0, 0xDF)) return 2;
    if (is_within(first_byte, 0xE0, 0xEF)) return 3;
    return is_within(first_byte, 0xF0, 0xF4) ? 4 : 0;
}

struct character first_character(const char *text) {
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000}; /* by size */
    const struct character invalid = {.code = 0xFFFD, .size = 1};
    unsigned code = (unsigned char)*text;
    size_t size = size_from(code);
    if (size == 0) return invalid;
    if (size > 1) code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (!is_within_character(text[i])) return invalid;
        code = code << 6 | (text[i] & 0x3F);
    }
    bool is_surrogate = is_within(code, 0xD800, 0xDFFF);
    if (!is_within(code, least[size], 0x10FFFF) || is_surrogate) return invalid;
    return (struct character){
        .code = code, .size = size, .is_valid = true, .is_printable = is_printable(code)};
}
