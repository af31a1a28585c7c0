/* Ctrl-C and its kin. */
#ifndef CLI_SUPPORT_INTERRUPT_H
#define CLI_SUPPORT_INTERRUPT_H

#include <stdbool.h>

void on_interrupt(void (*handler)(int));

/* Holds them back, for a short step that must not be left half done. */
void defer_interrupts(void);
bool interrupted(void);

/* Ends the process by the signal that was held back, if there was one. */
void honour_interrupts(void);

#endif
