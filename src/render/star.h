/* The star that a player earns. */
#pragma once

#include "render/palette.h"

#include <cairo.h>

/* Round 0,0 with a radius of 1. One that is still to be earned is only a faint shape of `ink`, so
 * the two differ in more than colour. */
void pm_paint_star(cairo_t *cr, gboolean earned, PmColour ink);
