/* The places in a solution's code that add to a queue or take from one, and a copy of the code in
 * which each of them also writes its value to the driver's log. */
#ifndef DIAGNOSE_WATCH_SITES_H
#define DIAGNOSE_WATCH_SITES_H

#include "diagnose/splice.h"

struct site {
    enum site_kind {
        ADDS,
        TAKES,
        PEEKS, /* it reads the next item, perhaps several times */
        CALLS  /* a helper that adds */
    } kind;
    const struct token *token;
    /* One name for all the variables that hold the same container; or the helper's name. */
    const struct token *subject;
    const struct token *function; /* the name of the one that it is in, or null */
    int guard_line;               /* of the "if" that it is under, or 0 */
    struct span value;
    enum site_form {
        ONE_VALUE,
        EACH_VALUE,    /* of something that is iterated */
        LOOP_VARIABLE, /* `token` is then the start of the loop's body */
        ARGUMENTS      /* from which the container makes a value */
    } form;
};

struct sites {
    struct site *at;
    size_t count;
};

/* To be freed. */
struct sites find_sites(const struct solution *solution);

/* The log names each site by its index. */
void add_watched_code(struct text *code, const struct solution *solution,
                      const struct sites *sites);

#endif
