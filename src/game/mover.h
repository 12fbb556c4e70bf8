/* Moves a circle through a maze: up to the first wall, then sliding along it. */
#pragma once

#include "maze/space.h"

/* The moment at which a move met an obstacle. */
typedef struct {
    gboolean happened;
    PmVec centre; /* the circle's, at the contact */
    PmVec move;   /* the whole move that was asked for */
    PmObstacle obstacle;
} PmBump;

enum { PM_MAX_SLIDES = 6 };

typedef struct {
    PmVec end;
    PmVec path[PM_MAX_SLIDES + 1]; /* the corners of the way taken, from its start to `end` */
    PmVec tries[PM_MAX_SLIDES];    /* the move that was tried from each corner but the last */
    int corners;
    PmBump bump; /* the first one */
} PmMotion;

/* A circle that starts clear of all walls never overlaps or crosses one, however long the move. */
PmMotion pm_move_circle(const PmMaze *maze, PmVec centre, PmVec move, double radius);

/* The same with more obstacles, such as solid things. */
PmMotion pm_move_among(const PmMaze *maze, const PmObstacle *bodies, guint count, PmVec centre,
                       PmVec move, double radius);

/* For a circle that is held up going in `direction` (of length 1): the sideways offset of the
 * nearest opening that it is nearly lined up with, or zero if there is none. */
PmVec pm_find_side_opening(const PmMaze *maze, PmVec centre, PmVec direction, double radius);
