/* The slips of every language that a pattern can say. solution/idiom.h explains the patterns. */
#include "diagnose/repair/propose/proposer.h"

#define JOIN "&&/||/and/or"
#define ORDER "</<=/>/>="
#define EQUALS "==/===/!=/!=="
/* What stands before and after a whole value. */
#define OPENS "(/[/{/,/:/?/=/:=/+=/../return/else/" ORDER "/" EQUALS
#define CLOSES ")/]/}/{/,/:/;/?/if/else/" ORDER "/" EQUALS "/" JOIN

static const struct idiom KNOWN[] = {
    {"if/&&/||/( @ |> = <| 0/1 )/&&/||", "==", ASSIGNS_IN_TEST},
    {"if ( @ |> =", "==", ASSIGNS_IN_TEST},
    {"return @ |> = <| 0/1", "==", ASSIGNS_IN_TEST},
    {"^ @ |> ==/===", "="},
    {"= 0 ; # < ... . size ( ) ; ... <| )", "=~$2.size(); $1~>~0; $1--", GROWING_BOUND},
    {"= 0 ; # < ... . # ; ... <| )", "=~$2.$3; $1~>~0; $1--", GROWING_BOUND},
    {"@ &/|/^ @ <| +/-/*/" EQUALS "/" ORDER, "($0)", PRECEDENCE},
    {"@ <</>> @ <| +/-/&", "($0)", PRECEDENCE},
    {"TEST ||/or TEST <| &&/and", "($0)", PRECEDENCE},
    {"&&/and |> ITEM ||/or ITEM <| )/:/;/{", "($0)", PRECEDENCE},
    {"+ |> @ ? ITEM : ITEM <| )/]/,/;", "($0)", PRECEDENCE},
    {")/++/-- ; |> case/default", "\tbreak;\n$0", FALLS_THROUGH},
    {"=/+= ... ; |> case/default", "\tbreak;\n$0", FALLS_THROUGH},
    {"} |> case/default", "\tbreak;\n$0", FALLS_THROUGH, .unless = "case ... ->"},
    {",/: |> # ++ <| ,/)/]/}", "$1~+~1"},
    {"[ |> ++ #", "$1++"},
    {"[ |> # ++", "++$1"},
    {"if/for/while ( ... |> ) ;", ")"},
    {"} else if", "}\nif"},
    {"; |> else if", "if"},
    {"NUMBER * $1", "2~*~$0", .symptoms = CRASHES},
    {"SIDE", "102", .symptoms = FAILS_ONLY_LARGE},
    {"COUNT", "20005", .symptoms = FAILS_ONLY_LARGE},
    {"=/<</>> |> 6", "7", .symptoms = FAILS_ONLY_LARGE},
    {"=/<</>> |> 7", "8", .symptoms = FAILS_ONLY_LARGE},
    {0},
};

static const struct idiom BOUNDS[] = {
    {"<", "<="},
    {"<=", "<"},
    {">=", ">"},
    {"> <| NUMBER", ">="},
    {"> <| 0 ;", ">="},
    /* With no upper bound beside it, "i >= 0" would only be a test that always holds. */
    {"# |> > <| 0 &&/and ... $1 </<=", ">="},
    {"# |> > <| 0 &&/and $1 </<=", ">="},
    {"PLACE + |> 1 <| " ORDER, "2"},
    {ORDER " @ |> - 1", ""},
    {ORDER " @ - |> 2", "1"},
    {0},
};

/* Most edits that pass amount to a deletion, so these come before the usual edits. */
static const struct idiom DELETIONS[] = {
    {JOIN " LOOKUP", ""},
    {"(/if/elif/return/= |> LOOKUP " JOIN, ""},
    {"LEAST ( ITEM , ITEM )", "$2"},
    {"LEAST ( ITEM , ITEM )", "$3"},
    {"LEAST ( ITEM , ITEM |> , ITEM", ""},
    {"@ |> . min ( ITEM )", "", .unless = "Math . min"},
    {", (/[/{ ... )/]/}", "", .symptoms = GOES_BACK},
    {"(/[/{ |> (/[/{ ... )/]/} ,", "", .symptoms = GOES_BACK},
    {"</( |> 4", "2", .symptoms = GOES_BACK},
    {0},
};

