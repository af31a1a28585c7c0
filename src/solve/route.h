/* From checkpoints to a route. */
#ifndef SMZ_ROUTE_H
#define SMZ_ROUTE_H

#include "solve/checkpoints.h"

/* With no checkpoint, the maze is one band, and `goal` may be 0. Tolls that do not fit the maze
 * give SNAKEMAZE_INTERNAL_ERROR. */
snakemaze_status smz_recover_route(const snakemaze_maze *maze, const struct checkpoint *lowest,
                                   toll goal, char **route);

#endif
