/* Where a point that the user aims at should go. Results lie within the maze. */
#pragma once

#include "render/painter.h"
#include "session/edit/bench.h"

/* How near, in pixels, the pointer must be to take hold of something. */
#define PM_GRIP_PIXELS 9.0

/* Where two of the grid's lines cross. They follow the cells of a square layout. */
PmVec pm_snap_origin(const PmMaze *maze);

/* How many decimals the zoom can show. */
int pm_snap_decimals(const PmBench *bench);

/* Rounds to that many decimals, so that files hold friendly numbers. */
PmVec pm_snap_round(const PmBench *bench, PmVec place);

/* A move, rounded likewise; on the grid, to whole squares, so that what is on it stays on it. */
PmVec pm_snap_offset(const PmBench *bench, PmVec offset);

/* To a wall's end or the maze's edge if one is near, else to the grid if it is on. */
PmVec pm_snap(const PmBench *bench, PmVec place);

/* The same, or else on to the middle line of a wall that is near. */
PmVec pm_snap_onto_wall(const PmBench *bench, PmVec place);

/* The pointer as the far end of a wall from `anchor`: with Shift, at a multiple of 15°. */
PmVec pm_snap_far_end(const PmBench *bench, PmVec anchor);

/* A place for a figure: on the grid or half-way between its lines. */
PmVec pm_snap_figure(const PmBench *bench, PmVec place);

/* The pointer as such a place for the token, clear of walls. */
PmVec pm_snap_token(const PmBench *bench);

/* Such a place for one end of a thing, with room for it where it needs that. */
PmVec pm_snap_thing(const PmBench *bench, const PmThing *thing, PmVec place);

/* Marks where a wall would begin. */
void pm_snap_paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette);
void pm_snap_paint_at(const PmBench *bench, cairo_t *cr, PmVec place, const PmPalette *palette);
