#include "store/records-file.h"

#include "formats/key-file.h"

#define GROUP PM_TABLE_GROUP
enum { VERSION = 1 };
/* The end of 9998: a date in every time zone. */
#define LAST_DATE G_GINT64_CONSTANT(253370764799)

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
           pm_key_file_get_optional(keys, "Id", &record->id, error) &&
           pm_key_file_get_optional(keys, "Player", &record->player, error) &&
           pm_key_file_get_optional(keys, "Maze", &record->maze, error) &&
           pm_key_file_get_optional(keys, "Replay", &record->replay, error) &&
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

/* A run's own keys go with it when it changes places. */
static void keep_unknown_keys(PmKeyFile *keys, PmTable *table, const GPtrArray *runs)
{
    table->unknown_keys = pm_key_file_take_rest(keys);
    for (guint i = 0; table->unknown_keys && i < runs->len; i++) {
        g_autofree char *group = g_strdup_printf("Run %u", i + 1);
        g_autofree char *lines = pm_key_file_cut_group(table->unknown_keys, group);
        if (runs->pdata[i])
            ((PmRecord *)runs->pdata[i])->unknown_keys = g_steal_pointer(&lines);
    }
    if (table->unknown_keys) {
        g_autofree char *rest = table->unknown_keys;
        table->unknown_keys = g_strconcat(g_strchomp(rest), "\n", NULL);
    }
}

gboolean pm_table_parse(PmTable *table, GBytes *bytes, GError **error)
{
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(bytes, GROUP, VERSION, error);
    if (!keys || !pm_key_file_get_optional(keys, "Title", &table->title, error))
        return FALSE;
    /* By their numbers, among the first ten of which there may be gaps. */
    g_autoptr(GPtrArray) runs = g_ptr_array_new();
    for (guint i = 0; i < PM_MOST_RECORDS || pm_key_file_enter_numbered(keys, "Run", i); i++) {
        g_ptr_array_add(runs, NULL);
        if (!pm_key_file_enter_numbered(keys, "Run", i))
            continue;
        PmRecord *record = g_new(PmRecord, 1);
        *record = (PmRecord){.id = g_strdup(""),
                             .player = g_strdup(""),
                             .maze = g_strdup(""),
                             .replay = g_strdup("")};
        runs->pdata[i] = record;
        g_ptr_array_add(table->records, record);
        if (!read_record(keys, record, error))
            return FALSE;
    }
    keep_unknown_keys(keys, table, runs);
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
    pm_key_file_begin(text, GROUP, VERSION, table->unknown_keys);
    pm_key_file_put_string(text, "Title", table->title);
    pm_key_file_end(text, GROUP, table->unknown_keys);
    for (guint i = 0; i < table->records->len; i++) {
        const PmRecord *record = table->records->pdata[i];
        pm_key_file_put_numbered(text, "Run", i);
        pm_key_file_put_string(text, "Id", record->id);
        pm_key_file_put_string(text, "Player", record->player);
        pm_key_file_put_integer(text, "Ticks", record->ticks);
        pm_key_file_put_integer(text, "Date", CLAMP(record->date, 0, LAST_DATE));
        pm_key_file_put_boolean(text, "Assisted", record->assisted);
        pm_key_file_put_string(text, "Maze", record->maze);
        if (*record->replay && is_best_of_its_maze(table, i))
            pm_key_file_put_string(text, "Replay", record->replay);
        if (record->unknown_keys)
            g_string_append(text, record->unknown_keys);
    }
    return pm_key_file_finish(text);
}
