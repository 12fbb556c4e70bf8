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

/* The shortest way from one segment to the other; of no length where they cross. */
PmGap pm_segment_gap(PmSegment first, PmSegment second);

/* Cuts the segment down to its part within the box. FALSE when there is none. */
gboolean pm_segment_clip(PmSegment *segment, PmBox box);
