/* Dragging what is selected, which both Select and the tools that place things do. */
#pragma once

#include "session/edit/bench.h"

/* Values of the bench's grip. A tool's own come after them. */
enum { PM_GRIP_ALL, PM_GRIP_CURVE, PM_GRIP_LINE_END, PM_GRIP_BODY, PM_GRIP_FAR_END, PM_N_GRIPS };

/* At a press on a piece that is selected. */
void pm_dragging_begin(PmBench *bench, PmPiece piece);
/* Within the open step, which it rolls back first. */
void pm_dragging_update(PmBench *bench);
