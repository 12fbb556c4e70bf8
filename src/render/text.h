/* Text on any cairo context, through Pango, so that every script works on screen and on paper. */
#pragma once

#include "geometry/shapes.h"
#include "render/palette.h"

#include <pango/pangocairo.h>

/* `em` is the height of type in the context's units. The layout measures the same on every context
 * and at every scale. The text is never markup. May be called from any thread. */
PangoLayout *pm_text_layout(const char *text, double em, gboolean bold);
PmVec pm_text_size(PangoLayout *layout);
/* Whether no font can make letters of that size, at the context's scale. */
gboolean pm_text_is_too_large(cairo_t *cr, PangoLayout *layout);

/* Paints in the present colour, unless it is too large. `anchor` says which point of the text goes
 * to `place`: 0,0 is its top left and 1,1 its bottom right. */
void pm_paint_layout(cairo_t *cr, PangoLayout *layout, PmVec place, PmVec anchor);
void pm_paint_text(cairo_t *cr, const char *text, double em, gboolean bold, PmVec place,
                   PmVec anchor);
/* Centred lines within `width`, cut short after `most_lines`; and painting them from the top left
 * of that width. */
PangoLayout *pm_text_block(const char *text, double em, gboolean bold, double width,
                           int most_lines);
void pm_paint_block(cairo_t *cr, PangoLayout *block, PmVec corner);
/* Wraps at `width`, and returns the height. With `cr` NULL it only measures. */
double pm_paint_paragraph(cairo_t *cr, const char *text, double em, gboolean bold, PmVec corner,
                          double width);
