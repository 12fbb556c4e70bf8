#include "formats/picture/strokes.h"

enum { LINES_SAMPLED = 600, LONGEST_RUN = 1024 };

/* How much of a pixel is ink, from 0 to 1. It may lie outside the box, and outside the picture. */
static double cover(const PmStrokes *ink, int axis, gint64 along, guint line)
{
    const PmScan *scan = ink->scan;
    gint64 x = ink->origin[0] + (axis == 0 ? along : line);
    gint64 y = ink->origin[1] + (axis == 0 ? line : along);
    if (x < 0 || y < 0 || x >= scan->width || y >= scan->height)
        return 0;
    double share = (scan->lightest - scan->light[y * scan->width + x]) /
                   fmax(1, scan->lightest - scan->darkest);
    return CLAMP(share, 0, 1);
}

/* Where the change to dark, or to light, that shows at pixel `at` really is. */
static double edge_at(const PmStrokes *ink, int axis, guint at, guint line, gboolean to_dark)
{
    double excess = cover(ink, axis, (gint64)at - 1, line) + cover(ink, axis, at, line) - 1;
    return to_dark ? at - excess : at + excess;
}

void pm_strokes_visit_runs(const PmStrokes *ink, int axis, PmRunFunc func, void *data)
{
    /* An odd stride, so that it doesn't keep to the rows of walls or of cells. */
    guint stride = ink->size[!axis] / LINES_SAMPLED | 1;
    for (guint line = 0; line < ink->size[!axis]; line += stride) {
        gboolean dark = FALSE;
        for (guint i = 0, from = 0; i <= ink->size[axis]; i++) {
            gboolean here = i < ink->size[axis] &&
                            (axis == 0 ? pm_strokes_at(ink, i, line) : pm_strokes_at(ink, line, i));
            if (here == dark)
                continue;
            if (dark || from > 0)
                func(&(PmRun){dark, i - from, edge_at(ink, axis, from, line, dark),
                              edge_at(ink, axis, i, line, here)},
                     data);
            dark = here;
            from = i;
        }
    }
}

typedef struct {
    guint counts[2][LONGEST_RUN + 2]; /* by darkness and length */
    double widths[LONGEST_RUN + 2];   /* of the dark ones, summed */
} Runs;

static void count_run(const PmRun *run, void *data)
{
    Runs *runs = data;
    if (run->length > LONGEST_RUN)
        return;
    runs->counts[run->dark][run->length]++;
    runs->widths[run->length] += run->dark ? run->to - run->from : 0;
}

/* The shortest length that is common, averaged with its neighbours, which smoothing mixes in. */
static double usual_length(const guint *counts)
{
    guint most = 0;
    for (int i = 1; i <= LONGEST_RUN; i++)
        most = MAX(most, counts[i]);
    int length = 1;
    while (3 * counts[length] < most || counts[length + 1] > counts[length])
        length++;
    if (most == 0 || length == 1)
        return most > 0;
    double near = (double)counts[length - 1] + counts[length] + counts[length + 1];
    return length + ((double)counts[length + 1] - counts[length - 1]) / near;
}

static double usual_wall(const Runs *runs)
{
    double usual = usual_length(runs->counts[TRUE]);
    double sum = 0;
    double count = 0;
    for (int length = (int)fmax(1, floor(usual)); length <= (int)ceil(usual); length++) {
        sum += runs->widths[length];
        count += runs->counts[TRUE][length];
    }
    return count > 0 ? fmax(1, sum / count) : INFINITY;
}

static void find_edges(PmStrokes *ink, int axis)
{
    double *edges = ink->edges[axis];
    edges[0] = 0.5;
    edges[1] = ink->size[axis] - 0.5;
    for (guint line = 0; line < ink->size[!axis]; line++) {
        edges[0] = fmin(edges[0], edge_at(ink, axis, 0, line, TRUE));
        edges[1] = fmax(edges[1], edge_at(ink, axis, ink->size[axis], line, FALSE));
    }
}

gboolean pm_strokes_are_noise(const PmStrokes *ink)
{
    /* In noise, one square of four pixels in eight is chequered. */
    enum { ONE_IN = 16, LEAST_SQUARES = 400 };
    gsize squares = 0;
    gsize chequered = 0;
    for (guint y = 1; y < ink->size[1]; y += ink->size[1] / LINES_SAMPLED | 1) {
        for (guint x = 1; x < ink->size[0]; x++, squares++) {
            gboolean dark = pm_strokes_at(ink, x, y);
            chequered += dark == pm_strokes_at(ink, x - 1, y - 1) &&
                         dark != pm_strokes_at(ink, x - 1, y) &&
                         dark != pm_strokes_at(ink, x, y - 1);
        }
    }
    return squares >= LEAST_SQUARES && chequered * ONE_IN > squares;
}

gboolean pm_strokes_measure(PmStrokes *ink, const PmScan *scan, int threshold)
{
    guint min[2] = {G_MAXUINT, G_MAXUINT};
    guint max[2] = {0, 0};
    for (guint y = 0; y < scan->height; y++) {
        for (guint x = 0; x < scan->width; x++) {
            if (scan->light[(gsize)y * scan->width + x] < threshold) {
                min[0] = MIN(min[0], x);
                min[1] = MIN(min[1], y);
                max[0] = MAX(max[0], x);
                max[1] = y;
            }
        }
    }
    if (min[0] == G_MAXUINT)
        return FALSE;
    *ink =
        (PmStrokes){scan, threshold, {min[0], min[1]}, {max[0] - min[0] + 1, max[1] - min[1] + 1}};
    for (int axis = 0; axis < 2; axis++) {
        Runs runs = {0};
        pm_strokes_visit_runs(ink, axis, count_run, &runs);
        find_edges(ink, axis);
        ink->wall[axis] = usual_wall(&runs);
        double corridor = usual_length(runs.counts[FALSE]);
        ink->corridor = ink->corridor > 0 && corridor > 0 ? fmin(ink->corridor, corridor)
                                                          : ink->corridor + corridor;
    }
    /* Where no wall lies across an axis, what was measured is the length of those along it. */
    for (int axis = 0; axis < 2; axis++)
        if (ink->wall[axis] > 2 * ink->wall[!axis])
            ink->wall[axis] = ink->wall[!axis];
    return ink->corridor > 0 && isfinite(ink->wall[0]);
}
