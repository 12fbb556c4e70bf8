/* Shorthand for small pictures: things, goals and ornaments. Unlike painter.h these cut nothing
 * down to the clip, so keep them near it. Paths are added to, and painting uses the path up. */
#pragma once

#include "geometry/shapes.h"
#include "render/palette.h"

void pm_sketch_points(cairo_t *cr, const PmVec *points, guint count, gboolean closed);
#define PM_SKETCH(cr, closed, ...)                                                                 \
    pm_sketch_points(cr, (const PmVec[]){__VA_ARGS__},                                             \
                     sizeof((const PmVec[]){__VA_ARGS__}) / sizeof(PmVec), closed)
#define PM_POLYGON(cr, ...) PM_SKETCH(cr, TRUE, __VA_ARGS__)
#define PM_LINES(cr, ...) PM_SKETCH(cr, FALSE, __VA_ARGS__)

void pm_sketch_disc(cairo_t *cr, double x, double y, double radius);
void pm_sketch_oval(cairo_t *cr, double x, double y, double across, double down);
/* Open; the angles are in turns, clockwise from the right. */
void pm_sketch_arc(cairo_t *cr, double x, double y, double radius, double from, double to);
void pm_sketch_slab(cairo_t *cr, double x, double y, double width, double height, double corner);
/* With a point straight up. `waist` is the inner corners' share of the radius. */
void pm_sketch_star(cairo_t *cr, double x, double y, double radius, int points, double waist);

void pm_fill(cairo_t *cr, PmColour colour, double opacity);
void pm_line(cairo_t *cr, PmColour colour, double opacity, double width);
/* The edge lies outside, so shapes that overlap get one outline. */
void pm_fill_edged(cairo_t *cr, PmColour fill, PmColour edge, double width);
/* A round light that fades to nothing at `radius`. */
void pm_glow(cairo_t *cr, double x, double y, double radius, PmColour colour, double opacity);
/* An oval shadow on the floor. */
void pm_shade(cairo_t *cr, double x, double y, double across);
