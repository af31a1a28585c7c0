/* The slips of every language that a pattern can say. A row is a pattern and its new code, with an
 * example: "before -> after". Among changes of one rank, that of the earlier row is tried first.
 *
 *     a/b   either token       |> <|    around what is replaced    $0      what is replaced
 *     @     an operand         #        a name or a literal        $1, $2  what wildcards took
 *     ...   a few tokens       ^ ;      a statement's start, end   ~       a space, if usual here
 *
 * The wildcards in capitals, such as PLACE for a row or column, are in solution/idiom.h. */
#include "diagnose/repair/propose/proposer.h"

#define JOIN "&&/||/and/or"
#define ORDER "</<=/>/>="
#define EQUALS "==/===/!=/!=="
/* What stands before and after a whole value. */
#define OPENS "(/[/{/,/:/?/=/:=/+=/../return/else/" ORDER "/" EQUALS
#define CLOSES ")/]/}/{/,/:/;/?/if/else/" ORDER "/" EQUALS "/" JOIN

/* These have no cost in common: see cost_of_known_slip in idioms.c. */
static const struct idiom KNOWN_SLIPS[] = {
    /* An assignment for a test, or the reverse */
    {"if/&&/||/( @ |> = <| 0/1 )/&&/||", "==", .reason = ASSIGNS_IN_TEST}, /* (v = 0) -> (v == 0) */
    {"if ( @ |> =", "==", .reason = ASSIGNS_IN_TEST},
    {"return @ |> = <| 0/1", "==", .reason = ASSIGNS_IN_TEST},
    {"^ @ |> ==/===", "="}, /* v == 0; -> v = 0; */

    /* "i = 0; i < q.size(); i++" -> "i = q.size(); i > 0; i--", as the queue grows meanwhile */
    {"= 0 ; # < ... . size ( ) ; ... <| )", "=~$2.size(); $1~>~0; $1--", .reason = GROWING_BOUND},
    {"= 0 ; # < ... . # ; ... <| )", "=~$2.$3; $1~>~0; $1--", .reason = GROWING_BOUND},

    /* Missing brackets, to go around: "v & 1" in "v & 1 == 0", "r << 8" in "r << 8 + c",
     * "a || b" in "a || b && c" and in "c && a || b", and "v ? 0 : 1" in "c + v ? 0 : 1" */
    {"@ &/|/^ @ <| +/-/*/" EQUALS "/" ORDER, "($0)", .reason = PRECEDENCE},
    {"@ <</>> @ <| +/-/&", "($0)", .reason = PRECEDENCE},
    {"TEST ||/or TEST <| &&/and", "($0)", .reason = PRECEDENCE},
    {"&&/and |> ITEM ||/or ITEM <| )/:/;/{", "($0)", .reason = PRECEDENCE},
    {"+ |> @ ? ITEM : ITEM <| )/]/,/;", "($0)", .reason = PRECEDENCE},

    /* A "case" with no "break" above it */
    {")/++/-- ; |> case/default", "\tbreak;\n$0", .reason = FALLS_THROUGH},
    {"=/+= ... ; |> case/default", "\tbreak;\n$0", .reason = FALLS_THROUGH},
    {"} |> case/default", "\tbreak;\n$0", .reason = FALLS_THROUGH, .unless = "case ... ->"},

    /* A misplaced "++" */
    {",/: |> # ++ <| ,/)/]/}", "$1~+~1"}, /* push(r, steps++) -> push(r, steps + 1) */
    {"[ |> ++ #", "$1++"},                /* q[++tail] -> q[tail++] */
    {"[ |> # ++", "++$1"},                /* q[tail++] -> q[++tail] */

    /* "if (a);" -> "if (a)" */
    {"if/for/while ( ... |> ) ;", ")"},

    /* An "else if" that makes one move rule out another */
    {"} else if", "}\nif"},
    {"; |> else if", "if"},

    /* Too little room */
    {"INT_VAR * $1", "2~*~$0", .symptoms = CRASHES},     /* n * n -> 2 * n * n */
    {"SIDE", "102", .symptoms = FAILS_ONLY_LARGE},       /* seen[50] -> seen[102] */
    {"COUNT", "20005", .symptoms = FAILS_ONLY_LARGE},    /* queue[1000] -> queue[20005] */
    {"=/<</>> |> 6", "7", .symptoms = FAILS_ONLY_LARGE}, /* r << 6 -> r << 7 */
    {"=/<</>> |> 7", "8", .symptoms = FAILS_ONLY_LARGE}, /* BITS = 7 -> BITS = 8 */
    {0},
};

