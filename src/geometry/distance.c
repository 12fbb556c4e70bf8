#include "geometry/distance.h"

static inline void take_nearer(PmGap *gap, PmVec on_first, PmVec on_second, double distance_sq)
{
    if (distance_sq < gap->distance)
        *gap = (PmGap){on_first, on_second, distance_sq};
}

PmGap pm_segment_gap(PmSegment first, PmSegment second)
{
    /* Nearer than any end only where the first passes from one side of the second to the other.
     * Measuring that point, rather than trusting signs, is safe for nearly collinear segments. */
    PmVec along = pm_sub(second.b, second.a);
    double side_a = pm_cross(along, pm_sub(first.a, second.a));
    double side_b = pm_cross(along, pm_sub(first.b, second.a));
    if (side_a * side_b < 0) {
        PmVec crossing = pm_lerp(first.a, first.b, side_a / (side_a - side_b));
        PmNearest nearest = pm_nearest_on_segment(crossing, second);
        if (nearest.t == nearest.free_t)
            return (PmGap){crossing, crossing, 0};
    }

    PmNearest to[] = {
        pm_nearest_on_segment(first.a, second), pm_nearest_on_segment(first.b, second),
        pm_nearest_on_segment(second.a, first), pm_nearest_on_segment(second.b, first)};
    PmGap gap = {.distance = INFINITY};
    take_nearer(&gap, first.a, to[0].point, to[0].distance_sq);
    take_nearer(&gap, first.b, to[1].point, to[1].distance_sq);
    take_nearer(&gap, to[2].point, second.a, to[2].distance_sq);
    take_nearer(&gap, to[3].point, second.b, to[3].distance_sq);
    gap.distance = sqrt(gap.distance);
    return gap;
}

static void clip_axis(double from, double step, double min, double max, double *enter,
                      double *leave)
{
    if (step == 0)
        return;
    double t0 = (min - from) / step;
    double t1 = (max - from) / step;
    *enter = MAX(*enter, MIN(t0, t1));
    *leave = MIN(*leave, MAX(t0, t1));
}

gboolean pm_segment_clip(PmSegment *segment, PmBox box)
{
    if (!pm_boxes_meet(pm_segment_box(*segment), box))
        return FALSE;
    PmVec from = segment->a;
    PmVec step = pm_sub(segment->b, from);
    double enter = 0;
    double leave = 1;
    clip_axis(from.x, step.x, box.min.x, box.max.x, &enter, &leave);
    clip_axis(from.y, step.y, box.min.y, box.max.y, &enter, &leave);
    if (enter > leave)
        return FALSE;
    if (enter > 0)
        segment->a = pm_advance(from, step, enter);
    if (leave < 1)
        segment->b = pm_advance(from, step, leave);
    return TRUE;
}
