/* What lies inside the areas that closed edges (PmEdge) run round. */
#pragma once

#include "formats/tiled/outlines.h"

typedef struct PmAreas PmAreas;

/* Only places within the maze can be asked about. The work is bounded: on a
 * map so intricate that it runs out, no further place counts as inside. */
PmAreas *pm_areas_new(const GArray *edges, const PmMaze *maze);
void pm_areas_free(PmAreas *areas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmAreas, pm_areas_free)

gboolean pm_areas_contain(PmAreas *areas, PmVec place);

/* Removes the stretches of walls that are buried where areas overlap. */
void pm_areas_trim_walls(PmAreas *areas, PmMaze *maze);
