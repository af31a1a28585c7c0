/* Lets the judge be stopped at any moment, even by SIGKILL, with nothing left behind.
 *
 *     judge ─┬─ janitor                        removes the workspace
 *            ├─ keeper ── solution or tool     kills all that is below it
 *            └─ worker ── keeper ── ...        judges one of several files
 *
 * Each learns that the judge has gone from a descriptor, which the kernel closes whatever happens.
 *
 *     link       between a keeper and its parent. When that closes, the keeper kills and ends.
 *     lifeline   from the judge alone. When it closes, each worker ends, and so does its link.
 *     busy       held by the judge, the workers and the keepers. When the last of them has ended,
 *                nothing can write to the workspace, and the janitor removes it. */
#ifndef CLI_RUN_JANITOR_H
#define CLI_RUN_JANITOR_H

#include <stdbool.h>

/* From now on, Ctrl-C and its kin end the judge as soon as the janitor has called `clear_up`.
 * Returns false, with errno set, on failure. */
bool start_janitor(void (*clear_up)(void));

/* For a judge whose work is done. It waits for the janitor, and closes every descriptor but the
 * standard streams. In a fork, it does nothing. */
void dismiss_janitor(void);

/* The janitor waits for every process that has this descriptor open. */
int janitor_descriptor(void);

/* For a fork of the judge. It will end within a tenth of a second of the judge's being stopped. */
void follow_judge(void);

/* The same for one that may go on once the judge's work is done. It lets go of all our files, so
 * that nobody who reads them waits for it. */
void follow_judge_from_background(void);

#endif
