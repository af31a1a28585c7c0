#include "solution/idiom.h"

/* A constructor that sets three fields, which are $3, $5 and $7, and perhaps more. */
#define CONSTRUCTOR "# ( ... ) { this . # = # ; this . # = # ; this . # = # ; ** |> }"
#define HASH_CODE "\n@Override\npublic int hashCode() { return Objects.hash($3, $5, $7); }"
#define EQUALS                                       \
    "\n@Override\npublic boolean equals(Object o) {" \
    "\n\treturn o instanceof $1 that && $3 == that.$3 && $5 == that.$5 && $7 == that.$7;\n}"

static const struct idiom JAVA_IDIOMS[] = {
    /* equals(Pose other) overloads, and does not override. */
    {"equals ( # # ) {", "equals(Object object) {\n\t$1 $2 = ($1) object;", .reason = BY_IDENTITY,
     .symptoms = DOES_NOT_END, .unless = "equals ( Object"},
    /* A class in a set lacks hashCode, or equals too. */
    {CONSTRUCTOR, "}" HASH_CODE, .reason = BY_IDENTITY, .symptoms = DOES_NOT_END,
     .unless = "int hashCode"},
    {CONSTRUCTOR, "}" EQUALS HASH_CODE, .reason = BY_IDENTITY, .symptoms = DOES_NOT_END,
     .unless = "boolean equals"},
    /* Set<int[]> becomes a set of strings. */
    {"Set/HashSet < |> int [ ] <| > #", "String", .reason = BY_IDENTITY,
     .use = "$1 . add/contains ( |> ... <| )", .new_use = "Arrays.toString($0)"},
    {"OBJECT == OBJECT", "Objects.deepEquals($1, $2)", .reason = BY_IDENTITY},
    /* "int[] next = pose;" shares the array. */
    {"[ ] # = |> OBJECT <| ;", "$0.clone()", .reason = NOT_COPIED},

    /* A field is reset at the start of the call. */
    {"# = new", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1.clear()"},
    {"# = ... ;", NULL, .reason = LASTING_STATE, .symptoms = KEEPS_STATE, .opening = "$1 = $2"},
    {"byte", "int", .reason = OVERFLOW, .symptoms = FAILS_ONLY_LARGE},
    {"MAX_VALUE", "$0~/~2", .reason = ROOM_TO_ADD},

    {"pollLast/removeLast", "poll", .reason = WRONG_END},
    {"push/addFirst/offerFirst", "add", .reason = WRONG_END},
    /* A comparator, (a, b) -> b[0] - a[0], is turned round. */
    {"-> |> @ - @", "$2 - $1", .reason = WRONG_END},
    {"peek", "poll", .symptoms = DOES_NOT_END},
    /* "return dist.get(goal)" unboxes a null. */
    {"return # . |> get ( ... )", "getOrDefault($2, -1)", .symptoms = CRASHES},
    MINUS_ONE_BY_QUESTION_MARK,
    {0},
};
