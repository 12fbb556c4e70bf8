/* Saves the session's maze, in the library or as a file anywhere.
 *
 * A PmSaving holds the maze as it was when the user asked to save, because a file opened from
 * outside can replace the session's maze while a dialog waits for its answer.
 *
 * Each signal asks the user something. It gives a PmSaving, to keep and hand back with the answer:
 *   needs-name   with a PmNaming to offer. Answer with pm_saver_name()
 *   needs-file   with a file name to offer. Answer with pm_saver_place()
 *   conflict     another program changed it; with its name. Answer with pm_saver_overwrite() or
 *                pm_saver_keep_both() */
#pragma once

#include "session/naming.h"
#include "session/session.h"

#define PM_TYPE_SAVER (pm_saver_get_type())
G_DECLARE_FINAL_TYPE(PmSaver, pm_saver, PM, SAVER, GObject)

typedef struct PmSaving PmSaving;
PmSaving *pm_saving_ref(PmSaving *saving);
void pm_saving_unref(PmSaving *saving);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSaving, pm_saving_unref)

PmSaver *pm_saver_new(PmSession *session);

/* Saves the maze at its home, or asks for a name if it has none. */
void pm_saver_save(PmSaver *self);
void pm_saver_save_in_library(PmSaver *self);
void pm_saver_save_as_file(PmSaver *self);

void pm_saver_name(PmSaver *self, PmSaving *saving, const PmNaming *naming);
/* Replaces whatever is there: a file chooser has asked about that. */
void pm_saver_place(PmSaver *self, PmSaving *saving, GFile *file);
void pm_saver_overwrite(PmSaver *self, PmSaving *saving);
void pm_saver_keep_both(PmSaver *self, PmSaving *saving);
