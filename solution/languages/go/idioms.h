#include "solution/idiom.h"

static const struct idiom GO_IDIOMS[] = {
    {":= 0 ; # < len ( # ) ; $1 ++ {", ":= len($2); $1 > 0; $1-- {", GROWING_BOUND},
    {"var # = ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = $2"},
    {"var # ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = $2{}"},
    {"int8/uint8/byte", "int", OVERFLOW, FAILS_ONLY_LARGE},
    {"MaxInt/MaxInt64", "MaxInt32", ROOM_TO_ADD},
    {"= # [ : 0 ] ;", "= nil;"},
    {"LAST return @ ;", "if $1 >= $2 {\n\treturn -1\n}\n$0", .given = "HUGE"},
    {0},
};
