/* What one route is sought through: a maze's walls, the things that are in the way just then, and
 * the places that it may end at. All of it is borrowed. */
#pragma once

#include "base/progress.h"
#include "maze/space.h"

typedef struct {
    const PmMaze *maze;
    const PmVec *targets;
    guint n_targets;
    const PmObstacle *bodies;
    guint n_bodies;
} PmTerrain;

/* The walls alone, and the goals. */
static inline PmTerrain pm_terrain_of(const PmMaze *maze)
{
    return (PmTerrain){maze, (const PmVec *)maze->goals->data, maze->goals->len};
}

gboolean pm_terrain_token_fits(const PmTerrain *terrain, PmVec centre);
gboolean pm_terrain_way_is_clear(const PmTerrain *terrain, PmVec from, PmVec to);
/* Whether the token meets none of the bodies along a route (PmVec). */
gboolean pm_terrain_bodies_let_pass(const PmTerrain *terrain, const GArray *route);

/* As pm_route_find(), to the target that is nearest by way. */
GArray *pm_terrain_find_route(const PmTerrain *terrain, PmVec from, PmProgress *progress);
