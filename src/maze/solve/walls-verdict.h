/* The verdict on the walls alone. */
#pragma once

#include "maze/space.h"
#include "maze/verdict.h"

/* In token widths: a narrower gap makes a way tight. */
#define PM_TIGHT 1.1

/* Fills in a fresh verdict's way, widest token, gap and barrier. FALSE when cancelled. */
gboolean pm_judge_walls(PmVerdict *verdict, const PmMaze *maze, PmProgress *progress);

/* The diameter, up to `limit`, of the largest token that can stand there. */
double pm_room_at(const PmMaze *maze, PmVec place, double limit);

/* Gaps are linked in rounds, each up to a greater width, since the first often settles all. This is
 * the next round's width, on the way from `done` to `needed`. */
double pm_next_round(const PmMaze *maze, double done, double needed);

/* Cuts a line between two obstacles' centre lines down to the gap between their surfaces. */
PmSegment pm_between_surfaces(PmSegment span, PmObstacle first, PmObstacle second);
