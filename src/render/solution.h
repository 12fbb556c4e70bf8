/* Paints what the solver found, in world coordinates. */
#pragma once

#include "maze/solution.h"
#include "maze/verdict.h"
#include "render/palette.h"

/* Its jumps are dotted. */
void pm_paint_route(cairo_t *cr, const PmSolution *solution, double token_radius,
                    const PmPalette *palette);
/* An arrow along its first stretch, no farther than the first stop. */
void pm_paint_hint(cairo_t *cr, const PmSolution *solution, double token_radius,
                   const PmPalette *palette);
/* A number at each key, switch and pad that it uses. */
void pm_paint_stops(cairo_t *cr, const PmSolution *solution, const PmMaze *maze,
                    const PmPalette *palette);

/* The barrier and its widest gap, the tight place, and rings round whatever is wrong. */
void pm_paint_verdict(cairo_t *cr, const PmVerdict *verdict, const PmMaze *maze,
                      const PmPalette *palette);
