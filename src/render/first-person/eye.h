/* Perspective: where the eye is, and what each column of pixels meets. */
#pragma once

#include "maze/ray.h"
#include "render/palette.h"

/* In the token's radii. */
#define PM_WALL_HEIGHT 3.2
#define PM_EYE_HEIGHT 1.9

typedef struct {
    int width, height; /* in pixels */
    PmVec place;
    PmVec ahead, right; /* of length 1 */
    double radius;      /* the token's */
    double focal;       /* pixels that a length covers at a depth of that length */
    double horizon;     /* its row */
    double range;       /* at this depth everything has faded into the haze */
    PmColour haze;
} PmEye;

PmEye pm_eye_new(int width, int height, PmVec place, double heading, double radius);

/* The step along a column that takes one unit of depth. */
static inline PmVec pm_eye_column(const PmEye *eye, double x)
{
    return pm_advance(eye->ahead, eye->right, (x - eye->width / 2.0) / eye->focal);
}

static inline double pm_eye_depth(const PmEye *eye, PmVec place)
{
    return pm_dot(pm_sub(place, eye->place), eye->ahead);
}

/* The row of what is `radii` above the floor at that depth. */
static inline double pm_eye_row(const PmEye *eye, double depth, double radii)
{
    return eye->horizon + (PM_EYE_HEIGHT - radii) * eye->radius * eye->focal / depth;
}

/* The depth of the floor in a row below the horizon. */
static inline double pm_eye_floor_depth(const PmEye *eye, double row)
{
    return PM_EYE_HEIGHT * eye->radius * eye->focal / (row - eye->horizon);
}

/* How much of a colour is lost to the haze at a depth, in 0…1. */
double pm_eye_haze(const PmEye *eye, double depth);
