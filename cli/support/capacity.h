/* How much of the machine this process may use, which in a container is less than it has. */
#ifndef CLI_SUPPORT_CAPACITY_H
#define CLI_SUPPORT_CAPACITY_H

#include <stddef.h>

/* How many jobs can each have a core and this much memory. It is at least 1. */
size_t count_workers(unsigned mib_each);

#endif
