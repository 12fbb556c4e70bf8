/* The radio group Easy / Moderate / Hard with that level's mazes. It follows the document, and
 * asks for mazes through the window's actions. It emits "listed" whenever it has read the library,
 * which it first does once the window has painted a frame. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_SIDEBAR (pm_sidebar_get_type())
G_DECLARE_FINAL_TYPE(PmSidebar, pm_sidebar, PM, SIDEBAR, AdwBin)

void pm_sidebar_set_document(PmSidebar *self, PmDocument *document);

/* Reads the library again, in the background. */
void pm_sidebar_reload(PmSidebar *self);

/* All entries (PmEntry) as last read; borrowed. */
GPtrArray *pm_sidebar_get_entries(PmSidebar *self);
const PmEntry *pm_sidebar_find(PmSidebar *self, const char *id);

/* The level whose mazes are listed. */
PmDifficulty pm_sidebar_get_level(PmSidebar *self);
void pm_sidebar_show_level(PmSidebar *self, PmDifficulty level);

/* The maze last used at that level, or else its first; NULL until the library is read. */
const PmEntry *pm_sidebar_last_used(PmSidebar *self, PmDifficulty level);
/* The maze after the present one, going on to the next level after the last. */
const PmEntry *pm_sidebar_next(PmSidebar *self);
/* The first maze of the level, which is a shipped one. */
const PmEntry *pm_sidebar_first(PmSidebar *self);
