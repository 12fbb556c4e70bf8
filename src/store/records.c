#include "store/records.h"

#include "formats/file-writer.h"
#include "formats/file.h"
#include "store/library.h"
#include "store/lock.h"
#include "store/mending.h"
#include "store/records-file.h"

#include <errno.h>
#include <glib/gstdio.h>

#define SUFFIX ".records"

void pm_record_free(PmRecord *record)
{
    g_free(record->id);
    g_free(record->player);
    g_free(record->maze);
    g_free(record->replay);
    g_free(record->unknown_keys);
    g_free(record);
}

char *pm_record_fold_name(const PmRecord *record)
{
    return pm_name_fold(record->player);
}

static PmRecord *copy_record(const PmRecord *record)
{
    PmRecord *copy = g_memdup2(record, sizeof *record);
    copy->id = g_strdup(record->id);
    copy->player = g_strdup(record->player);
    copy->maze = g_strdup(record->maze);
    copy->replay = g_strdup(record->replay);
    copy->unknown_keys = g_strdup(record->unknown_keys);
    return copy;
}

PmTable *pm_table_new(const char *key)
{
    PmTable *table = g_new(PmTable, 1);
    *table = (PmTable){g_strdup(key), g_strdup(""),
                       g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free)};
    return table;
}

void pm_table_free(PmTable *table)
{
    g_free(table->key);
    g_free(table->title);
    g_ptr_array_unref(table->records);
    g_free(table->problem);
    g_free(table->unknown_keys);
    g_free(table);
}

const char *pm_records_random_key(PmDifficulty difficulty)
{
    static const char *const keys[] = {"random-easy", "random-moderate", "random-hard"};
    return keys[difficulty];
}

static char *tables_folder(const char *folder)
{
    return g_build_filename(folder, "records", NULL);
}

static GFile *table_file(const char *folder, const char *key)
{
    g_autofree char *tables = tables_folder(folder);
    g_autofree char *name = g_strconcat(key, SUFFIX, NULL);
    return g_file_new_build_filename(tables, name, NULL);
}

PmTable *pm_records_load(const char *folder, const char *key, GError **error)
{
    g_autoptr(GFile) file = table_file(folder, key);
    g_autoptr(PmTable) table = pm_table_new(key);
    g_autoptr(GError) unread = NULL;
    GBytes *bytes = pm_file_read(file, NULL, &unread);
    if (!bytes && !g_error_matches(unread, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
        g_propagate_error(error, g_steal_pointer(&unread));
        return NULL;
    }
    if (bytes && !pm_table_parse(table, bytes, error)) {
        pm_file_prefix_error(error, file);
        return NULL;
    }
    return g_steal_pointer(&table);
}

static gboolean is_table(GBytes *bytes, GError **error)
{
    g_autoptr(PmTable) table = pm_table_new("");
    return pm_table_parse(table, g_bytes_ref(bytes), error);
}

char *pm_records_mend(const char *folder, const char *key)
{
    g_autoptr(GFile) file = table_file(folder, key);
    return pm_file_mend(folder, file, PM_TABLE_GROUP, is_table);
}

static PmTable *load_or_explain(const char *folder, const char *key)
{
    g_autoptr(GError) error = NULL;
    PmTable *table = pm_records_load(folder, key, &error);
    if (!table) {
        table = pm_table_new(key);
        table->problem = g_strdup(error->message);
    }
    return table;
}

GPtrArray *pm_records_list(const char *folder, GError **error)
{
    g_autofree char *path = tables_folder(folder);
    g_autoptr(GError) unread = NULL;
    g_autoptr(GDir) dir = g_dir_open(path, 0, &unread);
    if (!dir && !g_error_matches(unread, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&unread));
        return NULL;
    }
    GPtrArray *tables = g_ptr_array_new_with_free_func((GDestroyNotify)pm_table_free);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (name[0] == '.' || !g_str_has_suffix(name, SUFFIX))
            continue;
        g_autofree char *key = g_strndup(name, strlen(name) - strlen(SUFFIX));
        g_ptr_array_add(tables, load_or_explain(folder, key));
    }
    return tables;
}

