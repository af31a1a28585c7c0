/* Holds Ctrl-C and its kin back until there has been time to clean up. */
#ifndef CLI_SUPPORT_INTERRUPT_H
#define CLI_SUPPORT_INTERRUPT_H

#include <stdbool.h>
#include <sys/types.h>

void defer_interrupts(void);
bool interrupted(void);

/* For a child: where the system can, the death of `parent` becomes an interrupt. */
void end_with_parent(pid_t parent);

/* Ends the process by the signal that was held back, if there was one. */
void honour_interrupts(void);

#endif
