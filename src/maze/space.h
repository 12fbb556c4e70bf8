/* Where in a maze a circle can stand and go. The maze's four edges count as walls of no width. */
#pragma once

#include "maze/maze.h"

enum { PM_N_EDGES = 4 };

/* A wall or an edge. Obstacles are numbered like the walls, with the four edges after them. */
typedef struct {
    PmSegment line;
    double half_width;
} PmObstacle;

PmSegment pm_maze_edge(const PmMaze *maze, guint edge);

static inline PmObstacle pm_maze_obstacle(const PmMaze *maze, guint number)
{
    return number < maze->walls->len
               ? (PmObstacle){pm_maze_walls(maze)[number], maze->wall_width / 2}
               : (PmObstacle){pm_maze_edge(maze, number - maze->walls->len), 0};
}

static inline gboolean pm_maze_holds(const PmMaze *maze, PmBox box)
{
    return box.min.x > 0 && box.min.y > 0 && box.max.x < maze->width && box.max.y < maze->height;
}

/* The first obstacle that a moving circle would run into. */
PmWallHit pm_maze_sweep(const PmMaze *maze, PmVec centre, PmVec move, double radius);

/* Whether the token can go straight from one place to the other. */
gboolean pm_maze_way_is_clear(const PmMaze *maze, PmVec from, PmVec to);

/* The distance from a point to the nearest obstacle's surface, negative inside it or outside the
 * maze, but no more than `limit`. Sets `obstacle`, unless NULL, when one is nearer than that. */
double pm_maze_clearance(const PmMaze *maze, PmVec point, double limit, guint *obstacle);

gboolean pm_maze_token_fits(const PmMaze *maze, PmVec centre);

/* Moves `centre` to a place nearby where the token fits, if it doesn't fit there already.
 * FALSE when there is none within some dozen token widths. */
gboolean pm_maze_find_room(const PmMaze *maze, PmVec *centre);

/* What a solid thing puts in the way, with its `position` at that place. */
PmObstacle pm_thing_obstacle(const PmMaze *maze, const PmThing *thing, PmVec position);

/* Moves a figure that stands, or a thing that the token must reach, to a place nearby that is
 * clear of walls, if there is one. */
void pm_thing_keep_clear(const PmMaze *maze, PmThing *thing);
