#include "maze/ray.h"

/* In the token's radii. A true point would slip through a wall of no width. */
#define THICKNESS 0.02
/* A ray goes piece by piece, so that it looks at no wall far behind the first. */
#define PIECE 5.0

PmRay pm_ray_cast(const PmMaze *maze, PmVec eye, PmVec direction, double range)
{
    double piece = PIECE * maze->token_radius;
    for (int i = 0; i * piece < range; i++) {
        double length = fmin(piece, range - i * piece);
        PmImpact impact = pm_maze_sweep(maze, pm_advance(eye, direction, i * piece),
                                        pm_scale(direction, length), THICKNESS * maze->token_radius)
                              .impact;
        if (impact.hit)
            return (PmRay){TRUE, i * piece + impact.time * length, impact.normal};
    }
    return (PmRay){FALSE, range};
}

PmRay pm_ray_cast_at(const PmMaze *maze, PmObstacle obstacle, PmVec eye, PmVec direction,
                     double range)
{
    PmImpact impact =
        pm_sweep_circle(eye, pm_scale(direction, range),
                        obstacle.half_width + THICKNESS * maze->token_radius, obstacle.line);
    return (PmRay){impact.hit, impact.hit ? impact.time * range : range, impact.normal};
}
