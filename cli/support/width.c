#include "support/width.h"
#include "base/unicode.h"

#include <locale.h>
#include <wchar.h>

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

int display_width(const char *text, size_t size) {
    int total = 0;
    /* Only for this call, since the patterns that search users' code must go by bytes. */
    setlocale(LC_CTYPE, UTF8_LOCALE);
    for (size_t at = 0; at < size;) {
        struct character next = first_character(text + at);
        int width = next.is_printable ? wcwidth((wchar_t)next.code) : 1;
        total += width < 0 ? 1 : width;
        at += next.size;
    }
    setlocale(LC_CTYPE, "C");
    return total;
}
