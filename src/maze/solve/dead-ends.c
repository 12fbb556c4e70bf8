#include "maze/solve/dead-ends.h"

#include "maze/solve/joints.h"

struct PmDeadEnds {
    PmMaze stand_in; /* starts where the route does */
    PmClusters *clusters;
};

PmDeadEnds *pm_dead_ends_new(const PmTerrain *terrain, PmVec from)
{
    if (terrain->n_targets > PM_GOALS_AT_ONCE)
        return NULL;
    /* Such a body can stand in a gap, beside the tangent, and spoil the short cut along the gap. */
    for (guint i = 0; i < terrain->n_bodies; i++)
        if (terrain->bodies[i].half_width < terrain->maze->wall_width / 2)
            return NULL;
    pm_maze_index(terrain->maze); /* so that the stand-in shares it, and builds none of its own */
    PmDeadEnds *dead_ends = g_new(PmDeadEnds, 1);
    dead_ends->stand_in = *terrain->maze;
    dead_ends->stand_in.start = from;
    dead_ends->clusters =
        pm_clusters_new(&dead_ends->stand_in, terrain->targets, terrain->n_targets);
    pm_link_joints(dead_ends->clusters);
    return dead_ends;
}

void pm_dead_ends_free(PmDeadEnds *dead_ends)
{
    pm_clusters_free(dead_ends->clusters);
    g_free(dead_ends);
}

gboolean pm_dead_ends_hold(PmDeadEnds *dead_ends, PmBend from, PmBend to)
{
    return from.wall != PM_NO_WALL && to.wall != PM_NO_WALL && from.radius == -to.radius &&
           pm_clusters_is_idle(dead_ends->clusters,
                               &(PmLink){from.wall, to.wall, {from.centre, to.centre}});
}
