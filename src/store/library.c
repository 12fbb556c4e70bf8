/* Loading and saving the library's mazes and drafts. */
#include "store/library-private.h"

#include "formats/file-writer.h"
#include "formats/file.h"
#include "store/daily.h"
#include "store/lock.h"
#include "store/pack-shelf.h"
#include "store/shipped.h"

#include <errno.h>

PmLibrary *pm_library_new(const char *folder)
{
    PmLibrary *library = g_atomic_rc_box_new0(PmLibrary);
    library->folder = g_strdup(folder);
    library->summaries = pm_summaries_new();
    library->held = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    library->packs =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pm_pack_unref);
    g_mutex_init(&library->mutex);
    return library;
}

PmLibrary *pm_library_ref(PmLibrary *library)
{
    return g_atomic_rc_box_acquire(library);
}

static void clear_library(void *data)
{
    PmLibrary *library = data;
    g_free(library->folder);
    g_hash_table_unref(library->summaries);
    g_hash_table_unref(library->held);
    g_hash_table_unref(library->packs);
    g_mutex_clear(&library->mutex);
}

void pm_library_unref(PmLibrary *library)
{
    g_atomic_rc_box_release_full(library, clear_library);
}

const char *pm_library_get_folder(PmLibrary *library)
{
    return library->folder;
}

static char *held_stamp(PmLibrary *library, const char *id)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    return g_strdup(g_hash_table_lookup(library->held, id));
}

static void hold(PmLibrary *library, const char *id, const char *stamp)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    g_hash_table_replace(library->held, g_strdup(id), g_strdup(stamp));
}

static gboolean has_file(PmLibrary *library, PmShelf shelf, const char *id)
{
    g_autoptr(GFile) file = pm_shelf_file(library, shelf, id);
    return pm_shelf_holds(file);
}

/* For these two, a `note` means the draft and NULL the saved maze. */
static PmMaze *read_maze(PmLibrary *library, const char *id, PmDraftNote *note, char **stamp,
                         PmProgress *progress, GError **error)
{
    if (!pm_library_check_id(id, error))
        return NULL;
    g_autoptr(GFile) file = pm_shelf_file(library, note ? PM_SHELF_DRAFTS : PM_SHELF_SAVED, id);
    if (pm_shelf_holds(file) || errno == EACCES)
        return pm_maze_file_load_noted(file, note, stamp, progress, error);
    pm_file_fail(error, ENOENT);
    pm_file_prefix_error(error, file);
    return NULL;
}

static gboolean write_maze(PmLibrary *library, const char *id, const PmMaze *maze,
                           const PmDraftNote *note, char **stamp, GError **error)
{
    PmShelf shelf = note ? PM_SHELF_DRAFTS : PM_SHELF_SAVED;
    g_autofree char *folder = pm_shelf_folder(library, shelf);
    g_autoptr(GFile) file = pm_shelf_file(library, shelf, id);
    if (!pm_folder_make(folder, error) || !pm_maze_file_save_noted(maze, note, file, stamp, error))
        return FALSE;
    pm_summary_put(library, file, maze, note ? note->origin : NULL);
    return TRUE;
}

PmMaze *pm_library_load(PmLibrary *library, const char *id, char **stamp, PmProgress *progress,
                        GError **error)
{
    if (pm_library_id_is_shipped(id))
        return pm_shipped_load(id, stamp, progress, error);
    if (pm_id_is_daily(id))
        return pm_daily_load(id, progress, error);
    if (pm_library_id_is_read_only(id))
        return pm_library_load_from_pack(library, id, progress, error);
    return read_maze(library, id, NULL, stamp, progress, error);
}

gboolean pm_library_save(PmLibrary *library, const char *id, const PmMaze *maze, char **stamp,
                         GError **error)
{
    if (!pm_library_check_own_id(id, error))
        return FALSE;
    g_autoptr(PmLock) lock = pm_lock_take(library->folder, error);
    return lock && write_maze(library, id, maze, NULL, stamp, error);
}

static void follow_stamp(char **stamp, const char *before, const char *after)
{
    if (stamp && before && g_strcmp0(*stamp, before) == 0) {
        g_free(*stamp);
        *stamp = g_strdup(after);
    }
}

static void label(PmMaze *maze, const char *name, PmDifficulty difficulty)
{
    pm_maze_set_name(maze, name);
    maze->difficulty = difficulty;
}

gboolean pm_library_relabel(PmLibrary *library, const char *id, const char *name,
                            PmDifficulty difficulty, char **stamp, GError **error)
{
    g_autoptr(PmLock) lock =
        pm_library_check_own_id(id, error) ? pm_lock_take(library->folder, error) : NULL;
    if (!lock)
        return FALSE;

    gboolean saved = has_file(library, PM_SHELF_SAVED, id);
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;
    if (saved) {
        g_autoptr(PmMaze) maze = read_maze(library, id, NULL, &before, NULL, error);
        if (!maze)
            return FALSE;
        label(maze, name, difficulty);
        after = g_strdup(before);
        if (!write_maze(library, id, maze, NULL, &after, error))
            return FALSE;
        follow_stamp(stamp, before, after);
    }

    g_auto(PmDraftNote) note = {NULL, NULL};
    g_autofree char *found = NULL;
    g_autoptr(PmMaze) draft = read_maze(library, id, &note, &found, NULL, saved ? NULL : error);
    if (!draft)
        return saved;
    label(draft, name, difficulty);
    follow_stamp(&note.base, before, after);
    g_autofree char *own = held_stamp(library, id);
    gboolean is_own = g_strcmp0(own, found) == 0;
    if (!write_maze(library, id, draft, &note, &found, error))
        return FALSE;
    if (is_own)
        hold(library, id, found);
    return TRUE;
}

