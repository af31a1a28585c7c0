/* Keeps a planted corridor's rotations exact. It runs the sweep's recurrence as the maze is made,
 * and walls off each way into the corridor that is cheaper than the corridor itself. */
#ifndef SMZ_GUARD_H
#define SMZ_GUARD_H

#include "maze/toll.h"

/* `rows` are the cells above, at and below the row to settle, each with a wall after its end.
 * `tolls` go from the row above to this one. */
void smz_guard_row(uint8_t *const rows[3], size_t cols, toll (*tolls)[ORIENTATIONS]);

#endif
