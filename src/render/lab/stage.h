/* Paints the lab's stage: the grid with its labelled axes, the shapes and the figure. */
#pragma once

#include "lab/working.h"
#include "render/palette.h"

/* How the stage lies in a view whose top left is 0,0. */
typedef struct {
    double width, height; /* of the view */
    double em;            /* the height of type, which sizes lines, labels and margins too */
    gboolean y_up;
    PmVec origin; /* where the stage's 0,0 is */
    double scale; /* view units a stage unit */
    PmBox plot;   /* the part of the view within the numbers along its sides */
} PmStageView;

/* Shows all of a scene's stage, with room for the axes. */
PmStageView pm_stage_view(PmBox stage, double width, double height, double em, gboolean y_up);
PmVec pm_stage_to_view(const PmStageView *view, PmVec place);
PmVec pm_stage_from_view(const PmStageView *view, PmVec point);
/* The part of the stage that lies within the plot. */
PmBox pm_stage_shown(const PmStageView *view);

/* These paint in view coordinates. The first is the background, grid and axes alone. */
void pm_paint_stage_grid(cairo_t *cr, const PmStageView *view, const PmPalette *palette);
void pm_paint_stage(cairo_t *cr, const PmStageView *view, const PmWorking *working, PmReveal reveal,
                    const PmPalette *palette);
