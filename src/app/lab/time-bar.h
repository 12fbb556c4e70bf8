/* Play, pause, steps both ways and a slider, for a lesson that has motion; hidden for the others.
 * It feeds the model frames while that is playing. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

#define PM_TYPE_TIME_BAR (pm_time_bar_get_type())
G_DECLARE_FINAL_TYPE(PmTimeBar, pm_time_bar, PM, TIME_BAR, AdwBin)

/* Call it once. */
void pm_time_bar_set_model(PmTimeBar *self, PmLabModel *model);
