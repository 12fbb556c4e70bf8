#include "geometry/simplify.h"

#include "geometry/distance.h"

/* The point between two others that strays most from their chord, or 0 if none strays too far. */
static guint farthest_stray(const PmVec *points, guint first, guint last, double tolerance)
{
    guint farthest = 0;
    double most = tolerance * tolerance;
    for (guint i = first + 1; i < last; i++) {
        PmNearest nearest =
            pm_nearest_on_segment(points[i], (PmSegment){points[first], points[last]});
        if (nearest.distance_sq > most) {
            most = nearest.distance_sq;
            farthest = i;
        }
    }
    return farthest;
}

void pm_simplify(GArray *points, double tolerance)
{
    if (points->len < 3)
        return;
    PmVec *p = (PmVec *)points->data;
    g_autofree guint *ends = g_new(guint, points->len);
    guint depth = 0;
    guint first = 0;
    guint kept = 1;
    ends[depth++] = points->len - 1;
    while (depth > 0) {
        guint stray = farthest_stray(p, first, ends[depth - 1], tolerance);
        if (stray) {
            ends[depth++] = stray;
        } else {
            first = ends[--depth];
            p[kept++] = p[first];
        }
    }
    g_array_set_size(points, kept);
}
