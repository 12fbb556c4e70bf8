/* Measurements of a scan's dark lines, for the finder of exact grids. */
#pragma once

#include "formats/scan.h"

#include <math.h>

typedef struct {
    const PmScan *scan;
    int threshold;
    guint origin[2], size[2]; /* of the box around all ink, by axis: x, y */
    double wall[2];           /* the usual thickness of a wall, measured along that axis */
    double edges[2][2]; /* by axis, where the ink begins and ends: from `origin`, in fractions of a
                           pixel */
    double corridor;    /* the usual gap between walls */
} PmStrokes;

/* FALSE when nothing is dark, or nothing between the dark is light. */
gboolean pm_strokes_measure(PmStrokes *ink, const PmScan *scan, int threshold);

/* Whether dark and light pixels alternate as in no drawing. */
gboolean pm_strokes_are_noise(const PmStrokes *ink);

/* Within the box around the ink. */
static inline gboolean pm_strokes_at(const PmStrokes *ink, guint x, guint y)
{
    return ink->scan->light[(gsize)(ink->origin[1] + y) * ink->scan->width + ink->origin[0] + x] <
           ink->threshold;
}

/* Calls `func` for each run of dark or light pixels on some of the lines along an axis. */
typedef struct {
    gboolean dark;
    guint length;
    double from, to; /* to a fraction of a pixel, judged by the shades at its ends */
} PmRun;
typedef void (*PmRunFunc)(const PmRun *run, void *data);
void pm_strokes_visit_runs(const PmStrokes *ink, int axis, PmRunFunc func, void *data);
