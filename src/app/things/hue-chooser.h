/* The six colours as buttons, each with its symbol. Its property "hue" is a PmHue as an int. */
#pragma once

#include "maze/hue.h"

#include <gtk/gtk.h>

#define PM_TYPE_HUE_CHOOSER (pm_hue_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmHueChooser, pm_hue_chooser, PM, HUE_CHOOSER, GtkGrid)

/* At first all are in one row. */
void pm_hue_chooser_set_columns(PmHueChooser *self, int columns);