static gboolean set_draft_aside(PmLibrary *library, const char *id, GError **error)
{
    g_autofree char *own_id = pm_library_new_id();
    g_autoptr(GFile) from = pm_shelf_file(library, PM_SHELF_DRAFTS, id);
    g_autoptr(GFile) to = pm_shelf_file(library, PM_SHELF_DRAFTS, own_id);
    return pm_shelf_move(from, to, error);
}

/* Takes the lock, and moves a damaged draft out of harm's way. */
static PmLock *lock_draft(PmLibrary *library, const char *id, GError **error)
{
    g_autoptr(PmLock) lock =
        pm_library_check_id(id, error) ? pm_lock_take(library->folder, error) : NULL;
    g_autoptr(PmEntry) draft = lock ? pm_summary_get(library, PM_SHELF_DRAFTS, id) : NULL;
    if (draft && draft->problem && !set_draft_aside(library, id, error))
        return NULL;
    return g_steal_pointer(&lock);
}

gboolean pm_library_save_draft(PmLibrary *library, const char *id, const PmMaze *maze,
                               const char *origin, const char *stamp, GError **error)
{
    g_auto(PmDraftNote) note = {g_strdup(origin), g_strdup(stamp)};
    g_autoptr(PmLock) lock = lock_draft(library, id, error);
    return lock && write_maze(library, id, maze, &note, NULL, error);
}

gboolean pm_library_keep_draft(PmLibrary *library, const char *id, const PmMaze *maze,
                               const char *origin, const char *stamp, GError **error)
{
    g_auto(PmDraftNote) note = {g_strdup(origin), g_strdup(stamp)};
    g_autoptr(PmLock) lock = lock_draft(library, id, error);
    g_autofree char *own = held_stamp(library, id);
    if (!lock || !write_maze(library, id, maze, &note, &own, error))
        return FALSE;
    hold(library, id, own);
    return TRUE;
}

static PmMaze *read_draft(PmLibrary *library, const char *id, char **origin, char **base,
                          char **stamp, PmProgress *progress, GError **error)
{
    g_auto(PmDraftNote) note = {NULL, NULL};
    PmMaze *maze = read_maze(library, id, &note, stamp, progress, error);
    if (maze && origin)
        *origin = g_steal_pointer(&note.origin);
    if (maze && base)
        *base = g_steal_pointer(&note.base);
    return maze;
}

PmMaze *pm_library_load_draft(PmLibrary *library, const char *id, char **origin, char **stamp,
                              PmProgress *progress, GError **error)
{
    return read_draft(library, id, origin, stamp, NULL, progress, error);
}

PmMaze *pm_library_take_up_draft(PmLibrary *library, const char *id, char **origin, char **stamp,
                                 PmProgress *progress, GError **error)
{
    g_autofree char *own = NULL;
    PmMaze *maze = read_draft(library, id, origin, stamp, &own, progress, error);
    hold(library, id, own);
    return maze;
}

gboolean pm_library_has_own_draft(PmLibrary *library, const char *id)
{
    g_autofree char *own = held_stamp(library, id);
    g_autofree char *found = NULL;
    g_autoptr(GFile) file = pm_shelf_file(library, PM_SHELF_DRAFTS, id);
    g_autoptr(GBytes) bytes = own ? pm_file_read(file, &found, NULL) : NULL;
    return bytes && g_str_equal(own, found);
}

static gboolean remove_draft(PmLibrary *library, const char *id, gboolean only_own, GError **error)
{
    if (!pm_library_check_id(id, error))
        return FALSE;
    if (!has_file(library, PM_SHELF_DRAFTS, id))
        return TRUE;
    g_autoptr(PmLock) lock = lock_draft(library, id, error);
    if (!lock)
        return FALSE;
    if (only_own && !pm_library_has_own_draft(library, id))
        return TRUE;
    g_autoptr(GFile) file = pm_shelf_file(library, PM_SHELF_DRAFTS, id);
    if (pm_shelf_holds(file) && !g_file_delete(file, NULL, error))
        return FALSE;
    hold(library, id, NULL);
    g_autofree char *folder = pm_shelf_folder(library, PM_SHELF_DRAFTS);
    pm_folder_sync(folder);
    return TRUE;
}

gboolean pm_library_drop_draft(PmLibrary *library, const char *id, GError **error)
{
    return remove_draft(library, id, FALSE, error);
}

gboolean pm_library_release_draft(PmLibrary *library, const char *id, GError **error)
{
    return remove_draft(library, id, TRUE, error);
}

gboolean pm_library_make_way(PmLibrary *library, const char *id, GError **error)
{
    if (!has_file(library, PM_SHELF_DRAFTS, id))
        return TRUE;
    g_autoptr(PmLock) lock = lock_draft(library, id, error);
    return lock && (!has_file(library, PM_SHELF_DRAFTS, id) || set_draft_aside(library, id, error));
}
