/* How the tools that draw put walls into the maze. */
#pragma once

#include "session/edit/symmetry.h"

/* The options of a tool that draws: its own or NULL, after those that all such tools have. */
#define PM_DRAWING_OPTIONS(...) PM_OPTIONS(&pm_mirror_option, __VA_ARGS__)

/* How far a wall may stray from the curve that it stands for, and not be seen to at any zoom. */
double pm_drawing_tolerance(const PmBench *bench);

/* Appends the walls (PmSegment) that join the points (PmVec), rounded to that tolerance. */
void pm_drawing_join(const PmBench *bench, const GArray *points, GArray *walls);

/* Within the open step: adds the walls (PmSegment) and their mirror images as one stroke, cut off
 * at the maze's edge. */
void pm_drawing_add(PmBench *bench, const GArray *walls);
/* The same for the line through the points (PmVec). */
void pm_drawing_add_line(PmBench *bench, const GArray *points);

/* For a tool's `press`: the anchor is where the pointer snaps to. */
void pm_drawing_press(PmBench *bench);
/* For a tool's `drag`: takes back what the drag has drawn so far, and gives the line from the
 * anchor to the pointer. FALSE while that is too short to draw anything. */
gboolean pm_drawing_restart(PmBench *bench, PmSegment *line);
/* The same for the box between them, which Shift makes a square. */
gboolean pm_drawing_restart_box(PmBench *bench, PmBox *box);

/* Adds the curve that `place` traces as t goes from 0 to 1, which turns round at most that often.
 */
void pm_drawing_add_curve(PmBench *bench, PmVec (*place)(const void *shape, double t),
                          const void *shape, double turns);
