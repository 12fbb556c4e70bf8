/* Paints the handles of a scene's shapes over the stage, in view coordinates. */
#pragma once

#include "lab/handles.h"
#include "render/lab/stage.h"

/* `lit` is the handle under the pointer and `chosen` the keyboard's; either may be -1. */
void pm_paint_grips(cairo_t *cr, const PmStageView *view, const PmScene *scene, int lit, int chosen,
                    const PmPalette *palette);
/* A line or two of help, at the edge of the plot that is away from the x axis. */
void pm_paint_stage_hint(cairo_t *cr, const PmStageView *view, const char *text,
                         const PmPalette *palette);
