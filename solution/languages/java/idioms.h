#include "solution/idiom.h"

/* A constructor that sets three fields, which are $3, $5 and $7, and perhaps more. */
#define CONSTRUCTOR "# ( ... ) { this . # = # ; this . # = # ; this . # = # ; ** }"
#define HASH_CODE "\n@Override\npublic int hashCode() { return Objects.hash($3, $5, $7); }"
#define EQUALS                                       \
    "\n@Override\npublic boolean equals(Object o) {" \
    "\n\treturn o instanceof $1 that && $3 == that.$3 && $5 == that.$5 && $7 == that.$7;\n}"

static const struct idiom JAVA_IDIOMS[] = {
    {"boolean equals ( # # ) {", "boolean equals(Object object) {\n\t$1 $2 = ($1) object;",
     BY_IDENTITY, DOES_NOT_END, .unless = "equals ( Object"},
    {"int hashcode/HashCode (", "int hashCode(", BY_IDENTITY},
    {CONSTRUCTOR, "$0" HASH_CODE, BY_IDENTITY, DOES_NOT_END, .unless = "int hashCode"},
    {CONSTRUCTOR, "$0" EQUALS HASH_CODE, BY_IDENTITY, DOES_NOT_END, .unless = "boolean equals"},
    {"Set/HashSet < int [ ] > #", "$1<String> $2", BY_IDENTITY,
     .use = "$2 . add/contains ( ... )", "$2.$3(Arrays.toString($4))"},
    {"% == %", "Objects.deepEquals($1, $2)", BY_IDENTITY},
    {"[ ] # = % ;", "[] $1 = $2.clone();", NOT_COPIED},

    {"# = new", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1.clear()"},
    {"# = ... ;", NULL, LASTING_STATE, KEEPS_STATE, .opening = "$1 = $2"},

    {"byte", "int", OVERFLOW, FAILS_ONLY_LARGE},
    {"MAX_VALUE", "MAX_VALUE~/~2", OVERFLOW},

    {". pollLast/removeLast ( )", ".poll()", WRONG_END},
    {". push/addFirst/offerFirst (", ".add(", WRONG_END},
    {"return # . get ( ... )", "return $1.getOrDefault($2, -1)", .symptoms = CRASHES},
    {"-> # [ # ] - # [ $2 ]", "-> $3[$2] - $1[$2]", WRONG_END},
    {"-> # . # - # . $2", "-> $3.$2 - $1.$2", WRONG_END},
    {". peek ( )", ".poll()", .symptoms = DOES_NOT_END},
    {0},
};