static const struct idiom BOUNDS[] = {
    /* A comparison that is strict or not */
    {"<", "<="},
    {"<=", "<"},
    {">=", ">"},
    {"> <| INT_VAR", ">="}, /* r > n -> r >= n */
    {"> <| 0 ;", ">="},     /* i > 0; i-- -> i >= 0; i-- */

    /* "i > 0 && i < n" -> "i >= 0 && i < n". With no upper bound, that would always hold. */
    {"# |> > <| 0 &&/and ... $1 </<=", ">="},
    {"# |> > <| 0 &&/and $1 </<=", ">="},

    /* A bound that is off by one */
    {"PLACE + |> 1 <| " ORDER, "2"}, /* c + 1 < n -> c + 2 < n */
    {ORDER " @ |> - 1", ""},         /* c < n - 1 -> c < n */
    {ORDER " @ - |> 2", "1"},        /* c < n - 2 -> c < n - 1 */
    {0},
};

/* Most edits that pass amount to a deletion, so these rank above the edits below. */
static const struct idiom DELETIONS[] = {
    /* A test too many: "a && grid[r][c] == 0" -> "a", and the same with the lookup first */
    {JOIN " LOOKUP", ""},
    {"(/if/elif/return/= |> LOOKUP " JOIN, ""},

    /* A choice too many */
    {"LEAST ( ITEM , ITEM )", "$2"},                     /* min(a, b) -> a */
    {"LEAST ( ITEM , ITEM )", "$3"},                     /* min(a, b) -> b */
    {"LEAST ( ITEM , ITEM |> , ITEM", ""},               /* min(a, b, c) -> min(a, b) */
    {"@ |> . min ( ITEM )", "", .unless = "Math . min"}, /* a.min(b) -> a */

    /* Moves up or left */
    {", (/[/{ ... )/]/}", "", .symptoms = GOES_BACK},          /* [a, (-1, 0)] -> [a] */
    {"(/[/{ |> (/[/{ ... )/]/} ,", "", .symptoms = GOES_BACK}, /* [(-1, 0), a] -> [a] */
    {"</( |> 4", "2", .symptoms = GOES_BACK},                  /* range(4) -> range(2) */
    {0},
};

