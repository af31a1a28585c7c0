#include "base/unicode.h"

static bool is_printable(unsigned code) {
    return code >= ' ' && !(code >= 0x7F && code < 0xA0) && !(code >= 0x200B && code <= 0x200F) &&
           !(code >= 0x2028 && code <= 0x202E) && !(code >= 0x2060 && code <= 0x206F);
}

struct character first_character(const char *text) {
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000}; /* by size */
    const struct character invalid = {0xFFFD, 1, false, false};
    unsigned code = (unsigned char)*text;
    size_t size = code < 0x80 ? 1 : code < 0xE0 ? 2 : code < 0xF0 ? 3 : 4;
    if (size > 1 && (code < 0xC0 || code > 0xF4)) return invalid;
    if (size > 1) code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) return invalid;
        code = code << 6 | (text[i] & 0x3F);
    }
    if (code < least[size] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return invalid;
    return (struct character){code, size, true, is_printable(code)};
}
