/* Shows the walls that were traced from a picture, and lets the user adjust what counts as wall. */
#pragma once

#include "app/common/dialog.h"
#include "formats/import.h"

#define PM_TYPE_TRACE_DIALOG (pm_trace_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmTraceDialog, pm_trace_dialog, PM, TRACE_DIALOG, PmDialog)

/* Takes over the import, and hands one that is built to `func` if the user opens it. */
void pm_trace_dialog_run(void *widget, PmImport *import,
                         void (*func)(void *widget, PmImport *import));
