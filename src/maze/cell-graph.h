/* A maze as cells and the ways between them, for the textbook searches of maze/search.h. It is a
 * copy, and can be edited without touching the maze. */
#pragma once

#include "maze/blocks.h"

enum { PM_MOST_WAYS = 2 * PM_MOST_SIDES, PM_COST_OF_MUD = 5 };
enum { PM_CELL_GOAL = 1, PM_CELL_MUD = 2, PM_CELL_LINKED = 4 };

typedef struct {
    guint cells[2];
} PmCellLink;

typedef struct {
    PmLayout layout;
    guint count;
    guint8 *open;  /* for each cell, a bit for each side that leads to a neighbour */
    guint8 *marks; /* and its PM_CELL_ flags */
    guint start;
    GArray *goals;       /* guint */
    GArray *links;       /* PmCellLink: teleporters and tunnels, which take one step */
    double longest_step; /* as pm_cell_graph_guess() measures */
} PmCellGraph;

/* The maze's own grid, or else squares that are laid over it. */
PmLayout pm_cell_graph_layout_for(const PmMaze *maze);

/* Doors and gates count as open, and lava, characters and bumpers as walls. */
PmCellGraph *pm_cell_graph_from_maze(const PmMaze *maze);
/* Each block is a cell. It must have a start. */
PmCellGraph *pm_cell_graph_from_blocks(const PmBlocks *blocks);
void pm_cell_graph_free(PmCellGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmCellGraph, pm_cell_graph_free)

/* The cells that one step leads to: through the sides, clockwise, and then by links. */
guint pm_cell_graph_ways(const PmCellGraph *graph, guint cell, guint ways[PM_MOST_WAYS]);

/* Of a step into the cell. */
static inline guint pm_cell_graph_cost(const PmCellGraph *graph, guint cell)
{
    return graph->marks[cell] & PM_CELL_MUD ? PM_COST_OF_MUD : 1;
}

/* The steps to a goal if there were no walls; never more than it really takes. */
guint pm_cell_graph_guess(const PmCellGraph *graph, guint cell);

/* For both its cells. Does nothing at the border. */
void pm_cell_graph_set_open(PmCellGraph *graph, guint cell, guint side, gboolean open);
/* In place of all others. */
void pm_cell_graph_set_goal(PmCellGraph *graph, guint cell);
