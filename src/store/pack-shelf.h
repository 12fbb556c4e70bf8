/* The packs that the user has opened. Each is kept as packs/ID.mazepack, and its mazes are in the
 * library as the journey's are: they can be played and copied, but not changed. For any thread. */
#pragma once

#include "store/library.h"
#include "store/pack.h"

/* The journey's worlds, then these by title (PmPack). `problems`, unless NULL, gets a text for each
 * file that can't be read. */
GPtrArray *pm_library_list_packs(PmLibrary *library, GPtrArray *problems);

/* Reads the file, checks every maze and keeps a copy. If only the copy fails, the pack is returned
 * and is in the library until the program ends. Errors name the file. */
PmPack *pm_library_add_pack(PmLibrary *library, GFile *file, PmProgress *progress, GError **error);
gboolean pm_library_remove_pack(PmLibrary *library, const char *id, GError **error);

/* Fails with G_IO_ERROR_NOT_FOUND when no pack has that maze. */
PmMaze *pm_library_load_from_pack(PmLibrary *library, const char *id, PmProgress *progress,
                                  GError **error);

/* Writes those mazes, as they are with their unsaved changes, and nothing else of the library. */
gboolean pm_library_write_pack(PmLibrary *library, const char *title, const char *ending,
                               const char *const *ids, GFile *file, PmProgress *progress,
                               GError **error);
/* The mazes (PmMaze) of those ids, each with its unsaved edits. */
GPtrArray *pm_library_load_latest(PmLibrary *library, const char *const *ids, PmProgress *progress,
                                  GError **error);
