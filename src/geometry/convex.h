/* The five shapes of the Collision Lab. Each is the convex hull of its corners, grown by a radius,
 * so one method serves every pair. */
#pragma once

#include "geometry/shapes.h"

typedef enum {
    PM_SHAPE_POINT,
    PM_SHAPE_SEGMENT,
    PM_SHAPE_BOX,
    PM_SHAPE_CIRCLE,
    PM_SHAPE_POLYGON
} PmShapeKind;

enum { PM_MAX_CORNERS = 256 };

typedef struct {
    PmShapeKind kind;
    double radius; /* 0 but for a circle */
    int count;
    /* A circle has its centre; a box has min, (max.x, min.y), max and (min.x, max.y). */
    PmVec corners[PM_MAX_CORNERS];
} PmShape;

typedef struct {
    double min, max;
} PmInterval;

typedef enum {
    PM_POLYGON_OK,
    PM_POLYGON_FLAT,
    PM_POLYGON_CONCAVE,
    PM_POLYGON_TOO_MANY
} PmPolygonCheck;

PmShape pm_shape_point(PmVec point);
PmShape pm_shape_segment(PmSegment segment);
PmShape pm_shape_box(PmBox box);
PmShape pm_shape_circle(PmVec centre, double radius);
/* Takes either winding, and drops a corner that repeats the one before it. */
PmPolygonCheck pm_shape_polygon(PmShape *shape, const PmVec *corners, int count);
PmShape pm_shape_regular(PmVec centre, double radius, int sides, double angle);

PmBox pm_shape_bounds(const PmShape *shape);
/* The mean of the corners. */
PmVec pm_shape_centre(const PmShape *shape);
void pm_shape_move(PmShape *shape, PmVec offset);

/* A point or circle has one edge, of no length. */
int pm_shape_count_edges(const PmShape *shape);
PmSegment pm_shape_edge(const PmShape *shape, int number);

/* What the shape covers of an axis (of length 1) when light falls square on it. */
PmInterval pm_shape_shadow(const PmShape *shape, PmVec axis);

/* The gap between two intervals, or minus the shortest push that parts them. */
static inline double pm_interval_gap(PmInterval a, PmInterval b)
{
    return fmax(b.min - a.max, a.min - b.max);
}
