/* What one window works on: the open document, the library's catalog and the players. Whatever
 * replaces the maze or closes the window goes through here, and so waits until the edits are safe.
 * PmOpener, PmSaver, PmLibrarian and PmArchiver do their work on a session, and speak to the user
 * through it.
 *
 * Properties, all read only:
 *   title           for the window
 *   draft-problem   why edits can't be kept safe, or NULL
 * Signals:
 *   told       gives a short piece of news
 *   warned     gives a heading and a text that the user must not miss
 *   stuck      leaving would lose edits; gives the cause. Answer with pm_session_leave_anyway() or
 *              pm_session_stay()
 *   stayed     the answer was to stay
 *   closed     the edits are safe or given up, and the window may go */
#pragma once

#include "session/catalog.h"
#include "session/document.h"
#include "session/roster.h"

#define PM_TYPE_SESSION (pm_session_get_type())
G_DECLARE_FINAL_TYPE(PmSession, pm_session, PM, SESSION, GObject)

/* The settings remember the mazes that were used last. */
PmSession *pm_session_new(PmLibrary *library, GSettings *settings);
PmLibrary *pm_session_get_library(PmSession *self);
GSettings *pm_session_get_settings(PmSession *self);
PmDocument *pm_session_get_document(PmSession *self);
PmCatalog *pm_session_get_catalog(PmSession *self);
PmRoster *pm_session_get_roster(PmSession *self);

/* Where the open maze is in the journey or in a pack. */
PmPlace pm_session_get_place(PmSession *self);

/* Whether that is the id of the maze on screen. It may be NULL. */
gboolean pm_session_is_open(PmSession *self, const char *id);
/* The maze last used at the catalog's level, or else its first; NULL until the library is read. */
const PmEntry *pm_session_last_used(PmSession *self);

/* Calls `func(data)` once the present maze's edits are safe or the user gave them up. Only the
 * latest request is answered; the data of others is just freed. */
typedef void (*PmLeftFunc)(void *data);
void pm_session_leave(PmSession *self, PmLeftFunc func, void *data, GDestroyNotify free_data);
void pm_session_leave_anyway(PmSession *self);
void pm_session_stay(PmSession *self);
void pm_session_close(PmSession *self);
/* Gives the warning that came too late to be read when the program last closed, if any. */
void pm_session_catch_up(PmSession *self);

void pm_session_tell(PmSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void pm_session_warn(PmSession *self, const char *heading, const char *text);
/* Warns of the error unless the user cancelled. Returns whether `error` is set. */
gboolean pm_session_report(PmSession *self, const char *heading, const GError *error);
