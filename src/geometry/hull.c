#include "geometry/hull.h"

static int compare_places(const void *first, const void *second)
{
    const PmVec *a = first;
    const PmVec *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

GArray *pm_hull_of(GArray *points)
{
    g_array_sort(points, compare_places);
    GArray *hull = g_array_sized_new(FALSE, FALSE, sizeof(PmVec), 16);
    for (guint i = 0, floor_size = 1; i + 1 < 2 * points->len; i++) {
        PmVec next = g_array_index(points, PmVec, i < points->len ? i : 2 * points->len - 2 - i);
        floor_size = i == points->len ? hull->len : floor_size;
        for (const PmVec *top; hull->len > floor_size; g_array_set_size(hull, hull->len - 1)) {
            top = &g_array_index(hull, PmVec, hull->len - 1);
            if (pm_cross(pm_sub(top[0], top[-1]), pm_sub(next, top[0])) > 0)
                break;
        }
        g_array_append_val(hull, next);
    }
    return hull;
}

static PmSegment side_of(const GArray *hull, guint end)
{
    return (PmSegment){g_array_index(hull, PmVec, end - 1), g_array_index(hull, PmVec, end)};
}

double pm_hull_depth(const GArray *hull, PmVec place)
{
    double depth = hull->len > 3 ? INFINITY : -INFINITY;
    for (guint i = 1; i < hull->len; i++) {
        PmSegment side = side_of(hull, i);
        depth = fmin(depth, pm_cross(pm_unit(pm_sub(side.b, side.a)), pm_sub(place, side.a)));
    }
    return depth;
}

double pm_hull_area(const GArray *hull)
{
    double area = 0;
    for (guint i = 1; i < hull->len; i++)
        area += pm_cross(side_of(hull, i).a, side_of(hull, i).b) / 2;
    return area;
}

gboolean pm_hull_span(const GArray *hull, double y, double *from, double *to)
{
    *from = INFINITY;
    *to = -INFINITY;
    for (guint i = 1; i < hull->len; i++) {
        PmSegment side = side_of(hull, i);
        if ((side.a.y <= y) == (side.b.y <= y))
            continue;
        double x = pm_lerp(side.a, side.b, (y - side.a.y) / (side.b.y - side.a.y)).x;
        *from = fmin(*from, x);
        *to = fmax(*to, x);
    }
    return *from <= *to;
}
