/* These are TypeScript's too. */
#include "solution/idiom.h"

static const struct idiom JAVASCRIPT_IDIOMS[] = {
    /* Array(n).fill([]) has one row, n times over. */
    {"fill ( ... )", "fill(0).map(() => $1)", .reason = SHARED_ROWS},
    {"fill ( ... . fill ( ... ) )", "fill(0).map(() => $1.fill(0).map(() => $2))",
     .reason = SHARED_ROWS},
    /* "next = pose" shares the array or the object. */
    {"= |> OBJECT <| ;", "[...$0]", .reason = NOT_COPIED},
    {"= |> OBJECT <| ;", "{ ...$0 }", .reason = NOT_COPIED},

    /* "key = [r, c]" is never found in a set. */
    {"= |> [ ... ] <| ;", "$0.join()", .reason = BY_IDENTITY, .symptoms = DOES_NOT_END},
    {"# = new Set/Map", NULL, .reason = BY_IDENTITY, .symptoms = DOES_NOT_END,
     .use = "$1 . has/add/get/set ( |> @", .new_use = "String($0)"},
    {"OBJECT ===/== OBJECT", "String($1) === String($2)", .reason = BY_IDENTITY},

    /* A global is reset at the start of the call. */
    {"# = new", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1.clear()"},
    {"# = ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = $2"},
    {"Int8Array/Uint8Array", "Int32Array", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE},
    {"pop ( )", "shift()", .reason = WRONG_END},
    {"unshift", "push", .reason = WRONG_END},

    {"@ / @", "Math.floor($0)"}, /* key / n -> Math.floor(key / n) */
    /* "for (const item in level)" gives the keys. */
    {"( const/let/var # |> in", "of"},
    /* !grid[r][c] is true outside the grid too. */
    {"! # [ ... ] [ ... ]", "$1[$2][$3] === 0"},
    /* "moves || -1" loses a 0, and a missing value is undefined. */
    {"|| <| -", "?\?"},
    {"LAST return |> @ <| ;", "$0 ?\? -1"},
    /* The parts of a split key are strings. */
    {"= |> # [ # ]", "Number($0)", .given = "split"},
    {"split ( # )", "$0.map(Number)"}, /* key.split(",") -> key.split(",").map(Number) */
    /* new Set("0,0") holds the characters. */
    {"Set ( |> @ <| )", "[$0]"},
    /* A "return" within forEach leaves only the callback. */
    {"^ @ . forEach ( ( ... ) => { ** } ) ;", "for (const $2 of $1) {$3}"},
    {"^ @ . forEach ( # => { ** } ) ;", "for (const $2 of $1) {$3}"},
    MINUS_ONE_BY_QUESTION_MARK,
    {0},
};
