/* Shows what was read from a picture, and lets the user put it right before it is opened. */
#pragma once

#include "app/common/dialog.h"
#include "formats/import.h"

#define PM_TYPE_PICTURE_DIALOG (pm_picture_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmPictureDialog, pm_picture_dialog, PM, PICTURE_DIALOG, PmDialog)

/* Takes over the import, and hands one that is built to `func` if the user opens it. */
void pm_picture_dialog_run(void *widget, PmImport *import,
                           void (*func)(void *widget, PmImport *import));