/* Only a PLACE gets "+ 2": a dearer move would pass by paying for another that is free. */
static const struct idiom USUAL_SLIPS[] = {
    {"@ |> +/- 1", ""},
    {"PLACE + |> 1", "2"},
    {"@ - |> 1", "2"},
    {"2", "1"},
    {OPENS " |> 0", "1"},
    {OPENS " |> 1 <| " CLOSES, "0"},
    {OPENS " |> - 1", "0"},
    {OPENS " |> 1 +", ""},
    {"TEXT", "$2", .given = "TEXT"},
    {"'0'/\"0\"", "0"},
    {"'1'/\"1\"", "1"},
    {"true/True <| ,/)/}/]", "$F"},
    {"return/(/,/= |> false/False", "$T"},
    {"&&/and", "$|"},
    {"||/or", "$&"},
    {"== <| # " CLOSES, "!="},
    {"=== <| # " CLOSES, "!=="},
    {"!= <| # " CLOSES, "=="},
    {"!== <| # " CLOSES, "==="},
    {"!/not <| @", ""},
    {"(/if/elif/" JOIN " |> TRUTH <| )/:/{/" JOIN, "$!$0"},
    {"max", "min"},
    {"break", "continue"},
    {"] |> = <| # ;/<<", "|=", .given = "] &"},
    {"] |> = <| ( 1 <<", "|="},
    {"[ |> ... ] [ ... <| ]", "$2][$1"},
    {"? |> ITEM : ITEM <| )/]/,/;", "$2 : $1"},
    {"LAST return |> ... <| ;", "-1"},
    {"@ |> ==/=== <| HUGE", ">="},
    {ORDER " |> @ <| " CLOSES, "$0~-~1"},
    {"LEAST ( ITEM , |> @ <| )", "$0~+~1", .symptoms = MISPRICES},
    {"(/,/= |> NUMBER <| )/,/;/}/]", "$0~+~1", .symptoms = MISPRICES},
    {0},
};

static const struct idiom LESS_USUAL_SLIPS[] = {
    /* A plain test that can go was often only needless, and is better put right. */
    {JOIN " TEST", ""},
    {"(/if/elif/return/= |> TEST " JOIN, ""},
    {"@ |> +/- NUMBER", ""},
    {OPENS "/if/" JOIN " |> NUMBER <| " CLOSES, "$0~+~1"},
    {OPENS "/if/" JOIN " |> NUMBER <| " CLOSES, "$0~-~1"},
    {OPENS " |> PLACE <| " CLOSES, "$1~+~$2", .given = "$1 + NUMBER"},
    {OPENS " |> PLACE <| " CLOSES, "$1~+~2", .given = "$1 + 2"},
    {"LEAST ( ... )", "$0~+~1"},
    {"PLACE + 1 , PLACE <| ,/)/]/}", "$1, $2~+~1"},
    {"(/[/{/, |> PLACE , PLACE + 1", "$1~+~1, $2"},
    {"PLACE + 1 ] [ PLACE <| ]", "$1][$2~+~1"},
    {"[ |> PLACE ] [ PLACE + 1", "$1~+~1][$2"},
    {"(/[/{/, |> PLACE , PLACE <| ,/)/]/}", "$2, $1"},
    {"(/[/{/, |> NUMBER + 1 , NUMBER <| ,/)/]/}", "$2, $1~+~1"},
    {"(/[/{/, |> NUMBER , NUMBER + 1", "$2~+~1, $1"},
    {"[ PLACE + |> ITEM ] [ PLACE + ITEM <| ]", "$4][$3~+~$2"},
    {"NUMBER |> + <| #", "-"},
    {"@ |> - <| #", "+"},
    {"<", ">"},
    {">", "<"},
    {">", ">="},
    {"continue", "break"},
    /* In a file with no such 2, a third orientation would pass by getting round the visited test.
     */
    {"(/[/{/, |> 1 <| ,/)/]/}", "2", .given = "(/[/{/, 2 ,/)/]/}"},
    {",/= |> 0 <| ,/;/)", "-1"},
    {"(/[/, |> 0 <| ,/]", "$1~-~1", .given = "@ - 2"},
    {",/[/= |> FLAG <| ,/)/]/}/;", "1~-~$0"},
    {",/[ |> FLAG <| ,/)/]/}", "0"},
    {",/[ |> FLAG <| ,/)/]/}", "1"},
    {",/: |> TRUTH <| ,/)/]/}", "$F"},
    {",/: |> TRUTH <| ,/)/]/}", "$T"},
    {",/: |> TRUTH <| ,/)/]/}", "$!$0"},
    {0},
};

/* A key that is made in one place, and lacks the orientation or a flag. */
static const struct idiom LONGER_KEYS[] = {
    {"=/=>/return (/[ |> @ , ... <| )/] ;/.", "$0, $3", .given = ", |> @ <| )/]/}"},
    {"=/=>/return (/[ |> @ , ... <| )/] ;/.", "$0, $3", .given = "TRUTH"},
    {"=/return ... |> * 2 <| ;", "$0~+~$2", .given = "FLAG"},
    {"=/return ... |> * 2 <| ;", "$0~+~$2", .given = "TRUTH"},
    {") |> + <| FLAG", "*~2~+"},
    {0},
};

void propose_slips(struct proposer *p) {
    propose_idioms(p, p->phrasing->idioms[0], KNOWN_SLIP, EDIT);
    propose_idioms(p, p->phrasing->idioms[1], KNOWN_SLIP, EDIT);
    propose_idioms(p, KNOWN, KNOWN_SLIP, EDIT);
    propose_idioms(p, BOUNDS, BOUND_BY_ONE, EDIT);
    propose_idioms(p, DELETIONS, DELETING, DELETION);
    propose_idioms(p, USUAL_SLIPS, USUAL, EDIT);
    propose_idioms(p, LESS_USUAL_SLIPS, LESS_USUAL, EDIT);
    propose_idioms(p, LONGER_KEYS, USUAL, ADDITION);
}
