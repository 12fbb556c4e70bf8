#include "maze/solve/terrain.h"

#include "geometry/distance.h"

static gboolean meets_a_body(const PmTerrain *terrain, PmSegment leg)
{
    PmBox box = pm_segment_box(leg);
    for (guint i = 0; i < terrain->n_bodies; i++) {
        PmObstacle body = terrain->bodies[i];
        double reach = terrain->maze->token_radius + body.half_width;
        if (pm_boxes_meet(pm_box_grow(box, reach), pm_segment_box(body.line)) &&
            pm_segment_gap(leg, body.line).distance < reach - PM_TOUCH)
            return TRUE;
    }
    return FALSE;
}

gboolean pm_terrain_token_fits(const PmTerrain *terrain, PmVec centre)
{
    return pm_maze_token_fits(terrain->maze, centre) &&
           !meets_a_body(terrain, (PmSegment){centre, centre});
}

gboolean pm_terrain_way_is_clear(const PmTerrain *terrain, PmVec from, PmVec to)
{
    return pm_maze_way_is_clear(terrain->maze, from, to) &&
           !meets_a_body(terrain, (PmSegment){from, to});
}

gboolean pm_terrain_bodies_let_pass(const PmTerrain *terrain, const GArray *route)
{
    const PmVec *points = (const PmVec *)route->data;
    for (guint i = 1; i < route->len; i++)
        if (meets_a_body(terrain, (PmSegment){points[i - 1], points[i]}))
            return FALSE;
    return TRUE;
}
