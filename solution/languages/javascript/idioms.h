/* These are TypeScript's too. */
#include "solution/idiom.h"

static const struct idiom JAVASCRIPT_IDIOMS[] = {
    {"fill ( ... )", "fill(0).map(() => $1)", SHARED_ROWS},
    {"fill ( ... . fill ( ... ) )", "fill(0).map(() => $1.fill(0).map(() => $2))", SHARED_ROWS},
    {"= |> OBJECT <| ;", "[...$0]", NOT_COPIED},
    {"= |> OBJECT <| ;", "{ ...$0 }", NOT_COPIED},

    {"= |> [ ... ] <| ;", "$0.join()", BY_IDENTITY, DOES_NOT_END},
    {"# = new Set/Map", NULL, BY_IDENTITY, DOES_NOT_END, .use = "$1 . has/add/get/set ( |> @",
     "String($0)"},
    {"OBJECT ===/== OBJECT", "String($1) === String($2)", BY_IDENTITY},

    {"# = new", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1.clear()"},
    {"# = ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = $2"},
    {"Int8Array/Uint8Array", "Int32Array", OVERFLOW, FAILS_ONLY_LARGE},
    {"pop ( )", "shift()", WRONG_END},
    {"unshift", "push", WRONG_END},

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
