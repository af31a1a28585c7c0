#include "solution/idiom.h"

static const struct idiom CPP_IDIOMS[] = {
    {">/>> # ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$2 = {}"},
    {"resize", "assign", LASTING_STATE, KEEPS_STATE},

    {"push_front", "push_back", WRONG_END},
    {"emplace_front", "emplace_back", WRONG_END},
    {". back ( )", ".front()", WRONG_END, .use = "pop_back", "pop_front"},
    {"^ stack <", "queue<", WRONG_END, .use = ". top (", ".front("},
    {"priority_queue < ... > # ;", "priority_queue<$1, vector<$1>, greater<>> $2;", WRONG_END},
    {"priority_queue < ... >> # ;", "priority_queue<$1>, vector<$1>>, greater<>> $2;", WRONG_END},
    {"less <", "greater<", WRONG_END},
    {"= # . front/top ( ) ;", "$0\n$1.pop();", .symptoms = DOES_NOT_END},

    {"auto &/&& [", "auto [", .symptoms = CRASHES},
    {"# & # =", "$1 $2 =", .symptoms = CRASHES},
    {"(/, vector/set/map/queue < ... >/>> # ,/)", .use = "$4 $5 $6", "$4& $5$6"},
    {"^ int/auto # = # [ ... ] [ ... ] [ ... ] ;", "$1& $2 = $3[$4][$5][$6];"},
    {"[ = ]", "[&]"},
    {0},
};
