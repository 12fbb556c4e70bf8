#include "session/play/result.h"

#include "base/error.h"
#include "maze/solution.h"
#include "session/jobs.h"
#include "session/play/filing.h"
#include "store/slip.h"

#include <glib/gi18n.h>

struct _PmResult {
    GObject parent_instance;
    PmResultFacts facts;
    PmFiling *filing; /* NULL for a race of two */
    char *player;
    char *replay, *code, *fingerprint; /* for a slip; the last comes with the first writing */
};

enum { CHANGED, STORED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmResult, pm_result, G_TYPE_OBJECT)

/* Each job holds the result, and so keeps it alive. */
typedef struct {
    PmResult *result;
    char *player;
    PmStars stars;
    guint rank;
    char *notice;
} Writing;

static void writing_free(void *data)
{
    Writing *writing = data;
    g_object_unref(writing->result);
    g_free(writing->player);
    g_free(writing->notice);
    g_free(writing);
}

static gboolean write_filing(void *data, PmProgress *progress, GError **error)
{
    Writing *writing = data;
    PmFiling *filing = writing->result->filing;
    gboolean done = pm_filing_write(filing, writing->player, writing->stars, &writing->rank, error);
    writing->notice = pm_filing_take_notice(filing);
    return done;
}

static void tell_notice(PmResult *self, const char *notice)
{
    g_autoptr(GError) damage = g_error_new_literal(PM_ERROR, PM_ERROR_INVALID, notice);
    g_signal_emit(self, signals[FAILED], 0, _("A Damaged File Was Set Aside"), damage);
}

static void written(void *owner, void *data, const GError *error)
{
    PmResult *self = owner;
    if (!self->fingerprint)
        self->fingerprint = g_strdup(pm_filing_get_fingerprint(self->filing));
    self->facts.has_slip = TRUE;
    gboolean known = error && g_strcmp0(self->facts.problem, error->message) == 0;
    g_free(self->facts.problem);
    self->facts.problem = error ? g_strdup(error->message) : NULL;
    const char *notice = ((Writing *)data)->notice;
    if (notice) {
        g_free(self->facts.notice);
        self->facts.notice = g_strdup(notice);
    }
    self->facts.stored |= !error;
    self->facts.rank = MAX(self->facts.rank, ((Writing *)data)->rank);
    g_signal_emit(self, signals[CHANGED], 0);
    if (notice)
        tell_notice(self, notice);
    if (!error)
        g_signal_emit(self, signals[STORED], 0);
    else if (!known)
        g_signal_emit(self, signals[FAILED], 0, _("Could Not Store the Record"), error);
}

static void store(PmResult *self)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .uncancellable = TRUE,
                                   .work = write_filing,
                                   .done = written,
                                   .free_data = writing_free};
    Writing writing = {g_object_ref(self), g_strdup(self->player), self->facts.stars};
    pm_job_start(&kind, self, g_memdup2(&writing, sizeof writing), NULL);
}

typedef struct {
    PmResult *result;
    PmMaze *maze;
    double length; /* of the best route; negative if none is found */
    gboolean is_estimate;
} Measuring;

static void measuring_free(void *data)
{
    Measuring *measuring = data;
    g_object_unref(measuring->result);
    pm_maze_free(measuring->maze);
    g_free(measuring);
}

static gboolean measure(void *data, PmProgress *progress, GError **error)
{
    Measuring *measuring = data;
    g_autoptr(PmSolution) best = pm_solution_find(measuring->maze, NULL, PM_AIM_GOAL, progress);
    measuring->length = best ? best->length : -1;
    measuring->is_estimate = best && best->is_estimate;
    return pm_progress_check(progress, error);
}

static void measured(void *owner, void *data, const GError *error)
{
    PmResult *self = owner;
    const Measuring *measuring = data;
    PmResultFacts *facts = &self->facts;
    if (error || measuring->length < 0)
        return;
    facts->best_distance = measuring->length;
    facts->best_is_estimate = measuring->is_estimate;
    facts->par = pm_par_ticks(measuring->maze, measuring->length);
    if (pm_beats_par(facts->ticks, facts->assisted, facts->par)) {
        facts->stars |= PM_STAR_TIME;
        store(self);
    }
    g_signal_emit(self, signals[CHANGED], 0);
}

static void pm_result_finalize(GObject *object)
{
    PmResult *self = PM_RESULT(object);
    g_free(self->facts.title);
    g_free(self->facts.problem);
    g_free(self->facts.notice);
    g_clear_pointer(&self->filing, pm_filing_free);
    g_free(self->player);
    g_free(self->replay);
    g_free(self->code);
    g_free(self->fingerprint);
    G_OBJECT_CLASS(pm_result_parent_class)->finalize(object);
}

static void pm_result_class_init(PmResultClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_result_finalize;
    signals[CHANGED] = g_signal_new("changed", PM_TYPE_RESULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[STORED] = g_signal_new("stored", PM_TYPE_RESULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", PM_TYPE_RESULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void pm_result_init(PmResult *self)
{
}

/* A run is won a radius before the goal. */
static double way_left(const PmGame *game)
{
    double least = game->maze->token_radius;
    for (guint i = 0; i < game->maze->goals->len; i++)
        least = fmin(least, pm_distance(game->position, pm_maze_goal(game->maze, i)));
    return least;
}

PmResult *pm_result_new(const PmRun *run, const char *folder, const char *random_table,
                        const char *title, const char *player)
{
    static const PmJobKind kind = {.work = measure, .done = measured, .free_data = measuring_free};
    const PmGame *game = run->game;
    g_return_val_if_fail(game->won, NULL);

    PmResult *self = g_object_new(PM_TYPE_RESULT, NULL);
    self->facts = (PmResultFacts){g_strdup(title),
                                  game->ticks,
                                  random_table != NULL,
                                  .assisted = run->assisted,
                                  .gems = game->gems,
                                  .all_gems = pm_maze_count_gems(game->maze),
                                  .stars = pm_stars_of_run(run, 0),
                                  .distance = game->distance + way_left(game)};
    self->filing = pm_filing_new(run, folder, random_table, title);
    self->replay = pm_replay_print(run->replay);
    self->code = g_strdup(game->maze->code ? game->maze->code : "");
    pm_result_set_player(self, player);
    Measuring measuring = {g_object_ref(self), pm_maze_copy(game->maze)};
    pm_job_start(&kind, self, g_memdup2(&measuring, sizeof measuring), NULL);
    return self;
}

PmResult *pm_result_new_for_two(guint winners, guint ticks, const char *title, gboolean random)
{
    PmResult *self = g_object_new(PM_TYPE_RESULT, NULL);
    self->facts = (PmResultFacts){g_strdup(title), ticks, random, winners};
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
    if (self->filing)
        store(self);
}

const char *pm_result_get_player(PmResult *self)
{
    return self->player;
}

GBytes *pm_result_print_slip(PmResult *self)
{
    const PmResultFacts *facts = &self->facts;
    g_return_val_if_fail(facts->has_slip, NULL);

    return pm_slip_print(&(PmSlip){self->player, facts->title, self->fingerprint, self->code,
                                   facts->ticks, facts->assisted, self->replay});
}
