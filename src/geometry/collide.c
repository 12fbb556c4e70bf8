#include "geometry/collide.h"

#include "geometry/distance.h"

PmContactState pm_contact_state(double distance)
{
    return distance > PM_TOUCH ? PM_APART : distance < -PM_TOUCH ? PM_OVERLAPPING : PM_TOUCHING;
}

PmContactState pm_reach_state(double distance_sq, double reach)
{
    if (distance_sq > (reach + PM_TOUCH) * (reach + PM_TOUCH))
        return PM_APART;
    return reach > PM_TOUCH && distance_sq < (reach - PM_TOUCH) * (reach - PM_TOUCH)
               ? PM_OVERLAPPING
               : PM_TOUCHING;
}

static int add_axis(PmVec *axes, int count, PmVec axis)
{
    for (int i = 0; i < count; i++)
        if (fabs(pm_cross(axes[i], axis)) < 1e-14)
            return count;
    if (pm_vec_is_zero(axis))
        return count;
    axes[count] = axis.x < 0 || (axis.x == 0 && axis.y < 0) ? pm_sub(pm_vec(0, 0), axis) : axis;
    return count + 1;
}

static int add_axes(PmVec *axes, int count, const PmShape *shape)
{
    if (shape->kind == PM_SHAPE_BOX) /* even one of no width */
        return add_axis(axes, add_axis(axes, count, pm_vec(1, 0)), pm_vec(0, 1));
    for (int i = 0; i < pm_shape_count_edges(shape); i++) {
        PmSegment edge = pm_shape_edge(shape, i);
        PmVec along = pm_unit(pm_sub(edge.b, edge.a));
        count = add_axis(axes, count, pm_perpendicular(along));
        if (shape->count == 2) /* its two ends are edges of no length */
            count = add_axis(axes, count, along);
    }
    return count;
}

int pm_separating_axes(const PmShape *first, const PmShape *second, PmVec axes[PM_MAX_AXES])
{
    return add_axes(axes, add_axes(axes, 0, first), second);
}

static PmGap nearest_edges(const PmShape *first, const PmShape *second)
{
    PmGap nearest = {.distance = INFINITY};
    for (int i = 0; i < pm_shape_count_edges(first); i++) {
        for (int j = 0; j < pm_shape_count_edges(second); j++) {
            PmGap gap = pm_segment_gap(pm_shape_edge(first, i), pm_shape_edge(second, j));
            if (gap.distance < nearest.distance)
                nearest = gap;
        }
    }
    return nearest;
}

PmContact pm_collide(const PmShape *first, const PmShape *second)
{
    PmVec axes[PM_MAX_AXES];
    int count = pm_separating_axes(first, second, axes);
    PmContact contact = {.distance = -INFINITY, .normal = {1, 0}};
    for (int i = 0; i < count; i++) {
        PmInterval a = pm_shape_shadow(first, axes[i]);
        PmInterval b = pm_shape_shadow(second, axes[i]);
        if (pm_interval_gap(a, b) > contact.distance) {
            contact.distance = pm_interval_gap(a, b);
            contact.normal = pm_scale(axes[i], a.min - b.max >= b.min - a.max ? 1 : -1);
        }
    }

    /* The shadows give the depth of an overlap exactly, but only a lower bound for a gap. */
    double radii = first->radius + second->radius;
    if (count == 0 || contact.distance + radii > 0) {
        PmGap gap = nearest_edges(first, second);
        contact.distance = gap.distance - radii;
        contact.has_nearest = TRUE;
        contact.on_first = gap.on_first;
        contact.on_second = gap.on_second;
        if (gap.distance > PM_TOUCH)
            contact.normal = pm_unit(pm_sub(gap.on_first, gap.on_second));
    }
    contact.state = pm_contact_state(contact.distance);
    if (contact.state == PM_TOUCHING)
        contact.distance = 0;
    return contact;
}

/* Convex shapes first meet where a corner of one reaches an edge of the other. */
static void sweep_corners(const PmShape *moving, const PmShape *still, PmVec move, double sign,
                          PmImpact *first)
{
    double reach = moving->radius + still->radius;
    for (int i = 0; i < moving->count; i++) {
        for (int j = 0; j < pm_shape_count_edges(still); j++) {
            PmSegment edge = pm_shape_edge(still, j);
            PmImpact near = pm_first_contact(moving->corners[i], move, reach + PM_TOUCH, edge);
            if (!near.hit)
                continue;
            PmImpact exact = pm_first_contact(moving->corners[i], move, reach, edge);
            double time = exact.hit ? exact.time : near.time;
            if (!first->hit || time < first->time)
                *first = (PmImpact){TRUE, time, pm_scale(near.normal, sign)};
        }
    }
}

PmImpact pm_collide_moving(const PmShape *first, const PmShape *second, PmVec move)
{
    PmContact now = pm_collide(first, second);
    if (now.state != PM_APART)
        return (PmImpact){TRUE, 0, now.normal};
    PmImpact impact = PM_NO_IMPACT;
    sweep_corners(first, second, move, 1, &impact);
    sweep_corners(second, first, pm_scale(move, -1), -1, &impact);
    return impact;
}
