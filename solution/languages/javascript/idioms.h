/* These are TypeScript's too. */
#include "solution/idiom.h"

static const struct idiom JAVASCRIPT_IDIOMS[] = {
    {"fill ( ... )", "fill(0).map(() => $1)", .reason = SHARED_ROWS},
    {"fill ( ... . fill ( ... ) )", "fill(0).map(() => $1.fill(0).map(() => $2))",
     .reason = SHARED_ROWS},
    {"= |> OBJECT <| ;", "[...$0]", .reason = NOT_COPIED},
    {"= |> OBJECT <| ;", "{ ...$0 }", .reason = NOT_COPIED},

    {"= |> [ ... ] <| ;", "$0.join()", .reason = BY_IDENTITY, .symptoms = DOES_NOT_END},
    {"# = new Set/Map", NULL, .reason = BY_IDENTITY, .symptoms = DOES_NOT_END,
     .use = "$1 . has/add/get/set ( |> @", .new_use = "String($0)"},
    {"OBJECT ===/== OBJECT", "String($1) === String($2)", .reason = BY_IDENTITY},

    {"# = new", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1.clear()"},
    {"# = ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = $2"},
    {"Int8Array/Uint8Array", "Int32Array", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE},
    {"pop ( )", "shift()", .reason = WRONG_END},
    {"unshift", "push", .reason = WRONG_END},

    {"@ / @", "Math.floor($0)"},
    {"( const/let/var # |> in", "of"},
    {"! # [ ... ] [ ... ]", "$1[$2][$3] === 0"},
    {"|| <| -", "?\?"},
    {"LAST return |> @ <| ;", "$0 ?\? -1"},
    {"= |> # [ # ]", "Number($0)", .given = "split"},
    {"split ( # )", "$0.map(Number)"},
    {"Set ( |> @ <| )", "[$0]"},
    {"^ @ . forEach ( ( ... ) => { ** } ) ;", "for (const $2 of $1) {$3}"},
    {"^ @ . forEach ( # => { ** } ) ;", "for (const $2 of $1) {$3}"},
    MINUS_ONE_BY_QUESTION_MARK,
    {0},
};
