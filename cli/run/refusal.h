/* Finds out what the sandbox kept from a solution that has failed in it. */
#ifndef CLI_RUN_REFUSAL_H
#define CLI_RUN_REFUSAL_H

#include "present/sandbox_facts.h"
#include "run/build.h"

/* It may run the failing maze once more, still contained. */
struct refusal find_refusal(const struct build *build, const struct run *failure);

#endif
