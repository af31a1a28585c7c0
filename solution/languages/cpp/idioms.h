#include "solution/idiom.h"

static const struct idiom CPP_IDIOMS[] = {
    {">/>> # ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = {}"},
    {"resize", "assign", .reason = LASTING_STATE, .symptoms = KEEPS_STATE},

    {"push_front", "push_back", .reason = WRONG_END},
    {". back ( )", ".front()", .reason = WRONG_END, .use = "pop_back", .new_use = "pop_front"},
    {"^ stack <| <", "queue", .reason = WRONG_END, .use = ". |> top", .new_use = "front"},
    {"priority_queue < ITEM > <| # ;", "priority_queue<$1, vector<$1>, greater<>>",
     .reason = WRONG_END},
    {"priority_queue < ... >> <| # ;", "priority_queue<$1>, vector<$1>>, greater<>>",
     .reason = WRONG_END, .unless = "greater"},
    {"= # . front/top ( ) |> ;", ";\n$1.pop();", .symptoms = DOES_NOT_END},

    {"auto &/&& <| [", "auto ", .symptoms = CRASHES},
    {"# & # <| =", "$1 $2", .symptoms = CRASHES},
    {"(/, vector/set/map < ... |> >/>> <| # ,/)", "$0&", .symptoms = DOES_NOT_END},
    {"^ int <| # = # [ ... ] [ ... ] [", "int&", .symptoms = DOES_NOT_END},
    {0},
};
