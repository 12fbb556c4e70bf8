/* The pieces that a shortest route is made of.
 *
 * The token's centre keeps a distance R (its radius plus half a wall's width) from every wall, so
 * a shortest route is straight except where it bends round a circle of radius R about a wall's
 * end. A bend is such a circle with a direction of travel; the start and the goals are bends of
 * no radius. A body's bends have a radius of its own. Headings are angles in radians. */
#pragma once

#include "maze/solve/terrain.h"

#define PM_NO_WALL G_MAXUINT
/* A turn that is below 0 by no more than this is one of 0. */
#define PM_TURN_SLACK 1e-9

typedef struct {
    PmVec centre;
    /* ±R or 0. The token passes at the centre plus this times the perpendicular of its direction,
     * so its heading falls on a positive bend and rises on a negative one. */
    double radius;
    guint wall;   /* one that ends there, or PM_NO_WALL */
    guint target; /* the terrain's, if there is no radius */
} PmBend;

static inline PmVec pm_bend_point(PmBend bend, PmVec direction)
{
    return pm_advance(bend.centre, pm_perpendicular(direction), bend.radius);
}

/* How far, in 0…2π, the token turns on the bend between two headings. */
double pm_bend_turn(PmBend bend, double from, double to);

typedef struct {
    double turn; /* the token can't turn any further, and can get to any free place before that */
    gboolean roomy; /* all places before that are free, with some room to spare outside them */
} PmArc;

/* For a token that stands on the bend with that heading. */
PmArc pm_bend_find_arc(const PmTerrain *terrain, PmBend bend, double heading);

/* Appends the corners (PmVec) of legs round the outside of the bend, which turn by at most `step`
 * each, and by less where the gap beside them is narrow. */
void pm_bend_draw(const PmTerrain *terrain, PmBend bend, double heading, PmArc arc, double step,
                  GArray *route);
