#include "maze/space.h"

#include "geometry/distance.h"

PmSegment pm_maze_edge(const PmMaze *maze, guint edge)
{
    const PmVec corners[] = {
        {0, 0}, {maze->width, 0}, {maze->width, maze->height}, {0, maze->height}};
    return (PmSegment){corners[edge % PM_N_EDGES], corners[(edge + 1) % PM_N_EDGES]};
}

PmWallHit pm_maze_sweep(const PmMaze *maze, PmVec centre, PmVec move, double radius)
{
    PmWallHit first = pm_wall_index_sweep(pm_maze_index(maze), pm_maze_walls(maze), centre, move,
                                          radius + maze->wall_width / 2);
    if (pm_box_contains(pm_box_grow(pm_maze_bounds(maze), -radius), pm_add(centre, move)))
        return first;
    for (guint edge = maze->walls->len; edge < maze->walls->len + PM_N_EDGES; edge++) {
        PmImpact impact = pm_sweep_circle(centre, move, radius, pm_maze_obstacle(maze, edge).line);
        if (impact.hit && (!first.impact.hit || impact.time < first.impact.time)) {
            first.impact = impact;
            first.wall = edge;
        }
    }
    return first;
}

gboolean pm_maze_way_is_clear(const PmMaze *maze, PmVec from, PmVec to)
{
    return !pm_maze_sweep(maze, from, pm_sub(to, from), maze->token_radius).impact.hit;
}

typedef struct {
    const PmMaze *maze;
    PmVec point;
    double clearance;
    guint obstacle;
} Probe;

static void measure(guint number, void *data)
{
    Probe *probe = data;
    PmObstacle obstacle = pm_maze_obstacle(probe->maze, number);
    double clearance =
        sqrt(pm_nearest_on_segment(probe->point, obstacle.line).distance_sq) - obstacle.half_width;
    if (clearance < probe->clearance) {
        probe->clearance = clearance;
        probe->obstacle = number;
    }
}

double pm_maze_clearance(const PmMaze *maze, PmVec point, double limit, guint *obstacle)
{
    Probe probe = {maze, point, INFINITY};
    for (guint edge = 0; edge < PM_N_EDGES; edge++)
        measure(maze->walls->len + edge, &probe);
    if (pm_box_contains(pm_maze_bounds(maze), point)) {
        PmBox box = pm_box_around(point, MIN(limit, probe.clearance) + maze->wall_width / 2);
        pm_wall_index_visit(pm_maze_index(maze), box, measure, &probe);
    } else {
        probe.clearance = -probe.clearance;
    }
    if (obstacle && probe.clearance < limit)
        *obstacle = probe.obstacle;
    return MIN(probe.clearance, limit);
}

gboolean pm_maze_token_fits(const PmMaze *maze, PmVec centre)
{
    return pm_maze_clearance(maze, centre, maze->token_radius, NULL) >=
           maze->token_radius - PM_TOUCH;
}

/* Looks along the square that lies `ring` steps around `origin` for the nearest place that fits. */
static gboolean search_ring(const PmMaze *maze, PmVec origin, int ring, double step, PmVec *found)
{
    double nearest = INFINITY;
    for (int y = -ring; y <= ring; y++) {
        for (int x = -ring; x <= ring; x += ABS(y) == ring ? 1 : 2 * ring) {
            PmVec place = pm_advance(origin, pm_vec(x, y), step);
            if (x * x + y * y < nearest && pm_maze_token_fits(maze, place)) {
                nearest = x * x + y * y;
                *found = place;
            }
        }
    }
    return isfinite(nearest);
}

gboolean pm_maze_find_room(const PmMaze *maze, PmVec *centre)
{
    enum { STEPS_A_REACH = 8, RINGS = 160 };
    if (pm_maze_token_fits(maze, *centre))
        return TRUE;
    PmBox inside = pm_box_grow(pm_maze_bounds(maze), -maze->token_radius);
    if (pm_box_is_empty(inside))
        return FALSE;
    PmVec origin = pm_box_clamp(inside, *centre);
    double step = (maze->token_radius + maze->wall_width / 2) / STEPS_A_REACH;
    for (int ring = 0; ring <= RINGS; ring++)
        if (search_ring(maze, origin, ring, step, centre))
            return TRUE;
    return FALSE;
}

PmObstacle pm_thing_obstacle(const PmMaze *maze, const PmThing *thing, PmVec position)
{
    return thing->kind->form == PM_FORM_LINE
               ? (PmObstacle){{position, thing->end}, maze->wall_width / 2}
               : (PmObstacle){{position, position}, thing->radius};
}

void pm_thing_keep_clear(const PmMaze *maze, PmThing *thing)
{
    const PmKind *kind = thing->kind;
    if (kind->form == PM_FORM_PAIR)
        pm_maze_find_room(maze, &thing->end);
    if (kind->form == PM_FORM_SPOT || kind->form == PM_FORM_PAIR) {
        pm_maze_find_room(maze, &thing->position);
    } else if (kind->form == PM_FORM_DISC && kind->depth == PM_DEPTH_STANDING) {
        pm_maze_index(maze); /* so that the stand-in shares it, and builds none of its own */
        PmMaze stand_in = *maze;
        stand_in.token_radius = thing->radius;
        pm_maze_find_room(&stand_in, &thing->position);
    }
}
