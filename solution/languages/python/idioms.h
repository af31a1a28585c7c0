#include "solution/idiom.h"

static const struct idiom PYTHON_IDIOMS[] = {
    {"[ ... ] * @", "[$1 for _ in range($2)]", SHARED_ROWS},
    {"[ [ ... ] * @ ] * @", "[[$1 for _ in range($2)] for _ in range($3)]", SHARED_ROWS},
    {"^ # = |> OBJECT <| ;", "$0.copy()", NOT_COPIED},

    {"^ # = ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "self.$1 = $2"},
    {"^ # = ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1.clear()"},
    {"def # ( self", NULL, LASTING_STATE, KEEPS_STATE, .opening = "self.$1.cache_clear()"},
    {", # = |> @ <| )", "None", LASTING_STATE, KEEPS_STATE, .opening = "if $1 is None:\n\t$1 = $2"},
    {"^ # =/+=", .opening = "nonlocal $1"},
    {"^ def # (", "@cache\n$0", .symptoms = DOES_NOT_END},

    {". pop ( )", ".popleft()", WRONG_END},
    {". pop ( )", ".pop(0)", WRONG_END},
    {"appendleft", "append", WRONG_END},
    {"^ @ . append ( ... )", "heapq.heappush($1, $2)", .given = "heappop"},

    {"LAST return |> @ <| ;", "-1 if $1 >= $2 else $1", .given = "HUGE"},
    {"return @ . get ( |> ITEM <| )", "$0, -1"},
    {"return |> # [ ... ] <| ;", "$1.get($2, -1)", .symptoms = CRASHES},
    {"LAST return @ if |> $1 <| else", "$0 < $2", .given = "HUGE"},
    {"# == ( @ - 1 , $2 - 1 )", "$0 and $3 == ($2~-~1, $2~-~2)", .given = "# , $1"},
    {"elif", "if"},
    {"is", "=="},
    {"/", "//"},
    {"&", "and"},
    {"any", "all"},
    {"all", "any"},
    {"deque ( |> ... <| )", "[$0]"},
    {"set ( ... )", "{$1}"},
    {"= |> { ( ... ) } <| ;", "set()"},
    {"==/= |> [ ... ] <| ;/:", "($1)"},
    {"extend", "append"},
    {0},
};
