#include "geometry/distance.h"

PmGap pm_segment_gap(PmSegment first, PmSegment second)
{
    const PmVec ends[] = {first.a, first.b, second.a, second.b};
    PmGap gap = {.distance = INFINITY};
    for (int i = 0; i < 4; i++) {
        PmNearest nearest = pm_nearest_on_segment(ends[i], i < 2 ? second : first);
        if (nearest.distance_sq < gap.distance)
            gap = i < 2 ? (PmGap){ends[i], nearest.point, nearest.distance_sq}
                        : (PmGap){nearest.point, ends[i], nearest.distance_sq};
    }

    /* Nearer than any end only where the first passes from one side of the second to the other.
     * Measuring that point, rather than trusting signs, is safe for nearly collinear segments. */
    PmVec along = pm_sub(second.b, second.a);
    double side_a = pm_cross(along, pm_sub(first.a, second.a));
    double side_b = pm_cross(along, pm_sub(first.b, second.a));
    if (side_a * side_b < 0) {
        PmVec crossing = pm_lerp(first.a, first.b, side_a / (side_a - side_b));
        PmNearest nearest = pm_nearest_on_segment(crossing, second);
        if (nearest.t == nearest.free_t)
            gap = (PmGap){crossing, crossing, 0};
    }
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
