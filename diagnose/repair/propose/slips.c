/* The slips of every language that a pattern can say. solution/idiom.h explains the patterns. A row
 * is a pattern and its new code. The comment above a group of rows shows the slip: "a" for "b"
 * means that the author wrote a and meant b. Among changes of one rank, that of the earlier row is
 * tried first. */
#include "diagnose/repair/propose/proposer.h"

#define JOIN "&&/||/and/or"
#define ORDER "</<=/>/>="
#define EQUALS "==/===/!=/!=="
/* What stands before and after a whole value. */
#define OPENS "(/[/{/,/:/?/=/:=/+=/../return/else/" ORDER "/" EQUALS
#define CLOSES ")/]/}/{/,/:/;/?/if/else/" ORDER "/" EQUALS "/" JOIN

/* These have no cost in common: see cost_of_known_slip in idioms.c. */
static const struct idiom KNOWN_SLIPS[] = {
    /* "if (v = 0)" for "if (v == 0)", and "v == 0;" for "v = 0;" */
    {"if/&&/||/( @ |> = <| 0/1 )/&&/||", "==", .reason = ASSIGNS_IN_TEST},
    {"if ( @ |> =", "==", .reason = ASSIGNS_IN_TEST},
    {"return @ |> = <| 0/1", "==", .reason = ASSIGNS_IN_TEST},
    {"^ @ |> ==/===", "="},

    /* "for (i = 0; i < q.size(); i++)", over a queue that grows meanwhile */
    {"= 0 ; # < ... . size ( ) ; ... <| )", "=~$2.size(); $1~>~0; $1--", .reason = GROWING_BOUND},
    {"= 0 ; # < ... . # ; ... <| )", "=~$2.$3; $1~>~0; $1--", .reason = GROWING_BOUND},

    /* No brackets in "v & 1 == 0", "r << 8 + c", "a || b && c" and "c + v ? 0 : 1" */
    {"@ &/|/^ @ <| +/-/*/" EQUALS "/" ORDER, "($0)", .reason = PRECEDENCE},
    {"@ <</>> @ <| +/-/&", "($0)", .reason = PRECEDENCE},
    {"TEST ||/or TEST <| &&/and", "($0)", .reason = PRECEDENCE},
    {"&&/and |> ITEM ||/or ITEM <| )/:/;/{", "($0)", .reason = PRECEDENCE},
    {"+ |> @ ? ITEM : ITEM <| )/]/,/;", "($0)", .reason = PRECEDENCE},

    /* A "case" with no "break" above it */
    {")/++/-- ; |> case/default", "\tbreak;\n$0", .reason = FALLS_THROUGH},
    {"=/+= ... ; |> case/default", "\tbreak;\n$0", .reason = FALLS_THROUGH},
    {"} |> case/default", "\tbreak;\n$0", .reason = FALLS_THROUGH, .unless = "case ... ->"},

    /* "push(r, steps++)" for "steps + 1", and "q[++tail]" for "q[tail++]" or the reverse */
    {",/: |> # ++ <| ,/)/]/}", "$1~+~1"},
    {"[ |> ++ #", "$1++"},
    {"[ |> # ++", "++$1"},

    /* "if (a);" */
    {"if/for/while ( ... |> ) ;", ")"},

    /* An "else if" that makes one move rule out another */
    {"} else if", "}\nif"},
    {"; |> else if", "if"},

    /* Too little room: "n * n" for the poses, "seen[50][50]", "queue[1000]" and "r << 6" */
    {"NUMBER * $1", "2~*~$0", .symptoms = CRASHES},
    {"SIDE", "102", .symptoms = FAILS_ONLY_LARGE},
    {"COUNT", "20005", .symptoms = FAILS_ONLY_LARGE},
    {"=/<</>> |> 6", "7", .symptoms = FAILS_ONLY_LARGE},
    {"=/<</>> |> 7", "8", .symptoms = FAILS_ONLY_LARGE},
    {0},
};

