#include "solution/idiom.h"

static const struct idiom KOTLIN_IDIOMS[] = {
    {"^ class #", "data $0", .reason = BY_IDENTITY, .symptoms = DOES_NOT_END},
    {"MAX_VALUE", "MAX_VALUE~/~2", .reason = ROOM_TO_ADD},
    {"removeLast/pollLast", "removeFirst", .reason = WRONG_END},
    {"addFirst", "addLast", .reason = WRONG_END},
    {"@ .. @", "$1 until $2"}, /* 0..n -> 0 until n */
    {"@ until @", "$1..$2"},
    /* An answer that is infinite where there is no route. */
    {"LAST return |> @ <| ;", "if ($1 >= $2) -1 else $1", .given = "HUGE"},
    {0},
};
