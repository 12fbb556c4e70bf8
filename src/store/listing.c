/* The list of the library, from a summary of each file that lasts until the file changes. */
#include "store/library-private.h"

#include "formats/file-writer.h"
#include "formats/file.h"
#include "game/fingerprint.h"
#include "store/daily.h"
#include "store/pack-shelf.h"
#include "store/shipped.h"

#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

/* Past this, a fingerprint would hold up every save and draft. */
enum { MOST_WALLS_FOR_STARS = 100000 };

static void free_entry(void *entry)
{
    pm_entry_free(entry);
}

GHashTable *pm_summaries_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
}

/* An entry with what the file system knows, or NULL. */
static PmEntry *look_at(GFile *file, gboolean *regular)
{
    struct stat info;
    if (stat(g_file_peek_path(file), &info) != 0 && lstat(g_file_peek_path(file), &info) != 0)
        return NULL;
    *regular = S_ISREG(info.st_mode);
    PmEntry *entry = g_new0(PmEntry, 1);
    entry->modified = (gint64)info.st_mtim.tv_sec * G_USEC_PER_SEC + info.st_mtim.tv_nsec / 1000;
    entry->version = g_strdup_printf("%llx-%llx-%llx-%llx-%lx", (long long)info.st_ino,
                                     (long long)info.st_size, (long long)entry->modified,
                                     (long long)info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
    return entry;
}

static void describe(PmEntry *entry, const PmMaze *maze, const char *origin)
{
    entry->name = g_strdup(maze->name);
    entry->difficulty = maze->difficulty;
    entry->origin = g_strdup(origin);
    entry->theme = g_strdup(maze->theme);
    if (maze->walls->len <= MOST_WALLS_FOR_STARS)
        entry->fingerprint = pm_maze_fingerprint(maze);
}

static void remember(PmLibrary *library, const char *key, const PmEntry *entry)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    g_hash_table_replace(library->summaries, g_strdup(key), pm_entry_copy(entry));
}

static PmEntry *recall(PmLibrary *library, const char *key, const char *version)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->mutex);
    const PmEntry *known = g_hash_table_lookup(library->summaries, key);
    return known && g_str_equal(known->version, version) ? pm_entry_copy(known) : NULL;
}

void pm_summary_put(PmLibrary *library, GFile *file, const PmMaze *maze, const char *origin)
{
    gboolean regular;
    g_autoptr(PmEntry) entry = look_at(file, &regular);
    if (entry) {
        describe(entry, maze, origin);
        remember(library, g_file_peek_path(file), entry);
    }
}

static void read_summary(PmLibrary *library, PmShelf shelf, GFile *file, gboolean regular,
                         PmEntry *entry)
{
    g_autoptr(GError) error = NULL;
    g_auto(PmDraftNote) note = {NULL, NULL};
    g_autoptr(PmMaze) maze = NULL;
    if (regular) {
        maze = pm_maze_file_load_noted(file, &note, NULL, NULL, &error);
    } else { /* opening a pipe would wait for ever */
        error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                                    _("This is a folder, a broken link or a device, not a file"));
        pm_file_prefix_error(&error, file);
    }

    if (maze) {
        describe(entry, maze, shelf == PM_SHELF_DRAFTS ? note.origin : NULL);
        entry->warning = pm_maze_file_doubt(file);
    } else {
        entry->name = pm_file_display_name(file);
        entry->problem = g_strdup(error->message);
    }
    if (maze || error->domain != G_IO_ERROR) /* a failure to read may pass */
        remember(library, g_file_peek_path(file), entry);
}

PmEntry *pm_summary_get(PmLibrary *library, PmShelf shelf, const char *id)
{
    g_autoptr(GFile) file = pm_shelf_file(library, shelf, id);
    gboolean regular;
    g_autoptr(PmEntry) seen = look_at(file, &regular);
    if (!seen)
        return NULL;
    PmEntry *entry = recall(library, g_file_peek_path(file), seen->version);
    if (!entry) {
        entry = g_steal_pointer(&seen);
        read_summary(library, shelf, file, regular, entry);
    }
    entry->id = g_strdup(id);
    entry->saved = shelf == PM_SHELF_SAVED;
    entry->has_draft = shelf == PM_SHELF_DRAFTS;
    if (entry->saved && !*entry->name) {
        g_free(entry->name);
        entry->name = pm_file_display_stem(file);
    }
    return entry;
}

/* Such an id means the same maze in any library, so it is read once for all. */
static PmEntry *read_only_summary(PmLibrary *library, const char *id)
{
    static GMutex mutex;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (!known)
        known = pm_summaries_new();
    if (g_hash_table_contains(known, id))
        return pm_entry_copy(g_hash_table_lookup(known, id));
    g_autoptr(GError) error = NULL;
    g_autoptr(PmMaze) maze = pm_library_load(library, id, NULL, NULL, &error);
    PmEntry *entry = g_new(PmEntry, 1);
    *entry = (PmEntry){.id = g_strdup(id), .shipped = TRUE, .saved = TRUE, .version = g_strdup(id)};
    if (maze) {
        describe(entry, maze, NULL);
        g_hash_table_insert(known, g_strdup(id), pm_entry_copy(entry));
    } else {
        entry->name = g_strdup("");
        entry->problem = g_strdup(error->message);
    }
    return entry;
}

