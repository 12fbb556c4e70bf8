/* Deleted mazes. Each deletion is a folder trash/TIME-TAG with the maze's files, so deleting an id
 * twice loses neither. TIME is in microseconds since 1970 and TAG stands for the id. */
#include "store/library-private.h"

#include "formats/file.h"
#include "store/lock.h"

#include <errno.h>
#include <glib/gstdio.h>

#define KEPT_FOR (30 * G_TIME_SPAN_DAY)

static const char *const file_names[PM_N_SHELVES] = {"saved.maze", "draft.maze"};

static char *trash_folder(PmLibrary *library)
{
    return g_build_filename(library->folder, "trash", NULL);
}

/* An id may already be as long as a file name can be. */
static char *tag_of(const char *id)
{
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, id, -1);
}

/* 0 for a name that isn't ours. */
static gint64 time_of(const char *name)
{
    char *end;
    gint64 time = g_ascii_strtoll(name, &end, 10);
    return *end == '-' ? MAX(time, 0) : 0;
}

static char *bin_path(PmLibrary *library, const char *id, gint64 time)
{
    g_autofree char *trash = trash_folder(library);
    g_autofree char *tag = tag_of(id);
    return g_strdup_printf("%s/%" G_GINT64_FORMAT "-%s", trash, time, tag);
}

static gint64 last_deletion(PmLibrary *library, const char *id)
{
    g_autofree char *trash = trash_folder(library);
    g_autofree char *tag = tag_of(id);
    g_autoptr(GDir) dir = g_dir_open(trash, 0, NULL);
    gint64 last = 0;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (g_str_has_suffix(name, tag))
            last = MAX(last, time_of(name));
    }
    return last;
}

void pm_trash_expire(PmLibrary *library)
{
    g_autofree char *trash = trash_folder(library);
    g_autoptr(GDir) dir = g_dir_open(trash, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (time_of(name) == 0 || g_get_real_time() - time_of(name) <= KEPT_FOR)
            continue;
        g_autofree char *bin = g_build_filename(trash, name, NULL);
        for (PmShelf shelf = 0; shelf < PM_N_SHELVES; shelf++) {
            g_autofree char *path = g_build_filename(bin, file_names[shelf], NULL);
            g_remove(path);
        }
        g_rmdir(bin);
    }
}

/* Moves both files, whichever exist, or neither. */
static gboolean move_pair(GFile *const *from, GFile *const *to, GError **error)
{
    gboolean saved = pm_shelf_holds(from[PM_SHELF_SAVED]);
    if (saved && !pm_shelf_move(from[PM_SHELF_SAVED], to[PM_SHELF_SAVED], error))
        return FALSE;
    if (!pm_shelf_holds(from[PM_SHELF_DRAFTS]))
        return saved || pm_file_fail(error, ENOENT);
    if (pm_shelf_move(from[PM_SHELF_DRAFTS], to[PM_SHELF_DRAFTS], error))
        return TRUE;
    if (saved)
        pm_shelf_move(to[PM_SHELF_SAVED], from[PM_SHELF_SAVED], NULL);
    return FALSE;
}

static gboolean move_maze(PmLibrary *library, const char *id, gboolean restore, GError **error)
{
    g_autoptr(PmLock) lock =
        pm_library_check_own_id(id, error) ? pm_lock_take(library->folder, error) : NULL;
    if (!lock)
        return FALSE;
    gint64 last = last_deletion(library, id);
    g_autofree char *bin = bin_path(library, id, restore ? last : MAX(last + 1, g_get_real_time()));

    GFile *shelved[PM_N_SHELVES];
    GFile *binned[PM_N_SHELVES];
    for (PmShelf shelf = 0; shelf < PM_N_SHELVES; shelf++) {
        shelved[shelf] = pm_shelf_file(library, shelf, id);
        binned[shelf] = g_file_new_build_filename(bin, file_names[shelf], NULL);
    }
    gboolean moved = move_pair(restore ? binned : shelved, restore ? shelved : binned, error);
    for (PmShelf shelf = 0; shelf < PM_N_SHELVES; shelf++) {
        g_object_unref(shelved[shelf]);
        g_object_unref(binned[shelf]);
    }
    g_rmdir(bin); /* only if it is empty */
    return moved;
}

gboolean pm_library_delete(PmLibrary *library, const char *id, GError **error)
{
    return move_maze(library, id, FALSE, error);
}

gboolean pm_library_restore(PmLibrary *library, const char *id, GError **error)
{
    return move_maze(library, id, TRUE, error);
}
