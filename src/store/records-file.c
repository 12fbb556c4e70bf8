#include "store/records-file.h"

#include "formats/key-file.h"

#define GROUP "Records"
#define RUN_PREFIX "Run "
enum { VERSION = 1 };
/* The end of 9998: a date in every time zone. */
#define LAST_DATE G_GINT64_CONSTANT(253370764799)

static gboolean get_text(PmKeyFile *keys, const char *key, char **text, GError **error)
{
    g_free(*text);
    *text = pm_key_file_has(keys, key) ? pm_key_file_get_string(keys, key, error) : g_strdup("");
    return *text != NULL;
}

static gboolean check_replay(PmKeyFile *keys, const char *text, GError **error)
{
    if (!*text)
        return TRUE;
    g_autoptr(PmReplay) replay = pm_replay_parse(text, error);
    return replay || pm_key_file_blame(keys, "Replay", error);
}

static gboolean read_record(PmKeyFile *keys, PmRecord *record, GError **error)
{
    gint64 ticks = 0;
    if (!pm_key_file_get_integer(keys, "Ticks", 1, G_MAXUINT, &ticks, error))
        return FALSE;
    record->ticks = (guint)ticks;
    return pm_key_file_get_integer(keys, "Date", 0, LAST_DATE, &record->date, error) &&
           pm_key_file_get_boolean(keys, "Assisted", &record->assisted, error) &&
           get_text(keys, "Id", &record->id, error) &&
           get_text(keys, "Player", &record->player, error) &&
           get_text(keys, "Maze", &record->maze, error) &&
           get_text(keys, "Replay", &record->replay, error) &&
           check_replay(keys, record->replay, error);
}

static int compare_times(const void *first, const void *second)
{
    guint a = (*(PmRecord *const *)first)->ticks;
    guint b = (*(PmRecord *const *)second)->ticks;
    return (a > b) - (a < b);
}

void pm_table_sort(PmTable *table)
{
    g_ptr_array_sort(table->records, compare_times);
}

gboolean pm_table_parse(PmTable *table, GBytes *bytes, GError **error)
{
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(bytes, GROUP, VERSION, error);
    if (!keys || !get_text(keys, "Title", &table->title, error))
        return FALSE;
    for (guint rank = 1; rank <= PM_MOST_RECORDS; rank++) {
        g_autofree char *group = g_strdup_printf(RUN_PREFIX "%u", rank);
        if (!pm_key_file_enter(keys, group))
            continue;
        PmRecord *record = g_new0(PmRecord, 1);
        g_ptr_array_add(table->records, record);
        if (!read_record(keys, record, error))
            return FALSE;
    }
    pm_table_sort(table);
    return TRUE;
}

static gboolean is_best_of_its_maze(const PmTable *table, guint place)
{
    const PmRecord *record = table->records->pdata[place];
    for (guint i = 0; i < place; i++)
        if (g_str_equal(((const PmRecord *)table->records->pdata[i])->maze, record->maze))
            return FALSE;
    return TRUE;
}

GBytes *pm_table_print(const PmTable *table)
{
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, VERSION, NULL);
    pm_key_file_put_string(text, "Title", table->title);
    pm_key_file_end(text, GROUP, NULL);
    for (guint i = 0; i < MIN(table->records->len, PM_MOST_RECORDS); i++) {
        const PmRecord *record = table->records->pdata[i];
        g_autofree char *group = g_strdup_printf(RUN_PREFIX "%u", i + 1);
        pm_key_file_put_group(text, group);
        pm_key_file_put_string(text, "Id", record->id);
        pm_key_file_put_string(text, "Player", record->player);
        pm_key_file_put_integer(text, "Ticks", record->ticks);
        pm_key_file_put_integer(text, "Date", CLAMP(record->date, 0, LAST_DATE));
        pm_key_file_put_boolean(text, "Assisted", record->assisted);
        pm_key_file_put_string(text, "Maze", record->maze);
        if (*record->replay && is_best_of_its_maze(table, i))
            pm_key_file_put_string(text, "Replay", record->replay);
    }
    return g_string_free_to_bytes(text);
}
