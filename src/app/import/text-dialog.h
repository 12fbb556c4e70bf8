/* Shows the maze that a text was read as, and lets the user say what each character means. */
#pragma once

#include "app/common/dialog.h"
#include "formats/import.h"

#define PM_TYPE_TEXT_DIALOG (pm_text_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmTextDialog, pm_text_dialog, PM, TEXT_DIALOG, PmDialog)

/* Takes over the import, which has a `guess`, and hands it, built, to `func` if the user opens
 * it. */
void pm_text_dialog_run(void *widget, PmImport *import,
                        void (*func)(void *widget, PmImport *import));
