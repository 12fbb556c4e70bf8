/* The Run mode. It runs while it is shown, and meanwhile previews the token and the nearest enemy
 * in the model, so that the working follows them. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

#define PM_TYPE_RAIN_AREA (pm_rain_area_get_type())
G_DECLARE_FINAL_TYPE(PmRainArea, pm_rain_area, PM, RAIN_AREA, GtkDrawingArea)

void pm_rain_area_set_model(PmRainArea *self, PmLabModel *model);
