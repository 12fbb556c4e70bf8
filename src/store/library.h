/* The user's mazes, the shipped ones and unsaved drafts, as one list.
 *
 * Everything is known by an id: the stem of its file, in UTF-8 and without a slash. New ids are
 * letters, digits and hyphens, so users' names never reach a file name. A saved maze is
 * mazes/ID.maze and its unsaved edits are drafts/ID.maze. A maze that was never saved has only the
 * draft. Every function may be called from any thread. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef struct PmLibrary PmLibrary;

typedef struct {
    char *id;
    char *name; /* of the draft if there is one; the file's name if it is damaged */
    PmDifficulty difficulty;
    gboolean shipped;   /* with the program or in a pack, so it can't be changed */
    gboolean saved;     /* has a file in the library; shipped mazes do */
    gboolean has_draft; /* has unsaved edits */
    char *origin;       /* the URI of the outside file that the draft belongs to, or NULL */
    gint64 modified;    /* when it was saved, or else drafted: microseconds since 1970, or 0 */
    char *version;      /* changes whenever the content does */
    char *problem;      /* why it can't be opened, naming the file and the cause; or NULL */
    char *warning;      /* the same if it may be cut, or only its file or its draft is damaged */
    char *theme;        /* or NULL */
    char *fingerprint;  /* under which its stars are kept; NULL if it is damaged or huge */
} PmEntry;

PmEntry *pm_entry_copy(const PmEntry *entry);
void pm_entry_free(PmEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmEntry, pm_entry_free)

/* Touches no file: folders are made when something is first written. Reference counted. */
PmLibrary *pm_library_new(const char *folder);
PmLibrary *pm_library_ref(PmLibrary *library);
void pm_library_unref(PmLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmLibrary, pm_library_unref)
const char *pm_library_get_folder(PmLibrary *library);

/* All entries (PmEntry): the journey's and the packs' in their order, then the rest by name. A
 * damaged file is an entry with a problem. Files are read again only when they have changed. */
GPtrArray *pm_library_list(PmLibrary *library);

/* Today's maze of the day, which is in no list. */
PmEntry *pm_library_daily_entry(PmLibrary *library);

/* A name as it is compared: without letter case, and however its accents were typed. */
char *pm_name_fold(const char *name);
/* The saved or shipped entry with this name, letter case aside, other than `except_id`; or NULL. */
const PmEntry *pm_entries_find_name(GPtrArray *entries, const char *name, const char *except_id);
/* `name` if no entry has it, else "name 2", "name 3" and so on. */
char *pm_entries_free_name(GPtrArray *entries, const char *name);
/* The same for many names in a row: a set of the entries' names, which each result joins. */
GHashTable *pm_names_new(GPtrArray *entries);
char *pm_names_take(GHashTable *names, const char *name);

char *pm_library_new_id(void);
/* The same id for the same URI, under which an outside file's draft is kept. */
char *pm_library_id_for_uri(const char *uri);
gboolean pm_library_id_is_shipped(const char *id);
/* Shipped, in a pack, or a maze of the day. */
gboolean pm_library_id_is_read_only(const char *id);

/* The saved or shipped maze. `stamp`, unless NULL, gets a text to hand to pm_library_save().
 * Fails with G_IO_ERROR_NOT_FOUND when there is none. */
PmMaze *pm_library_load(PmLibrary *library, const char *id, char **stamp, PmProgress *progress,
                        GError **error);

/* As pm_maze_file_doubt(), for the saved maze or its draft. */
char *pm_library_doubt(PmLibrary *library, const char *id, gboolean draft);
/* Atomic and durable. Fails with PM_ERROR_CONFLICT when a file is there whose stamp isn't
 * `*stamp` (NULL for a new maze); else updates `*stamp`. With `stamp` NULL it replaces anything.
 * It leaves the draft alone. */
gboolean pm_library_save(PmLibrary *library, const char *id, const PmMaze *maze, char **stamp,
                         GError **error);

/* Gives the saved maze and its draft, whichever exist, a new name and difficulty. `stamp`, unless
 * NULL, and the draft's stamp are kept up to date if they were so before. */
gboolean pm_library_relabel(PmLibrary *library, const char *id, const char *name,
                            PmDifficulty difficulty, char **stamp, GError **error);

/* Moves the maze and its draft aside, from where they can be restored for 30 days. */
gboolean pm_library_delete(PmLibrary *library, const char *id, GError **error);
gboolean pm_library_restore(PmLibrary *library, const char *id, GError **error);

/* A draft remembers the outside file it belongs to (`origin`, a URI or NULL) and the stamp of the
 * saved version that it started from (or NULL). Loading fails with G_IO_ERROR_NOT_FOUND when there
 * is no draft; dropping then succeeds. A draft that is damaged or too new is never overwritten or
 * dropped: it is moved to an id of its own first. */
gboolean pm_library_save_draft(PmLibrary *library, const char *id, const PmMaze *maze,
                               const char *origin, const char *stamp, GError **error);
PmMaze *pm_library_load_draft(PmLibrary *library, const char *id, char **origin, char **stamp,
                              PmProgress *progress, GError **error);
gboolean pm_library_drop_draft(PmLibrary *library, const char *id, GError **error);

/* The same for the maze that is being edited, while other copies of the program may be editing it
 * too. A draft is this copy's own if it is as this PmLibrary last took it up or wrote it. Keeping
 * fails with PM_ERROR_CONFLICT rather than replace any other, and releasing leaves any other. */
PmMaze *pm_library_take_up_draft(PmLibrary *library, const char *id, char **origin, char **stamp,
                                 PmProgress *progress, GError **error);
gboolean pm_library_keep_draft(PmLibrary *library, const char *id, const PmMaze *maze,
                               const char *origin, const char *stamp, GError **error);
gboolean pm_library_release_draft(PmLibrary *library, const char *id, GError **error);
gboolean pm_library_has_own_draft(PmLibrary *library, const char *id);
/* Moves the draft, if any, to an id of its own, so that this id can be used afresh. */
gboolean pm_library_make_way(PmLibrary *library, const char *id, GError **error);
