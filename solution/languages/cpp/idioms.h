#include "solution/idiom.h"

static const struct idiom CPP_IDIOMS[] = {
    {">/>> # ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = {}"},
    {"resize", "assign", LASTING_STATE, KEEPS_STATE},

    {"push_front", "push_back", WRONG_END},
    {". back ( )", ".front()", WRONG_END, .use = "pop_back", "pop_front"},
    {"^ stack <| <", "queue", WRONG_END, .use = ". |> top", "front"},
    {"priority_queue < ITEM > <| # ;", "priority_queue<$1, vector<$1>, greater<>>", WRONG_END},
    {"priority_queue < ... >> <| # ;", "priority_queue<$1>, vector<$1>>, greater<>>", WRONG_END,
     .unless = "greater"},
    {"= # . front/top ( ) |> ;", ";\n$1.pop();", .symptoms = DOES_NOT_END},

    {"auto &/&& <| [", "auto ", .symptoms = CRASHES},
    {"# & # <| =", "$1 $2", .symptoms = CRASHES},
    {"(/, vector/set/map < ... |> >/>> <| # ,/)", "$0&", .symptoms = DOES_NOT_END},
    {"^ int <| # = # [ ... ] [ ... ] [", "int&", .symptoms = DOES_NOT_END},
    {0},
};