static const struct idiom BOUNDS[] = {
    /* A comparison that is strict or not */
    {"<", "<="},
    {"<=", "<"},
    {">=", ">"},
    {"> <| NUMBER", ">="},
    {"> <| 0 ;", ">="},

    /* "i > 0 && i < n". With no upper bound, "i >= 0" would only be a test that always holds. */
    {"# |> > <| 0 &&/and ... $1 </<=", ">="},
    {"# |> > <| 0 &&/and $1 </<=", ">="},

    /* "c + 1 < n" for "c + 2 < n", "c < n - 1" for "c < n", and "c < n - 2" for "c < n - 1" */
    {"PLACE + |> 1 <| " ORDER, "2"},
    {ORDER " @ |> - 1", ""},
    {ORDER " @ - |> 2", "1"},
    {0},
};

/* Most edits that pass amount to a deletion, so these come before the usual edits. */
static const struct idiom DELETIONS[] = {
    /* A test too many: "a && grid[r][c] == 0" for "a" */
    {JOIN " LOOKUP", ""},
    {"(/if/elif/return/= |> LOOKUP " JOIN, ""},

    /* "min(a, b)" for "a" or "b", and "min(a, b, c)" for "min(a, b)" */
    {"LEAST ( ITEM , ITEM )", "$2"},
    {"LEAST ( ITEM , ITEM )", "$3"},
    {"LEAST ( ITEM , ITEM |> , ITEM", ""},
    {"@ |> . min ( ITEM )", "", .unless = "Math . min"},

    /* Moves up or left: the "(-1, 0)" in a list of steps, or a loop over all four */
    {", (/[/{ ... )/]/}", "", .symptoms = GOES_BACK},
    {"(/[/{ |> (/[/{ ... )/]/} ,", "", .symptoms = GOES_BACK},
    {"</( |> 4", "2", .symptoms = GOES_BACK},
    {0},
};

/* Only a PLACE gets "+ 2": a dearer move would pass by paying for another that is free. */
static const struct idiom USUAL_SLIPS[] = {
    /* Off by one: "c + 1" for "c" or "c + 2", a 0 for a 1, and so on */
    {"@ |> +/- 1", ""},
    {"PLACE + |> 1", "2"},
    {"@ - |> 1", "2"},
    {"2", "1"},
    {OPENS " |> 0", "1"},
    {OPENS " |> 1 <| " CLOSES, "0"},
    {OPENS " |> - 1", "0"},
    {OPENS " |> 1 +", ""},

    /* The wrong literal: "H" for "V", '0' for 0, and true for false */
    {"TEXT", "$2", .given = "TEXT"},
    {"'0'/\"0\"", "0"},
    {"'1'/\"1\"", "1"},
    {"true/True <| ,/)/}/]", "$F"},
    {"return/(/,/= |> false/False", "$T"},

    /* The wrong logic: "&&" for "||", "==" for "!=", and a "!" too many or too few */
    {"&&/and", "$|"},
    {"||/or", "$&"},
    {"== <| # " CLOSES, "!="},
    {"=== <| # " CLOSES, "!=="},
    {"!= <| # " CLOSES, "=="},
    {"!== <| # " CLOSES, "==="},
    {"!/not <| @", ""},
    {"(/if/elif/" JOIN " |> TRUTH <| )/:/{/" JOIN, "$!$0"},

    /* The wrong word */
    {"max", "min"},
    {"break", "continue"},

    /* "seen[r][c] = bit", which clears the bit of the other orientation */
    {"] |> = <| # ;/<<", "|=", .given = "] &"},
    {"] |> = <| ( 1 <<", "|="},

    /* The wrong order: "grid[c][r]", and "v ? a : b" for "v ? b : a" */
    {"[ |> ... ] [ ... <| ]", "$2][$1"},
    {"? |> ITEM : ITEM <| )/]/,/;", "$2 : $1"},

    /* No route: "return 0" for "return -1", and "best == INF" where sums go past it */
    {"LAST return |> ... <| ;", "-1"},
    {"@ |> ==/=== <| HUGE", ">="},

    /* "c < n" for "c < n - 1" */
    {ORDER " |> @ <| " CLOSES, "$0~-~1"},

    /* A move that is free: "min(best, other)" or "push(r, c, steps)" with no "+ 1" */
    {"LEAST ( ITEM , |> @ <| )", "$0~+~1", .symptoms = MISPRICES},
    {"(/,/= |> NUMBER <| )/,/;/}/]", "$0~+~1", .symptoms = MISPRICES},
    {0},
};

