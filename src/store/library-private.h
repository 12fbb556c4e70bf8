/* What the parts of the library share: where its files lie, and what is known of each. */
#pragma once

#include "formats/maze-file.h"
#include "store/library.h"

/* An id has at most one file on each shelf. */
typedef enum { PM_SHELF_SAVED, PM_SHELF_DRAFTS, PM_N_SHELVES } PmShelf;

struct PmLibrary {
    char *folder;
    GMutex mutex;          /* guards the tables */
    GHashTable *summaries; /* by path */
    GHashTable *held;      /* id → the stamp of the draft that this program took up or wrote */
    GHashTable *packs;     /* file name → PmPack */
    int tidied;
};

char *pm_shelf_folder(PmLibrary *library, PmShelf shelf);
/* Where the id's file is or would be. */
GFile *pm_shelf_file(PmLibrary *library, PmShelf shelf, const char *id);
/* The id that a file of this name has, or NULL when it is no maze file. */
char *pm_shelf_id_of(PmShelf shelf, const char *file_name);
/* Whether anything has the file's name, be it a folder or a broken link. */
gboolean pm_shelf_holds(GFile *file);
/* Durable; makes the folder, and fails with PM_ERROR_CONFLICT rather than replace anything. */
gboolean pm_shelf_move(GFile *from, GFile *to, GError **error);

gboolean pm_library_check_id(const char *id, GError **error);
/* The same, and refuses a shipped maze. */
gboolean pm_library_check_own_id(const char *id, GError **error);

GHashTable *pm_summaries_new(void);
/* An entry for this one file, read only if it has changed; NULL when there is no file. */
PmEntry *pm_summary_get(PmLibrary *library, PmShelf shelf, const char *id);
/* Spares reading a file that was just written. */
void pm_summary_put(PmLibrary *library, GFile *file, const PmMaze *maze, const char *origin);

/* Removes what was deleted more than 30 days ago. */
void pm_trash_expire(PmLibrary *library);
