/* The maze of tests/fixtures/version-1.records. */
#pragma once

#include "maze/maze.h"

static inline PmMaze *straight_maze(void)
{
    PmMaze *maze = pm_maze_new(500, 200);
    PmVec goal = {400, 100};
    maze->start = pm_vec(100, 100);
    g_array_append_val(maze->goals, goal);
    pm_maze_add_wall(maze, (PmSegment){{200, 0}, {200, 50}});
    return maze;
}
