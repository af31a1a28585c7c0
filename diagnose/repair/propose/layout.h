/* Puts code in and takes it out as its author would: on its own lines, indented alike, and with the
 * same spaces and semicolons. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_LAYOUT_H
#define DIAGNOSE_REPAIR_PROPOSE_LAYOUT_H

#include "diagnose/repair/propose/proposer.h"

enum side { ABOVE, BELOW };

/* New code as solution/idiom.h describes it, with `parts` for $0, $1 and so on. To be released. */
struct text phrase_of(const struct proposer *proposer, const char *phrase,
                      const struct span parts[]);

/* In both, the code may have several lines, which are indented as if the first were not. */
void replace_lines(const struct proposer *proposer, struct change *change, struct span old,
                   const char *code);
void insert_statement(const struct proposer *proposer, struct change *change, enum side side,
                      const struct statement *beside, const char *code);

void remove_statement(const struct proposer *proposer, struct change *change,
                      const struct statement *statement);

/* With its comments. */
void move_statement(const struct proposer *proposer, struct change *change,
                    const struct statement *moved, enum side side, const struct statement *beside);

#endif