static const struct idiom LESS_USUAL_SLIPS[] = {
    /* "a && c < n" for "a". A plain test that can go was often only needless, and is better put
     * right, so this comes late. */
    {JOIN " TEST", ""},
    {"(/if/elif/return/= |> TEST " JOIN, ""},

    /* An offset too many or too few: "c + v" for "c", and "c" for "c + 1", "c + v" or "c + 2" */
    {"@ |> +/- NUMBER", ""},
    {OPENS "/if/" JOIN " |> NUMBER <| " CLOSES, "$0~+~1"},
    {OPENS "/if/" JOIN " |> NUMBER <| " CLOSES, "$0~-~1"},
    {OPENS " |> PLACE <| " CLOSES, "$1~+~$2", .given = "$1 + NUMBER"},
    {OPENS " |> PLACE <| " CLOSES, "$1~+~2", .given = "$1 + 2"},
    {"LEAST ( ... )", "$0~+~1"},

    /* Rows for columns: "(r + 1, c)" for "(r, c + 1)", "(c, r)", and "[r + dc][c + dr]" */
    {"PLACE + 1 , PLACE <| ,/)/]/}", "$1, $2~+~1"},
    {"(/[/{/, |> PLACE , PLACE + 1", "$1~+~1, $2"},
    {"PLACE + 1 ] [ PLACE <| ]", "$1][$2~+~1"},
    {"[ |> PLACE ] [ PLACE + 1", "$1~+~1][$2"},
    {"(/[/{/, |> PLACE , PLACE <| ,/)/]/}", "$2, $1"},
    {"(/[/{/, |> NUMBER + 1 , NUMBER <| ,/)/]/}", "$2, $1~+~1"},
    {"(/[/{/, |> NUMBER , NUMBER + 1", "$2~+~1, $1"},
    {"[ PLACE + |> ITEM ] [ PLACE + ITEM <| ]", "$4][$3~+~$2"},

    /* The wrong operator or jump */
    {"NUMBER |> + <| #", "-"},
    {"@ |> - <| #", "+"},
    {"<", ">"},
    {">", "<"},
    {">", ">="},
    {"continue", "break"},

    /* An orientation of 1 for 2, but only in a file that has such a 2. Elsewhere a third
     * orientation would pass by getting round the visited test. */
    {"(/[/{/, |> 1 <| ,/)/]/}", "2", .given = "(/[/{/, 2 ,/)/]/}"},

    /* A 0 for -1, or for the "n - 1" that goes with an "n - 2" */
    {",/= |> 0 <| ,/;/)", "-1"},
    {"(/[/, |> 0 <| ,/]", "$1~-~1", .given = "@ - 2"},

    /* The wrong orientation: "push(r, c, v)" for "1 - v", "!v" or a constant */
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
    /* "key = (r, c)" for "key = (r, c, v)" */
    {"=/=>/return (/[ |> @ , ... <| )/] ;/.", "$0, $3", .given = ", |> @ <| )/]/}"},
    {"=/=>/return (/[ |> @ , ... <| )/] ;/.", "$0, $3", .given = "TRUTH"},

    /* "(r * n + c) * 2" and "(r * n + c) + v", both for "(r * n + c) * 2 + v" */
    {"=/return ... |> * 2 <| ;", "$0~+~$2", .given = "FLAG"},
    {"=/return ... |> * 2 <| ;", "$0~+~$2", .given = "TRUTH"},
    {") |> + <| FLAG", "*~2~+"},
    {0},
};

void propose_slips(struct proposer *proposer) {
    propose_known_slips(proposer, proposer->phrasing->idioms[0]);
    propose_known_slips(proposer, proposer->phrasing->idioms[1]);
    propose_known_slips(proposer, KNOWN_SLIPS);
    propose_idioms(proposer, BOUNDS, BOUND_BY_ONE, EDIT);
    propose_idioms(proposer, DELETIONS, DELETING, DELETION);
    propose_idioms(proposer, USUAL_SLIPS, USUAL, EDIT);
    propose_idioms(proposer, LESS_USUAL_SLIPS, LESS_USUAL, EDIT);
    propose_idioms(proposer, LONGER_KEYS, USUAL, ADDITION);
}
