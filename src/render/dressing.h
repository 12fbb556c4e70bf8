/* Has a theme paint its floor and walls on a maze: see PmTheme. */
#pragma once

#include "render/painting.h"

/* Whether the theme has more than colours, and the view is close enough for that to be seen. */
gboolean pm_dressing_shows(const PmPainting *painting);

/* How far from a wall's middle line it changes the picture, in the maze's units. */
double pm_dressing_reach(const PmPainting *painting);

/* These fill the clip, in world coordinates. */
void pm_dress_ground(cairo_t *cr, const PmPainting *painting);
void pm_dress_walls(cairo_t *cr, const PmPainting *painting);
