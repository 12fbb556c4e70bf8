#include "session/play/result.h"

#include "game/fingerprint.h"
#include "session/jobs.h"
#include "session/play/route-job.h"
#include "store/records.h"

#include <glib/gi18n.h>

struct _PmResult {
    GObject parent_instance;
    PmResultFacts facts;
    char *folder, *table, *id, *player;
    PmJob *finding_best;
};

enum { CHANGED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmResult, pm_result, G_TYPE_OBJECT)

typedef struct {
    PmResult *result; /* keeps it alive, so that a failure is heard */
    char *folder, *table, *title;
    PmMaze *maze; /* NULL when only the name changes */
    PmRecord *record;
    guint rank;
} Filing;

static Filing *filing_new(PmResult *self)
{
    Filing *filing = g_new(Filing, 1);
    *filing = (Filing){g_object_ref(self), g_strdup(self->folder), g_strdup(self->table),
                       .record = g_new0(PmRecord, 1)};
    filing->record->id = g_strdup(self->id);
    filing->record->player = g_strdup(self->player);
    return filing;
}

static void filing_free(void *data)
{
    Filing *filing = data;
    g_object_unref(filing->result);
    g_free(filing->folder);
    g_free(filing->table);
    g_free(filing->title);
    g_clear_pointer(&filing->maze, pm_maze_free);
    pm_record_free(filing->record);
    g_free(filing);
}

static void fail(PmResult *self, const char *heading, const GError *error)
{
    g_free(self->facts.problem);
    self->facts.problem = g_strdup(error->message);
    g_signal_emit(self, signals[CHANGED], 0);
    g_signal_emit(self, signals[FAILED], 0, heading, error);
}

static gboolean write_name(void *data, PmProgress *progress, GError **error)
{
    Filing *filing = data;
    return pm_records_set_player(filing->folder, filing->table, filing->record->id,
                                 filing->record->player, error);
}

static void name_written(void *owner, void *data, const GError *error)
{
    if (error)
        fail(owner, _("Could Not Store the Name"), error);
}

static void store_name(PmResult *self)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = write_name,
                                   .done = name_written,
                                   .free_data = filing_free};
    pm_job_start(&kind, self, filing_new(self), NULL);
}

static gboolean write_record(void *data, PmProgress *progress, GError **error)
{
    Filing *filing = data;
    filing->record->maze = pm_maze_fingerprint(filing->maze);
    if (!filing->table)
        filing->table = g_strdup(filing->record->maze);
    return pm_records_add(filing->folder, filing->table, filing->title, filing->record,
                          &filing->rank, error);
}

static void record_written(void *owner, void *data, const GError *error)
{
    PmResult *self = owner;
    Filing *filing = data;
    if (error) {
        fail(self, _("Could Not Store the Record"), error);
        return;
    }
    g_free(self->table);
    self->table = g_steal_pointer(&filing->table);
    self->facts.stored = TRUE;
    self->facts.rank = filing->rank;
    if (!g_str_equal(self->player, filing->record->player))
        store_name(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void store_record(PmResult *self, const PmRun *run)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = write_record,
                                   .done = record_written,
                                   .free_data = filing_free};
    Filing *filing = filing_new(self);
    filing->title = g_strdup(self->facts.random ? "" : self->facts.title);
    filing->maze = pm_maze_copy(run->game->maze);
    filing->record->ticks = run->game->ticks;
    filing->record->date = g_get_real_time() / G_USEC_PER_SEC;
    filing->record->assisted = run->assisted;
    filing->record->replay = pm_replay_print(run->replay);
    pm_job_start(&kind, self, filing, NULL);
}

static void best_found(void *owner, void *data, const GError *error)
{
    PmResult *self = owner;
    const PmRouteJob *job = data;
    if (!job->solution)
        return;
    /* A route ends on the goal, but a run is won a radius before it. */
    self->facts.best_distance = job->solution->length - job->maze->token_radius;
    g_signal_emit(self, signals[CHANGED], 0);
}

static void pm_result_finalize(GObject *object)
{
    PmResult *self = PM_RESULT(object);
    g_free(self->facts.title);
    g_free(self->facts.problem);
    g_free(self->folder);
    g_free(self->table);
    g_free(self->id);
    g_free(self->player);
    G_OBJECT_CLASS(pm_result_parent_class)->finalize(object);
}

static void pm_result_class_init(PmResultClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_result_finalize;
    signals[CHANGED] = g_signal_new("changed", PM_TYPE_RESULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", PM_TYPE_RESULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void pm_result_init(PmResult *self)
{
    self->id = g_uuid_string_random();
}

PmResult *pm_result_new(const PmRun *run, const char *folder, const char *random_table,
                        const char *title, const char *player)
{
    static const PmJobKind routing = {
        .work = pm_route_job_work, .done = best_found, .free_data = pm_route_job_free};
    const PmGame *game = run->game;
    g_return_val_if_fail(game->won, NULL);

    PmResult *self = g_object_new(PM_TYPE_RESULT, NULL);
    self->facts = (PmResultFacts){g_strdup(title), game->ticks, run->assisted, random_table != NULL,
                                  game->distance};
    self->folder = g_strdup(folder);
    self->table = g_strdup(random_table);
    pm_result_set_player(self, player);
    store_record(self, run);
    pm_job_start(&routing, self, pm_route_job_new(game->maze, (PmStanding){game->home}),
                 &self->finding_best);
    return self;
}

const PmResultFacts *pm_result_get_facts(PmResult *self)
{
    return &self->facts;
}

void pm_result_set_player(PmResult *self, const char *player)
{
    g_free(self->player);
    self->player = g_strstrip(g_strdup(player));
    if (self->facts.stored)
        store_name(self);
}

void pm_result_dismiss(PmResult *self)
{
    pm_job_drop(&self->finding_best);
}
