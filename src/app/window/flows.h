/* The window's actions and dialogs, by topic: see app/common/flow.h. Each flow only turns actions
 * into calls on its part of the session, and that part's questions into dialogs. The window must
 * keep those parts until it is finalized. */
#pragma once

#include "lab/scene.h"
#include "session/librarian.h"
#include "session/saver.h"

#include <gtk/gtk.h>

/* Opening, generating, pasting and dropping. */
void pm_open_flow_add(GtkWidget *window, PmOpener *opener);
void pm_save_flow_add(GtkWidget *window, PmSaver *saver, PmSession *session);
/* The menu of a maze's row. */
void pm_library_flow_add(GtkWidget *window, PmLibrarian *librarian, PmCatalog *catalog);

typedef void (*PmShowScene)(GtkWidget *window, const PmScene *scene);
/* Makes a scene for the lab of a bump or a bounce in Play. */
void pm_explain_flow_add(GtkWidget *window, PmShowScene show);
