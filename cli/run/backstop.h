/* Bounds the judge's own work on one solution, which takes seconds. A text can be made to slow
 * libc's regular expressions, and it must not hold up a class for ever. */
#ifndef CLI_RUN_BACKSTOP_H
#define CLI_RUN_BACKSTOP_H

enum { SECONDS_TO_READ = 20, SECONDS_TO_JUDGE = 120 };

/* After this much more CPU time of its own, the process prints an error and exits. */
void limit_own_work(int seconds);

#endif
