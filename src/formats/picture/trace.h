/* Makes a maze of a drawing that is no square grid: a wall runs along the middle of each line. */
#pragma once

#include "base/progress.h"
#include "formats/picture/drawing.h"
#include "formats/picture/outline.h"
#include "geometry/warp.h"

typedef struct {
    PmVec origin; /* the page's pixel at 0,0 of all the rest */
    PmMaze *walls;
    PmOutline outline;
    double corridor;
} PmTracing;

/* Moves the drawing's marks to the tracing's origin. */
gboolean pm_trace(PmTracing *tracing, PmDrawing *drawing, PmProgress *progress, GError **error);
void pm_tracing_clear(PmTracing *tracing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmTracing, pm_tracing_clear)

/* A maze of that size with the tracing warped into it, its ends clear of the walls, and a token to
 * suit its way. `squeezed` tells that the way has a gap which may be only a crack in a line. */
PmMaze *pm_tracing_to_maze(const PmTracing *tracing, const PmEnds *ends, const PmWarp *warp,
                           PmVec size, gboolean *squeezed, PmProgress *progress);
