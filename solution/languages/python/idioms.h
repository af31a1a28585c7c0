#include "solution/idiom.h"

static const struct idiom PYTHON_IDIOMS[] = {
    /* [[0] * n] * n has one row, n times over. */
    {"[ ... ] * @", "[$1 for _ in range($2)]", .reason = SHARED_ROWS},
    {"[ [ ... ] * @ ] * @", "[[$1 for _ in range($2)] for _ in range($3)]", .reason = SHARED_ROWS},
    /* "new = pose" shares the list. */
    {"^ # = |> OBJECT <| ;", "$0.copy()", .reason = NOT_COPIED},

    /* A class attribute, a global, a cache or a default argument is reset in each call. */
    {"^ # = ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE,
     .opening = "self.$1 = $2"},
    {"^ # = ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE,
     .opening = "$1.clear()"},
    {"def # ( self", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE,
     .opening = "self.$1.cache_clear()"},
    {", # = |> @ <| )", "None", .reason = LASTING_STATE, .symptoms = KEEPS_STATE,
     .opening = "if $1 is None:\n\t$1 = $2"},
    /* An inner function assigns to a variable of the outer one. */
    {"^ # =/+=", .opening = "nonlocal $1"},
    {"^ def # (", "@cache\n$0", .symptoms = DOES_NOT_END},

    {". pop ( )", ".popleft()", .reason = WRONG_END},
    {". pop ( )", ".pop(0)", .reason = WRONG_END},
    {"appendleft", "append", .reason = WRONG_END},
    /* A heap is added to as a list. */
    {"^ @ . append ( ... )", "heapq.heappush($1, $2)", .given = "heappop"},

    /* With no route, it returns infinity, None or a missing key. */
    {"LAST return |> @ <| ;", "-1 if $1 >= $2 else $1", .given = "HUGE"},
    {"return @ . get ( |> ITEM <| )", "$0, -1"}, /* dist.get(goal) -> dist.get(goal, -1) */
    {"return |> # [ ... ] <| ;", "$1.get($2, -1)", .symptoms = CRASHES}, /* d[k] -> d.get(k, -1) */
    /* "return best if best else -1" does not catch infinity. */
    {"LAST return @ if |> $1 <| else", "$0 < $2", .given = "HUGE"},
    /* "head == (n - 1, n - 1)" also tests the tail. */
    {"# == ( @ - 1 , $2 - 1 )", "$0 and $3 == ($2~-~1, $2~-~2)", .given = "# , $1"},
    /* Slips of one word. */
    {"elif", "if"},
    {"is", "=="},
    {"/", "//"},
    {"&", "and"},
    {"any", "all"},
    {"all", "any"},
    /* deque((0, 0, 0)) and set((0, 0, 0)) hold the numbers, and not the pose. */
    {"deque ( |> ... <| )", "[$0]"},
    {"set ( ... )", "{$1}"},
    /* The start is in the visited set before it is taken. */
    {"= |> { ( ... ) } <| ;", "set()"},
    /* A list is compared with a tuple, or used as a key. */
    {"==/= |> [ ... ] <| ;/:", "($1)"},
    {"extend", "append"},
    {0},
};
