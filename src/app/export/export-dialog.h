/* Shows a maze as it will be printed or saved as a picture, a PDF or text. */
#pragma once

#include "maze/maze.h"

/* Takes over the maze. `printing` makes Print the suggested button instead of Save. */
void pm_export_dialog_run(void *widget, PmMaze *maze, gboolean printing);
