#include "support/number.h"

#include <stddef.h>

const char *parse_number(const char *text, uint64_t *number) {
    const char *end = text;
    for (*number = 0; *end >= '0' && *end <= '9'; end++) {
        uint64_t digit = (uint64_t)(*end - '0');
        if (*number > (UINT64_MAX - digit) / 10) return NULL;
        *number = *number * 10 + digit;
    }
    return end > text ? end : NULL;
}
