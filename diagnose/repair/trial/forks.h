/* A compiler is given the code once, with a fork wherever some variant changes it. A fork picks one
 * of its alternatives as the code runs. With variant 3 changing "r <= n", and 4 deleting "n++;":
 *
 *     if ((variant == 3 ? (r < n) : (r <= n)))
 *         if (variant == 4) {} else {n++;}
 *
 * fork_places.c finds where a fork can stand, and forks.c writes them. */
#ifndef DIAGNOSE_REPAIR_TRIAL_FORKS_H
#define DIAGNOSE_REPAIR_TRIAL_FORKS_H

#include "diagnose/repair/change.h"

enum fork_kind {
    OF_STATEMENTS,
    OF_VALUES,
    OF_ADDITION, /* a new statement, which runs or does not */
};

struct fork {
    enum fork_kind kind;
    struct span span; /* the code that each alternative stands for */
};

/* The least code around a piece that can be forked. Its span is zeros if there is none, as outside
 * a function. */
struct fork fork_around(const struct outline *outline, const struct piece *piece);

/* Adds the code with forks for as many of the changes as there is room for, and returns how many
 * that is. The first is variant 1. */
size_t add_forked_code(struct text *text, const struct outline *outline,
                       struct change *const changes[], size_t count);

/* The variant whose alternative has that line of the forked code, or 0 if all share the line. */
size_t variant_at(const struct solution *forked, int line);

#endif
