/* The text of an SVG, before librsvg sees it. */
#pragma once

#include <glib.h>

/* Unpacked, and in UTF-8 unless it is in an old encoding that it declares. */
GString *pm_svg_source_read(GBytes *bytes, GError **error);

/* A copy in which no stroke is stated to be thinner than `least` units, or NULL if none is. */
GString *pm_svg_source_widen(const GString *source, double least);
