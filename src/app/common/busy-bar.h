/* Shows the job that the user is waiting for, once it has taken a moment, and lets them cancel. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_BUSY_BAR (pm_busy_bar_get_type())
G_DECLARE_FINAL_TYPE(PmBusyBar, pm_busy_bar, PM, BUSY_BAR, AdwBin)
