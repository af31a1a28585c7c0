#include "support/unicode.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

struct character first_character(const char *text) {
    unsigned char byte = (unsigned char)*text;
    if (byte < 0x80) return (struct character){byte, 1, 1, true, iswprint(byte)};
    struct character found = {0xFFFD, 1, 1, false, false};
    wchar_t code = 0;
    /* Only for this call, since the patterns that search users' code must go by bytes. */
    setlocale(LC_CTYPE, UTF8_LOCALE);
    size_t size = mbrtowc(&code, text, strnlen(text, 4), &(mbstate_t){0});
    if (size <= 4 && code <= 0x10FFFF) {
        /* libc calls the marks that reorder a line printable. They lie in this block. */
        bool steers = code >= 0x2000 && code < 0x2070 && wcwidth(code) == 0;
        bool is_printable = iswprint((wint_t)code) && !steers;
        found = (struct character){(unsigned)code, size, is_printable ? wcwidth(code) : 1, true,
                                   is_printable};
    }
    setlocale(LC_CTYPE, "C");
    return found;
}

int display_width(const char *text, size_t size) {
    int width = 0;
    for (size_t at = 0; at < size;) {
        struct character next = first_character(text + at);
        width += next.width;
        at += next.size;
    }
    return width;
}
