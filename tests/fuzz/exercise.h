/* What anything that loads must survive. These abort when it doesn't. */
#pragma once

#include "lab/scene.h"
#include "lab/working.h"
#include "maze/maze.h"

/* Saves it and loads it again equal, judges it, plays a few steps and paints it. */
void pm_exercise_maze(const PmMaze *maze);
/* Paints the working on a stage, and frees it. */
void pm_exercise_working(PmWorking *working, PmBox stage);
