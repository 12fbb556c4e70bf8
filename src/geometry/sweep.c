#include "geometry/sweep.h"

#include "geometry/distance.h"

/* A few times the error of a distance at the largest coordinate. */
#define ROUNDING (PM_TOUCH / 16)

static void meet_end(PmVec centre, PmVec move, double reach, PmVec end, double *time)
{
    PmVec to_end = pm_sub(end, centre);
    if (pm_length_sq(to_end) > 2.5 * (reach * reach + pm_length_sq(move)))
        return; /* farther than the reach and the move together */
    /* Going by the closest approach loses fewer digits than the quadratic formula does. It is
     * taken from the circle's own place, as adding a tiny move to the centre would round it. */
    PmNearest pass = pm_nearest_on_segment(to_end, (PmSegment){{0, 0}, move});
    if (pass.free_t <= 0)
        return;
    double miss_sq = pm_length_sq(pm_sub(pm_scale(move, pass.free_t), to_end));
    if (miss_sq <= reach * reach)
        *time = MIN(*time, pass.free_t - sqrt((reach * reach - miss_sq) / pm_length_sq(move)));
}

static void meet_side(PmVec centre, PmVec move, double reach, PmSegment wall, double *time)
{
    PmVec normal = pm_unit(pm_perpendicular(pm_sub(wall.b, wall.a)));
    double height = pm_dot(pm_sub(centre, wall.a), normal);
    double descent = height > 0 ? -pm_dot(move, normal) : pm_dot(move, normal);
    if (descent <= 0)
        return;
    double t = MAX(0, (fabs(height) - reach) / descent);
    if (t >= *time || t > 1)
        return;
    PmNearest foot = pm_nearest_on_segment(pm_advance(centre, move, t), wall);
    if (foot.t == foot.free_t)
        *time = t;
}

static PmImpact impact_at(PmVec centre, PmVec move, PmSegment wall, double time)
{
    PmVec contact = pm_advance(centre, move, time);
    PmNearest nearest = pm_nearest_on_segment(contact, wall);
    PmVec away = pm_sub(contact, nearest.point);
    /* Beside a long wall the foot is rounded enough to tilt a small circle's normal. */
    if (nearest.t > 0 && nearest.t < 1) {
        PmVec across = pm_perpendicular(pm_sub(wall.b, wall.a));
        away = pm_scale(across, pm_dot(away, across));
    }
    PmVec normal = pm_unit(away);
    return (PmImpact){TRUE, time, pm_vec_is_zero(normal) ? pm_unit(pm_scale(move, -1)) : normal};
}

PmImpact pm_first_contact(PmVec centre, PmVec move, double reach, PmSegment wall)
{
    double time = 0;
    if (pm_nearest_on_segment(centre, wall).distance_sq > reach * reach) {
        time = INFINITY;
        meet_end(centre, move, reach, wall.a, &time);
        meet_end(centre, move, reach, wall.b, &time);
        meet_side(centre, move, reach, wall, &time);
    }
    return time <= 1 ? impact_at(centre, move, wall, MAX(time, 0)) : PM_NO_IMPACT;
}

PmImpact pm_sweep_circle(PmVec centre, PmVec move, double reach, PmSegment wall)
{
    /* The usual hit, from a clear start to an overlapping end, needs no look at the way between. */
    PmVec end = pm_add(centre, move);
    double deep = reach - 2 * PM_TOUCH;
    if (deep > 0 && pm_nearest_on_segment(end, wall).distance_sq < deep * deep) {
        PmImpact plain = pm_first_contact(centre, move, reach, wall);
        if (plain.hit && plain.time > 0)
            return plain;
    }
    if (pm_segment_is_beside((PmSegment){centre, end}, wall, reach))
        return PM_NO_IMPACT;
    PmGap pass = pm_segment_gap((PmSegment){centre, end}, wall);
    if (pass.distance >= reach - PM_TOUCH)
        return PM_NO_IMPACT;
    PmImpact impact = pm_first_contact(centre, move, reach, wall);
    if (!impact.hit) /* lost to rounding on a huge move: staying put is safe */
        return impact_at(centre, move, wall, 0);
    if (impact.time > 0 || pm_dot(move, impact.normal) < 0)
        return impact;
    /* It seems to leave, but a long move magnifies the least error in the normal. A circle that
     * only touches gets no allowance for rounding, or it could creep in a little at every move. */
    double distance = sqrt(pm_nearest_on_segment(centre, wall).distance_sq);
    double allowance = distance < reach - 2 * PM_TOUCH ? ROUNDING : 0;
    return pass.distance >= distance - allowance ? PM_NO_IMPACT : impact;
}

PmVec pm_slide(PmVec move, PmVec normal)
{
    return pm_advance(move, normal, -pm_dot(move, normal));
}
