/* How much of the machine this process may use, which in a container is less than it has. */
#ifndef CLI_SUPPORT_CAPACITY_H
#define CLI_SUPPORT_CAPACITY_H

#include <stddef.h>

/* `mib`, or less if the machine could not give that to one job and still have some for us. */
unsigned fit_to_memory(unsigned mib);

/* How many solutions can be judged side by side. It is at least 1. */
size_t count_workers(void);

#endif
