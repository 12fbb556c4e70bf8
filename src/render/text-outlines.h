/* The outlines of bold letters in any script. */
#pragma once

#include "geometry/shapes.h"

/* Closed lines (each a GArray of PmVec, with its first point again at the end) for type of height
 * 1, and the box round them. There are none for spaces, or for letters that a font has only as
 * pictures. */
GPtrArray *pm_text_outlines(const char *text, PmBox *ink);
