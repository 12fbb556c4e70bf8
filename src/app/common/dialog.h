/* The base of the app's dialogs: a modal window that Escape closes. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_DIALOG (pm_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(PmDialog, pm_dialog, PM, DIALOG, AdwWindow)

struct _PmDialogClass {
    AdwWindowClass parent_class;
};

/* Shows the dialog over the window that `widget` is in, and no larger than the screen. */
void pm_dialog_present(void *dialog, void *widget);
