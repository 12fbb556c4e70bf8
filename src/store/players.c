#include "store/players.h"

#include "formats/file.h"
#include "maze/solution.h"
#include "store/lock.h"
#include "store/mending.h"
#include "store/player-file.h"
#include "store/records.h"

#define SUFFIX ".player"
#define NOBODY "nobody" SUFFIX

gboolean pm_players_are_same(const char *first, const char *second)
{
    g_autofree char *a = pm_name_fold(first);
    g_autofree char *b = pm_name_fold(second);
    return g_str_equal(a, b);
}

static char *players_folder(const char *folder)
{
    return g_build_filename(folder, "players", NULL);
}

/* By a checksum, so that a name never reaches a file's name. */
static GFile *file_of(const char *folder, const char *player)
{
    g_autofree char *players = players_folder(folder);
    g_autofree char *folded = pm_name_fold(player);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
    g_autofree char *name = *folded ? g_strdup_printf("%.32s" SUFFIX, sum) : g_strdup(NOBODY);
    return g_file_new_build_filename(players, name, NULL);
}

static PmPlayerFile *read_file(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    PmPlayerFile *player = bytes ? pm_player_file_parse(bytes, error) : NULL;
    if (bytes && !player)
        pm_file_prefix_error(error, file);
    return player;
}

static gboolean is_player(GBytes *bytes, GError **error)
{
    g_autoptr(PmPlayerFile) player = pm_player_file_parse(bytes, error);
    return player != NULL;
}

char *pm_players_mend(const char *folder, const char *player)
{
    g_autoptr(GFile) file = file_of(folder, player);
    return pm_file_mend(folder, file, PM_PLAYER_GROUP, is_player);
}

/* The files of the named players (GFile). */
static GPtrArray *list_files(const char *folder)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *players = players_folder(folder);
    g_autoptr(GDir) dir = g_dir_open(players, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (name[0] != '.' && g_str_has_suffix(name, SUFFIX) && !g_str_equal(name, NOBODY))
            g_ptr_array_add(files, g_file_new_build_filename(players, name, NULL));
    return files;
}

/* A player without a file has won nothing, unless they are the first to have a name. */
static PmPlayerFile *load(const char *folder, const char *name, GError **error)
{
    g_autoptr(GFile) file = file_of(folder, name);
    if (g_file_query_exists(file, NULL))
        return read_file(file, error);
    g_autoptr(GPtrArray) others = list_files(folder);
    g_autoptr(GFile) nobodys = file_of(folder, "");
    PmPlayerFile *player = pm_player_file_new(name);
    player->heir = others->len == 0;
    g_autoptr(PmPlayerFile) nobody = player->heir ? read_file(nobodys, NULL) : NULL;
    if (nobody) {
        g_hash_table_unref(player->scores);
        player->scores = g_hash_table_ref(nobody->scores);
    }
    return player;
}

static gboolean save(const char *folder, const char *name, const PmPlayerFile *player,
                     GError **error)
{
    g_autofree char *players = players_folder(folder);
    g_autoptr(GFile) file = file_of(folder, name);
    g_autoptr(GBytes) bytes = pm_player_file_print(player);
    return pm_folder_make(players, error) && pm_file_write(file, bytes, NULL, error);
}

static PmScore add_scores(PmScore old, PmScore run)
{
    return (PmScore){old.stars | run.stars, old.ticks ? MIN(old.ticks, run.ticks) : run.ticks};
}

gboolean pm_players_credit(const char *folder, const char *player, const char *fingerprint,
                           PmScore run, PmScore *before, GError **error)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    g_autoptr(PmPlayerFile) file = lock ? load(folder, player, error) : NULL;
    if (!file)
        return FALSE;
    PmScore old = pm_player_file_get(file, fingerprint);
    if (before)
        *before = old;
    run.ticks = MAX(run.ticks, 1);
    pm_player_file_set(file, fingerprint, add_scores(old, run));
    return save(folder, player, file, error);
}

gboolean pm_players_take_back(const char *folder, const char *player, const char *fingerprint,
                              PmScore before, GError **error)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    g_autoptr(PmPlayerFile) file = lock ? load(folder, player, error) : NULL;
    if (!file)
        return FALSE;
    pm_player_file_set(file, fingerprint, before);
    return save(folder, player, file, error);
}

gboolean pm_players_add(const char *folder, const char *player, GError **error)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    g_autoptr(PmPlayerFile) file = lock ? load(folder, player, error) : NULL;
    return file && save(folder, player, file, error);
}

gboolean pm_players_remove_unused(const char *folder, const char *player, GError **error)
{
    g_autoptr(PmLock) lock = pm_lock_take(folder, error);
    g_autoptr(PmPlayerFile) known = lock ? load(folder, player, error) : NULL;
    g_autoptr(GFile) file = file_of(folder, player);
    if (!known)
        return FALSE;
    return g_hash_table_size(known->scores) > 0 || !g_file_query_exists(file, NULL) ||
           g_file_delete(file, NULL, error);
}

