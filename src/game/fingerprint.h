/* Tells which mazes are the same race. */
#pragma once

#include "maze/maze.h"

/* 32 hexadecimal digits that depend on all that affects play and on nothing else: not on the name,
 * the difficulty or the order of the walls. Records are stored under it, so it must stay the same
 * for ever. Slow in a large maze. Free it. */
char *pm_maze_fingerprint(const PmMaze *maze);
