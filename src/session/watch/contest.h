/* Two searches of one maze, kept at the same step, and the edits that a class makes to see what
 * changes. The maze itself is never touched. */
#pragma once

#include "maze/search.h"
#include "render/cell-art.h"

enum { PM_CONTESTANTS = 2, PM_MOST_WATCHED_CELLS = 16384 };

typedef struct {
    PmMaze *floor; /* the maze without its walls and things */
    PmCellGraph *graph;
    PmSearch *searches[PM_CONTESTANTS];
    guint lengths[PM_CONTESTANTS]; /* the steps that each takes in all */
    guint position;
} PmContest;

/* Fails for a maze of too many cells. */
PmContest *pm_contest_new(const PmMaze *maze, GError **error);
void pm_contest_free(PmContest *contest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmContest, pm_contest_free)

void pm_contest_set_method(PmContest *contest, guint who, const PmMethod *method);
void pm_contest_seek(PmContest *contest, guint position);

/* These keep the position. Near a side, a click puts up or takes down a wall. In the middle of a
 * cell it adds or clears mud, or digs out a cell that is all wall. */
void pm_contest_click(PmContest *contest, PmVec place);
void pm_contest_move_start(PmContest *contest, guint cell);
void pm_contest_move_goal(PmContest *contest, guint cell);

/* The side of a cell that faces most nearly that way. */
guint pm_contest_side_towards(const PmContest *contest, guint cell, PmVec direction);
