#include "app/import/tiled-dialog.h"

#include "app/common/canvas.h"
#include "app/common/widgets.h"
#include "app/import/warnings.h"
#include "render/painter.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

enum { NAME_COLUMN, SOLID_COLUMN, OVERHEAD_COLUMN };

typedef struct {
    PmTiledMap *map;
    PmLayerRole *roles;
    PmMaze *maze;
    PmVerdict *verdict; /* NULL without a goal */
} Build;

struct _PmTiledDialog {
    PmDialog parent_instance;
    PmCanvas *canvas;
    PmWarnings *warnings;
    GtkGrid *layers;
    GtkLabel *verdict_label;
    GtkWidget *spinner, *open;
    PmImport *import; /* its maze is the one that is shown, and NULL after a refusal */
    PmVerdict *verdict;
    PmMaze *floor; /* the canvas keeps this one throughout, and so keeps its zoom */
    PmLayerRole *roles;
    PmJob *job;
    gboolean opening; /* Open was pressed while the walls were being made */
    void (*func)(void *widget, PmImport *import);
};

G_DEFINE_FINAL_TYPE(PmTiledDialog, pm_tiled_dialog, PM_TYPE_DIALOG)

static void build_free(void *data)
{
    Build *build = data;
    pm_tiled_map_unref(build->map);
    g_clear_pointer(&build->verdict, pm_verdict_free);
    g_clear_pointer(&build->maze, pm_maze_free);
    g_free(build->roles);
    g_free(build);
}

static gboolean build_maze(void *data, PmProgress *progress, GError **error)
{
    Build *build = data;
    if (!build->maze)
        build->maze = pm_tiled_map_to_maze(build->map, build->roles, progress, error);
    if (!build->maze)
        return FALSE;
    pm_maze_index(build->maze);
    if (build->maze->goals->len > 0)
        build->verdict = pm_verdict_new(build->maze, progress);
    return TRUE;
}

static char *describe(const PmTiledDialog *self)
{
    g_autofree char *goal = self->verdict
                                ? pm_verdict_summarize(self->verdict, self->import->maze)
                                : g_strdup(_("The map has no goal, so you can roam it freely."));
    GString *text = g_string_new(goal);
    if (!self->import->has_start)
        g_string_append_printf(text, "\n%s",
                               _("It marks no start: you begin at the pentagon, which you can move "
                                 "later in Edit."));
    if (self->import->warnings)
        g_string_append_printf(text, "\n%s", self->import->warnings->str);
    return g_string_free(text, FALSE);
}

static void open_maze(PmTiledDialog *self)
{
    self->opening = self->job != NULL;
    if (self->opening || !self->import || !self->import->maze)
        return;
    pm_import_build(self->import, NULL, NULL); /* only names it */
    self->func(gtk_window_get_transient_for(GTK_WINDOW(self)), g_steal_pointer(&self->import));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void built(void *owner, void *data, const GError *error)
{
    PmTiledDialog *self = owner;
    Build *build = data;
    g_clear_pointer(&self->verdict, pm_verdict_free);
    g_clear_pointer(&self->import->maze, pm_maze_free);
    self->import->maze = g_steal_pointer(&build->maze);
    self->verdict = g_steal_pointer(&build->verdict);

    g_autofree char *sentence = error ? g_strdup(error->message) : describe(self);
    gtk_label_set_text(self->verdict_label, sentence);
    pm_set_css_class(self->verdict_label, "error",
                     error || (self->verdict && !pm_verdict_is_solvable(self->verdict)));
    gtk_widget_set_visible(self->spinner, FALSE);
    gtk_widget_set_sensitive(self->open, !error);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    if (self->opening)
        open_maze(self);
}

/* Takes over `maze`, which is NULL unless it was made with the present roles. */
static void start_building(PmTiledDialog *self, PmMaze *maze)
{
    static const PmJobKind kind = {.work = build_maze, .done = built, .free_data = build_free};
    PmTiledMap *map = self->import->map;
    Build build = {pm_tiled_map_ref(map),
                   g_memdup2(self->roles, pm_tiled_map_count_layers(map) * sizeof *self->roles),
                   .maze = maze};
    gtk_widget_set_visible(self->spinner, TRUE);
    pm_job_start(&kind, self, g_memdup2(&build, sizeof build), &self->job);
}

static void toggled(GtkCheckButton *check, gboolean *role)
{
    *role = gtk_check_button_get_active(check);
    start_building(PM_TILED_DIALOG(gtk_widget_get_root(GTK_WIDGET(check))), NULL);
}

static void add_check(PmTiledDialog *self, int column, int row, const char *label, gboolean *role)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", *role != FALSE, "halign",
                                    GTK_ALIGN_CENTER, NULL);
    pm_set_accessible_label(check, label);
    g_signal_connect(check, "toggled", G_CALLBACK(toggled), role);
    gtk_grid_attach(self->layers, check, column, row, 1, 1);
}