/* Only a PLACE gets "+ 2": a dearer move would pass by paying for another that is free. */
static const struct idiom POSSIBLE_SLIPS[] = {
    /* Off by one */
    {"@ |> +/- 1", ""},    /* c + 1 -> c */
    {"PLACE + |> 1", "2"}, /* c + 1 -> c + 2 */
    {"@ - |> 1", "2"},     /* n - 1 -> n - 2 */
    {"2", "1"},
    {OPENS " |> 0", "1"},            /* steps = 0 -> steps = 1 */
    {OPENS " |> 1 <| " CLOSES, "0"}, /* steps = 1 -> steps = 0 */
    {OPENS " |> - 1", "0"},          /* steps = -1 -> steps = 0 */
    {OPENS " |> 1 +", ""},           /* return 1 + best -> return best */

    /* The wrong literal */
    {"TEXT", "$2", .given = "TEXT"}, /* "H" -> "V", if the file has a "V" */
    {"'0'/\"0\"", "0"},              /* '0' -> 0 */
    {"'1'/\"1\"", "1"},
    {"true/True <| ,/)/}/]", "$F"},        /* (r, c, true) -> (r, c, false) */
    {"return/(/,/= |> false/False", "$T"}, /* v = false -> v = true */

    /* The wrong logic */
    {"&&/and", "$|"}, /* a && b -> a || b */
    {"||/or", "$&"},
    {"== <| # " CLOSES, "!="}, /* v == 0 -> v != 0 */
    {"=== <| # " CLOSES, "!=="},
    {"!= <| # " CLOSES, "=="},
    {"!== <| # " CLOSES, "==="},
    {"!/not <| @", ""},                                     /* !a -> a */
    {"(/if/elif/" JOIN " |> TRUTH <| )/:/{/" JOIN, "$!$0"}, /* if (v) -> if (!v) */

    /* The wrong word */
    {"max", "min"},
    {"break", "continue"},

    /* "seen[r][c] = bit" -> "|= bit", which keeps the bit of the other orientation */
    {"] |> = <| # ;/<<", "|=", .given = "] &"},
    {"] |> = <| ( 1 <<", "|="},

    /* The wrong order */
    {"[ |> ... ] [ ... <| ]", "$2][$1"},        /* grid[c][r] -> grid[r][c] */
    {"? |> ITEM : ITEM <| )/]/,/;", "$2 : $1"}, /* v ? a : b -> v ? b : a */

    /* No route */
    {"LAST return |> ... <| ;", "-1"}, /* return 0 -> return -1 */
    {"@ |> ==/=== <| HUGE", ">="},     /* best == INF -> best >= INF, as sums go past it */

    /* "c < n" -> "c < n - 1" */
    {ORDER " |> @ <| " CLOSES, "$0~-~1"},

    /* A free move: "min(a, b)" -> "min(a, b + 1)", and "push(steps)" -> "push(steps + 1)" */
    {"LEAST ( ITEM , |> @ <| )", "$0~+~1", .symptoms = MISPRICES},
    {"(/,/= |> INT_VAR <| )/,/;/}/]", "$0~+~1", .symptoms = MISPRICES},
    {0},
};

