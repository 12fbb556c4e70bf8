/* The outlines of solid things, and their merging into walls. */
#pragma once

#include "formats/tiled/tree.h"
#include "maze/maze.h"

typedef struct {
    PmSegment line;
    gboolean closed; /* it runs clockwise round an area, and is not just a line */
} PmEdge;

/* Where an object's own coordinates lie: it is turned about its x and y. */
PmTransform pm_object_transform(double x, double y, double degrees);

/* The points (PmVec) of a <polygon> or <polyline>. */
GArray *pm_parse_points(const PmElement *shape);

/* Appends the outline of an object whose kind is told by the children of `shape`. */
void pm_outline_object(GArray *edges, const PmElement *shape, PmVec size, PmTransform transform);
/* Appends the outline of the unit square, or other edges, as the transform places them. */
void pm_outline_square(GArray *edges, PmTransform transform);
void pm_outline_copy(GArray *edges, const GArray *from, PmTransform transform);

/* Rounds a place as the ends of walls are. */
PmVec pm_outline_tidy(PmVec place);

/* Adds walls: edges on one line become one, and where two areas meet, or the maze ends, there is
 * none. */
void pm_outlines_to_walls(const GArray *edges, PmMaze *maze);

/* Fails when so many edges could not become few enough walls. */
gboolean pm_outlines_check(gsize edges, GError **error);
