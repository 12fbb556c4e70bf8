/* What happens at the goal: the record is stored at once, and the card fills in as results come. */
#include "app/common/widgets.h"
#include "app/play/play-view-private.h"
#include "app/play/route-job.h"
#include "game/fingerprint.h"
#include "maze/route.h"
#include "store/records.h"

#include <glib/gi18n.h>

typedef struct {
    guint run;
    char *folder, *table, *title;
    PmMaze *maze; /* NULL when only the name changes */
    PmRecord *record;
    guint rank;
} Filing;

static Filing *filing_new(PmPlayView *self, const char *table, const char *id)
{
    Filing *filing = g_new0(Filing, 1);
    filing->run = self->runs;
    filing->folder = g_strdup(pm_library_get_folder(pm_document_get_library(self->document)));
    filing->table = g_strdup(table);
    filing->record = g_new0(PmRecord, 1);
    filing->record->id = g_strdup(id);
    filing->record->player = g_strstrip(g_settings_get_string(pm_settings(), "player-name"));
    return filing;
}

static void filing_free(void *data)
{
    Filing *filing = data;
    g_free(filing->folder);
    g_free(filing->table);
    g_free(filing->title);
    g_clear_pointer(&filing->maze, pm_maze_free);
    pm_record_free(filing->record);
    g_free(filing);
}

static gboolean store_name(void *data, PmProgress *progress, GError **error)
{
    Filing *filing = data;
    return pm_records_set_player(filing->folder, filing->table, filing->record->id,
                                 filing->record->player, error);
}

static void name_stored(void *owner, void *data, const GError *error)
{
    PmPlayView *self = owner;
    if (!error)
        return;
    if (((Filing *)data)->run == self->runs)
        pm_finish_card_set_problem(self->finish, error->message);
    else
        pm_report(self, _("Could Not Store the Name"), error);
}

void pm_play_view_name_record(PmPlayView *self)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = store_name,
                                   .done = name_stored,
                                   .free_data = filing_free};
    if (self->record_id)
        pm_job_start(&kind, self, filing_new(self, self->table, self->record_id), NULL);
}

static gboolean store_record(void *data, PmProgress *progress, GError **error)
{
    Filing *filing = data;
    filing->record->maze = pm_maze_fingerprint(filing->maze);
    if (!filing->table)
        filing->table = g_strdup(filing->record->maze);
    return pm_records_add(filing->folder, filing->table, filing->title, filing->record,
                          &filing->rank, error);
}

static void record_stored(void *owner, void *data, const GError *error)
{
    PmPlayView *self = owner;
    Filing *filing = data;
    if (filing->run != self->runs) {
        pm_report(self, _("Could Not Store the Record"), error);
    } else if (error) {
        pm_finish_card_set_problem(self->finish, error->message);
    } else {
        pm_finish_card_set_rank(self->finish, filing->rank);
        self->table = g_steal_pointer(&filing->table);
        self->record_id = g_steal_pointer(&filing->record->id);
        /* The name may have been typed meanwhile. */
        pm_play_view_name_record(self);
    }
}

static void best_found(void *owner, void *data, const GError *error)
{
    PmPlayView *self = owner;
    const PmRouteJob *job = data;
    const PmGame *game = self->run->game;
    if (job->route)
        /* A route ends on the goal, but a run is won a radius before it. */
        pm_finish_card_set_distance(self->finish, game->distance,
                                    pm_route_length(job->route) - game->maze->token_radius);
}

void pm_play_view_finish(PmPlayView *self)
{
    static const PmJobKind storing = {.in_order = TRUE,
                                      .uncancellable = TRUE,
                                      .work = store_record,
                                      .done = record_stored,
                                      .free_data = filing_free};
    static const PmJobKind routing = {
        .work = pm_route_job_work, .done = best_found, .free_data = pm_route_job_free};
    const PmGame *game = self->run->game;
    const char *title = pm_document_get_title(self->document);
    g_autofree char *id = g_uuid_string_random();
    Filing *filing = filing_new(self, pm_play_view_get_random_table(self), id);
    filing->title = g_strdup(self->random ? "" : title);
    filing->maze = pm_maze_copy(game->maze);
    filing->record->ticks = game->ticks;
    filing->record->date = g_get_real_time() / G_USEC_PER_SEC;
    filing->record->assisted = self->run->assisted;
    filing->record->replay = pm_replay_print(self->run->replay);
    pm_job_start(&storing, self, filing, NULL);
    pm_job_start(&routing, self, pm_route_job_new(game->maze, game->home), &self->finding_best);
    g_clear_pointer(&self->hint, g_array_unref);
    pm_finish_card_show(self->finish, title, self->run, self->random);
}

void pm_play_view_clear_finish(PmPlayView *self)
{
    pm_job_drop(&self->finding_best);
    g_clear_pointer(&self->table, g_free);
    g_clear_pointer(&self->record_id, g_free);
}
