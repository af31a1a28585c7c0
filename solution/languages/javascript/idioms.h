/* These are TypeScript's too. */
#include "solution/idiom.h"

static const struct idiom JAVASCRIPT_IDIOMS[] = {
    {". fill ( ... )", ".fill(0).map(() => $1)", SHARED_ROWS},
    {". fill ( ... . fill ( ... ) )", ".fill(0).map(() => $1.fill(0).map(() => $2))", SHARED_ROWS},
    {"= % ;", "= [...$1];", NOT_COPIED},
    {"= % ;", "= { ...$1 };", NOT_COPIED},

    {"# = [ ... ] ;", "$1 = [$2].join();", BY_IDENTITY, DOES_NOT_END},
    {"# = new Set/Map", NULL, BY_IDENTITY, DOES_NOT_END, .use = "$1 . has/add/get/set ( @",
     "$1.$3(String($4)"},
    {"% ===/== %", "String($1) $2 String($3)", BY_IDENTITY},

    {"# = new", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1.clear()"},
    {"# = ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = $2"},

    {"Int8Array/Uint8Array", "Int32Array", OVERFLOW, FAILS_ONLY_LARGE},
    {". pop ( )", ".shift()", WRONG_END},
    {"unshift", "push", WRONG_END},
    {"MaxPriorityQueue", "MinPriorityQueue", WRONG_END},

    {"@ / @", "Math.floor($0)"},
    {"( const/let/var # in", "($1 $2 of"},
    {"! # [ ... ] [ ... ]", "$1[$2][$3] === 0"},
    {"|| -", "?\? -"},
    {"return # [ ... ] ;", "return $1[$2] ?\? -1;"},
    {"return # . get ( ... )", "$0 ?\? -1"},
    {"= # [ # ]", "= Number($1[$2])"},
    {"Set ( [ ... ] )", "Set()"},
    {". size", ".length"},
    {"while ( # )", "while ($1.length)"},
    {"Set ( @ )", "Set([$1])"},
    {". split ( # )", "$0.map(Number)"},
    {"map ( parseInt )", "map(Number)"},
    {"Array ( @ ) . map", "Array($1).fill(0).map"},
    {"^ @ . forEach ( ( ... ) => { ** } ) ;", "for (const $2 of $1) {$3}"},
    {"^ @ . forEach ( # => { ** } ) ;", "for (const $2 of $1) {$3}"},
    {0},
};
