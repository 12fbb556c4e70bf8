/* Paints the Run mode on the stage, in view coordinates. */
#pragma once

#include "lab/rain.h"
#include "render/lab/stage.h"

/* With `calm`, explosions are a still mark. */
void pm_paint_rain(cairo_t *cr, const PmStageView *view, const PmRain *rain, gboolean calm,
                   const PmPalette *palette);
