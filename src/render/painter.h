/* Lines and marks on any cairo context whose coordinates are the world's. Only what lies within the
 * clip is painted, and marks never shrink out of sight. For a whole maze, see painting.h. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* The size, in the world, of one pixel (on paper: one point). */
double pm_paint_pixel(cairo_t *cr);
/* The part of the world that the clip lets through, with a margin in world units. */
PmBox pm_paint_visible(cairo_t *cr, double margin);
/* Whether it is a PDF, PostScript or SVG, which may be looked at from close up. */
gboolean pm_paint_is_vector(cairo_t *cr);
/* Whether it paints on pixels, and is not turned. */
gboolean pm_paint_is_upright_image(cairo_t *cr);

/* These add to the path. Lines and boxes are cut down to near the clip first, because cairo's
 * coordinates wrap around a few million pixels away. */
void pm_path_segment(cairo_t *cr, PmSegment segment);
void pm_path_polyline(cairo_t *cr, const PmVec *points, guint count);
void pm_path_box(cairo_t *cr, PmBox box);
void pm_path_circle(cairo_t *cr, PmVec centre, double radius);
/* `angle` is where one corner points, in radians. */
void pm_path_pentagon(cairo_t *cr, PmVec centre, double radius, double angle);

/* Strokes the path with round ends; a `dash` above 0 is the length of dashes, in world units. */
void pm_stroke(cairo_t *cr, double width, double dash);

/* The radius, or as much more as it takes to be seen. */
double pm_mark_radius(cairo_t *cr, double radius);
void pm_paint_start(cairo_t *cr, PmVec start, double radius, const PmPalette *palette);
void pm_paint_goal(cairo_t *cr, PmVec goal, double radius, const PmPalette *palette);
void pm_paint_token(cairo_t *cr, PmVec centre, double radius, double angle, double opacity,
                    const PmPalette *palette);

/* The angle of a token that hasn't moved: a corner points up. */
#define PM_UPRIGHT (-G_PI / 2)
