/* Paints what the solver found, in world coordinates. */
#pragma once

#include "maze/verdict.h"
#include "render/palette.h"

/* Takes PmVec. */
void pm_paint_route(cairo_t *cr, const GArray *route, double token_radius,
                    const PmPalette *palette);

/* The barrier and its widest gap, the tight place, or the start or goal that is in a wall. */
void pm_paint_verdict(cairo_t *cr, const PmVerdict *verdict, const PmMaze *maze,
                      const PmPalette *palette);
