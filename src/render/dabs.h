/* Many small round or oblong marks in one colour: leaves, pebbles, joints. On an image they are
 * drawn by distance, which is many times quicker than cairo's paths. */
#pragma once

#include "geometry/shapes.h"

#include <cairo.h>

typedef struct {
    PmSegment line;
    double radius;
} PmDab;

/* Paints `dabs` (PmDab) in the present colour. Where they overlap it is no darker. */
void pm_paint_dabs(cairo_t *cr, const GArray *dabs);