static const struct idiom UNLIKELY_SLIPS[] = {
    /* "a && c < n" -> "a", and "c < n && a" -> "a". A plain test that can go was often only
     * needless, and is better put right, so this comes late. */
    {JOIN " TEST", ""},
    {"(/if/elif/return/= |> TEST " JOIN, ""},

    /* An offset too many, "c + v" -> "c"; or too few, "c" -> "c + 1", "c - 1", "c + v", "c + 2" */
    {"@ |> +/- INT_VAR", ""},
    {OPENS "/if/" JOIN " |> INT_VAR <| " CLOSES, "$0~+~1"},
    {OPENS "/if/" JOIN " |> INT_VAR <| " CLOSES, "$0~-~1"},
    {OPENS " |> PLACE <| " CLOSES, "$1~+~$2", .given = "$1 + INT_VAR"},
    {OPENS " |> PLACE <| " CLOSES, "$1~+~2", .given = "$1 + 2"},
    {"LEAST ( ... )", "$0~+~1"}, /* min(a, b) -> min(a, b) + 1 */

    /* Rows for columns */
    {"PLACE + 1 , PLACE <| ,/)/]/}", "$1, $2~+~1"},                /* (r + 1, c) -> (r, c + 1) */
    {"(/[/{/, |> PLACE , PLACE + 1", "$1~+~1, $2"},                /* (r, c + 1) -> (r + 1, c) */
    {"PLACE + 1 ] [ PLACE <| ]", "$1][$2~+~1"},                    /* [r + 1][c] -> [r][c + 1] */
    {"[ |> PLACE ] [ PLACE + 1", "$1~+~1][$2"},                    /* [r][c + 1] -> [r + 1][c] */
    {"(/[/{/, |> PLACE , PLACE <| ,/)/]/}", "$2, $1"},             /* (c, r) -> (r, c) */
    {"(/[/{/, |> INT_VAR + 1 , INT_VAR <| ,/)/]/}", "$2, $1~+~1"}, /* (c + 1, r) -> (r, c + 1) */
    {"(/[/{/, |> INT_VAR , INT_VAR + 1", "$2~+~1, $1"},            /* (c, r + 1) -> (r + 1, c) */
    {"[ PLACE + |> ITEM ] [ PLACE + ITEM <| ]", "$4][$3~+~$2"}, /* [r+dc][c+dr] -> [r+dr][c+dc] */

    /* The wrong operator or jump */
    {"INT_VAR |> + <| #", "-"}, /* c + 1 -> c - 1 */
    {"@ |> - <| #", "+"},       /* c - 1 -> c + 1 */
    {"<", ">"},
    {">", "<"},
    {">", ">="},
    {"continue", "break"},

    /* An orientation of 1 for 2, but only in a file that has such a 2. Elsewhere a third
     * orientation would pass by getting round the visited test. */
    {"(/[/{/, |> 1 <| ,/)/]/}", "2", .given = "(/[/{/, 2 ,/)/]/}"}, /* (r, c, 1) -> (r, c, 2) */

    /* A 0 for -1, or for the "n - 1" that goes with an "n - 2" */
    {",/= |> 0 <| ,/;/)", "-1"},                       /* best = 0 -> best = -1 */
    {"(/[/, |> 0 <| ,/]", "$1~-~1", .given = "@ - 2"}, /* (0, n - 2) -> (n - 1, n - 2) */

    /* The wrong orientation */
    {",/[/= |> FLAG <| ,/)/]/}/;", "1~-~$0"}, /* (r, c, v) -> (r, c, 1 - v) */
    {",/[ |> FLAG <| ,/)/]/}", "0"},          /* (r, c, v) -> (r, c, 0) */
    {",/[ |> FLAG <| ,/)/]/}", "1"},
    {",/: |> TRUTH <| ,/)/]/}", "$F"}, /* (r, c, v) -> (r, c, false) */
    {",/: |> TRUTH <| ,/)/]/}", "$T"},
    {",/: |> TRUTH <| ,/)/]/}", "$!$0"}, /* (r, c, v) -> (r, c, !v) */
    {0},
};

/* A key that is made in one place, and lacks the orientation or a flag. */
static const struct idiom LONGER_KEYS[] = {
    /* "key = (r, c)" -> "key = (r, c, v)" */
    {"=/=>/return (/[ |> @ , ... <| )/] ;/.", "$0, $3", .given = ", |> @ <| )/]/}"},
    {"=/=>/return (/[ |> @ , ... <| )/] ;/.", "$0, $3", .given = "TRUTH"},

    /* "(r * n + c) * 2" or "(r * n + c) + v" -> "(r * n + c) * 2 + v" */
    {"=/return ... |> * 2 <| ;", "$0~+~$2", .given = "FLAG"},
    {"=/return ... |> * 2 <| ;", "$0~+~$2", .given = "TRUTH"},
    {") |> + <| FLAG", "*~2~+"},
    {0},
};

void propose_slips(struct proposer *proposer) {
    propose_known_slips(proposer, proposer->phrasing->idioms[0]);
    propose_known_slips(proposer, proposer->phrasing->idioms[1]);
    propose_known_slips(proposer, KNOWN_SLIPS);
    propose_idioms(proposer, BOUNDS, VERY_LIKELY, EDIT);
    propose_idioms(proposer, DELETIONS, LIKELY, DELETION);
    propose_idioms(proposer, POSSIBLE_SLIPS, POSSIBLE, EDIT);
    propose_idioms(proposer, UNLIKELY_SLIPS, UNLIKELY, EDIT);
    propose_idioms(proposer, LONGER_KEYS, POSSIBLE, ADDITION);
}
