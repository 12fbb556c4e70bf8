/* The dialog in which a deck's slides are worded and put in order. */
#pragma once

#include "app/common/dialog.h"
#include "session/deck-model.h"

#define PM_TYPE_DECK_DIALOG (pm_deck_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmDeckDialog, pm_deck_dialog, PM, DECK_DIALOG, PmDialog)

/* The model must have a deck. */
void pm_deck_dialog_run(GtkWidget *parent, PmDeckModel *model);
