/* A maze's pictures as cairo sees them. */
#pragma once

#include "maze/image.h"
#include "render/palette.h"

/* A part of the image, sharing its pixels and keeping it alive. Each call makes a new surface, so
 * threads don't share one. The part must lie within the image. */
cairo_surface_t *pm_image_surface(PmImage *image, int x, int y, int width, int height);
