/* Adds what a .mazes file holds to the library. */
#include "store/archive-private.h"

#include "base/limits.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "store/records-file.h"

#include <glib/gi18n.h>

enum { MOST_PARTS = 1000000, LONGEST_TABLE_KEY = 128 };

typedef struct {
    PmLibrary *library;
    PmArchiveReport *report;
    PmKeyFile *keys;
    GHashTable *names; /* grows with each maze added */
    GHashTable *known; /* the identities of the mazes that were there before */
    gsize room;
    const char *part; /* what the group being read is called in messages */
} Reader;

/* A checksum of all but the name, followed by the name. */
static char *identity_of(PmMaze *maze)
{
    g_autofree char *name = g_strdup(maze->name);
    pm_maze_set_name(maze, "");
    g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
    pm_maze_set_name(maze, name);
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    return g_strconcat(sum, name, NULL);
}

/* "Yard 2" also stands for "Yard", since an earlier import may have renamed it. */
static void remember(Reader *reader, PmMaze *maze)
{
    char *identity = identity_of(maze);
    const char *space = strrchr(identity, ' ');
    if (space && g_ascii_string_to_unsigned(space + 1, 10, 2, G_MAXUINT, NULL, NULL))
        g_hash_table_add(reader->known, g_strndup(identity, (gsize)(space - identity)));
    g_hash_table_add(reader->known, identity);
}

static gboolean survey_library(Reader *reader, GPtrArray *entries, PmProgress *progress,
                               GError **error)
{
    for (guint i = 0; i < entries->len; i++) {
        for (int draft = FALSE; draft <= TRUE; draft++) {
            g_autoptr(PmMaze) maze =
                pm_archive_load(reader->library, entries->pdata[i], draft, NULL);
            if (maze)
                remember(reader, maze);
        }
        if (!pm_progress_check(progress, error))
            return FALSE;
    }
    return TRUE;
}

/* NULL if it is damaged, which is reported, or if the library has it, which sets `present`. */
static PmMaze *read_new_maze(Reader *reader, const char *key, gboolean *present)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = pm_archive_unpack(reader->keys, key, &reader->room, &error);
    g_autoptr(PmMaze) maze = bytes ? pm_maze_file_parse(bytes, NULL, &error) : NULL;
    if (!maze) {
        pm_archive_add_problem(reader->report, reader->part, error->message);
        return NULL;
    }
    if (!*maze->name && g_str_equal(key, "Saved"))
        pm_maze_set_name(maze, _("Untitled Maze"));
    g_autofree char *identity = identity_of(maze);
    if (!g_hash_table_contains(reader->known, identity))
        return g_steal_pointer(&maze);
    *present = TRUE;
    return NULL;
}

/* Either maze may be NULL. Together they stay a maze with unsaved changes. */
static gboolean add_maze(Reader *reader, PmMaze *saved, PmMaze *draft, GError **error)
{
    g_autofree char *wanted = g_strdup(saved ? saved->name : draft->name);
    g_autofree char *stamp = NULL;
    g_autofree char *id = pm_library_new_id();
    g_autofree char *name = *wanted ? pm_names_take(reader->names, wanted) : g_strdup("");
    if (saved) {
        pm_maze_set_name(saved, name);
        if (!pm_library_save(reader->library, id, saved, &stamp, error))
            return FALSE;
    }
    if (draft) {
        if (g_str_equal(draft->name, wanted))
            pm_maze_set_name(draft, name);
        if (!pm_library_save_draft(reader->library, id, draft, NULL, stamp, error))
            return FALSE;
    }
    g_queue_push_tail(&reader->report->added, g_steal_pointer(&id));
    reader->report->mazes++;
    reader->report->renamed += !g_str_equal(name, wanted);
    return TRUE;
}

static gboolean import_maze(Reader *reader, GError **error)
{
    gboolean present = FALSE;
    gboolean has_draft = pm_key_file_has(reader->keys, "Draft");
    gboolean has_saved = !has_draft || pm_key_file_has(reader->keys, "Saved");
    g_autoptr(PmMaze) saved = has_saved ? read_new_maze(reader, "Saved", &present) : NULL;
    g_autoptr(PmMaze) draft = has_draft ? read_new_maze(reader, "Draft", &present) : NULL;
    if (saved || draft)
        return add_maze(reader, saved, draft, error);
    reader->report->present += present;
    return TRUE;
}

