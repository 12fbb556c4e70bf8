/* Writes a .mazes file. */
#include "store/archive-private.h"

#include "base/limits.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "store/library-private.h"
#include "store/records-file.h"

#include <glib/gstdio.h>

typedef struct {
    PmLibrary *library;
    PmArchiveReport *report;
    GString *text;
    gsize room;
    guint tables;
} Writer;

static void put_group(Writer *writer, const char *kind, guint index, const char *name)
{
    pm_key_file_put_numbered(writer->text, kind, index);
    pm_key_file_put_string(writer->text, "Name", name);
}

static gboolean put_entry(Writer *writer, const PmEntry *entry, GError **error)
{
    gboolean begun = FALSE;
    for (int draft = FALSE; draft <= TRUE; draft++) {
        g_autoptr(GError) unread = NULL;
        g_autoptr(PmMaze) maze = pm_archive_load(writer->library, entry, draft, &unread);
        if (unread)
            pm_archive_add_problem(writer->report, NULL, unread->message);
        if (!maze)
            continue;
        if (!begun)
            put_group(writer, "Maze", writer->report->mazes++, maze->name);
        begun = TRUE;
        g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
        if (!pm_archive_pack(writer->text, draft ? "Draft" : "Saved", bytes, &writer->room, error))
            return FALSE;
    }
    return TRUE;
}

/* Spares packing a library whose files alone are too large. */
static gboolean check_sizes(PmLibrary *library, const GPtrArray *entries, GError **error)
{
    gsize room = PM_MAX_FILE_BYTES;
    for (guint i = 0; i < entries->len; i++) {
        const char *id = ((const PmEntry *)entries->pdata[i])->id;
        for (PmShelf shelf = 0; shelf < PM_N_SHELVES; shelf++) {
            g_autoptr(PmEntry) summary = pm_summary_get(library, shelf, id);
            g_autoptr(GFile) file = pm_shelf_file(library, shelf, id);
            GStatBuf info;
            if (summary && !summary->problem && g_stat(g_file_peek_path(file), &info) == 0 &&
                !pm_archive_spend(&room, (gsize)info.st_size, error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean put_mazes(Writer *writer, PmProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) entries = pm_library_list(writer->library);
    if (!check_sizes(writer->library, entries, error))
        return FALSE;
    for (guint i = 0; i < entries->len; i++) {
        if (!pm_progress_advance(progress, (double)i / entries->len, error) ||
            !put_entry(writer, entries->pdata[i], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean put_tables(Writer *writer, GError **error)
{
    g_autoptr(GError) unread = NULL;
    g_autoptr(GPtrArray) tables = pm_records_list(pm_library_get_folder(writer->library), &unread);
    if (!tables)
        pm_archive_add_problem(writer->report, NULL, unread->message);
    for (guint i = 0; tables && i < tables->len; i++) {
        const PmTable *table = tables->pdata[i];
        if (table->problem) {
            pm_archive_add_problem(writer->report, NULL, table->problem);
            continue;
        }
        put_group(writer, "Table", writer->tables++, table->title);
        pm_key_file_put_string(writer->text, "Key", table->key);
        g_autoptr(GBytes) bytes = pm_table_print(table);
        if (!pm_archive_pack(writer->text, "Records", bytes, &writer->room, error))
            return FALSE;
        writer->report->records += table->records->len;
    }
    return TRUE;
}

/* The counts come first, so that a file that was cut short tells how much it lacks. */
static void put_header(Writer *writer)
{
    g_autoptr(GString) header = g_string_new(NULL);
    pm_key_file_begin(header, PM_ARCHIVE_GROUP, PM_ARCHIVE_VERSION, NULL);
    pm_key_file_put_integer(header, "Mazes", writer->report->mazes);
    pm_key_file_put_integer(header, "Tables", writer->tables);
    pm_key_file_end(header, PM_ARCHIVE_GROUP, NULL);
    g_string_prepend(writer->text, header->str);
}

gboolean pm_archive_export(PmLibrary *library, GFile *file, PmExportScope scope,
                           PmArchiveReport *report, PmProgress *progress, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Writer writer = {library, report, text, PM_MAX_FILE_BYTES};
    gboolean whole = put_mazes(&writer, progress, error) &&
                     (scope == PM_EXPORT_ONLY_MAZES || put_tables(&writer, error));
    put_header(&writer);
    g_autoptr(GBytes) bytes = pm_key_file_finish(g_steal_pointer(&text));
    if (!whole || !pm_archive_spend(&(gsize){PM_MAX_FILE_BYTES}, g_bytes_get_size(bytes), error)) {
        pm_file_prefix_error(error, file);
        return FALSE;
    }
    return pm_file_write(file, bytes, NULL, error);
}
