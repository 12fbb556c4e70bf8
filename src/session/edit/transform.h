/* Turning, flipping and scaling what is selected. */
#pragma once

#include "session/edit/bench.h"

#include <cairo.h>

/* Clockwise. Quarter turns are exact. */
cairo_matrix_t pm_turn_about(PmVec centre, double radians);
/* A negative factor flips. */
cairo_matrix_t pm_stretch_about(PmVec centre, PmVec factors);

/* Where the matrix takes a place, rounded too finely to be seen so that files hold short numbers.
 */
PmVec pm_transform_place(const PmBench *bench, const cairo_matrix_t *matrix, PmVec place);

/* Within the open step. Things that have a size grow with the rest. Whatever would leave the maze
 * is pushed back in, and shrunk if it doesn't fit, so that nothing is ever cut off. */
void pm_transform_selection(PmBench *bench, cairo_matrix_t matrix);
