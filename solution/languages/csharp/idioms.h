#include "solution/idiom.h"

static const struct idiom CSHARP_IDIOMS[] = {
    /* A field is cleared at the start of the call. */
    {"# = new", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1.Clear()"},
    {"byte/sbyte", "int", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE},
    {"MaxValue", "MaxValue~/~2", .reason = ROOM_TO_ADD},
    MINUS_ONE_BY_QUESTION_MARK,
    {0},
};
