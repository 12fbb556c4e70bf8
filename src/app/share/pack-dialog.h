/* The dialog in which mazes are picked, put in order, given a title and an ending, and saved as one
 * pack. */
#pragma once

#include "app/common/dialog.h"
#include "session/pack-plan.h"

#define PM_TYPE_PACK_DIALOG (pm_pack_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmPackDialog, pm_pack_dialog, PM, PACK_DIALOG, PmDialog)

void pm_pack_dialog_run(GtkWidget *window, PmPackPlan *plan);
