/* The program's own changes to a maze. Each returns changes (PmChange) that the exact verdict has
 * passed, or NULL if it finds none or is cancelled. docs/solving.md explains the methods. */
#pragma once

#include "base/progress.h"
#include "maze/rework/change.h"

/* For a maze that can't be won: the least cutting that opens a way. A start or goal that is stuck
 * in a wall is moved clear, and a missing goal is put at the far end. */
GArray *pm_rework_fix(const PmMaze *maze, PmProgress *progress);

/* For one that can: a few walls that raise or lower its rating. Every thing stays within reach,
 * and every door stays needed. */
GArray *pm_rework_harder(const PmMaze *maze, PmProgress *progress);
GArray *pm_rework_easier(const PmMaze *maze, PmProgress *progress);
