#include "session/edit/judge.h"

#include "maze/cells.h"
#include "maze/route.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

struct _PmJudge {
    GObject parent_instance;
    PmDocument *document;
    PmFinding finding;
    PmJob *judging, *measuring;
    gboolean active, wants_solution, outdated;
};

/* What a job works on. */
typedef struct {
    PmMaze *maze;
    gboolean wants_solution;
    PmFinding finding;
} Look;

enum { PROP_ACTIVE = 1, PROP_SOLUTION };
static guint changed_signal;

G_DEFINE_FINAL_TYPE(PmJudge, pm_judge, G_TYPE_OBJECT)

static void finding_clear(PmFinding *finding)
{
    g_clear_pointer(&finding->verdict, pm_verdict_free);
    g_clear_pointer(&finding->solution, pm_solution_unref);
    g_free(finding->sentence);
    g_free(finding->notes);
    *finding = (PmFinding){0};
}

static void look_free(void *data)
{
    Look *look = data;
    g_clear_pointer(&look->maze, pm_maze_free);
    finding_clear(&look->finding);
    g_free(look);
}

static gboolean measure(void *data, PmProgress *progress, GError **error)
{
    Look *look = data;
    PmFinding *finding = &look->finding;
    finding->has_cells =
        pm_cells_count(look->maze, &finding->dead_ends, &finding->junctions, progress);
    if (look->wants_solution)
        finding->solution = pm_solution_find(look->maze, NULL, PM_AIM_GOAL, progress);
    finding->is_rated = finding->solution && pm_rate_solution(look->maze, finding->solution,
                                                              &finding->rating, NULL, progress);
    return TRUE;
}

static void measured(void *owner, void *data, const GError *error)
{
    PmJudge *self = owner;
    Look *look = data;
    g_clear_pointer(&self->finding.solution, pm_solution_unref);
    self->finding.solution = g_steal_pointer(&look->finding.solution);
    self->finding.has_cells = look->finding.has_cells && !error;
    self->finding.dead_ends = look->finding.dead_ends;
    self->finding.junctions = look->finding.junctions;
    self->finding.is_rated = look->finding.is_rated;
    self->finding.rating = look->finding.rating;
    g_signal_emit(self, changed_signal, 0);
}

static void start_measuring(PmJudge *self, PmMaze *maze)
{
    static const PmJobKind quietly = {.work = measure, .done = measured, .free_data = look_free};
    static const PmJobKind asked_for = {N_("Finding the route…"), .work = measure, .done = measured,
                                        .free_data = look_free};
    Look look = {maze, pm_verdict_is_solvable(self->finding.verdict) &&
                           (self->wants_solution || maze->walls->len <= PM_LARGE_MAZE_WALLS)};
    pm_job_start(self->wants_solution ? &asked_for : &quietly, self, g_memdup2(&look, sizeof look),
                 &self->measuring);
}

static gboolean judge(void *data, PmProgress *progress, GError **error)
{
    Look *look = data;
    look->finding.verdict = pm_verdict_new(look->maze, progress);
    return TRUE;
}

static void catch_up(PmJudge *self);

static void judged(void *owner, void *data, const GError *error)
{
    PmJudge *self = owner;
    Look *look = data;
    PmFinding old = self->finding;
    PmVerdict *verdict = g_steal_pointer(&look->finding.verdict);
    if (!verdict)
        return;
    self->finding.verdict = verdict;
    self->finding.player_width = 2 * look->maze->token_radius;
    self->finding.sentence = pm_verdict_summarize(verdict, look->maze);
    self->finding.notes = pm_verdict_describe_notes(verdict, look->maze);
    /* The old solution stays until the new one is there, or it would flicker during a drag. */
    self->finding.solution =
        pm_verdict_is_solvable(verdict) ? g_steal_pointer(&old.solution) : NULL;
    self->finding.is_rated = old.is_rated && self->finding.solution;
    finding_clear(&old);
    g_signal_emit(self, changed_signal, 0);
    if (self->outdated)
        catch_up(self);
    else
        start_measuring(self, g_steal_pointer(&look->maze));
}

/* A verdict under way is left to finish, or a long drag in a large maze would never get one. */
static void catch_up(PmJudge *self)
{
    static const PmJobKind kind = {.work = judge, .done = judged, .free_data = look_free};
    if (!self->outdated || self->judging || !self->active)
        return;
    self->outdated = FALSE;
    pm_job_drop(&self->measuring);
    Look look = {pm_maze_copy(pm_document_get_maze(self->document))};
    pm_job_start(&kind, self, g_memdup2(&look, sizeof look), &self->judging);
}

static void look_again(PmJudge *self)
{
    self->outdated = TRUE;
    catch_up(self);
}

static void maze_replaced(PmJudge *self)
{
    pm_job_drop(&self->judging);
    pm_job_drop(&self->measuring);
    finding_clear(&self->finding);
    g_signal_emit(self, changed_signal, 0);
    look_again(self);
}

static void pm_judge_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmJudge *self = PM_JUDGE(object);
    g_value_set_boolean(value, id == PROP_ACTIVE ? self->active : self->wants_solution);
}

static void pm_judge_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PmJudge *self = PM_JUDGE(object);
    if (id == PROP_ACTIVE) {
        self->active = g_value_get_boolean(value);
        catch_up(self);
    } else {
        self->wants_solution = g_value_get_boolean(value);
        look_again(self);
    }
}

static void pm_judge_finalize(GObject *object)
{
    g_clear_object(&PM_JUDGE(object)->document);
    finding_clear(&PM_JUDGE(object)->finding);
    G_OBJECT_CLASS(pm_judge_parent_class)->finalize(object);
}

static void pm_judge_class_init(PmJudgeClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pm_judge_get_property;
    object_class->set_property = pm_judge_set_property;
    object_class->finalize = pm_judge_finalize;
    g_object_class_install_property(object_class, PROP_ACTIVE,
                                    g_param_spec_boolean("active", NULL, NULL, FALSE, flags));
    g_object_class_install_property(object_class, PROP_SOLUTION,
                                    g_param_spec_boolean("solution", NULL, NULL, FALSE, flags));
    changed_signal = g_signal_new("changed", PM_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void pm_judge_init(PmJudge *self)
{
    self->outdated = TRUE;
}

PmJudge *pm_judge_new(PmDocument *document)
{
    PmJudge *self = g_object_new(PM_TYPE_JUDGE, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(maze_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(look_again), self, G_CONNECT_SWAPPED);
    return self;
}

const PmFinding *pm_judge_get_finding(PmJudge *self)
{
    return &self->finding;
}
