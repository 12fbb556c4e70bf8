/* What the algorithms share. Each joins all cells of a maze whose sides are all closed, and all but
 * the cave do it by a spanning tree.
 *
 * Released seeds depend on every random number that is drawn here, and on their order. */
#pragma once

#include "base/random.h"
#include "maze/generate/passages.h"

typedef struct {
    PmPassages *passages;
    guint cells; /* how many are part of the maze */
    PmRandom random;
    GArray *steps;
    PmProgress *progress;
    guint opened, ticks;
    gboolean cancelled;
} PmCarver;

typedef struct {
    guint side, cell; /* `cell` lies beyond `side`, and is PM_NO_CELL when there is no way */
} PmNeighbour;

/* A cell is visited once it has an open side. */
typedef enum { PM_UNVISITED = 1, PM_VISITED = 2, PM_ANY_CELL = 3 } PmCellFilter;

/* A random way to a neighbour that passes the filter. */
PmNeighbour pm_carver_pick(PmCarver *carver, guint cell, PmCellFilter filter);
guint pm_carver_pick_cell(PmCarver *carver);
/* Does nothing unless both cells are part of the maze. Returns the cell beyond. */
guint pm_carver_set(PmCarver *carver, guint cell, guint side, gboolean open);

/* Which side of a cell leads to that neighbour. */
guint pm_carver_side_to(const PmCarver *carver, guint cell, guint beyond);
/* For each cell but `root`, the side of a shortest way to it if there were no walls. Free it. */
guint8 *pm_carver_ways_back(PmCarver *carver, guint root);
/* Takes the cells without an open side out of the maze. */
void pm_carver_drop_closed_cells(PmCarver *carver);

static inline void pm_carver_note(PmCarver *carver, PmBuildAction action, guint cell, guint side)
{
    if (carver->steps && pm_passages_has(carver->passages, cell))
        g_array_append_vals(carver->steps, &(PmBuildStep){cell, action, side}, 1);
}

/* Every loop asks this. */
static inline gboolean pm_carver_goes_on(PmCarver *carver)
{
    if (++carver->ticks % 65536 == 0)
        carver->cancelled =
            !pm_progress_report(carver->progress, MIN(0.5, 0.5 * carver->opened / carver->cells));
    return !carver->cancelled;
}

void pm_carve(PmCarver *carver, PmAlgorithm algorithm);

void pm_carve_backtracker(PmCarver *carver);
void pm_carve_hunt_and_kill(PmCarver *carver);
void pm_carve_wilson(PmCarver *carver);
void pm_carve_aldous_broder(PmCarver *carver);
void pm_carve_prim(PmCarver *carver);
void pm_carve_growing_tree(PmCarver *carver);
void pm_carve_origin_shift(PmCarver *carver);
/* These two go by the start and the goal. The labyrinth may move the goal by a cell. */
void pm_carve_labyrinth(PmCarver *carver);
void pm_carve_cave(PmCarver *carver);
/* Keeps the passages that are there, so it also mends what a mask cuts from the four below. */
void pm_carve_kruskal(PmCarver *carver);

void pm_carve_eller(PmCarver *carver);
void pm_carve_sidewinder(PmCarver *carver);
void pm_carve_binary_tree(PmCarver *carver);
void pm_carve_division(PmCarver *carver);

/* Disjoint sets, as an array in which a set's root is its own parent. */
static inline guint pm_set_root(guint *parents, guint item)
{
    for (; parents[item] != item; item = parents[item])
        parents[item] = parents[parents[item]];
    return item;
}

/* FALSE when the two were in one set already. */
static inline gboolean pm_set_join(guint *parents, guint a, guint b)
{
    a = pm_set_root(parents, a);
    b = pm_set_root(parents, b);
    parents[MAX(a, b)] = MIN(a, b);
    return a != b;
}
