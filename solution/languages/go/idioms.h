#include "solution/idiom.h"

static const struct idiom GO_IDIOMS[] = {
    /* "for i := 0; i < len(q); i++" reads a length that changes. */
    {":= 0 ; # < len ( # ) ; $1 ++ {", ":= len($2); $1 > 0; $1-- {", .reason = GROWING_BOUND},
    /* A global is set again at the start of the call. */
    {"var # = ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = $2"},
    {"var # ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = $2{}"},
    {"int8/uint8/byte", "int", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE},
    {"MaxInt/MaxInt64", "MaxInt32", .reason = ROOM_TO_ADD},
    /* "next = next[:0]" still shares its memory with the current level. */
    {"= # [ : 0 ] ;", "= nil;"},
    /* An answer that is infinite where there is no route. */
    {"LAST return @ ;", "if $1 >= $2 {\n\treturn -1\n}\n$0", .given = "HUGE"},
    {0},
};
