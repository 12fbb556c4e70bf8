#include "render/first-person/eye.h"

/* The tangent of half the view's angle, across a view of 16 by 9; and the horizon's share of it. */
#define HALF_VIEW 0.9
#define HORIZON 0.44
/* In the token's radii. */
#define RANGE 64.0

PmEye pm_eye_new(int width, int height, PmVec place, double heading, double radius)
{
    PmVec ahead = pm_from_angle(heading);
    return (PmEye){width,
                   height,
                   place,
                   ahead,
                   pm_perpendicular(ahead),
                   radius,
                   .focal = fmax(width, height) / 2 / HALF_VIEW,
                   .horizon = floor(HORIZON * height),
                   .range = RANGE * radius};
}

double pm_eye_haze(const PmEye *eye, double depth)
{
    double clear = 1 - CLAMP(depth / eye->range, 0, 1);
    return 1 - clear * sqrt(clear);
}
