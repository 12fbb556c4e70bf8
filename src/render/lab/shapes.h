/* The shapes on the stage, in view coordinates. */
#pragma once

#include "render/lab/stage.h"

void pm_path_stage_shape(cairo_t *cr, const PmStageView *view, const PmShape *shape);

/* Marks a hit in the present colour: where the two overlap or touch, or else all round `b`, which
 * `a` will run into. */
void pm_paint_hit(cairo_t *cr, const PmStageView *view, const PmShape *a, const PmShape *b,
                  double opacity);

/* The label that names a shape, beside it and away from where lessons put theirs. */
PmMark pm_name_label(const PmMark *mark);
