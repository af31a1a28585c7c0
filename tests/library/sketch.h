/* A maze from any bytes. Random walls seldom force many rotations, so the bytes steer a pen that
 * cuts staircases and lanes, and goes back to branch off, as mazes that strain the solver do. */
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include "oracle.h"

struct board board_from_sketch(const uint8_t *bytes, size_t size, size_t largest_side);

#endif
