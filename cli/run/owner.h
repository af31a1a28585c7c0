/* Which class, if any, holds the entry. */
#ifndef CLI_RUN_OWNER_H
#define CLI_RUN_OWNER_H

#include "run/language.h"

/* Writes the names of the blocks around the entry's definition, joined by "::", or the site's own
 * owner where it cannot tell. Returns whether the entry is where the site has it. */
bool find_owner(const char *uncommented, const struct language *language, char *owner, size_t size);

#endif
