#include "solution/idiom.h"

static const struct idiom CSHARP_IDIOMS[] = {
    {"# = new", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1.Clear()"},
    {"byte/sbyte", "int", OVERFLOW, FAILS_ONLY_LARGE},
    {"MaxValue", "MaxValue~/~2", ROOM_TO_ADD},
    MINUS_ONE_BY_QUESTION_MARK,
    {0},
};
