#include "formats/picture/strokes.h"

enum { LINES_SAMPLED = 600, LONGEST_RUN = 1024 };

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
                func(dark, from, i - from, data);
            dark = here;
            from = i;
        }
    }
}

static void count_run(gboolean dark, guint from, guint length, void *data)
{
    guint(*counts)[LONGEST_RUN + 2] = data;
    if (length <= LONGEST_RUN)
        counts[dark][length]++;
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
        guint counts[2][LONGEST_RUN + 2] = {{0}};
        pm_strokes_visit_runs(ink, axis, count_run, counts);
        ink->wall[axis] = fmax(1, usual_length(counts[TRUE]));
        double corridor = usual_length(counts[FALSE]);
        ink->corridor = ink->corridor > 0 && corridor > 0 ? fmin(ink->corridor, corridor)
                                                          : ink->corridor + corridor;
    }
    return ink->corridor > 0;
}

gsize pm_flood(guint8 *pixels, guint width, guint height, gsize first, guint8 to, PmVec *middle)
{
    guint8 from = pixels[first];
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_array_append_val(pending, first);
    gsize count = 0;
    PmVec sum = {0, 0};
    while (pending->len > 0) {
        gsize at = g_array_index(pending, gsize, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        gsize y = at / width;
        while (at > y * width && pixels[at] == from && pixels[at - 1] == from)
            at--;
        for (gboolean open[2] = {FALSE, FALSE}; at < (y + 1) * width && pixels[at] == from;
             at++, count++) {
            pixels[at] = to;
            sum = pm_add(sum, pm_vec((double)(at - y * width) + 0.5, (double)y + 0.5));
            for (int below = 0; below < 2; below++) {
                gsize next = below ? at + width : at - width;
                gboolean same = (below ? y + 1 < height : y > 0) && pixels[next] == from;
                if (same && !open[below])
                    g_array_append_val(pending, next);
                open[below] = same;
            }
        }
    }
    if (middle)
        *middle = pm_scale(sum, 1.0 / (double)count);
    return count;
}
