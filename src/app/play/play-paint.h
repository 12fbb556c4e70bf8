/* Paints a run on a canvas. */
#pragma once

#include "app/common/canvas.h"
#include "game/run.h"
#include "maze/solution.h"
#include "render/minimap.h"

/* What one frame shows. All pointers are borrowed. */
typedef struct {
    PmCanvas *canvas;
    const PmRun *run;
    const PmSolution *hint; /* or NULL */
    double due;             /* how far the frame lies beyond the last tick, as a share of one */
    PmVec shown;            /* where the token is drawn */
    double angle;           /* and how it is turned */
    gboolean paused, celebrating;
    double seconds_since_win;
    gboolean show_ghost, show_trail, show_minimap, show_math;
    PmMinimap minimap;
} PmPlayPicture;

void pm_play_picture_paint(PmPlayPicture *self, cairo_t *cr, PmPainting *painting);
