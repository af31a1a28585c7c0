/* Bitmaps as pbm(5) defines them, plain (P1) and raw (P4), with black as a wall. */
#ifndef SMZ_PBM_H
#define SMZ_PBM_H

#include "read/input.h"

bool smz_is_pbm(struct text *text);

/* Reads the next image, if there is one. */
bool smz_read_pbm(struct input *input);

#endif
