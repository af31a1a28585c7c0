#include "solution/idiom.h"

static const struct idiom KOTLIN_IDIOMS[] = {
    {"^ class #", "data $0", BY_IDENTITY, DOES_NOT_END},
    {"MAX_VALUE", "MAX_VALUE~/~2", ROOM_TO_ADD},
    {"removeLast/pollLast", "removeFirst", WRONG_END},
    {"addFirst", "addLast", WRONG_END},
    {"@ .. @", "$1 until $2"},
    {"@ until @", "$1..$2"},
    {"LAST return |> @ <| ;", "if ($1 >= $2) -1 else $1", .given = "HUGE"},
    {0},
};
