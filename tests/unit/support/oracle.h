/* Distances worked out another way than the program does, and random places. */
#pragma once

#include "base/random.h"
#include "geometry/shapes.h"

static inline double side_of(PmSegment line, PmVec p)
{
    return (line.b.x - line.a.x) * (p.y - line.a.y) - (line.b.y - line.a.y) * (p.x - line.a.x);
}

/* By the triangle's height, where the program finds the foot of the perpendicular. */
static inline double point_distance(PmVec p, PmSegment s)
{
    PmVec along = pm_sub(s.b, s.a);
    if (pm_dot(along, pm_sub(p, s.a)) <= 0)
        return pm_distance(p, s.a);
    if (pm_dot(along, pm_sub(p, s.b)) >= 0)
        return pm_distance(p, s.b);
    return fabs(side_of(s, p)) / pm_length(along);
}

static inline gboolean straddles(PmSegment line, PmSegment other)
{
    double a = side_of(line, other.a);
    double b = side_of(line, other.b);
    return a * b < 0 && fabs(a - b) > 1e-6; /* nearer to parallel, the signs are noise */
}

static inline double segment_distance(PmSegment p, PmSegment q)
{
    if (straddles(p, q) && straddles(q, p))
        return 0;
    return fmin(fmin(point_distance(p.a, q), point_distance(p.b, q)),
                fmin(point_distance(q.a, p), point_distance(q.b, p)));
}

static inline PmVec random_place(PmRandom *random, double low, double high)
{
    double x = pm_random_range(random, low, high);
    return pm_vec(x, pm_random_range(random, low, high));
}

/* Of any direction, and as likely to have one order of magnitude as another. */
static inline PmVec random_step(PmRandom *random, double shortest, double longest)
{
    double length = exp(pm_random_range(random, log(shortest), log(longest)));
    return pm_scale(pm_from_angle(pm_random_range(random, 0, 2 * G_PI)), length);
}
