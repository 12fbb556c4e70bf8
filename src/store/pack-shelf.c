#include "store/pack-shelf.h"

#include "formats/file.h"
#include "store/library-private.h"
#include "store/lock.h"
#include "store/shipped.h"

#include <errno.h>
#include <glib/gstdio.h>

#define EXTENSION ".mazepack"

static char *packs_folder(PmLibrary *library)
{
    return g_build_filename(library->folder, "packs", NULL);
}

/* A file's content never changes, so what was read of it holds until it is removed. */
static PmPack *recall(PmLibrary *library, const char *file_name)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    PmPack *pack = g_hash_table_lookup(library->packs, file_name);
    return pack ? pm_pack_ref(pack) : NULL;
}

static void remember(PmLibrary *library, const char *file_name, PmPack *pack)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    g_hash_table_replace(library->packs, g_strdup(file_name), pm_pack_ref(pack));
}

static void read_new_file(PmLibrary *library, const char *folder, const char *name,
                          GPtrArray *problems)
{
    g_autoptr(PmPack) pack = recall(library, name);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    if (pack || !g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_REGULAR))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, &error);
    pack = bytes ? pm_pack_parse(bytes, &error) : NULL;
    if (bytes && !pack)
        pm_file_prefix_error(&error, file);
    if (pack)
        remember(library, name, pack);
    else if (problems)
        g_ptr_array_add(problems, g_strdup(error->message));
}

static int by_title(const void *first, const void *second)
{
    const PmPack *a = *(PmPack *const *)first;
    const PmPack *b = *(PmPack *const *)second;
    int order = g_utf8_collate(a->title, b->title);
    return order != 0 ? order : strcmp(a->id, b->id);
}

static gboolean has_id(const void *pack, const void *id)
{
    return g_str_equal(((const PmPack *)pack)->id, id);
}

GPtrArray *pm_library_list_packs(PmLibrary *library, GPtrArray *problems)
{
    g_autofree char *folder = packs_folder(library);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (name[0] != '.' && g_str_has_suffix(name, EXTENSION))
            read_new_file(library, folder, name, problems);

    GPtrArray *packs = g_ptr_array_new_with_free_func((GDestroyNotify)pm_pack_unref);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, library->packs);
    for (void *found; g_hash_table_iter_next(&iter, NULL, &found);) {
        PmPack *pack = found;
        if (!g_ptr_array_find_with_equal_func(packs, pack->id, has_id, NULL))
            g_ptr_array_add(packs, pm_pack_ref(pack));
    }
    g_ptr_array_sort(packs, by_title);
    for (guint i = 0; pm_journey_get(i); i++)
        g_ptr_array_insert(packs, (int)i, pm_pack_ref(pm_journey_get(i)));
    return packs;
}

PmPack *pm_library_add_pack(PmLibrary *library, GFile *file, PmProgress *progress, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    g_autoptr(PmPack) pack = pm_pack_parse(bytes, error);
    if (!pack || !pm_pack_check(pack, progress, error)) {
        pm_file_prefix_error(error, file);
        return NULL;
    }
    g_autofree char *folder = packs_folder(library);
    g_autofree char *name = g_strconcat(pack->id, EXTENSION, NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(folder, name, NULL);
    if (pm_folder_make(folder, NULL))
        pm_file_write(copy, bytes, NULL, NULL);
    remember(library, name, pack);
    return g_steal_pointer(&pack);
}

gboolean pm_library_remove_pack(PmLibrary *library, const char *id, GError **error)
{
    g_autofree char *folder = packs_folder(library);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, library->packs);
    for (void *name, *pack; g_hash_table_iter_next(&iter, &name, &pack);) {
        if (!has_id(pack, id))
            continue;
        g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
        if (pm_shelf_holds(file) && !g_file_delete(file, NULL, error))
            return FALSE;
        g_hash_table_iter_remove(&iter);
    }
    return TRUE;
}

PmMaze *pm_library_load_from_pack(PmLibrary *library, const char *id, PmProgress *progress,
                                  GError **error)
{
    g_autoptr(GPtrArray) packs = pm_library_list_packs(library, NULL);
    PmPlace place = pm_packs_find_maze(packs, id);
    if (place.pack)
        return pm_maze_file_parse(pm_pack_maze(place.pack, place.number)->file, progress, error);
    pm_file_fail(error, ENOENT);
    return NULL;
}

GPtrArray *pm_library_load_latest(PmLibrary *library, const char *const *ids, PmProgress *progress,
                                  GError **error)
{
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func((GDestroyNotify)pm_maze_free);
    for (; *ids; ids++) {
        PmMaze *maze = pm_library_load_draft(library, *ids, NULL, NULL, NULL, NULL);
        if (!maze && pm_progress_check(progress, error))
            maze = pm_library_load(library, *ids, NULL, NULL, error);
        if (!maze)
            return NULL;
        g_ptr_array_add(mazes, maze);
    }
    return g_steal_pointer(&mazes);
}

gboolean pm_library_write_pack(PmLibrary *library, const char *title, const char *ending,
                               const char *const *ids, GFile *file, PmProgress *progress,
                               GError **error)
{
    g_autoptr(GPtrArray) mazes = pm_library_load_latest(library, ids, progress, error);
    if (!mazes)
        return FALSE;
    g_autoptr(GBytes) bytes = pm_pack_print(title, ending, mazes, progress, error);
    if (!bytes)
        pm_file_prefix_error(error, file);
    return bytes && pm_file_write(file, bytes, NULL, error);
}
