#include "maze/rework/moves.h"

#include "geometry/distance.h"
#include "maze/space.h"

/* In the token's radius: two pads this near are a tunnel, whose picture needs its walls. */
#define TUNNEL_LENGTH 12

static gboolean disturbs_a_thing(const PmMaze *maze, PmSegment line)
{
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        PmSegment place = {thing->position, thing->end};
        PmForm form = thing->kind->form;
        if (form == PM_FORM_SPOT || form == PM_FORM_DISC ||
            (form == PM_FORM_PAIR &&
             pm_distance(place.a, place.b) > TUNNEL_LENGTH * maze->token_radius))
            place.b = place.a;
        if (pm_segment_gap(line, place).distance < maze->token_radius)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_floor(const PmMaze *maze, PmVec place)
{
    return pm_maze_clearance(maze, place, maze->token_radius, NULL) > 0.9 * maze->token_radius;
}

GArray *pm_moves_list_crossings(const PmMaze *maze)
{
    GArray *crossings = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    double reach = maze->token_radius + maze->wall_width / 2;
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        if (!pm_segment_clip(&wall, pm_maze_bounds(maze)))
            continue;
        PmVec across = pm_scale(pm_perpendicular(pm_unit(pm_sub(wall.b, wall.a))), 1.05 * reach);
        guint count = (guint)ceil(2 * pm_distance(wall.a, wall.b) / reach);
        for (guint k = 0; k < count; k++) {
            PmVec middle = pm_lerp(wall.a, wall.b, (k + 0.5) / count);
            PmSegment crossing = {pm_sub(middle, across), pm_add(middle, across)};
            if (has_floor(maze, crossing.a) && has_floor(maze, crossing.b) &&
                !disturbs_a_thing(maze, (PmSegment){middle, middle}))
                g_array_append_val(crossings, crossing);
        }
    }
    return crossings;
}

void pm_moves_open(GArray *changes, const PmMaze *maze, PmSegment crossing)
{
    PmVec middle = pm_lerp(crossing.a, crossing.b, 0.5);
    PmSegment short_line = {pm_lerp(middle, crossing.a, 0.05), pm_lerp(middle, crossing.b, 0.05)};
    if (!pm_changes_add_side(changes, PM_CHANGE_TAKE_DOWN, maze, short_line))
        pm_changes_add(changes, PM_CHANGE_CUT, middle, middle);
}

/* The point on the centre line of what a ray meets first. */
static PmVec cast(const PmMaze *maze, PmVec from, PmVec direction)
{
    PmVec move = pm_scale(direction, 2 * (maze->width + maze->height));
    PmWallHit hit = pm_maze_sweep(maze, from, move, maze->token_radius / 100);
    if (!hit.impact.hit)
        return from;
    PmVec contact = pm_advance(from, move, hit.impact.time);
    return pm_nearest_on_segment(contact, pm_maze_obstacle(maze, hit.wall).line).point;
}

/* From the wall's end that the route bends round, if one is near, or else square to the step. */
static PmSegment span_passage(const PmMaze *maze, PmSegment step)
{
    guint nearest = 0;
    double near = 1.5 * maze->token_radius;
    PmVec across = pm_perpendicular(pm_unit(pm_sub(step.b, step.a)));
    if (pm_maze_clearance(maze, step.a, near, &nearest) >= near)
        return (PmSegment){cast(maze, step.a, across), cast(maze, step.a, pm_scale(across, -1))};
    PmVec foot = pm_nearest_on_segment(step.a, pm_maze_obstacle(maze, nearest).line).point;
    return (PmSegment){foot, cast(maze, step.a, pm_unit(pm_sub(step.a, foot)))};
}

gboolean pm_moves_shut(GArray *changes, const PmMaze *maze, PmSegment step)
{
    guint first = changes->len;
    if (maze->layout.kind == PM_GRID_NONE) {
        PmSegment wall = span_passage(maze, step);
        pm_changes_add(changes, PM_CHANGE_PUT_UP, wall.a, wall.b);
    } else {
        pm_changes_add_side(changes, PM_CHANGE_PUT_UP, maze, step);
    }
    for (guint i = first; i < changes->len; i++)
        if (disturbs_a_thing(maze, g_array_index(changes, PmChange, i).line))
            g_array_set_size(changes, first);
    return changes->len > first;
}
