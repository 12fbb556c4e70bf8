/* What follows the last maze of a world or a pack: its ending, its stars, and the way on. */
#pragma once

#include "app/common/dialog.h"
#include "session/opener.h"

#define PM_TYPE_ENDING_DIALOG (pm_ending_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmEndingDialog, pm_ending_dialog, PM, ENDING_DIALOG, PmDialog)

void pm_ending_dialog_run(GtkWidget *window, PmSession *session, const PmPack *pack);
