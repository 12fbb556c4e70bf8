/* Keeps other processes and threads out of the data folder from a check until the write that
 * depends on it. Readers need no lock, since every write is atomic. */
#pragma once

#include <glib.h>

typedef struct PmLock PmLock;

/* Makes the folder if need be, and waits for its lock. It is not recursive. The system releases it
 * when a process dies. */
PmLock *pm_lock_take(const char *folder, GError **error);
void pm_lock_release(PmLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmLock, pm_lock_release)

/* Makes a folder and its parents, durably and for the user alone. The error names it. */
gboolean pm_folder_make(const char *folder, GError **error);
