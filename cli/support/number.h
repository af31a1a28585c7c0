/* Whole numbers, in options and in the environment. */
#ifndef CLI_SUPPORT_NUMBER_H
#define CLI_SUPPORT_NUMBER_H

#include <stdint.h>

/* Reads decimal digits, and returns the text after them, or null if there are none or too many. */
const char *parse_number(const char *text, uint64_t *number);

#endif
