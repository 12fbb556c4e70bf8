#include "session/watch/contest.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* The share of a cell's radius within which a click means the cell, not a side. */
#define MIDDLE 0.6

static void run_again(PmContest *contest)
{
    for (guint who = 0; who < PM_CONTESTANTS; who++) {
        pm_search_rewind(contest->searches[who]);
        pm_search_seek(contest->searches[who], G_MAXUINT);
        contest->lengths[who] = contest->searches[who]->steps;
    }
    pm_contest_seek(contest, contest->position);
}

PmContest *pm_contest_new(const PmMaze *maze, GError **error)
{
    PmLayout layout = pm_cell_graph_layout_for(maze);
    if (pm_layout_count(&layout) > PM_MOST_WATCHED_CELLS) {
        pm_fail(error, PM_ERROR_TOO_LARGE, _("Only a maze of up to %d cells can be watched."),
                PM_MOST_WATCHED_CELLS);
        return NULL;
    }
    PmContest *contest = g_new0(PmContest, 1);
    contest->floor = pm_maze_new(maze->width, maze->height);
    contest->floor->token_radius = maze->token_radius;
    contest->graph = pm_cell_graph_from_maze(maze);
    contest->searches[0] = pm_search_new(contest->graph, pm_method_find("bfs"));
    contest->searches[1] = pm_search_new(contest->graph, pm_method_find("astar"));
    run_again(contest);
    return contest;
}

void pm_contest_free(PmContest *contest)
{
    for (guint who = 0; who < PM_CONTESTANTS; who++)
        pm_search_free(contest->searches[who]);
    pm_cell_graph_free(contest->graph);
    pm_maze_free(contest->floor);
    g_free(contest);
}

void pm_contest_set_method(PmContest *contest, guint who, const PmMethod *method)
{
    contest->searches[who]->method = method;
    run_again(contest);
}

void pm_contest_seek(PmContest *contest, guint position)
{
    contest->position = position;
    for (guint who = 0; who < PM_CONTESTANTS; who++)
        pm_search_seek(contest->searches[who], position);
}

guint pm_contest_side_towards(const PmContest *contest, guint cell, PmVec direction)
{
    const PmLayout *layout = &contest->graph->layout;
    guint neighbours[PM_MOST_SIDES], best = 0;
    guint sides = pm_layout_neighbours(layout, cell, neighbours);
    double most = -INFINITY;
    for (guint side = 0; side < sides; side++) {
        PmVec out =
            pm_sub(pm_layout_side_middle(layout, cell, side), pm_layout_centre(layout, cell));
        if (pm_dot(pm_unit(out), direction) > most) {
            most = pm_dot(pm_unit(out), direction);
            best = side;
        }
    }
    return best;
}

static void dig_out(PmCellGraph *graph, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&graph->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++)
        if (neighbours[side] != PM_NO_CELL && graph->open[neighbours[side]])
            pm_cell_graph_set_open(graph, cell, side, TRUE);
}

void pm_contest_click(PmContest *contest, PmVec place)
{
    PmCellGraph *graph = contest->graph;
    guint cell = pm_layout_cell_at(&graph->layout, place);
    if (cell == PM_NO_CELL)
        return;
    PmVec offset = pm_sub(place, pm_layout_centre(&graph->layout, cell));
    guint side = pm_contest_side_towards(contest, cell, offset);
    if (pm_length(offset) > MIDDLE * pm_cell_radius(&graph->layout, cell))
        pm_cell_graph_set_open(graph, cell, side, !(graph->open[cell] >> side & 1));
    else if (graph->open[cell])
        graph->marks[cell] ^= PM_CELL_MUD;
    else
        dig_out(graph, cell);
    run_again(contest);
}

void pm_contest_move_start(PmContest *contest, guint cell)
{
    contest->graph->start = cell;
    run_again(contest);
}

void pm_contest_move_goal(PmContest *contest, guint cell)
{
    pm_cell_graph_set_goal(contest->graph, cell);
    run_again(contest);
}
