/* The steps of the working, as a list that follows the model. The step that is pointed at, or that
 * has the focus, lights up its part of the picture. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

#define PM_TYPE_WORKING_PANEL (pm_working_panel_get_type())
G_DECLARE_FINAL_TYPE(PmWorkingPanel, pm_working_panel, PM, WORKING_PANEL, AdwBin)

void pm_working_panel_set_model(PmWorkingPanel *self, PmLabModel *model);
/* In the middle of stepping, brings the present step back into view after a change of size. */
void pm_working_panel_show_newest(PmWorkingPanel *self);
