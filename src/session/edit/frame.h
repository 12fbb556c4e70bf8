/* The frame round a selection of several pieces, and its handles: the corners scale, the sides
 * stretch, either flips when it is dragged across, and the knob turns. */
#pragma once

#include "render/palette.h"
#include "session/edit/bench.h"

#include <cairo.h>

/* Handles are numbered from 0. */
enum { PM_NO_HANDLE = -1, PM_TURNING_HANDLE = 8, PM_N_HANDLES };

/* FALSE if the selection has no such handle. */
gboolean pm_frame_handle_place(const PmBench *bench, int handle, PmVec *place);
/* The one under the pointer, or PM_NO_HANDLE. */
int pm_frame_find_handle(const PmBench *bench);
/* Within the open step, which it rolls back first. */
void pm_frame_drag(PmBench *bench, int handle);
void pm_frame_paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette);
