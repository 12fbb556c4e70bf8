/* The maze that the window shows: where it came from, its history, and its draft.
 *
 * Signals:
 *   replaced      another maze took its place; the old one is freed after the signal
 *   changed       the maze changed, maybe in mid-drag; gives the PmBox of changed walls
 *   status        its name, home, unsaved state or undo history changed
 *   copied        a shipped maze was edited, and so became a copy
 *   refused       an edit went past a limit and was taken back; gives the GError that names it
 *   parted        another copy of the program was editing the same maze, so this one's edits became
 *                 a maze of their own, with a new home and name
 *   drafted       a draft was written or dropped; gives a GError if that failed */
#pragma once

#include "maze/history.h"
#include "store/library.h"

#include <gio/gio.h>

#define PM_TYPE_DOCUMENT (pm_document_get_type())
G_DECLARE_FINAL_TYPE(PmDocument, pm_document, PM, DOCUMENT, GObject)

/* Where a maze belongs. With neither `saved` nor `file`, it has never been saved. */
typedef struct {
    char *id;       /* in the library, or of its draft */
    gboolean saved; /* in the library, as shipped mazes are */
    GFile *file;    /* outside the library */
    char *stamp;    /* of the saved version that it started from */
} PmHome;

PmHome pm_home_copy(const PmHome *home);
void pm_home_clear(PmHome *home);

/* A maze's name as it is shown: one line, never empty. */
char *pm_title_for(const char *name);

PmDocument *pm_document_new(PmLibrary *library);
PmLibrary *pm_document_get_library(PmDocument *self);
const PmMaze *pm_document_get_maze(PmDocument *self);
const PmHome *pm_document_get_home(PmDocument *self);
/* As pm_title_for() gives it. Good until the name changes. */
const char *pm_document_get_title(PmDocument *self);
gboolean pm_document_is_modified(PmDocument *self);
/* Whether this is still the blank maze that stands in until the first one is loaded. */
gboolean pm_document_is_placeholder(PmDocument *self);

/* Takes over the maze. Use pm_document_secure() first, or edits may be lost. */
void pm_document_replace(PmDocument *self, PmMaze *maze, const PmHome *home, gboolean modified);

/* Edit through the history, then call pm_document_edited() in mid-drag or pm_document_commit(). */
PmHistory *pm_document_get_history(PmDocument *self);
void pm_document_edited(PmDocument *self);
void pm_document_commit(PmDocument *self);
void pm_document_rollback(PmDocument *self);
void pm_document_undo(PmDocument *self);
void pm_document_redo(PmDocument *self);

/* Calls `func` once all edits are on disk as a draft, or with the error that prevents it. Only the
 * latest request is answered; the data of others is just freed. */
typedef void (*PmSecuredFunc)(void *data, const GError *error);
void pm_document_secure(PmDocument *self, PmSecuredFunc func, void *data, GDestroyNotify free_data);

/* A copy of the maze for another thread, without any unfinished drag. `state`, unless NULL, names
 * it. */
PmMaze *pm_document_snapshot(PmDocument *self, guint64 *state);
/* Tells that the snapshot `state` is now saved at `home`. Ignored if another maze is shown by now.
 */
void pm_document_mark_saved(PmDocument *self, guint64 state, const PmHome *home,
                            const PmMaze *saved);
/* Tells that the library's maze was renamed or moved to another level, and has a new stamp. */
void pm_document_relabel(PmDocument *self, const char *name, PmDifficulty difficulty,
                         const char *stamp);
/* Forgets the unsaved state, so that no further draft is written of a maze about to be dropped. */
void pm_document_abandon(PmDocument *self);
