/* Mirror and kaleidoscope drawing: whatever is drawn is repeated in mirrors that stand through the
 * middle of the maze. */
#pragma once

#include "render/palette.h"
#include "session/edit/bench.h"

#include <cairo.h>

enum { PM_MOST_IMAGES = 16 };

/* Its choices: none, one upright mirror, one level mirror, and then 2 to 8 mirrors. */
extern const PmOption pm_mirror_option;

/* Fills in what makes each image, starting with the drawing itself, and returns how many. */
guint pm_symmetry_images(const PmBench *bench, cairo_matrix_t images[PM_MOST_IMAGES]);

/* The walls (PmSegment) and their images, none of them twice. A loose end near a mirror is put on
 * it, so that it meets its image. Free the array. */
GArray *pm_symmetry_repeat(const PmBench *bench, const GArray *walls);

void pm_symmetry_paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette);
