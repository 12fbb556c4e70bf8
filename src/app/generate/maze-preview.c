#include "app/generate/maze-preview.h"

#include "app/common/canvas.h"
#include "app/common/widgets.h"
#include "app/generate/end-mover.h"
#include "app/watch/legend.h"
#include "app/watch/step-bar.h"
#include "session/jobs.h"
#include "session/watch/construction.h"
#include "things/table.h"

#include <glib/gi18n.h>

enum { PROGRESS_MILLISECONDS = 200 };

typedef struct {
    PmRecipe recipe; /* owns its mask */
    PmMaze *maze;
    PmConstruction *construction; /* NULL for a maze too large to watch */
} Making;

struct _PmMazePreview {
    GtkBox parent_instance;
    PmCanvas *canvas;
    GtkStack *pages, *bars;
    GtkLabel *problem, *status;
    GtkWidget *watch, *remark, *working;
    GtkProgressBar *progress;
    guint poller;
    PmStepBar *bar;
    PmLegend *legend;
    PmRecipeModel *model;
    PmEndMover *mover;
    PmMaze *maze;
    PmConstruction *construction;
    PmJob *job;
    gboolean watching;
};

G_DEFINE_FINAL_TYPE(PmMazePreview, pm_maze_preview, GTK_TYPE_BOX)

static guint settled_signal;

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmMazePreview *self = owner;
    if (self->watching)
        painting->layers = PM_LAYER_OUTSIDE | PM_LAYER_FLOOR;
    pm_paint_maze(cr, painting);
    pm_camera_apply(&painting->camera, cr);
    if (self->watching)
        pm_construction_paint(self->construction, cr, painting->palette);
    else if (self->mover)
        pm_end_mover_paint(self->mover, cr, painting->palette);
}

static void show_whole(PmMazePreview *self)
{
    gboolean had_focus = self->watching && gtk_widget_get_focus_child(GTK_WIDGET(self));
    pm_step_bar_set_playing(self->bar, FALSE);
    self->watching = FALSE;
    pm_canvas_set_maze(self->canvas, self->maze);
    pm_end_mover_set_maze(self->mover, self->maze);
    gtk_stack_set_visible_child_name(self->bars, "idle");
    if (had_focus)
        gtk_widget_grab_focus(self->watch);
}

