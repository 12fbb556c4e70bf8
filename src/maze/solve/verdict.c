#include "maze/verdict.h"

#include "maze/solve/links.h"

#include <glib/gi18n.h>

/* In token widths. */
#define TIGHT 1.1

/* The diameter of the largest token that can stand there. */
static double room_at(const PmMaze *maze, PmVec place, double limit)
{
    for (int round = 0;; round++) {
        double radius = ldexp(2 * maze->token_radius, 2 * round);
        double clearance = pm_maze_clearance(maze, place, radius, NULL);
        if (clearance < radius || 2 * radius >= limit)
            return fmin(limit, fmax(0, 2 * clearance));
    }
}

static gboolean admits(const PmMaze *maze, double width)
{
    return width >= 2 * maze->token_radius - PM_TOUCH / 2;
}

static PmSegment between_surfaces(const PmMaze *maze, const PmLink *link)
{
    PmVec across = pm_unit(pm_sub(link->span.b, link->span.a));
    return (PmSegment){
        pm_advance(link->span.a, across, pm_maze_obstacle(maze, link->first).half_width),
        pm_advance(link->span.b, across, -pm_maze_obstacle(maze, link->second).half_width)};
}

/* `passage` is the width of the best way so far to a goal where the token fits. */
static void judge_goals(PmVerdict *verdict, double *passage, const PmMaze *maze, const PmVec *goals,
                        const double *rooms, guint count, PmProgress *progress)
{
    double token = 2 * maze->token_radius;
    g_autoptr(PmClusters) clusters = pm_clusters_new(maze, goals, count);
    for (double done = 0; clusters->open && pm_progress_check(progress, NULL);) {
        double needed = TIGHT * token;
        for (guint i = 0; i < count; i++)
            if (clusters->open >> i & 1)
                needed = fmax(needed, rooms[i]);
        if (done >= needed)
            break;
        done = pm_link_gaps(clusters, done, fmin(needed, fmax(2 * done, TIGHT * token)), progress);
    }

    for (guint i = 0; i < count; i++) {
        double width = clusters->open >> i & 1 ? INFINITY : fmax(0, clusters->cuts[i].width);
        verdict->widest_token = fmax(verdict->widest_token, fmin(width, rooms[i]));
        if (!pm_maze_token_fits(maze, goals[i]) || width <= *passage)
            continue;
        *passage = width;
        if (isfinite(width)) {
            verdict->gap = between_surfaces(maze, &clusters->cuts[i]);
            verdict->gap_width = width;
        }
    }
    if (!admits(maze, *passage))
        pm_clusters_trace_barrier(clusters, verdict->barrier);
}

PmVerdict *pm_verdict_new(const PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmVerdict) verdict = g_new0(PmVerdict, 1);
    verdict->barrier = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    double start_room = room_at(maze, maze->start, INFINITY);
    double passage = -1;
    guint total = maze->goals->len;
    for (guint first = 0; first < total && start_room > 0; first += PM_GOALS_AT_ONCE) {
        guint count = MIN(total - first, PM_GOALS_AT_ONCE);
        const PmVec *goals = &g_array_index(maze->goals, PmVec, first);
        double rooms[PM_GOALS_AT_ONCE];
        for (guint i = 0; i < count; i++)
            rooms[i] = room_at(maze, goals[i], start_room);
        judge_goals(verdict, &passage, maze, goals, rooms, count, progress);
        if (!pm_progress_report(progress, (double)first / total))
            return NULL;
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
        verdict->way = passage < TIGHT * 2 * maze->token_radius ? PM_WAY_TIGHT : PM_WAY_OPEN;
    if (verdict->way != PM_WAY_BLOCKED)
        g_array_set_size(verdict->barrier, 0);
    return g_steal_pointer(&verdict);
}

void pm_verdict_free(PmVerdict *verdict)
{
    g_array_unref(verdict->barrier);
    g_free(verdict);
}

/* With as many digits as it takes for a gap that is too narrow to read as too narrow. */
static void print_widths(double gap, double token, char **gap_text, char **token_text)
{
    for (int digits = 4; digits <= 15; digits++) {
        g_free(*gap_text);
        g_free(*token_text);
        *gap_text = g_strdup_printf("%.*g", digits, gap);
        *token_text = g_strdup_printf("%.*g", digits, token);
        if (gap >= token - PM_TOUCH ||
            (!g_str_equal(*gap_text, *token_text) && !strchr(*token_text, 'e')))
            return;
    }
}

static char *describe_walls(const PmVerdict *verdict, const PmMaze *maze)
{
    g_autofree char *gap = NULL;
    g_autofree char *token = NULL;
    print_widths(verdict->gap_width, 2 * maze->token_radius, &gap, &token);
    PmVec place = pm_lerp(verdict->gap.a, verdict->gap.b, 0.5);
    switch (verdict->way) {
    case PM_WAY_OPEN:
        return g_strdup(_("Solvable."));
    case PM_WAY_TIGHT:
        return g_strdup_printf(
            _("Solvable, but tight: the gap at x %.0f, y %.0f is %s wide, and the token %s."),
            place.x, place.y, gap, token);
    case PM_WAY_BLOCKED:
        if (verdict->gap_width <= 0)
            return g_strdup(_("No way through: the walls leave no gap."));
        return g_strdup_printf(_("No way through: the widest gap, at x %.0f, y %.0f, is %s wide, "
                                 "and the token needs %s."),
                               place.x, place.y, gap, token);
    case PM_WAY_NO_GOAL:
        return g_strdup(_("There is no goal yet."));
    case PM_WAY_START_IN_WALL:
        return g_strdup(
            _("The start is inside a wall or past the edge: the token doesn’t fit there."));
    case PM_WAY_GOAL_IN_WALL:
        return g_strdup(
            _("The goal is inside a wall or past the edge: the token doesn’t fit there."));
    }
    g_return_val_if_reached(NULL);
}

char *pm_verdict_describe(const PmVerdict *verdict, const PmMaze *maze)
{
    g_autofree char *sentence = describe_walls(verdict, maze);
    if (!maze->things || maze->things->len == 0 || verdict->way > PM_WAY_BLOCKED)
        return g_steal_pointer(&sentence);
    return g_strconcat(sentence, " ", _("This is about the walls only, not the actors."), NULL);
}
