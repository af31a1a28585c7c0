/* These are C++'s too. */
#include "solution/idiom.h"

static const struct idiom C_IDIOMS[] = {
    /* A global seen[100][100] or tail = 0 is reset at the start of the call. */
    {"# [ ... ] [/;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE,
     .opening = "memset($1, 0, sizeof $1)"},
    {"# = 0", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = 0"},
    /* A local variable loses its "static". */
    {"^ static <| # #", "", .reason = LASTING_STATE, .symptoms = KEEPS_STATE},

    {"char/int8_t/uint8_t", "int", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE,
     .unless = "unsigned char"},
    {"unsigned char", "int", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE},
    {"INT_MAX/0x7fffffff/2147483647", "0x3f3f3f3f", .reason = ROOM_TO_ADD},
    {"size_t", "int", .symptoms = CRASHES},
    /* #define ID(r, c) r * n + c gets brackets around its value. */
    {"define # ( ... ) |> ... ?/+/* ... <| ;", "($0)", .reason = PRECEDENCE},

    {"malloc (", "calloc(1, "}, /* malloc(size) -> calloc(1, size) */
    /* memset(seen, 0, n) clears too few bytes. */
    {"memset ( # , ITEM , |> ... <| )", "sizeof $1"},
    {"memset ( ITEM , ITEM , |> ... <| )", "$0~*~sizeof(int)"}, /* n -> n * sizeof(int) */
    MINUS_ONE_BY_QUESTION_MARK,
    {0},
};