PmReplay *pm_records_best_replay(const char *folder, const char *fingerprint)
{
    g_autoptr(PmRecord) best = NULL;
    for (int i = 0; i <= PM_N_DIFFICULTIES; i++) {
        g_autoptr(PmTable) table =
            load_or_explain(folder, i < PM_N_DIFFICULTIES ? pm_records_random_key(i) : fingerprint);
        for (guint place = 0; place < table->records->len; place++) {
            const PmRecord *record = table->records->pdata[place];
            if (*record->replay && g_str_equal(record->maze, fingerprint) &&
                (!best || record->ticks < best->ticks)) {
                g_clear_pointer(&best, pm_record_free);
                best = copy_record(record);
            }
        }
    }
    return best ? pm_replay_parse(best->replay, NULL) : NULL;
}

static gboolean save(const char *folder, const PmTable *table, GError **error)
{
    g_autofree char *tables = tables_folder(folder);
    g_autoptr(GFile) file = table_file(folder, table->key);
    g_autoptr(GBytes) bytes = pm_table_print(table);
    return pm_folder_make(tables, error) && pm_file_write(file, bytes, NULL, error);
}

/* A name keeps a second run, since its best may yet be handed to another; and its runs with help
 * are counted apart. Returns whether `watched` is kept. */
static gboolean prune(PmTable *table, const PmRecord *watched)
{
    enum { RUNS_A_NAME = 2 };
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean kept = FALSE;
    for (guint i = 0; i < table->records->len;) {
        const PmRecord *record = table->records->pdata[i];
        g_autofree char *name = pm_record_fold_name(record);
        char *key = g_strconcat(record->assisted ? "+" : "-", name, NULL);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
        g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
        if (i < PM_MOST_RECORDS || count <= RUNS_A_NAME) {
            kept |= record == watched;
            i++;
        } else {
            g_ptr_array_remove_index(table->records, i);
        }
    }
    return kept;
}

gboolean pm_records_add(const char *folder, const char *key, const char *title,
                        const PmRecord *record, guint *rank, GError **error)
{
    *rank = 0;
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    g_autoptr(PmTable) table = lock ? pm_records_load(folder, key, error) : NULL;
    if (!table)
        return FALSE;
    PmRecord *added = copy_record(record);
    g_ptr_array_add(table->records, added);
    pm_table_sort(table);
    if (!prune(table, added))
        return TRUE;
    guint place = 0;
    g_ptr_array_find(table->records, added, &place);
    g_free(table->title);
    table->title = g_strdup(title);
    if (!save(folder, table, error))
        return FALSE;
    *rank = place + 1;
    return TRUE;
}

gboolean pm_records_set_player(const char *folder, const char *key, const char *id,
                               const char *player, GError **error)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    g_autoptr(PmTable) table = lock ? pm_records_load(folder, key, error) : NULL;
    if (!table)
        return FALSE;
    for (guint i = 0; i < table->records->len; i++) {
        PmRecord *record = table->records->pdata[i];
        if (g_str_equal(record->id, id) && !g_str_equal(record->player, player)) {
            g_free(record->player);
            record->player = g_strdup(player);
            return save(folder, table, error);
        }
    }
    return TRUE;
}

gboolean pm_records_clear(const char *folder, const char *key, GError **error)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    if (!lock)
        return FALSE;
    g_autoptr(PmTable) table = pm_records_load(folder, key, NULL);
    g_autoptr(GFile) file = table_file(folder, key);
    const char *path = g_file_peek_path(file);
    g_autofree char *aside = pm_file_aside_path(file);
    if ((table ? g_unlink(path) : g_rename(path, aside)) != 0 && errno != ENOENT) {
        pm_file_fail(error, errno);
        pm_file_prefix_error(error, file);
        return FALSE;
    }
    g_autofree char *tables = tables_folder(folder);
    pm_folder_sync(tables);
    return TRUE;
}
