/* Renames, copies, moves and deletes the library's mazes, and keeps the open one in step. A call
 * for a maze that isn't listed, or that would change a shipped one, does nothing.
 *
 * Signals:
 *   deleted   gives the id, for pm_librarian_restore(), and the maze's title */
#pragma once

#include "session/naming.h"
#include "session/opener.h"

#define PM_TYPE_LIBRARIAN (pm_librarian_get_type())
G_DECLARE_FINAL_TYPE(PmLibrarian, pm_librarian, PM, LIBRARIAN, GObject)

PmLibrarian *pm_librarian_new(PmOpener *opener);

void pm_librarian_rename(PmLibrarian *self, const PmNaming *naming);
void pm_librarian_move(PmLibrarian *self, const char *id, PmDifficulty level);
void pm_librarian_duplicate(PmLibrarian *self, const char *id);
void pm_librarian_delete(PmLibrarian *self, const char *id);
void pm_librarian_restore(PmLibrarian *self, const char *id);
/* Takes the id of a pack that the user has opened. */
void pm_librarian_remove_pack(PmLibrarian *self, const char *id);
/* Drops the unsaved changes. Where they are all that is left of the maze, it is deleted. */
void pm_librarian_discard(PmLibrarian *self, const char *id);
