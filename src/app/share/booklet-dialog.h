/* Shows some of the library's mazes as a booklet, to print or to save as a PDF. */
#pragma once

#include "app/common/dialog.h"
#include "session/session.h"

#define PM_TYPE_BOOKLET_DIALOG (pm_booklet_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmBookletDialog, pm_booklet_dialog, PM, BOOKLET_DIALOG, PmDialog)

/* Takes over the ids, of which there is at least one. */
void pm_booklet_dialog_run(GtkWidget *parent, PmSession *session, const char *title,
                           const char *ending, GStrv ids);
