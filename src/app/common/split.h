/* Lays out two children, such as a picture and its panel: side by side in fixed shares where there
 * is room, and else one above the other. Neither moves when the other's contents change. A child
 * whose hexpand is set to false takes only the width it needs, as a dialog's form does. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_SPLIT (pm_split_get_type())
G_DECLARE_FINAL_TYPE(PmSplit, pm_split, PM, SPLIT, GtkWidget)
