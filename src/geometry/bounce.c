#include "geometry/bounce.h"

PmVec pm_bounce(PmVec velocity, PmVec normal, double restitution)
{
    double into = pm_dot(velocity, normal);
    return into < 0 ? pm_advance(velocity, normal, -(1 + restitution) * into) : velocity;
}

double pm_bounce_impulse(PmVec relative, PmVec normal, double first_mass, double second_mass,
                         double restitution)
{
    return (1 + restitution) * fmax(0, -pm_dot(relative, normal)) /
           (1 / first_mass + 1 / second_mass);
}

/* Where two corners meet, several sides part the shapes. This is the one that the move leads into
 * least, so that what slides past a corner doesn't bounce off it. */
static PmVec gentlest_normal(const PmShape *first, const PmShape *second, PmVec move, PmVec normal)
{
    PmVec axes[PM_MAX_AXES];
    for (int i = 0, count = pm_separating_axes(first, second, axes); i < 2 * count; i++) {
        PmVec out = pm_scale(axes[i / 2], i % 2 ? -1 : 1);
        double gap = pm_shape_shadow(first, out).min - pm_shape_shadow(second, out).max;
        if (gap >= -PM_TOUCH && pm_dot(move, out) > pm_dot(move, normal) + PM_TOUCH)
            normal = out;
    }
    return normal;
}

/* A normal that comes from two nearest points has their rounding errors, and a side's has none. */
static PmVec exact_normal(const PmShape *first, const PmShape *second, PmVec normal)
{
    const double rounding = 1e-11;
    PmVec axes[PM_MAX_AXES];
    for (int i = 0, count = pm_separating_axes(first, second, axes); i < count; i++)
        if (fabs(pm_cross(axes[i], normal)) < rounding)
            return pm_scale(axes[i], pm_dot(axes[i], normal) > 0 ? 1 : -1);
    return normal;
}

/* A sweep gives the normal of whichever corner it tried first, even where two sides meet flat. */
static PmVec surface_normal(const PmShape *first, const PmShape *second, PmVec move,
                            PmImpact impact)
{
    PmShape moved = *first;
    pm_shape_move(&moved, pm_scale(move, impact.time));
    PmVec normal = pm_collide(&moved, second).normal;
    if (first->radius > 0 || second->radius > 0)
        return exact_normal(first, second, normal);
    if (first->count > 2 || second->count > 2)
        return gentlest_normal(&moved, second, move, normal);
    /* Points and segments that touch have no inside to tell the way out by. */
    double along = pm_dot(pm_unit(move), normal);
    if (impact.time == 0 || first->count + second->count == 2 || fabs(along) <= PM_TOUCH)
        return impact.normal;
    return along > 0 ? pm_scale(normal, -1) : normal;
}

PmRebound pm_collide_bouncing(const PmShape *first, const PmShape *second, PmVec move,
                              double restitution)
{
    PmImpact impact = pm_collide_moving(first, second, move);
    if (!impact.hit)
        return (PmRebound){impact, move};
    impact.normal = surface_normal(first, second, move, impact);
    return (PmRebound){impact, pm_bounce(move, impact.normal, restitution)};
}
