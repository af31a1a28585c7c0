/* Files that people mistake for mazes, known by their first bytes. */
#ifndef SMZ_SIGNATURE_H
#define SMZ_SIGNATURE_H

#include "read/input.h"

/* Fails, saying what the file is and what to do, if it is one of them. */
bool smz_check_signature(struct input *input);

#endif
