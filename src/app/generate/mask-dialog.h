/* A pad on which to paint the shape of a maze, with the mouse or the keys. */
#pragma once

#include "app/common/dialog.h"
#include "session/recipe-model.h"

#define PM_TYPE_MASK_DIALOG (pm_mask_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmMaskDialog, pm_mask_dialog, PM, MASK_DIALOG, PmDialog)

/* `pad` is painted on, and so keeps the painting for the next time. Use makes it the model's
 * picture. */
void pm_mask_dialog_run(GtkWidget *parent, PmMask *pad, PmRecipeModel *model);