static PmTable *read_table(Reader *reader, GError **error)
{
    g_autofree char *key = pm_key_file_get_string(reader->keys, "Key", error);
    if (!key)
        return NULL;
    /* It becomes the name of a file. */
    gsize length = strspn(key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-");
    if (length == 0 || length > LONGEST_TABLE_KEY || key[length]) {
        pm_key_file_refuse(reader->keys, "Key", _("Expected letters, digits and hyphens"), error);
        return NULL;
    }
    g_autoptr(PmTable) table = pm_table_new(key);
    GBytes *bytes = pm_archive_unpack(reader->keys, "Records", &reader->room, error);
    return bytes && pm_table_parse(table, bytes, error) ? g_steal_pointer(&table) : NULL;
}

static gboolean is_same_run(const void *first, const void *second)
{
    const PmRecord *a = first;
    const PmRecord *b = second;
    return g_str_equal(a->id, b->id) && a->ticks == b->ticks && a->date == b->date;
}

static gboolean import_table(Reader *reader, GError **error)
{
    const char *folder = pm_library_get_folder(reader->library);
    g_autoptr(GError) unread = NULL;
    g_autoptr(PmTable) table = read_table(reader, &unread);
    g_autofree char *notice = table ? pm_records_mend(folder, table->key) : NULL;
    if (notice)
        pm_archive_add_problem(reader->report, NULL, notice);
    g_autoptr(PmTable) own = table ? pm_records_load(folder, table->key, &unread) : NULL;
    if (!own) {
        g_autofree char *name = g_strdup_printf(_("Best times of %s"), reader->part);
        pm_archive_add_problem(reader->report, name, unread->message);
        return TRUE;
    }
    const char *title = *own->title ? own->title : table->title;
    for (guint i = 0; i < table->records->len; i++) {
        const PmRecord *record = table->records->pdata[i];
        guint rank = 0;
        if (!g_ptr_array_find_with_equal_func(own->records, record, is_same_run, NULL) &&
            !pm_records_add(folder, table->key, title, record, &rank, error))
            return FALSE;
        reader->report->records += rank > 0;
    }
    return TRUE;
}

/* Hands the groups "KIND 1" to "KIND count" to `import`, and reports those that are missing. */
static gboolean import_parts(Reader *reader, const char *kind, guint count,
                             gboolean (*import)(Reader *, GError **), PmProgress *progress,
                             GError **error)
{
    guint missing = 0;
    for (guint i = 0; i < count && reader->room > 0; i++) {
        if (!pm_progress_advance(progress, (double)i / count, error))
            return FALSE;
        if (!pm_key_file_enter_numbered(reader->keys, kind, i)) {
            missing++;
            continue;
        }
        g_autofree char *name = pm_key_file_get_string(reader->keys, "Name", NULL);
        reader->part = name && *name ? name : _("Untitled Maze");
        gboolean imported = import(reader, error);
        reader->part = NULL;
        if (!imported)
            return FALSE;
    }
    if (missing) {
        g_autofree char *text = g_strdup_printf(
            ngettext("%u part of the file is missing. It may have been cut short.",
                     "%u parts of the file are missing. It may have been cut short.", missing),
            missing);
        pm_archive_add_problem(reader->report, NULL, text);
    }
    return TRUE;
}

gboolean pm_archive_import(PmLibrary *library, GFile *file, PmArchiveReport *report,
                           PmProgress *progress, GError **error)
{
    GBytes *bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return FALSE;
    g_autoptr(PmKeyFile) keys =
        pm_key_file_parse_remains(bytes, PM_ARCHIVE_GROUP, PM_ARCHIVE_VERSION, error);
    gint64 mazes = 0;
    gint64 tables = 0;
    if (!keys || !pm_key_file_get_integer(keys, "Mazes", 0, MOST_PARTS, &mazes, error) ||
        !pm_key_file_get_integer(keys, "Tables", 0, MOST_PARTS, &tables, error)) {
        pm_file_prefix_error(error, file);
        return FALSE;
    }
    g_autoptr(GPtrArray) entries = pm_library_list(library);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = pm_names_new(entries);
    Reader reader = {library, report, keys, names, known, PM_MAX_FILE_BYTES};
    guint problems = report->problems.length;
    if (!survey_library(&reader, entries, progress, error) ||
        !import_parts(&reader, "Maze", (guint)mazes, import_maze, progress, error) ||
        !import_parts(&reader, "Table", (guint)tables, import_table, progress, error))
        return FALSE;
    if (pm_key_file_get_ending(keys) == PM_ENDS_CUT && report->problems.length == problems)
        pm_archive_add_problem(report, NULL, _("The file is cut short, so a part may be missing."));
    return TRUE;
}
