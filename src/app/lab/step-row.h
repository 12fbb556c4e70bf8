/* One step of the working, typeset to the width that it is given. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

#define PM_TYPE_STEP_ROW (pm_step_row_get_type())
G_DECLARE_FINAL_TYPE(PmStepRow, pm_step_row, PM, STEP_ROW, GtkWidget)

/* Steps are numbered from 0. The row hides while its step isn't on show. */
GtkWidget *pm_step_row_new(PmLabModel *model, int number);
