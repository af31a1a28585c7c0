/* How a language's code is written, and what that means. */
#ifndef SOLUTION_TRAITS_H
#define SOLUTION_TRAITS_H

#include <stdbool.h>

struct traits {
    bool is_indented; /* with # for comments, in place of braces, slashes and stars */
    bool may_omit_semicolons;
    bool has_bare_conditions;     /* as in "if a {" */
    bool has_types_first;         /* as in "int n"; needed only if it is watched */
    bool has_lifetimes;           /* whose quote, as in &'a str, starts no string */
    bool has_bare_tuples;         /* "a, b" is one value, as is "b if a else c" */
    bool compares_loosely;        /* "a & b == c" takes the & first */
    bool lacks_angle_brackets;    /* so that "a<b>c" compares, and names no type */
    bool has_function_scope;      /* a name lasts to the end of its function, not of its block */
    bool has_unbounded_integers;  /* which never wrap around */
    bool has_const_variables;     /* "const a = f()" is worked out as the code runs */
    bool assignment_has_no_value; /* so that "f(a[i] = 1)" cannot be written */
    bool assignment_copies;       /* after "row = table[r]", a change to row leaves the table */
};

#endif