static void moved(PmMazePreview *self)
{
    if (!self->watching)
        return;
    pm_construction_seek(self->construction, pm_step_bar_get_position(self->bar));
    g_autofree char *status = pm_construction_describe(self->construction);
    gtk_label_set_text(self->status, status);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void watch_clicked(PmMazePreview *self)
{
    self->watching = TRUE;
    pm_end_mover_set_maze(self->mover, NULL);
    pm_canvas_set_maze(self->canvas, pm_construction_get_floor(self->construction));
    gtk_stack_set_visible_child_name(self->bars, "watching");
    PmLegendEntry entries[PM_LONGEST_LEGEND];
    pm_construction_fill_legend(self->construction, entries);
    pm_legend_set(self->legend, entries);
    pm_step_bar_set_length(self->bar, pm_construction_get_length(self->construction));
    pm_step_bar_set_position(self->bar, 0);
    pm_step_bar_suit_speed(self->bar);
    pm_step_bar_focus(self->bar);
    pm_step_bar_set_playing(self->bar, TRUE);
    moved(self);
}

static void another_clicked(PmMazePreview *self)
{
    pm_recipe_model_set_seed(self->model, pm_recipe_fresh_seed());
}

static void free_making(void *data)
{
    Making *making = data;
    g_clear_pointer(&making->recipe.mask, pm_mask_unref);
    g_clear_pointer(&making->maze, pm_maze_free);
    g_clear_pointer(&making->construction, pm_construction_free);
    g_free(making);
}

static gboolean make(void *data, PmProgress *progress, GError **error)
{
    Making *making = data;
    making->maze = pm_generate(&making->recipe, pm_kinds, progress, error);
    if (!making->maze)
        return FALSE;
    pm_maze_index(making->maze); /* or the first frame would have to */
    if (pm_construction_suits(&making->recipe))
        making->construction = pm_construction_new(&making->recipe, making->maze, progress);
    return TRUE;
}

static void drop_maze(PmMazePreview *self)
{
    g_clear_pointer(&self->maze, pm_maze_free);
    g_clear_pointer(&self->construction, pm_construction_free);
}

static void made(void *owner, void *data, const GError *error)
{
    PmMazePreview *self = owner;
    Making *making = data;
    pm_canvas_set_maze(self->canvas, NULL);
    drop_maze(self);
    self->maze = g_steal_pointer(&making->maze);
    self->construction = g_steal_pointer(&making->construction);
    show_whole(self);
    gtk_label_set_text(self->problem, error ? error->message : "");
    gtk_stack_set_visible_child_name(self->pages, error ? "problem" : "maze");
    gtk_widget_set_sensitive(self->watch, self->construction != NULL);
    gtk_widget_set_visible(self->remark, self->maze && !self->construction);
    gtk_widget_set_visible(self->working, FALSE);
    g_clear_handle_id(&self->poller, g_source_remove);
    g_signal_emit(self, settled_signal, 0);
}

static void pm_maze_preview_dispose(GObject *object)
{
    PmMazePreview *self = PM_MAZE_PREVIEW(object);
    pm_job_drop(&self->job);
    g_clear_object(&self->mover);
    g_clear_object(&self->model);
    g_clear_handle_id(&self->poller, g_source_remove);
    G_OBJECT_CLASS(pm_maze_preview_parent_class)->dispose(object);
    drop_maze(self);
}

static void pm_maze_preview_class_init(PmMazePreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_maze_preview_dispose;
    settled_signal = g_signal_new("settled", PM_TYPE_MAZE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_LEGEND);
    g_type_ensure(PM_TYPE_STEP_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("maze-preview"));
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, pages);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, bars);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, problem);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, status);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, remark);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, working);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, progress);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, watch);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, bar);
    gtk_widget_class_bind_template_child(widget_class, PmMazePreview, legend);
    gtk_widget_class_bind_template_callback(widget_class, another_clicked);
    gtk_widget_class_bind_template_callback(widget_class, watch_clicked);
    gtk_widget_class_bind_template_callback(widget_class, moved);
    gtk_widget_class_bind_template_callback(widget_class, show_whole);
}

static void pm_maze_preview_init(PmMazePreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
}

/* The window's own progress bar is out of reach behind the dialog. */
static gboolean show_progress(void *data)
{
    PmMazePreview *self = data;
    gtk_widget_set_visible(self->working, TRUE);
    PmJobStatus status;
    if (pm_jobs_get_status(&status))
        gtk_progress_bar_set_fraction(self->progress, status.fraction);
    return G_SOURCE_CONTINUE;
}

static void model_changed(PmMazePreview *self)
{
    const PmRecipe *recipe = pm_recipe_model_get(self->model);
    static const PmJobKind kind = {N_("Generating the maze"), .work = make, .done = made,
                                   .free_data = free_making};
    Making *making = g_new0(Making, 1);
    making->recipe = *recipe;
    if (recipe->mask)
        pm_mask_ref(recipe->mask);
    pm_job_start(&kind, self, making, &self->job);
    g_clear_handle_id(&self->poller, g_source_remove);
    self->poller = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
}

void pm_maze_preview_set_model(PmMazePreview *self, PmRecipeModel *model)
{
    self->model = g_object_ref(model);
    self->mover = pm_end_mover_new(self->canvas, model);
    g_signal_connect_object(model, "changed", G_CALLBACK(model_changed), self, G_CONNECT_SWAPPED);
}

gboolean pm_maze_preview_is_busy(PmMazePreview *self)
{
    return self->job != NULL;
}

const PmMaze *pm_maze_preview_get_maze(PmMazePreview *self)
{
    return self->job ? NULL : self->maze;
}
