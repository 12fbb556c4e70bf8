#include "maze/solve/walls-verdict.h"

#include "maze/solve/links.h"

/* A round of links goes so much further, if that saves the next. */
#define LONGEST_ROUND 2

double pm_room_at(const PmMaze *maze, PmVec place, double limit)
{
    for (int round = 0;; round++) {
        double radius = ldexp(2 * maze->token_radius, 2 * round);
        double clearance = pm_maze_clearance(maze, place, radius, NULL);
        if (clearance < radius || 2 * radius >= limit)
            return fmin(limit, fmax(0, 2 * clearance));
    }
}

double pm_next_round(const PmMaze *maze, double done, double needed)
{
    double next = fmax(2 * done, PM_TIGHT * 2 * maze->token_radius);
    /* Where walls stand far apart, a wider round finds few more links. */
    double spacing = sqrt(maze->width * maze->height / (maze->walls->len + 1));
    return needed < LONGEST_ROUND * CLAMP(spacing, next, 2 * next) ? needed : next;
}

static gboolean admits(const PmMaze *maze, double width)
{
    return width >= 2 * maze->token_radius - PM_TOUCH / 2;
}

PmSegment pm_between_surfaces(PmSegment span, PmObstacle first, PmObstacle second)
{
    PmVec across = pm_unit(pm_sub(span.b, span.a));
    return (PmSegment){pm_advance(span.a, across, first.half_width),
                       pm_advance(span.b, across, -second.half_width)};
}

/* A width that the walls round the start alone already keep from all the goals, or else INFINITY.
 * In a large maze that saves looking at wider gaps everywhere. */
static double too_wide_at_start(const PmMaze *maze, const PmVec *goals, guint count, double room)
{
    enum { ROOMS_AROUND = 2, LEAST_GAIN = 50 };
    g_autoptr(GArray) near =
        pm_maze_walls_in(maze, pm_box_around(maze->start, ROOMS_AROUND * room));
    if (near->len >= maze->walls->len / LEAST_GAIN)
        return INFINITY;
    g_autoptr(PmMaze) part = pm_maze_copy_details(maze);
    for (guint i = 0; i < near->len; i++)
        pm_maze_add_wall(part, pm_maze_walls(maze)[g_array_index(near, guint, i)]);
    g_autoptr(PmClusters) clusters = pm_clusters_new(part, goals, count);
    pm_link_gaps(clusters, 0, room, NULL);
    double widest = 0;
    for (guint i = 0; i < count; i++)
        widest = fmax(widest, clusters->cuts[i].width);
    return clusters->open ? INFINITY : widest + PM_TOUCH;
}

/* `passage` is the width of the best way so far to a goal where the token fits. */
static void judge_goals(PmVerdict *verdict, double *passage, const PmMaze *maze, const PmVec *goals,
                        const double *rooms, guint count, PmProgress *progress)
{
    double token = 2 * maze->token_radius;
    double most_room = 0;
    for (guint i = 0; i < count; i++)
        most_room = fmax(most_room, rooms[i]);
    double too_wide = too_wide_at_start(maze, goals, count, most_room);
    g_autoptr(PmClusters) clusters = pm_clusters_new(maze, goals, count);
    for (double done = 0; clusters->open && pm_progress_check(progress, NULL);) {
        double needed = PM_TIGHT * token;
        for (guint i = 0; i < count; i++)
            if (clusters->open >> i & 1)
                needed = fmax(needed, fmin(rooms[i], too_wide));
        if (done >= needed)
            break;
        done = pm_link_gaps(clusters, done, pm_next_round(maze, done, needed), progress);
    }

    for (guint i = 0; i < count; i++) {
        double width = clusters->open >> i & 1 ? INFINITY : fmax(0, clusters->cuts[i].width);
        verdict->widest_token = fmax(verdict->widest_token, fmin(width, rooms[i]));
        if (!pm_maze_token_fits(maze, goals[i]) || width <= *passage)
            continue;
        *passage = width;
        if (isfinite(width)) {
            const PmLink *cut = &clusters->cuts[i];
            verdict->gap = pm_between_surfaces(cut->span, pm_maze_obstacle(maze, cut->first),
                                               pm_maze_obstacle(maze, cut->second));
            verdict->gap_width = width;
        }
    }
    if (!admits(maze, *passage))
        pm_clusters_trace_barrier(clusters, verdict->barrier);
}

gboolean pm_judge_walls(PmVerdict *verdict, const PmMaze *maze, PmProgress *progress)
{
    double start_room = pm_room_at(maze, maze->start, INFINITY);
    double passage = -1;
    guint total = maze->goals->len;
    for (guint first = 0; first < total && start_room > 0; first += PM_GOALS_AT_ONCE) {
        guint count = MIN(total - first, PM_GOALS_AT_ONCE);
        const PmVec *goals = &g_array_index(maze->goals, PmVec, first);
        double rooms[PM_GOALS_AT_ONCE];
        for (guint i = 0; i < count; i++)
            rooms[i] = pm_room_at(maze, goals[i], start_room);
        judge_goals(verdict, &passage, maze, goals, rooms, count, progress);
        if (!pm_progress_report(progress, (double)first / total))
            return FALSE;
    }

    if (!pm_maze_token_fits(maze, maze->start))
        verdict->way = PM_WAY_START_IN_WALL;
    else if (total == 0)
        verdict->way = PM_WAY_NO_GOAL;
    else if (passage < 0)
        verdict->way = PM_WAY_GOAL_IN_WALL;
    else if (!admits(maze, passage))
        verdict->way = PM_WAY_BLOCKED;
    else
        verdict->way = passage < PM_TIGHT * 2 * maze->token_radius ? PM_WAY_TIGHT : PM_WAY_OPEN;
    if (verdict->way != PM_WAY_BLOCKED)
        g_array_set_size(verdict->barrier, 0);
    return TRUE;
}
