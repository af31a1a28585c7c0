/* Finds out what the sandbox kept from a solution that has failed in it, and whether a solution
 * leaves its work to another program. */
#ifndef CLI_RUN_REFUSAL_H
#define CLI_RUN_REFUSAL_H

#include "present/sandbox_facts.h"
#include "run/build.h"

/* It may run the failing maze once more, still contained. */
struct refusal find_refusal(const struct build *build, const struct run *failure);

/* It may run two more mazes. Adds the program's name, if it sees one started. */
void find_started_program(struct text *name, const struct build *build);

#endif