char *pm_library_doubt(PmLibrary *library, const char *id, gboolean draft)
{
    g_autoptr(GFile) file = pm_shelf_file(library, draft ? PM_SHELF_DRAFTS : PM_SHELF_SAVED, id);
    return pm_maze_file_doubt(file);
}

PmEntry *pm_library_daily_entry(PmLibrary *library)
{
    g_autofree char *id = pm_daily_id();
    return read_only_summary(library, id);
}

static void set_warning(PmEntry *entry, const char *text)
{
    g_free(entry->warning);
    entry->warning = g_strdup(text);
}

/* One damaged file of the two must not lock the user out of the other. */
static PmEntry *join(const PmEntry *saved, const PmEntry *draft)
{
    if (draft->problem) {
        PmEntry *entry = pm_entry_copy(saved);
        set_warning(entry, draft->problem);
        return entry;
    }
    PmEntry *entry = pm_entry_copy(draft);
    entry->saved = TRUE;
    entry->shipped = saved->shipped;
    entry->modified = saved->modified;
    if (saved->problem)
        set_warning(entry, saved->problem);
    g_free(entry->version);
    entry->version = g_strconcat(saved->version, "-", draft->version, NULL);
    return entry;
}

static void add_entry(PmLibrary *library, const char *id, GPtrArray *entries)
{
    g_autoptr(PmEntry) saved = pm_library_id_is_read_only(id)
                                   ? read_only_summary(library, id)
                                   : pm_summary_get(library, PM_SHELF_SAVED, id);
    g_autoptr(PmEntry) draft = pm_summary_get(library, PM_SHELF_DRAFTS, id);
    if (saved && draft)
        g_ptr_array_add(entries, join(saved, draft));
    else if (saved || draft)
        g_ptr_array_add(entries, saved ? g_steal_pointer(&saved) : g_steal_pointer(&draft));
}

static void gather_ids(PmLibrary *library, PmShelf shelf, GHashTable *ids)
{
    g_autofree char *folder = pm_shelf_folder(library, shelf);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *id = pm_shelf_id_of(shelf, name);
        if (id && !pm_library_id_is_read_only(id))
            g_hash_table_add(ids, g_steal_pointer(&id));
    }
}

static int by_name(const void *first, const void *second, void *sort_keys)
{
    const PmEntry *a = *(PmEntry *const *)first;
    const PmEntry *b = *(PmEntry *const *)second;
    int order = strcmp(g_hash_table_lookup(sort_keys, a), g_hash_table_lookup(sort_keys, b));
    return order != 0 ? order : strcmp(a->id, b->id);
}

static void sort_by_name(GPtrArray *entries)
{
    g_autoptr(GHashTable) sort_keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < entries->len; i++) {
        PmEntry *entry = entries->pdata[i];
        g_autofree char *folded = g_utf8_casefold(entry->name, -1);
        g_hash_table_insert(sort_keys, entry, g_utf8_collate_key_for_filename(folded, -1));
    }
    g_ptr_array_sort_with_data(entries, by_name, sort_keys);
}

static void tidy_once(PmLibrary *library)
{
    if (!g_atomic_int_compare_and_exchange(&library->tidied, FALSE, TRUE))
        return;
    for (PmShelf shelf = 0; shelf < PM_N_SHELVES; shelf++) {
        g_autofree char *folder = pm_shelf_folder(library, shelf);
        pm_folder_sweep(folder);
    }
    pm_trash_expire(library);
}

GPtrArray *pm_library_list(PmLibrary *library)
{
    tidy_once(library);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gather_ids(library, PM_SHELF_SAVED, ids);
    gather_ids(library, PM_SHELF_DRAFTS, ids);

    GPtrArray *own = g_ptr_array_new();
    GHashTableIter iter;
    void *id;
    g_hash_table_iter_init(&iter, ids);
    while (g_hash_table_iter_next(&iter, &id, NULL))
        add_entry(library, id, own);
    sort_by_name(own);

    GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);
    for (guint i = 0; pm_shipped_id(i); i++)
        add_entry(library, pm_shipped_id(i), entries);
    g_autoptr(GPtrArray) packs = pm_library_list_packs(library, NULL);
    for (guint i = 0; i < packs->len; i++) {
        const PmPack *pack = packs->pdata[i];
        for (guint number = 0; !pack->shipped && number < pack->mazes->len; number++)
            add_entry(library, pm_pack_maze(pack, number)->id, entries);
    }
    g_ptr_array_extend(entries, own, NULL, NULL);
    g_ptr_array_unref(own);
    return entries;
}
