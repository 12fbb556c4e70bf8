/* The records page: shows any table of best times, and clears it.
 *
 * Signals:
 *   cleared    a table was cleared */
#pragma once

#include "app/common/dialog.h"
#include "session/document.h"

#define PM_TYPE_RECORDS_DIALOG (pm_records_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmRecordsDialog, pm_records_dialog, PM, RECORDS_DIALOG, PmDialog)

/* Opens at the table `key`, or with NULL at that of the document's maze. */
PmRecordsDialog *pm_records_dialog_new(PmDocument *document, const char *key);
