/* Points, segments and boxes. x runs right and y down; lengths are in the maze's own units. */
#pragma once

#include <glib.h>
#include <math.h>

/* Shapes that are no deeper into each other than this only touch. It is far above the rounding
 * error at the largest coordinate (2e-9) and far below anything that can be seen. */
#define PM_TOUCH 1e-7

typedef struct {
    double x, y;
} PmVec;

typedef struct {
    PmVec a, b;
} PmSegment;

typedef struct {
    PmVec min, max;
} PmBox;

/* The box that holds nothing: its union with any box is that box. */
#define PM_BOX_EMPTY ((PmBox){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline PmVec pm_vec(double x, double y)
{
    return (PmVec){x, y};
}
static inline PmVec pm_add(PmVec a, PmVec b)
{
    return pm_vec(a.x + b.x, a.y + b.y);
}
static inline PmVec pm_sub(PmVec a, PmVec b)
{
    return pm_vec(a.x - b.x, a.y - b.y);
}
static inline PmVec pm_scale(PmVec v, double factor)
{
    return pm_vec(v.x * factor, v.y * factor);
}

/* from + t·step */
static inline PmVec pm_advance(PmVec from, PmVec step, double t)
{
    return pm_add(from, pm_scale(step, t));
}
static inline PmVec pm_lerp(PmVec a, PmVec b, double t)
{
    return pm_advance(a, pm_sub(b, a), t);
}
static inline double pm_dot(PmVec a, PmVec b)
{
    return a.x * b.x + a.y * b.y;
}
static inline double pm_cross(PmVec a, PmVec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn from +x towards +y. */
static inline PmVec pm_perpendicular(PmVec v)
{
    return pm_vec(-v.y, v.x);
}
static inline double pm_length_sq(PmVec v)
{
    return pm_dot(v, v);
}
static inline double pm_length(PmVec v)
{
    return sqrt(pm_dot(v, v));
}
static inline double pm_distance(PmVec a, PmVec b)
{
    return pm_length(pm_sub(b, a));
}
static inline gboolean pm_vec_equal(PmVec a, PmVec b)
{
    return a.x == b.x && a.y == b.y;
}
static inline gboolean pm_vec_is_zero(PmVec v)
{
    return v.x == 0 && v.y == 0;
}

/* The zero vector has no direction and stays zero. */
static inline PmVec pm_unit(PmVec v)
{
    double length = pm_length(v);
    return length > 0 ? pm_vec(v.x / length, v.y / length) : pm_vec(0, 0);
}

static inline PmVec pm_from_angle(double radians)
{
    return pm_vec(cos(radians), sin(radians));
}
static inline double pm_angle(PmVec v)
{
    return atan2(v.y, v.x);
}

static inline PmBox pm_box_spanning(PmVec a, PmVec b)
{
    return (PmBox){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
}

static inline PmBox pm_box_grow(PmBox box, double margin)
{
    return (PmBox){{box.min.x - margin, box.min.y - margin},
                   {box.max.x + margin, box.max.y + margin}};
}

static inline PmBox pm_box_around(PmVec centre, double radius)
{
    return pm_box_grow((PmBox){centre, centre}, radius);
}

static inline PmBox pm_box_union(PmBox a, PmBox b)
{
    return (PmBox){{MIN(a.min.x, b.min.x), MIN(a.min.y, b.min.y)},
                   {MAX(a.max.x, b.max.x), MAX(a.max.y, b.max.y)}};
}

static inline gboolean pm_box_is_empty(PmBox box)
{
    return box.min.x > box.max.x || box.min.y > box.max.y;
}

/* Whether two boxes touch or overlap: their intervals must meet on both axes. */
static inline gboolean pm_boxes_meet(PmBox a, PmBox b)
{
    /* Counted, not chained with &&: four branches that go either way at random cost far more. */
    return (a.min.x <= b.max.x) + (b.min.x <= a.max.x) + (a.min.y <= b.max.y) +
               (b.min.y <= a.max.y) ==
           4;
}

static inline gboolean pm_box_contains(PmBox box, PmVec p)
{
    return pm_boxes_meet(box, (PmBox){p, p});
}

/* The point of the box that is nearest to `p`. */
static inline PmVec pm_box_clamp(PmBox box, PmVec p)
{
    return pm_vec(CLAMP(p.x, box.min.x, box.max.x), CLAMP(p.y, box.min.y, box.max.y));
}

static inline PmBox pm_segment_box(PmSegment segment)
{
    return pm_box_spanning(segment.a, segment.b);
}

/* The place in the box that 0,0 to 1,1 stands for. */
static inline PmVec pm_box_at(PmBox box, PmVec share)
{
    return pm_vec(box.min.x + share.x * (box.max.x - box.min.x),
                  box.min.y + share.y * (box.max.y - box.min.y));
}

/* On the cubic Bézier curve from a to d, for t in 0…1. */
static inline PmVec pm_bezier(PmVec a, PmVec b, PmVec c, PmVec d, double t)
{
    PmVec middle = pm_lerp(b, c, t);
    return pm_lerp(pm_lerp(pm_lerp(a, b, t), middle, t), pm_lerp(middle, pm_lerp(c, d, t), t), t);
}
