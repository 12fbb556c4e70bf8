/* Asks for a maze's name and difficulty, and never lets a taken name pass unnoticed. */
#pragma once

#include "app/common/dialog.h"
#include "session/naming.h"
#include "store/library.h"

#include <adwaita.h>

#define PM_TYPE_NAME_DIALOG (pm_name_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmNameDialog, pm_name_dialog, PM, NAME_DIALOG, PmDialog)

typedef void (*PmNamedFunc)(void *widget, const PmNaming *naming, void *data);

/* `entries` (PmEntry) are the names that are taken. `func` is called unless the user cancels. */
void pm_name_dialog_run(void *widget, const char *title, const char *verb, const PmNaming *naming,
                        GPtrArray *entries, PmNamedFunc func, void *data, GDestroyNotify free_data);
