/* Adds, moves and removes goals. */
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

enum { NEW_GOAL = -1 };

static int goal_under_pointer(const PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_distance(bench->pointer, pm_maze_goal(maze, i)) <=
            fmax(maze->token_radius, PM_GRIP_PIXELS * bench->pixel))
            return (int)i;
    return NEW_GOAL;
}

static void drag(PmBench *bench)
{
    pm_history_rollback(pm_bench_history(bench));
    GArray *goals = pm_bench_edit(bench)->goals;
    PmVec place = pm_snap_token(bench);
    if (bench->grip == NEW_GOAL)
        g_array_append_val(goals, place);
    else if (bench->dragged)
        g_array_index(goals, PmVec, bench->grip) = place;
}

static void press(PmBench *bench)
{
    bench->grip = goal_under_pointer(bench);
    drag(bench);
}

static void release(PmBench *bench)
{
    if (bench->grip != NEW_GOAL && !bench->dragged)
        g_array_remove_index(pm_bench_edit(bench)->goals, (guint)bench->grip);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (goal_under_pointer(bench) != NEW_GOAL)
        return;
    pm_path_circle(cr, pm_snap_token(bench), pm_bench_maze(bench)->token_radius);
    pm_set_colour(cr, palette->goal, 0.35);
    cairo_fill(cr);
}

const PmTool pm_goal_tool = {
    .id = "goal",
    .group = PM_GROUP_ENDS,
    .label = N_("Place Goals"),
    .icon = "pm-goal-symbolic",
    .key = "g",
    .hint = N_("Click to add a goal. Drag a goal to move it, or click it to remove it."),
    .cursor = "pointer",
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
