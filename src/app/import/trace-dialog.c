#include "app/import/trace-dialog.h"

#include "app/common/canvas.h"
#include "app/common/widgets.h"
#include "formats/scan.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

enum { LONGEST_INK_SIDE = 2048 };
/* Walls are previewed thinner than they are, so that the picture shows on both sides of them. */
#define PREVIEW_WALL_SHARE 0.4

typedef struct {
    GdkPixbuf *picture;
    PmScan *scan;
    char *name;
    int threshold;
    PmImport *import;   /* NULL if no maze was found */
    PmVerdict *verdict; /* NULL unless both ends are known */
    PmMaze *preview;
    cairo_surface_t *ink; /* how dark the picture is, as a mask */
} Tracing;

struct _PmTraceDialog {
    PmDialog parent_instance;
    PmCanvas *canvas;
    GtkAdjustment *threshold;
    GtkLabel *verdict;
    GtkWidget *slider, *spinner, *open;
    Tracing *shown;
    PmJob *job;
    gboolean opening; /* Open was pressed while a trace was under way */
    void (*func)(void *widget, PmImport *import);
};

G_DEFINE_FINAL_TYPE(PmTraceDialog, pm_trace_dialog, PM_TYPE_DIALOG)

static Tracing *tracing_new(GdkPixbuf *picture, const char *name, int threshold)
{
    Tracing tracing = {g_object_ref(picture), NULL, g_strdup(name), threshold};
    return g_memdup2(&tracing, sizeof tracing);
}

static void tracing_free(void *data)
{
    Tracing *tracing = data;
    g_clear_pointer(&tracing->scan, pm_scan_free);
    g_clear_pointer(&tracing->import, pm_import_free);
    g_clear_pointer(&tracing->verdict, pm_verdict_free);
    g_clear_pointer(&tracing->preview, pm_maze_free);
    g_clear_pointer(&tracing->ink, cairo_surface_destroy);
    g_object_unref(tracing->picture);
    g_free(tracing->name);
    g_free(tracing);
}

/* A large picture is shrunk to its darkest pixels, which keeps thin lines. */
static cairo_surface_t *ink_of(const PmScan *scan)
{
    guint step = (MAX(scan->width, scan->height) - 1) / LONGEST_INK_SIDE + 1;
    cairo_surface_t *ink = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)((scan->width - 1) / step + 1), (int)((scan->height - 1) / step + 1));
    guint8 *pixels = cairo_image_surface_get_data(ink);
    gsize stride = (gsize)cairo_image_surface_get_stride(ink);
    for (gsize y = 0; pixels && y < scan->height; y++)
        for (gsize x = 0; x < scan->width; x++) {
            guint8 *pixel = &pixels[y / step * stride + x / step];
            *pixel = MAX(*pixel, 255 - scan->light[y * scan->width + x]);
        }
    cairo_surface_mark_dirty(ink);
    cairo_surface_set_device_scale(ink, 1.0 / step, 1.0 / step);
    return ink;
}

static gboolean trace(void *data, PmProgress *progress, GError **error)
{
    Tracing *tracing = data;
    tracing->scan = pm_scan_new(tracing->picture);
    tracing->ink = ink_of(tracing->scan);
    gboolean read = tracing->import != NULL;
    if (!read) {
        tracing->import = g_new(PmImport, 1);
        *tracing->import = (PmImport){PM_FROM_PICTURE, g_strdup(tracing->name)};
        read = pm_import_read_picture(tracing->import, tracing->picture,
                                      &(PmPictureChoices){tracing->threshold}, progress, error);
    }
    if (!read || !pm_import_build(tracing->import, progress, error)) {
        g_clear_pointer(&tracing->import, pm_import_free);
        tracing->preview = pm_maze_new(tracing->scan->width, tracing->scan->height);
        return FALSE;
    }
    if (tracing->import->has_start && pm_import_has_goal(tracing->import))
        tracing->verdict = pm_verdict_new(tracing->import->maze, progress);
    tracing->preview = pm_maze_copy(tracing->import->maze);
    if (!tracing->import->blocks)
        tracing->preview->wall_width *= PREVIEW_WALL_SHARE;
    pm_maze_index(tracing->preview);
    return TRUE;
}

static char *describe(const Tracing *tracing)
{
    const PmImport *import = tracing->import;
    if (tracing->verdict)
        return pm_verdict_summarize(tracing->verdict, import->maze);
    return g_strdup(import->has_start ? _("The picture shows no goal, so you will place it next.")
                    : pm_import_has_goal(import)
                        ? _("The picture shows no start, so you will place it next.")
                        : _("The picture shows no start or goal, so you will place them next."));
}

