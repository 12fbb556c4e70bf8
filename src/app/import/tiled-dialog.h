/* Shows a Tiled map with its walls, and lets the user say which layers are solid or overhead. */
#pragma once

#include "app/common/dialog.h"
#include "formats/import.h"

#define PM_TYPE_TILED_DIALOG (pm_tiled_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmTiledDialog, pm_tiled_dialog, PM, TILED_DIALOG, PmDialog)

/* Takes over the import, and hands it, built, to `func` if the user opens it. */
void pm_tiled_dialog_run(void *widget, PmImport *import,
                         void (*func)(void *widget, PmImport *import));
