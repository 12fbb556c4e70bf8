#include "session/edit/reworker.h"

#include "maze/rework/rework.h"
#include "render/painter.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

struct _PmReworker {
    GObject parent_instance;
    PmDocument *document;
    PmJob *job;
    GArray *made;    /* PmChange, or NULL */
    GArray *removed; /* PmSegment */
};

typedef struct {
    PmRework rework;
    PmMaze *maze;
    GArray *changes;
} Task;

static const struct {
    GArray *(*find)(const PmMaze *maze, PmProgress *progress);
    const char *success, *failure;
} reworks[] = {
    [PM_REWORK_FIX] = {pm_rework_fix, N_("Fixed. The change is marked."),
                       N_("Opening a wall won’t fix this. Try moving what is marked.")},
    [PM_REWORK_HARDER] = {pm_rework_harder, N_("The maze is harder now."),
                          N_("No small change was found that makes it harder.")},
    [PM_REWORK_EASIER] = {pm_rework_easier, N_("The maze is easier now."),
                          N_("No small change was found that makes it easier.")},
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE(PmReworker, pm_reworker, G_TYPE_OBJECT)

static void task_free(void *data)
{
    Task *task = data;
    pm_maze_free(task->maze);
    g_clear_pointer(&task->changes, g_array_unref);
    g_free(task);
}

static gboolean find_changes(void *data, PmProgress *progress, GError **error)
{
    Task *task = data;
    task->changes = reworks[task->rework].find(task->maze, progress);
    return pm_progress_check(progress, error);
}

static void forget(PmReworker *self)
{
    pm_job_drop(&self->job);
    g_clear_pointer(&self->made, g_array_unref);
    g_clear_pointer(&self->removed, g_array_unref);
}

static void changes_found(void *owner, void *data, const GError *error)
{
    PmReworker *self = owner;
    Task *task = data;
    PmHistory *history = pm_document_get_history(self->document);
    if (error || pm_history_has_open_step(history))
        return;
    if (!task->changes) {
        g_signal_emit(self, finished_signal, 0, _(reworks[task->rework].failure));
        return;
    }
    guint64 before = pm_history_get_state(history);
    g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    pm_changes_make(task->changes, history, pm_document_get_maze(self->document), removed);
    pm_document_commit(self->document);
    if (pm_history_get_state(history) == before)
        return; /* past a limit, which the document has told */
    forget(self);
    self->made = g_steal_pointer(&task->changes);
    self->removed = g_steal_pointer(&removed);
    g_signal_emit(self, finished_signal, 0, _(reworks[task->rework].success));
}

void pm_reworker_start(PmReworker *self, PmRework rework)
{
    static const PmJobKind kind = {N_("Trying other walls…"), .work = find_changes,
                                   .done = changes_found, .free_data = task_free};
    Task task = {rework, pm_document_snapshot(self->document, NULL)};
    pm_job_start(&kind, self, g_memdup2(&task, sizeof task), &self->job);
}

gboolean pm_reworker_can_tune(PmReworker *self)
{
    return !pm_document_get_maze(self->document)->scenery;
}

static void path_made(PmReworker *self, cairo_t *cr)
{
    for (guint i = 0; i < self->made->len; i++) {
        PmChange change = g_array_index(self->made, PmChange, i);
        if (change.kind != PM_CHANGE_CUT && change.kind != PM_CHANGE_TAKE_DOWN)
            pm_path_segment(cr, change.line);
    }
}

static void path_removed(PmReworker *self, cairo_t *cr)
{
    for (guint i = 0; i < self->removed->len; i++)
        pm_path_segment(cr, g_array_index(self->removed, PmSegment, i));
}

void pm_reworker_paint(PmReworker *self, cairo_t *cr, const PmPalette *palette, double pixel)
{
    if (!self->made)
        return;
    const PmMaze *maze = pm_document_get_maze(self->document);
    path_made(self, cr);
    path_removed(self, cr);
    pm_set_colour(cr, palette->warning, 0.4);
    pm_stroke(cr, maze->wall_width + fmax(maze->token_radius, 16 * pixel), 0);
    path_removed(self, cr);
    pm_set_colour(cr, palette->wall, 0.7);
    pm_stroke(cr, 1.5 * pixel, 4 * pixel);
}

static void pm_reworker_finalize(GObject *object)
{
    forget(PM_REWORKER(object));
    g_object_unref(PM_REWORKER(object)->document);
    G_OBJECT_CLASS(pm_reworker_parent_class)->finalize(object);
}

static void pm_reworker_class_init(PmReworkerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_reworker_finalize;
    finished_signal = g_signal_new("finished", PM_TYPE_REWORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void pm_reworker_init(PmReworker *self)
{
}

PmReworker *pm_reworker_new(PmDocument *document)
{
    PmReworker *self = g_object_new(PM_TYPE_REWORKER, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
    return self;
}