static void clear_player(void *player)
{
    g_free(((PmPlayer *)player)->name);
}

/* `places` has the place in `players`, from 1, of each folded name. */
static void note_player(GArray *players, GHashTable *places, const char *name, gboolean has_won)
{
    g_autofree char *folded = pm_name_fold(name);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, folded));
    if (place) {
        g_array_index(players, PmPlayer, place - 1).has_won |= has_won;
    } else if (*folded) {
        g_array_append_vals(players, &(PmPlayer){g_strdup(name), has_won}, 1);
        g_hash_table_insert(places, g_steal_pointer(&folded), GUINT_TO_POINTER(players->len));
    }
}

static int by_name(const void *first, const void *second)
{
    g_autofree char *a = pm_name_fold(((const PmPlayer *)first)->name);
    g_autofree char *b = pm_name_fold(((const PmPlayer *)second)->name);
    return g_utf8_collate(a, b);
}

GArray *pm_players_list(const char *folder, const GPtrArray *tables)
{
    GArray *players = g_array_new(FALSE, FALSE, sizeof(PmPlayer));
    g_array_set_clear_func(players, clear_player);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) files = list_files(folder);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(PmPlayerFile) file = read_file(files->pdata[i], NULL);
        if (file)
            note_player(players, places, file->name, g_hash_table_size(file->scores) > 0);
    }
    for (guint i = 0; i < tables->len; i++) {
        const GPtrArray *records = ((const PmTable *)tables->pdata[i])->records;
        for (guint place = 0; place < records->len; place++)
            note_player(players, places, ((const PmRecord *)records->pdata[place])->player, TRUE);
    }
    g_array_sort(players, by_name);
    return players;
}

/* The player's best run in a table; with `unassisted`, the best without help. Or NULL. */
static const PmRecord *best_run(const PmTable *table, const PmPlayerFile *player,
                                gboolean unassisted)
{
    for (guint i = 0; i < table->records->len; i++) {
        const PmRecord *record = table->records->pdata[i];
        gboolean own =
            pm_players_are_same(record->player, player->name) || (player->heir && !*record->player);
        if (own && !(unassisted && record->assisted))
            return record;
    }
    return NULL;
}

/* A record doesn't say which gems were taken, so it earns that star only where there are none. */
static PmScore score_of_records(const PmMaze *maze, const PmTable *table,
                                const PmPlayerFile *player, PmProgress *progress)
{
    PmScore score = {PM_STAR_FINISH | (pm_maze_count_gems(maze) ? 0 : PM_STAR_GEMS),
                     best_run(table, player, FALSE)->ticks};
    const PmRecord *unassisted = best_run(table, player, TRUE);
    g_autoptr(PmSolution) best =
        unassisted ? pm_solution_find(maze, NULL, PM_AIM_GOAL, progress) : NULL;
    if (best && unassisted->ticks <= pm_par_ticks(maze, best->length))
        score.stars |= PM_STAR_TIME;
    return score;
}

static PmMaze *load_entry(PmLibrary *library, const PmEntry *entry)
{
    return entry->has_draft ? pm_library_load_draft(library, entry->id, NULL, NULL, NULL, NULL)
                            : pm_library_load(library, entry->id, NULL, NULL, NULL);
}

GHashTable *pm_players_load_scores(PmLibrary *library, const char *player, const GPtrArray *entries,
                                   const GPtrArray *tables, PmProgress *progress, GError **error)
{
    const char *folder = pm_library_get_folder(library);
    g_autoptr(PmPlayerFile) file = load(folder, player, error);
    if (!file)
        return NULL;
    g_autoptr(GFile) stored = file_of(folder, player);
    gboolean is_stored = g_file_query_exists(stored, NULL);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tables->len; i++)
        g_hash_table_insert(by_key, ((PmTable *)tables->pdata[i])->key, tables->pdata[i]);
    for (guint i = 0; i < entries->len; i++) {
        const PmEntry *entry = entries->pdata[i];
        const PmTable *table =
            entry->fingerprint ? g_hash_table_lookup(by_key, entry->fingerprint) : NULL;
        const PmRecord *best = table ? best_run(table, file, FALSE) : NULL;
        PmScore known = best ? pm_player_file_get(file, table->key) : (PmScore){0, 0};
        g_autoptr(PmMaze) maze =
            best && (!known.ticks || best->ticks < known.ticks) ? load_entry(library, entry) : NULL;
        if (!maze)
            continue;
        PmScore score = score_of_records(maze, table, file, progress);
        if (!pm_progress_check(progress, error))
            return NULL;
        pm_player_file_set(file, table->key, add_scores(known, score));
        /* Where this fails, the record is counted again next time. A name that is still being
         * typed must not become the heir. */
        if (!file->heir || is_stored)
            pm_players_credit(folder, player, table->key, score, NULL, NULL);
    }
    return g_hash_table_ref(file->scores);
}
