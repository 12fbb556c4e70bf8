/* A button that shows one choice of looks as a picture. It activates an action with its key,
 * and is pressed in while that is the action's state. */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_SWATCH (pm_swatch_get_type())
G_DECLARE_FINAL_TYPE(PmSwatch, pm_swatch, PM, SWATCH, GtkToggleButton)

typedef void (*PmSwatchPainter)(cairo_t *cr, const char *key, int width, int height);

/* The label is always the accessible name. It stands under the picture if `captioned`, and else is
 * the tooltip. */
GtkWidget *pm_swatch_new(const char *action, const char *key, const char *label, gboolean captioned,
                         int width, int height, PmSwatchPainter painter);
