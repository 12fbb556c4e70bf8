#include "maze/rework/change.h"

#include "geometry/distance.h"

/* In the token's radius: a cut is wide enough not to be called a tight squeeze. */
#define CUT_RADIUS 1.25

gboolean pm_changes_add_side(GArray *changes, PmChangeKind kind, const PmMaze *maze, PmSegment line)
{
    const PmLayout *layout = &maze->layout;
    if (layout->kind == PM_GRID_NONE)
        return FALSE;
    guint from = pm_layout_cell_at(layout, line.a), to = pm_layout_cell_at(layout, line.b);
    if (from == PM_NO_CELL || to == PM_NO_CELL)
        return FALSE;
    guint neighbours[PM_MOST_SIDES];
    for (guint side = pm_layout_neighbours(layout, from, neighbours); side-- > 0;) {
        if (neighbours[side] != to)
            continue;
        PmVec points[PM_MOST_SIDE_POINTS];
        guint count = pm_layout_side(layout, from, side, points);
        for (guint i = 1; i < count; i++)
            pm_changes_add(changes, kind, points[i - 1], points[i]);
        return TRUE;
    }
    return FALSE;
}

/* Both find the part of a wall that goes, as shares of its length. */
static gboolean find_cut_part(PmSegment wall, PmSegment track, double reach, double part[2])
{
    if (pm_segment_gap(wall, track).distance >= reach * 0.999)
        return FALSE;
    PmVec along = pm_sub(wall.b, wall.a);
    if (pm_vec_is_zero(along))
        return TRUE;
    part[0] = pm_first_contact(wall.a, along, reach, track).time;
    part[1] = 1 - pm_first_contact(wall.b, pm_scale(along, -1), reach, track).time;
    return TRUE;
}

static gboolean find_part_on(PmSegment wall, PmSegment line, double slack, double part[2])
{
    double a = pm_nearest_on_segment(line.a, wall).t, b = pm_nearest_on_segment(line.b, wall).t;
    part[0] = fmin(a, b);
    part[1] = fmax(a, b);
    for (int i = 0; i < 2; i++)
        if (pm_nearest_on_segment(pm_lerp(wall.a, wall.b, part[i]), line).distance_sq >
            slack * slack)
            return FALSE;
    return (part[1] - part[0]) * pm_distance(wall.a, wall.b) > 2 * slack;
}

static void take_out(PmChange change, PmHistory *history, const PmMaze *maze, GArray *removed)
{
    double slack = maze->token_radius / 50;
    double reach = CUT_RADIUS * maze->token_radius + maze->wall_width / 2;
    g_autoptr(GArray) near =
        pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(change.line), reach));
    for (guint i = near->len; i-- > 0;) {
        guint number = g_array_index(near, guint, i);
        PmSegment wall = pm_maze_walls(maze)[number];
        double part[2] = {0, 1};
        if (change.kind == PM_CHANGE_CUT ? !find_cut_part(wall, change.line, reach, part)
                                         : !find_part_on(wall, change.line, slack, part))
            continue;
        PmSegment gone = {pm_lerp(wall.a, wall.b, part[0]), pm_lerp(wall.a, wall.b, part[1])};
        PmSegment stubs[2];
        guint count = 0;
        if (pm_distance(wall.a, gone.a) > slack)
            stubs[count++] = (PmSegment){wall.a, gone.a};
        if (pm_distance(gone.b, wall.b) > slack)
            stubs[count++] = (PmSegment){gone.b, wall.b};
        pm_history_split_wall(history, number, stubs, count);
        if (removed)
            g_array_append_val(removed, gone);
    }
}

static void move_goal(PmMaze *maze, PmVec place)
{
    g_array_set_size(maze->goals, MAX(maze->goals->len, 1));
    g_array_index(maze->goals, PmVec, 0) = place;
}

void pm_changes_make(const GArray *changes, PmHistory *history, const PmMaze *maze, GArray *removed)
{
    for (guint i = 0; i < changes->len; i++) {
        PmChange change = g_array_index(changes, PmChange, i);
        if (change.kind == PM_CHANGE_PUT_UP)
            pm_history_add_wall(history, change.line);
        else if (change.kind == PM_CHANGE_MOVE_START)
            pm_history_edit_details(history)->start = change.line.b;
        else if (change.kind == PM_CHANGE_MOVE_GOAL)
            move_goal(pm_history_edit_details(history), change.line.b);
        else
            take_out(change, history, maze, removed);
    }
}

PmMaze *pm_changes_try(const GArray *changes, const PmMaze *maze)
{
    PmMaze *copy = pm_maze_copy(maze);
    g_autoptr(PmHistory) history = pm_history_new(copy);
    pm_changes_make(changes, history, copy, NULL);
    pm_history_commit(history, NULL);
    return copy;
}
