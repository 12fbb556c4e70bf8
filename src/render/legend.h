/* The pictures and names of the kinds of things in a maze, for the foot of a page. In points. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* Flows within `width` from `corner`, and returns its height: 0 for a maze without things. With
 * `cr` NULL it only measures. */
double pm_paint_legend(cairo_t *cr, const PmMaze *maze, PmVec corner, double width,
                       const PmPalette *palette);
