#include "session/play/filing.h"

#include "game/fingerprint.h"

struct PmFiling {
    char *folder, *table, *title;
    gboolean random;
    PmMaze *maze;     /* until its fingerprint is taken */
    PmRecord *record; /* as it is stored */
    gboolean recorded;
    guint rank;
    char *credited; /* who has the stars, or NULL */
    PmScore before; /* what they had without this run */
    char *notice;
};

PmFiling *pm_filing_new(const PmRun *run, const char *folder, const char *random_table,
                        const char *title)
{
    PmRecord record = {.id = g_uuid_string_random(),
                       .ticks = run->game->ticks,
                       .date = g_get_real_time() / G_USEC_PER_SEC,
                       .assisted = run->assisted,
                       .replay = pm_replay_print(run->replay)};
    PmFiling *filing = g_new(PmFiling, 1);
    *filing = (PmFiling){
        g_strdup(folder),     g_strdup(random_table),        g_strdup(random_table ? "" : title),
        random_table != NULL, pm_maze_copy(run->game->maze), g_memdup2(&record, sizeof record)};
    return filing;
}

void pm_filing_free(PmFiling *filing)
{
    g_free(filing->folder);
    g_free(filing->table);
    g_free(filing->title);
    g_clear_pointer(&filing->maze, pm_maze_free);
    pm_record_free(filing->record);
    g_free(filing->credited);
    g_free(filing->notice);
    g_free(filing);
}

/* Takes over `notice`, which may be NULL. */
static void add_notice(PmFiling *filing, char *notice)
{
    g_autofree char *added = notice;
    g_autofree char *before = g_steal_pointer(&filing->notice);
    filing->notice =
        before && added ? g_strjoin("\n\n", before, added, NULL) : g_strdup(added ? added : before);
}

char *pm_filing_take_notice(PmFiling *filing)
{
    return g_steal_pointer(&filing->notice);
}

static gboolean write_record(PmFiling *filing, const char *player, GError **error)
{
    PmRecord *record = filing->record;
    if (filing->recorded && g_str_equal(record->player, player))
        return TRUE;
    /* A run too slow to be kept under one name may be the best of another. */
    filing->recorded &= filing->rank > 0;
    if (filing->recorded &&
        !pm_records_set_player(filing->folder, filing->table, record->id, player, error))
        return FALSE;
    g_free(record->player);
    record->player = g_strdup(player);
    if (!filing->recorded)
        filing->recorded = pm_records_add(filing->folder, filing->table, filing->title, record,
                                          &filing->rank, error);
    return filing->recorded;
}

static gboolean write_stars(PmFiling *filing, const char *player, PmStars stars, GError **error)
{
    const char *maze = filing->record->maze;
    if (filing->credited && !pm_players_are_same(filing->credited, player)) {
        if (!pm_players_take_back(filing->folder, filing->credited, maze, filing->before, error))
            return FALSE;
        g_clear_pointer(&filing->credited, g_free);
    }
    add_notice(filing, pm_players_mend(filing->folder, player));
    if (!pm_players_credit(filing->folder, player, maze, (PmScore){stars, filing->record->ticks},
                           filing->credited ? NULL : &filing->before, error))
        return FALSE;
    if (!filing->credited)
        filing->credited = g_strdup(player);
    return TRUE;
}

gboolean pm_filing_write(PmFiling *filing, const char *player, PmStars stars, guint *rank,
                         GError **error)
{
    if (filing->maze) {
        filing->record->maze = pm_maze_fingerprint(filing->maze);
        filing->table = filing->table ? filing->table : g_strdup(filing->record->maze);
        g_clear_pointer(&filing->maze, pm_maze_free);
        add_notice(filing, pm_records_mend(filing->folder, filing->table));
    }
    if (!write_record(filing, player, error))
        return FALSE;
    *rank = filing->rank;
    return filing->random || write_stars(filing, player, stars, error);
}

const char *pm_filing_get_fingerprint(const PmFiling *filing)
{
    return filing->record->maze;
}