static void add_layer(PmTiledDialog *self, guint number, int row)
{
    const PmTiledLayer *layer = pm_tiled_map_get_layer(self->import->map, number);
    PmLayerRole *role = &self->roles[number];
    *role = layer->role;
    g_autofree char *name =
        *layer->name ? g_strdup(layer->name) : g_strdup_printf(_("Layer %u"), number + 1);
    /* Translators: the name of a layer of a map. */
    g_autofree char *title =
        layer->visible ? g_strdup(name) : g_strdup_printf(_("%s (hidden)"), name);
    /* Translators: the name of a layer of a map. */
    g_autofree char *solid = g_strdup_printf(_("%s is solid"), name);
    /* Translators: the name of a layer of a map. */
    g_autofree char *overhead = g_strdup_printf(_("%s is overhead"), name);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "tooltip-text", title, "xalign",
                                    0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "single-line-mode",
                                    TRUE, "max-width-chars", 1, "height-request", 28, NULL);
    pm_set_css_class(label, "dim-label", !layer->can_be_solid && !layer->can_be_overhead);
    gtk_grid_attach(self->layers, label, NAME_COLUMN, row, 1, 1);
    if (layer->can_be_solid)
        add_check(self, SOLID_COLUMN, row, solid, &role->solid);
    if (layer->can_be_overhead)
        add_check(self, OVERHEAD_COLUMN, row, overhead, &role->overhead);
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    const PmTiledDialog *self = owner;
    const PmMaze *maze = self->import ? self->import->maze : NULL;
    const PmPalette *palette = painting->palette;
    painting->maze = maze ? maze : self->floor;
    painting->cache = NULL; /* it is of the bare floor */
    painting->layers = (PM_USUAL_LAYERS | PM_LAYER_HIDDEN_WALLS) & ~PM_LAYER_PLAYER;
    painting->verdict = maze ? self->verdict : NULL;
    pm_paint_maze(cr, painting);
    if (!maze)
        return;
    pm_camera_apply(&painting->camera, cr);
    /* On a large map the pentagon alone is easy to miss. */
    pm_set_colour(cr, palette->floor, 0.85);
    pm_path_circle(cr, maze->start, fmax(1.3 * maze->token_radius, 10 * pm_paint_pixel(cr)));
    cairo_fill(cr);
    pm_paint_token(cr, maze->start, maze->token_radius, PM_UPRIGHT, 1, palette);
}

static void pm_tiled_dialog_dispose(GObject *object)
{
    pm_job_drop(&PM_TILED_DIALOG(object)->job);
    G_OBJECT_CLASS(pm_tiled_dialog_parent_class)->dispose(object);
}

static void pm_tiled_dialog_finalize(GObject *object)
{
    PmTiledDialog *self = PM_TILED_DIALOG(object);
    g_clear_pointer(&self->verdict, pm_verdict_free);
    g_clear_pointer(&self->import, pm_import_free);
    g_clear_pointer(&self->floor, pm_maze_free);
    g_free(self->roles);
    G_OBJECT_CLASS(pm_tiled_dialog_parent_class)->finalize(object);
}

static void pm_tiled_dialog_class_init(PmTiledDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_tiled_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = pm_tiled_dialog_finalize;
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_WARNINGS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("tiled-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmTiledDialog, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmTiledDialog, warnings);
    gtk_widget_class_bind_template_child(widget_class, PmTiledDialog, layers);
    gtk_widget_class_bind_template_child(widget_class, PmTiledDialog, verdict_label);
    gtk_widget_class_bind_template_child(widget_class, PmTiledDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, PmTiledDialog, open);
    gtk_widget_class_bind_template_callback(widget_class, open_maze);
}

static void pm_tiled_dialog_init(PmTiledDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
}

void pm_tiled_dialog_run(void *widget, PmImport *import,
                         void (*func)(void *widget, PmImport *import))
{
    PmTiledDialog *self = g_object_new(PM_TYPE_TILED_DIALOG, NULL);
    self->func = func;
    self->import = import;
    self->floor = pm_maze_new(import->maze->width, import->maze->height);
    pm_canvas_set_maze(self->canvas, self->floor);
    pm_warnings_show(self->warnings, import);

    /* The front layer is at the top, as in Tiled. */
    guint count = pm_tiled_map_count_layers(import->map);
    self->roles = g_new(PmLayerRole, count);
    for (guint row = 1; row <= count; row++)
        add_layer(self, count - row, (int)row);
    start_building(self, g_steal_pointer(&import->maze));
    gtk_window_set_focus(GTK_WINDOW(self), self->open);
    pm_dialog_present(self, widget);
}
