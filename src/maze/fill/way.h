/* Turns a line or a word into a site's way: cells in a row, none of them twice. */
#pragma once

#include "maze/fill/site.h"

/* The line holds PmVec. Where it runs beside itself the way steps aside, and where it crosses
 * itself the way leaves a gap for a tunnel. Fails if it is too short, or crosses a wall. */
gboolean pm_way_follow_line(PmSite *site, const GArray *line, GError **error);

/* A tour of squares (PmVec: column and row), two for a pixel each way. It runs from left to right
 * in the row below the picture, and from there once round every dark pixel. */
GArray *pm_way_tour_word(const PmMask *word);
/* Puts a tour as near to the middle of a site of squares as it fits. FALSE if it doesn't. */
gboolean pm_way_place_tour(PmSite *site, const GArray *tour);
