#include "geometry/convex.h"

PmShape pm_shape_point(PmVec point)
{
    return (PmShape){PM_SHAPE_POINT, 0, 1, {point}};
}

PmShape pm_shape_segment(PmSegment segment)
{
    return (PmShape){PM_SHAPE_SEGMENT, 0, 2, {segment.a, segment.b}};
}

PmShape pm_shape_box(PmBox box)
{
    return (PmShape){
        PM_SHAPE_BOX, 0, 4, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

PmShape pm_shape_circle(PmVec centre, double radius)
{
    return (PmShape){PM_SHAPE_CIRCLE, radius, 1, {centre}};
}

static PmPolygonCheck check_convex(const PmShape *shape)
{
    gboolean turns[2] = {FALSE, FALSE};
    double winding = 0;
    for (int i = 0; i < shape->count; i++) {
        PmVec corner = shape->corners[(i + 1) % shape->count];
        PmVec in = pm_sub(corner, shape->corners[i]);
        PmVec out = pm_sub(shape->corners[(i + 2) % shape->count], corner);
        double bend = pm_cross(in, out);
        if (fabs(bend) > PM_TOUCH / 10 * pm_length(pm_add(in, out)))
            turns[bend > 0] = TRUE;
        winding += fabs(atan2(bend, pm_dot(in, out)));
    }
    if (!turns[0] && !turns[1])
        return PM_POLYGON_FLAT;
    /* A star turns the same way at every corner, but goes round more than once. */
    return (turns[0] && turns[1]) || winding > 2.5 * G_PI ? PM_POLYGON_CONCAVE : PM_POLYGON_OK;
}

PmPolygonCheck pm_shape_polygon(PmShape *shape, const PmVec *corners, int count)
{
    *shape = (PmShape){PM_SHAPE_POLYGON};
    for (int i = 0; i < count; i++) {
        if (pm_vec_equal(corners[i], corners[(i + 1) % count]))
            continue;
        if (shape->count == PM_MAX_CORNERS)
            return PM_POLYGON_TOO_MANY;
        shape->corners[shape->count++] = corners[i];
    }
    return check_convex(shape);
}

PmShape pm_shape_regular(PmVec centre, double radius, int sides, double angle)
{
    PmShape shape = {PM_SHAPE_POLYGON, 0, CLAMP(sides, 3, PM_MAX_CORNERS)};
    for (int i = 0; i < shape.count; i++)
        shape.corners[i] =
            pm_advance(centre, pm_from_angle(angle + i * 2 * G_PI / shape.count), radius);
    return shape;
}

PmBox pm_shape_bounds(const PmShape *shape)
{
    PmInterval x = pm_shape_shadow(shape, pm_vec(1, 0));
    PmInterval y = pm_shape_shadow(shape, pm_vec(0, 1));
    return (PmBox){{x.min, y.min}, {x.max, y.max}};
}

PmVec pm_shape_centre(const PmShape *shape)
{
    PmVec sum = {0, 0};
    for (int i = 0; i < shape->count; i++)
        sum = pm_add(sum, shape->corners[i]);
    return pm_vec(sum.x / shape->count, sum.y / shape->count);
}

void pm_shape_move(PmShape *shape, PmVec offset)
{
    for (int i = 0; i < shape->count; i++)
        shape->corners[i] = pm_add(shape->corners[i], offset);
}

int pm_shape_count_edges(const PmShape *shape)
{
    return shape->count > 2 ? shape->count : 1;
}

PmSegment pm_shape_edge(const PmShape *shape, int number)
{
    return (PmSegment){shape->corners[number], shape->corners[(number + 1) % shape->count]};
}

PmInterval pm_shape_shadow(const PmShape *shape, PmVec axis)
{
    PmInterval shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < shape->count; i++) {
        double along = pm_dot(shape->corners[i], axis);
        shadow = (PmInterval){MIN(shadow.min, along), MAX(shadow.max, along)};
    }
    return (PmInterval){shadow.min - shape->radius, shadow.max + shape->radius};
}
