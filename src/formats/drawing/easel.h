/* Chooses how many pixels a drawing gets, and makes them a picture. */
#pragma once

#include "base/progress.h"
#include "geometry/shapes.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

/* Returns the drawing at `scale` pixels a unit, on a surface from pm_easel_new(). */
typedef cairo_surface_t *(*PmDrawFunc)(void *drawing, double scale, GError **error);

/* A context in the drawing's units, on a clear surface of its own. Fails past the limit. */
cairo_t *pm_easel_new(PmVec size, double scale, GError **error);

/* Changes the surface's pixels where they lie, and keeps a reference to it. */
GdkPixbuf *pm_easel_to_picture(cairo_surface_t *surface);

/* About 2000 pixels on the longer side, and up to 6000 where the lines lie close together. */
GdkPixbuf *pm_easel_draw_large(PmDrawFunc draw, void *drawing, PmVec size, PmProgress *progress,
                               GError **error);

/* Whether two of a surface's pixels are plainly unlike. */
gboolean pm_pixels_differ(guint32 a, guint32 b);
