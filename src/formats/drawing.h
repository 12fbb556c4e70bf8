/* Drawings, which have lines and no pixels: SVG and PDF. They are made into pictures. */
#pragma once

#include "base/progress.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Plain or compressed, in any encoding. */
gboolean pm_svg_sniff(GBytes *bytes);
/* Large enough for its lines to be told apart, and with none too thin to see. Neither of these
 * reads any other file or address. */
GdkPixbuf *pm_svg_draw_large(GBytes *bytes, PmProgress *progress, GError **error);
/* At the size that it states. */
GdkPixbuf *pm_svg_draw(GBytes *bytes, GError **error);

gboolean pm_pdf_sniff(GBytes *bytes);
/* Draws a page, from 1, as large as pm_svg_draw_large() would, and tells how many there are. In a
 * build without poppler it fails, and says so. */
GdkPixbuf *pm_pdf_draw(GBytes *bytes, guint page, guint *pages, PmProgress *progress,
                       GError **error);
