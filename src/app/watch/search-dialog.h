/* Watch It Solved: one search of a maze, or two side by side. */
#pragma once

#include "maze/maze.h"

#include <adwaita.h>

/* Keeps nothing of the maze. */
void pm_search_dialog_run(GtkWidget *widget, const PmMaze *maze);
