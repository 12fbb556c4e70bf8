/* The pieces that a shortest route is made of.
 *
 * The token's centre keeps a distance R (its radius plus half a wall's width) from every wall, so
 * a shortest route is straight except where it bends round a circle of radius R about a wall's
 * end. A bend is such a circle with a direction of travel; the start and the goals are bends of
 * no radius. A body's bends have a radius of its own. Headings are angles in radians. */
#pragma once

#include "maze/solve/terrain.h"

typedef struct {
    PmVec centre;
    /* ±R or 0. The token passes at the centre plus this times the perpendicular of its direction,
     * so its heading falls on a positive bend and rises on a negative one. */
    double radius;
} PmBend;

typedef struct {
    PmBend to;
    PmVec direction;
    double heading;
    double length;
} PmTangent;

static inline PmVec pm_bend_point(PmBend bend, PmVec direction)
{
    return pm_advance(bend.centre, pm_perpendicular(direction), bend.radius);
}

/* How far, in 0…2π, the token turns on the bend between two headings. */
double pm_bend_turn(PmBend bend, double from, double to);

/* Appends the tangents (PmTangent) that leave the bend, without most of those that are blocked,
 * and the headings (double) that the token can't turn through on it. */
void pm_bend_survey(const PmTerrain *terrain, PmBend bend, GArray *tangents, GArray *stops);
