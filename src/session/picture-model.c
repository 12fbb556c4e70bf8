#include "session/picture-model.h"

#include "maze/route.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

/* How long a key or a slider must rest before the picture is read. */
enum { REST_MS = 200 };

struct _PmPictureModel {
    GObject parent_instance;
    PmPictureReading reading;
    PmSolution *route;
    PmChoices choices;
    PmPictureHandles handles;
    PmPictureHandle wanted;
    gboolean outdated;
    guint rest;
    PmJob *reading_job, *route_job;
};

enum { READ, CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmPictureModel, pm_picture_model, G_TYPE_OBJECT)

static void changed(PmPictureModel *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

typedef struct {
    PmMaze *maze;
    PmWarp warp;
    PmSolution *route;
} Routing;

static void routing_free(void *data)
{
    Routing *routing = data;
    pm_maze_free(routing->maze);
    g_clear_pointer(&routing->route, pm_solution_unref);
    g_free(routing);
}

static gboolean find_route(void *data, PmProgress *progress, GError **error)
{
    Routing *routing = data;
    routing->route = pm_route_in_picture(routing->maze, &routing->warp, progress);
    return TRUE;
}

static void route_found(void *owner, void *data, const GError *error)
{
    PmPictureModel *self = owner;
    self->route = g_steal_pointer(&((Routing *)data)->route);
    changed(self);
}

static void start_routing(PmPictureModel *self)
{
    static const PmJobKind kind = {
        .work = find_route, .done = route_found, .free_data = routing_free};
    const PmImport *import = self->reading.import;
    if (!self->reading.verdict || !pm_verdict_is_solvable(self->reading.verdict) ||
        (!import->blocks && import->maze->walls->len > PM_LARGE_MAZE_WALLS))
        return;
    Routing routing = {pm_maze_copy(import->maze), import->overlay.warp};
    pm_job_start(&kind, self, g_memdup2(&routing, sizeof routing), &self->route_job);
}

/* Ends go to where the reader put them, which may be clear of a wall that the user clicked on. */
static void follow_reading(PmPictureModel *self)
{
    const PmPictureReading *reading = &self->reading;
    const PmPictureChoices *chosen = &self->choices.picture;
    if (!reading->laid)
        return;
    PmPictureHandles *handles = &self->handles;
    *handles =
        (PmPictureHandles){pm_maze_bounds(reading->laid),
                           chosen->has_corners ? chosen->corners : reading->import->overlay.corners,
                           {chosen->has_start, chosen->has_goal},
                           {chosen->start, chosen->goal}};
    if (!reading->import->problem && reading->import->has_start) {
        handles->has_end[PM_HANDLE_START] = TRUE;
        handles->ends[PM_HANDLE_START] = reading->laid->start;
    }
    if (reading->goals->len > 0) {
        handles->has_end[PM_HANDLE_GOAL] = TRUE;
        handles->ends[PM_HANDLE_GOAL] = g_array_index(reading->goals, PmVec, 0);
    }
}

typedef struct {
    PmPictureReading reading;
    PmChoices choices;
} Request;

static void request_free(void *data)
{
    pm_picture_reading_clear(&((Request *)data)->reading);
    g_free(data);
}

static gboolean lay(void *data, PmProgress *progress, GError **error)
{
    return pm_picture_reading_lay(&((Request *)data)->reading, progress, error);
}

static gboolean read_again(void *data, PmProgress *progress, GError **error)
{
    Request *request = data;
    return pm_picture_reading_redo(&request->reading, &request->choices, progress, error);
}

static void read_now(PmPictureModel *self);

static void was_read(void *owner, void *data, const GError *error)
{
    g_autoptr(PmPictureModel) self = g_object_ref(owner); /* a listener may be done with it */
    Request *request = data;
    /* The job frees the old one. */
    PmPictureReading old = self->reading;
    self->reading = request->reading;
    request->reading = old;
    follow_reading(self);
    /* What was chosen during the first reading has had to wait for it. */
    if (!self->outdated)
        start_routing(self);
    else if (!self->rest)
        read_now(self);
    g_signal_emit(self, signals[READ], 0);
    changed(self);
}

static void read_now(PmPictureModel *self)
{
    static const PmJobKind kind = {.work = read_again, .done = was_read, .free_data = request_free};
    g_clear_handle_id(&self->rest, g_source_remove);
    if (!self->outdated || !self->reading.import)
        return;
    self->outdated = FALSE;
    Request request = {pm_picture_reading_copy_source(&self->reading), self->choices};
    pm_job_start(&kind, self, g_memdup2(&request, sizeof request), &self->reading_job);
}

static void rested(void *data)
{
    PmPictureModel *self = data;
    self->rest = 0;
    read_now(self);
}

static void outdate(PmPictureModel *self)
{
    self->outdated = TRUE;
    g_clear_handle_id(&self->rest, g_source_remove);
    g_clear_pointer(&self->route, pm_solution_unref);
    pm_job_drop(&self->route_job);
    if (self->reading.import)
        pm_job_drop(&self->reading_job);
}

static void read_after_rest(PmPictureModel *self)
{
    outdate(self);
    self->rest = g_timeout_add_once(REST_MS, rested, self);
    changed(self);
}

const PmPictureReading *pm_picture_model_get_reading(PmPictureModel *self)
{
    return &self->reading;
}

const PmSolution *pm_picture_model_get_route(PmPictureModel *self)
{
    return self->route;
}

gboolean pm_picture_model_is_busy(PmPictureModel *self)
{
    return self->outdated || self->reading_job;
}

double pm_picture_model_get_progress(PmPictureModel *self)
{
    return self->reading_job ? pm_job_get_fraction(self->reading_job) : 0;
}

const PmPictureHandles *pm_picture_model_get_handles(PmPictureModel *self)
{
    const PmImport *import = self->reading.import;
    return import && self->reading.laid && import->overlay.page == self->choices.page
               ? &self->handles
               : NULL;
}

static gboolean move(PmPictureModel *self, PmPictureHandle handle, PmVec place)
{
    PmPictureHandles *handles = &self->handles;
    PmPictureChoices *chosen = &self->choices.picture;
    if (!pm_picture_model_get_handles(self) || !pm_picture_handles_move(handles, handle, place))
        return FALSE;
    if (handle == PM_HANDLE_START) {
        chosen->has_start = TRUE;
        chosen->start = handles->ends[handle];
    } else if (handle == PM_HANDLE_GOAL) {
        chosen->has_goal = TRUE;
        chosen->goal = handles->ends[handle];
    } else {
        chosen->has_corners = TRUE;
        chosen->corners = handles->corners;
    }
    if (handle == self->wanted)
        self->wanted = PM_HANDLE_NONE;
    return TRUE;
}

static void forget_ends_cropped_away(PmPictureModel *self)
{
    PmPictureChoices *chosen = &self->choices.picture;
    chosen->has_start &= pm_picture_handles_enclose(&self->handles, chosen->start);
    chosen->has_goal &= pm_picture_handles_enclose(&self->handles, chosen->goal);
}

void pm_picture_model_drag(PmPictureModel *self, PmPictureHandle handle, PmVec place)
{
    if (!move(self, handle, place))
        return;
    outdate(self);
    changed(self);
}

void pm_picture_model_let_go(PmPictureModel *self)
{
    forget_ends_cropped_away(self);
    read_now(self);
    changed(self);
}

void pm_picture_model_nudge(PmPictureModel *self, PmPictureHandle handle, PmVec step)
{
    const PmPictureChoices *chosen = &self->choices.picture;
    if (!pm_picture_model_get_handles(self))
        return;
    /* Steps add up from the user's own place, or an end could never leave the middle of a cell. */
    PmVec from = handle == PM_HANDLE_START && chosen->has_start ? chosen->start
                 : handle == PM_HANDLE_GOAL && chosen->has_goal
                     ? chosen->goal
                     : pm_picture_handles_place(&self->handles, handle);
    if (!move(self, handle, pm_add(from, step)))
        return;
    forget_ends_cropped_away(self);
    read_after_rest(self);
}

PmPictureHandle pm_picture_model_get_wanted(PmPictureModel *self)
{
    const PmPictureHandles *handles = pm_picture_model_get_handles(self);
    if (!handles || self->reading.import->problem)
        return PM_HANDLE_NONE;
    return self->wanted != PM_HANDLE_NONE       ? self->wanted
           : !handles->has_end[PM_HANDLE_START] ? PM_HANDLE_START
           : !handles->has_end[PM_HANDLE_GOAL]  ? PM_HANDLE_GOAL
                                                : PM_HANDLE_NONE;
}

void pm_picture_model_want(PmPictureModel *self, PmPictureHandle end)
{
    self->wanted = end;
    changed(self);
}

int pm_picture_model_get_threshold(PmPictureModel *self)
{
    if (self->choices.picture.threshold || !self->reading.import)
        return self->choices.picture.threshold;
    return self->reading.import->overlay.threshold;
}

void pm_picture_model_set_threshold(PmPictureModel *self, int threshold)
{
    self->choices.picture.threshold = threshold;
    read_after_rest(self);
}

void pm_picture_model_set_page(PmPictureModel *self, guint page)
{
    if (page == self->choices.page)
        return;
    self->choices.page = page;
    pm_picture_model_reset(self);
}

gboolean pm_picture_model_is_corrected(PmPictureModel *self)
{
    const PmPictureChoices *chosen = &self->choices.picture;
    return chosen->threshold || chosen->has_corners || chosen->has_start || chosen->has_goal;
}

void pm_picture_model_reset(PmPictureModel *self)
{
    self->choices.picture = (PmPictureChoices){0};
    self->wanted = PM_HANDLE_NONE;
    read_after_rest(self);
}

PmPictureNews pm_picture_model_tell(PmPictureModel *self)
{
    const PmImport *import = self->reading.import;
    const PmVerdict *verdict = self->reading.verdict;
    const char *usual = _("Drag the corners to fit the maze, or an edge to cut something off.");
    PmPictureHandle wanted = pm_picture_model_get_wanted(self);
    if (wanted != PM_HANDLE_NONE)
        return (PmPictureNews){PM_NEWS_ASK,
                               g_strdup(wanted == PM_HANDLE_START
                                            ? _("Click where the pentagon should start")
                                            : _("Click where the goal should be")),
                               usual};
    if (pm_picture_model_is_busy(self) || !import)
        return (PmPictureNews){PM_NEWS_WAIT, g_strdup(_("Looking for the walls…")), usual};
    if (import->problem)
        return (PmPictureNews){PM_NEWS_BAD, g_strdup(import->problem->message),
                               import->overlay.pages > 1
                                   ? _("Try another page, or drag the corners to fit the maze.")
                                   : usual};
    if (!verdict)
        return (PmPictureNews){PM_NEWS_DOUBT, g_strdup(_("The start or the goal is off the maze")),
                               _("Drag it into the maze.")};
    char *headline = pm_verdict_summarize(verdict, import->maze);
    if (!pm_verdict_is_solvable(verdict))
        return (PmPictureNews){PM_NEWS_BAD, headline,
                               _("Move the start or the goal, or keep fewer faint lines.")};
    return (PmPictureNews){import->warnings ? PM_NEWS_DOUBT : PM_NEWS_GOOD, headline, usual};
}

PmImport *pm_picture_model_take_import(PmPictureModel *self)
{
    if (pm_picture_model_is_busy(self) || !self->reading.import || self->reading.import->problem)
        return NULL;
    pm_job_drop(&self->route_job);
    return g_steal_pointer(&self->reading.import);
}

static void pm_picture_model_finalize(GObject *object)
{
    PmPictureModel *self = PM_PICTURE_MODEL(object);
    g_clear_handle_id(&self->rest, g_source_remove);
    g_clear_pointer(&self->route, pm_solution_unref);
    pm_picture_reading_clear(&self->reading);
    G_OBJECT_CLASS(pm_picture_model_parent_class)->finalize(object);
}

static void pm_picture_model_class_init(PmPictureModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_picture_model_finalize;
    signals[READ] = g_signal_new("read", PM_TYPE_PICTURE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    signals[CHANGED] = g_signal_new("changed", PM_TYPE_PICTURE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void pm_picture_model_init(PmPictureModel *self)
{
    self->wanted = PM_HANDLE_NONE;
}

PmPictureModel *pm_picture_model_new(PmImport *import)
{
    static const PmJobKind kind = {.work = lay, .done = was_read, .free_data = request_free};
    PmPictureModel *self = g_object_new(PM_TYPE_PICTURE_MODEL, NULL);
    self->choices = (PmChoices){.page = import->overlay.page, .to_correct = TRUE};
    Request request = {{import}};
    pm_job_start(&kind, self, g_memdup2(&request, sizeof request), &self->reading_job);
    return self;
}
