/* A line on standard error, if that is a terminal, for work that passes a second. A timer draws
 * it, so it keeps moving during a long call to the library. */
#ifndef CLI_SUPPORT_PROGRESS_H
#define CLI_SUPPORT_PROGRESS_H

#include <stdint.h>

/* Names the work in hand, with static text. Its share done is unknown until progress_update. */
void progress_begin(const char *label);

/* `total` is 0 if unknown. */
void progress_update(uint64_t done, uint64_t total);

/* Removes the line before a result goes to the terminal. It comes back after a quiet second. */
void progress_make_way(void);

void progress_end(void);

/* For a child process, whose parent draws the line. */
void progress_disable(void);

#endif
