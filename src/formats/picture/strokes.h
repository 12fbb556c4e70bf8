/* Measurements of a scan's dark lines, shared by the grid finder and the tracer. */
#pragma once

#include "formats/scan.h"

typedef struct {
    const PmScan *scan;
    int threshold;
    guint origin[2], size[2]; /* of the box around all ink, by axis: x, y */
    double wall[2];           /* the usual thickness of a wall, measured along that axis */
    double corridor;          /* the usual gap between walls */
} PmStrokes;

/* FALSE when nothing is dark, or nothing between the dark is light. */
gboolean pm_strokes_measure(PmStrokes *ink, const PmScan *scan, int threshold);

/* Within the box around the ink. */
static inline gboolean pm_strokes_at(const PmStrokes *ink, guint x, guint y)
{
    return ink->scan->light[(gsize)(ink->origin[1] + y) * ink->scan->width + ink->origin[0] + x] <
           ink->threshold;
}

/* Calls `func` for each run of dark or light pixels on some of the lines along an axis. */
typedef void (*PmRunFunc)(gboolean dark, guint from, guint length, void *data);
void pm_strokes_visit_runs(const PmStrokes *ink, int axis, PmRunFunc func, void *data);

/* Sets the four-connected patch of equal pixels at `first` to `to`, and returns its size. `middle`,
 * unless NULL, gets its centre of mass. */
gsize pm_flood(guint8 *pixels, guint width, guint height, gsize first, guint8 to, PmVec *middle);
