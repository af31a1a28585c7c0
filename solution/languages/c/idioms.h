/* These are C++'s too. */
#include "solution/idiom.h"

static const struct idiom C_IDIOMS[] = {
    {"# [ ... ] [", NULL, LASTING_STATE, KEEPS_STATE, .opening = "memset($1, 0, sizeof $1)"},
    {"# [ ... ] ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "memset($1, 0, sizeof $1)"},
    {"# = 0", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = 0"},
    {"^ static # #", "$1 $2", LASTING_STATE, KEEPS_STATE},

    {"char/int8_t/uint8_t", "int", OVERFLOW, FAILS_ONLY_LARGE, .unless = "unsigned char"},
    {"unsigned char", "int", OVERFLOW, FAILS_ONLY_LARGE},
    {"INT_MAX/0x7fffffff/2147483647", "0x3f3f3f3f", OVERFLOW},
    {"size_t/unsigned #", "int $2", .symptoms = CRASHES},

    {"define # ( ... ) ... ;", "define $1($2) ($3)", PRECEDENCE},

    {"malloc (", "calloc(1, "},
    {"^ bool/char/int # [ ... ] [ ... ] [ ... ] ;", "$0\nmemset($2, 0, sizeof $2);"},
    {"memset ( # , ... , ... )", "memset($1, $2, sizeof $1)"},
    {"memset ( ... , ... , ... )", "memset($1, $2, $3~*~sizeof(int))"},
    {"sizeof ( int/char/bool )", "sizeof($1 *)", .symptoms = CRASHES},
    {0},
};