static void open_maze(PmTraceDialog *self)
{
    self->opening = self->job != NULL;
    if (self->opening || !self->shown->import)
        return;
    self->func(gtk_window_get_transient_for(GTK_WINDOW(self)),
               g_steal_pointer(&self->shown->import));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void traced(void *owner, void *data, const GError *error)
{
    PmTraceDialog *self = owner;
    Tracing *tracing = data;
    pm_canvas_set_maze(self->canvas, tracing->preview);
    /* The job frees the old one. */
    Tracing old = *self->shown;
    *self->shown = *tracing;
    *tracing = old;

    g_autofree char *sentence = error ? g_strdup(error->message) : describe(self->shown);
    gtk_label_set_text(self->verdict, sentence);
    pm_set_css_class(self->verdict, "error",
                     error ||
                         (self->shown->verdict && !pm_verdict_is_solvable(self->shown->verdict)));
    gtk_widget_set_visible(self->spinner, FALSE);
    gtk_widget_set_sensitive(self->open, !error);
    if (self->opening)
        open_maze(self);
}

static void start_tracing(PmTraceDialog *self, PmImport *known)
{
    static const PmJobKind kind = {.work = trace, .done = traced, .free_data = tracing_free};
    Tracing *tracing = tracing_new(self->shown->picture, self->shown->name,
                                   (int)gtk_adjustment_get_value(self->threshold));
    tracing->import = known;
    gtk_widget_set_visible(self->spinner, TRUE);
    pm_job_start(&kind, self, tracing, &self->job);
}

static void threshold_changed(PmTraceDialog *self)
{
    if (self->shown)
        start_tracing(self, NULL);
}

static void paint_ink(const Tracing *shown, cairo_t *cr, const PmPainting *painting)
{
    cairo_save(cr);
    pm_camera_apply(&painting->camera, cr);
    pm_set_colour(cr, painting->palette->selection, 0.45);
    /* A traced maze has a rim round the picture. */
    cairo_mask_surface(cr, shown->ink, (shown->preview->width - shown->scan->width) / 2,
                       (shown->preview->height - shown->scan->height) / 2);
    cairo_restore(cr);
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    const Tracing *shown = PM_TRACE_DIALOG(owner)->shown;
    const PmImport *import = shown->import;
    painting->layers = PM_LAYER_OUTSIDE | PM_LAYER_FLOOR;
    pm_paint_maze(cr, painting);
    /* A grid has lost its margin and its scale, and no longer lies over the picture. */
    if (shown->ink && !(import && import->blocks))
        paint_ink(shown, cr, painting);
    if (!import)
        return;
    painting->layers = PM_LAYER_WALLS;
    pm_paint_maze(cr, painting);
    /* The verdict is on the walls at their true width. */
    painting->maze = import->maze;
    painting->cache = NULL;
    painting->layers = PM_LAYER_GOALS | (import->has_start ? PM_LAYER_PLAYER : 0);
    painting->verdict = shown->verdict;
    pm_paint_maze(cr, painting);
}

static void pm_trace_dialog_dispose(GObject *object)
{
    pm_job_drop(&PM_TRACE_DIALOG(object)->job);
    G_OBJECT_CLASS(pm_trace_dialog_parent_class)->dispose(object);
}

static void pm_trace_dialog_finalize(GObject *object)
{
    g_clear_pointer(&PM_TRACE_DIALOG(object)->shown, tracing_free);
    G_OBJECT_CLASS(pm_trace_dialog_parent_class)->finalize(object);
}

static void pm_trace_dialog_class_init(PmTraceDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_trace_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = pm_trace_dialog_finalize;
    g_type_ensure(PM_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("trace-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmTraceDialog, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmTraceDialog, threshold);
    gtk_widget_class_bind_template_child(widget_class, PmTraceDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, PmTraceDialog, slider);
    gtk_widget_class_bind_template_child(widget_class, PmTraceDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, PmTraceDialog, open);
    gtk_widget_class_bind_template_callback(widget_class, threshold_changed);
    gtk_widget_class_bind_template_callback(widget_class, open_maze);
}

static void pm_trace_dialog_init(PmTraceDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
}

void pm_trace_dialog_run(void *widget, PmImport *import,
                         void (*func)(void *widget, PmImport *import))
{
    PmTraceDialog *self = g_object_new(PM_TYPE_TRACE_DIALOG, NULL);
    self->func = func;
    gtk_adjustment_set_value(self->threshold, import->overlay.threshold);
    self->shown = tracing_new(import->overlay.picture, import->name, import->overlay.threshold);
    start_tracing(self, import);
    gtk_window_set_focus(GTK_WINDOW(self), self->slider);
    pm_dialog_present(self, widget);
}
