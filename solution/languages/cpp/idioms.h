#include "solution/idiom.h"

static const struct idiom CPP_IDIOMS[] = {
    /* A member such as "set<int> seen;" is emptied at the start of the call. */
    {">/>> # ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = {}"},
    {"resize", "assign", .reason = LASTING_STATE, .symptoms = KEEPS_STATE},

    {"push_front", "push_back", .reason = WRONG_END},
    {". back ( )", ".front()", .reason = WRONG_END, .use = "pop_back", .new_use = "pop_front"},
    {"^ stack <| <", "queue", .reason = WRONG_END, .use = ". |> top", .new_use = "front"},
    /* The least item should come first. */
    {"priority_queue < ITEM > <| # ;", "priority_queue<$1, vector<$1>, greater<>>",
     .reason = WRONG_END},
    {"priority_queue < ... >> <| # ;", "priority_queue<$1>, vector<$1>>, greater<>>",
     .reason = WRONG_END, .unless = "greater"},
    /* "auto item = q.front();" gets its q.pop(). */
    {"= # . front/top ( ) |> ;", ";\n$1.pop();", .symptoms = DOES_NOT_END},

    /* A reference to the front outlives its pop. */
    {"auto &/&& <| [", "auto ", .symptoms = CRASHES},
    {"# & # <| =", "$1 $2", .symptoms = CRASHES}, /* Pose &p = -> Pose p = */
    /* A parameter is copied in each call, and should be a reference. */
    {"(/, vector/set/map < ... |> >/>> <| # ,/)", "$0&", .symptoms = DOES_NOT_END},
    /* "int best = memo[r][c][v]" should be a reference, so that the memo is filled. */
    {"^ int <| # = # [ ... ] [ ... ] [", "int&", .symptoms = DOES_NOT_END},
    {0},
};
