/* Nearest points between points, segments and boxes. A segment of no length is a point. */
#pragma once

#include "geometry/shapes.h"

typedef struct {
    double free_t; /* where the endless line is nearest: 0 at the segment's a, 1 at its b */
    double t;      /* the same, clamped to the segment */
    PmVec point;
    double distance_sq;
} PmNearest;

typedef struct {
    PmVec on_first, on_second;
    double distance;
} PmGap;

/* Inline, because every sweep spends its time here. */
static inline PmNearest pm_nearest_on_segment(PmVec point, PmSegment segment)
{
    PmVec along = pm_sub(segment.b, segment.a);
    double length_sq = pm_length_sq(along);
    PmNearest nearest;
    nearest.free_t = length_sq > 0 ? pm_dot(pm_sub(point, segment.a), along) / length_sq : 0;
    nearest.t = CLAMP(nearest.free_t, 0.0, 1.0);
    nearest.point = nearest.t == 1 ? segment.b : pm_advance(segment.a, along, nearest.t);
    nearest.distance_sq = pm_length_sq(pm_sub(point, nearest.point));
    return nearest;
}

/* A quick test that two segments are more than `reach` apart: one lies that far to a side of the
 * other's endless line. It misses some that are. */
static inline gboolean pm_segment_is_beside(PmSegment segment, PmSegment line, double reach)
{
    PmVec along = pm_sub(line.b, line.a);
    double side_a = pm_cross(along, pm_sub(segment.a, line.a));
    double side_b = pm_cross(along, pm_sub(segment.b, line.a));
    double clear = MAX(MIN(side_a, side_b), -MAX(side_a, side_b));
    return clear * fabs(clear) > reach * reach * pm_length_sq(along);
}

/* The shortest way from one segment to the other; of no length where they cross. */
PmGap pm_segment_gap(PmSegment first, PmSegment second);

/* As pm_segment_clip() decides, but for rounding, and without a branch. */
static inline gboolean pm_segment_meets_box(PmSegment segment, PmBox box)
{
    PmVec along = pm_sub(segment.b, segment.a);
    PmVec half = pm_scale(pm_sub(box.max, box.min), 0.5);
    double side = pm_cross(along, pm_sub(pm_add(box.min, half), segment.a));
    return pm_boxes_meet(pm_segment_box(segment), box) &
           (fabs(side) <= fabs(along.x) * half.y + fabs(along.y) * half.x);
}

/* Cuts the segment down to its part within the box. FALSE when there is none. */
gboolean pm_segment_clip(PmSegment *segment, PmBox box);
