/* Shuts the openings in the outline of a traced maze, so that nobody walks round the outside. */
#pragma once

#include "formats/picture/skeleton.h"

/* Adds a wall across each opening, and moves those `marks` (PmVec) that lie in or outside one to
 * just within it. If one stays outside for want of an opening, all are removed. Uses up `bitmap`,
 * which is the picture that the walls were traced from. Returns the places (PmVec) just within the
 * openings, from the top down. */
GArray *pm_outline_close(PmMaze *maze, PmBitmap *bitmap, GArray *marks);
