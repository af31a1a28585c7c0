#include "solution/idiom.h"

static const struct idiom RUST_IDIOMS[] = {
    {":: MAX", "::MAX~/~2", .reason = ROOM_TO_ADD},
    {"pop_back", "pop_front", .reason = WRONG_END},
    {"push_front", "push_back", .reason = WRONG_END},
    {"..", "..="},
    {"..=", ".."},
    /* An answer that is infinite where there is no route. */
    {"LAST @ <| }", "if $1 >= $2 { -1 } else { $1 }", .given = "HUGE"},
    {0},
};
