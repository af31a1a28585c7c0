/* What recipes prepare, such as a precompiled header, kept between runs in the user's cache folder.
 * Each is made from our own text alone, and never changes once it is ready. Nothing depends on
 * the cache, so no failure here is reported. */
#ifndef CLI_RUN_CACHE_H
#define CLI_RUN_CACHE_H

#include "run/setting.h"

#include <limits.h>

/* Sets `folder` to the one that the recipe has prepared, or to "". A damaged one is dropped. */
void find_prepared(char folder[PATH_MAX], const struct language *language,
                   const struct recipe *recipe, const struct setting *setting);

/* Removes one that has proved to be spoiled. */
void discard_prepared(const char *folder);

/* Prepares what was not found, in a process that goes on in the background. Call it once the
 * verdict is in, so that it slows nothing. */
void prepare_for_next_time(void);

#endif
