/* How far one sees in a direction. A ray is a swept circle of next to no size, so it meets the very
 * walls that stop the token, and costs the same however large the maze is. */
#pragma once

#include "maze/space.h"

typedef struct {
    gboolean hit;
    double distance; /* the whole range if nothing was hit */
    PmVec normal;    /* of the surface that was hit, towards the eye */
} PmRay;

/* `direction` is of length 1. These give the nearest wall or edge, and one obstacle. */
PmRay pm_ray_cast(const PmMaze *maze, PmVec eye, PmVec direction, double range);
PmRay pm_ray_cast_at(const PmMaze *maze, PmObstacle obstacle, PmVec eye, PmVec direction,
                     double range);
