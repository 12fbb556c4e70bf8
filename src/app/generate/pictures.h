/* The small pictures by which a recipe is chosen. */
#pragma once

#include "maze/generate/mask.h"
#include "render/palette.h"

#include <gtk/gtk.h>

/* As large as fits the size, in its middle. */
void pm_paint_mask(cairo_t *cr, const PmMask *mask, int width, int height, PmColour colour);

/* A flat toggle button that shows a square picture, and is called `name`. */
GtkWidget *pm_picture_button_new(const char *name, int side, GtkDrawingAreaDrawFunc draw,
                                 void *data, GDestroyNotify free_data);
