#include "app/import/text-dialog.h"

#include "app/common/canvas.h"
#include "app/common/widgets.h"
#include "app/import/warnings.h"
#include "render/painter.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

/* A grid as one legend has it. */
typedef struct {
    PmTextGrid *grid;
    PmLegend legend;
    PmBlocks *blocks;
    PmMaze *maze;
    PmVerdict *verdict; /* NULL without both ends */
} Build;

struct _PmTextDialog {
    PmDialog parent_instance;
    PmCanvas *canvas;
    PmWarnings *warnings;
    GtkListBox *symbols;
    GtkStringList *meanings; /* in the order of PmMeaning */
    GtkLabel *verdict_label;
    GtkWidget *spinner, *open;
    AdwComboRow *rows[PM_N_SYMBOLS]; /* NULL for a symbol that isn't there */
    PmImport *import;                /* its maze is the one that is shown */
    PmVerdict *verdict;
    PmJob *job;
    gboolean opening; /* Open was pressed while the walls were being made */
    void (*func)(void *widget, PmImport *import);
};

G_DEFINE_FINAL_TYPE(PmTextDialog, pm_text_dialog, PM_TYPE_DIALOG)

static void build_free(void *data)
{
    Build *build = data;
    pm_text_grid_unref(build->grid);
    g_clear_pointer(&build->verdict, pm_verdict_free);
    g_clear_pointer(&build->maze, pm_maze_free);
    g_clear_pointer(&build->blocks, pm_blocks_free);
    g_free(build);
}

static gboolean build_maze(void *data, PmProgress *progress, GError **error)
{
    Build *build = data;
    build->blocks = pm_text_grid_to_blocks(build->grid, &build->legend, error);
    build->maze = build->blocks ? pm_blocks_to_maze(build->blocks, progress, error) : NULL;
    if (!build->maze)
        return FALSE;
    pm_maze_index(build->maze);
    if (build->blocks->has_start && build->blocks->goals->len > 0)
        build->verdict = pm_verdict_new(build->maze, progress);
    return TRUE;
}

static char *describe(const PmTextDialog *self)
{
    if (self->verdict)
        return pm_verdict_summarize(self->verdict, self->import->maze);
    return g_strdup(self->import->has_start ? _("You can place the goal after opening the maze.")
                                            : _("You can place the start after opening the maze."));
}

static void open_maze(PmTextDialog *self)
{
    self->opening = self->job != NULL;
    if (self->opening || !self->import || !self->import->maze)
        return;
    pm_import_build(self->import, NULL, NULL); /* only names it */
    pm_canvas_set_maze(self->canvas, NULL);
    self->func(gtk_window_get_transient_for(GTK_WINDOW(self)), g_steal_pointer(&self->import));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void built(void *owner, void *data, const GError *error)
{
    PmTextDialog *self = owner;
    Build *build = data;
    PmImport *import = self->import;
    pm_canvas_set_maze(self->canvas, build->maze);
    g_clear_pointer(&self->verdict, pm_verdict_free);
    g_clear_pointer(&import->maze, pm_maze_free);
    g_clear_pointer(&import->blocks, pm_blocks_free);
    self->verdict = g_steal_pointer(&build->verdict);
    import->maze = g_steal_pointer(&build->maze);
    import->blocks = g_steal_pointer(&build->blocks);
    import->has_start = import->blocks && import->blocks->has_start;

    g_autofree char *sentence = error ? g_strdup(error->message) : describe(self);
    gtk_label_set_text(self->verdict_label, sentence);
    pm_set_css_class(self->verdict_label, "error",
                     error || (self->verdict && !pm_verdict_is_solvable(self->verdict)));
    gtk_widget_set_visible(self->spinner, FALSE);
    gtk_widget_set_sensitive(self->open, !error);
    if (self->opening)
        open_maze(self);
}

static void start_building(PmTextDialog *self)
{
    static const PmJobKind kind = {.work = build_maze, .done = built, .free_data = build_free};
    PmTextGrid *grid = self->import->guess;
    Build build = {pm_text_grid_ref(grid), *pm_text_grid_get_legend(grid)};
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        if (self->rows[i])
            build.legend.of[i] = (guint8)adw_combo_row_get_selected(self->rows[i]);
    gtk_widget_set_visible(self->spinner, TRUE);
    pm_job_start(&kind, self, g_memdup2(&build, sizeof build), &self->job);
}

static void meaning_chosen(AdwComboRow *row, GParamSpec *property, PmTextDialog *self)
{
    /* A maze has one start, so the earlier one gives way. */
    for (guint i = 0; adw_combo_row_get_selected(row) == PM_MEANS_START && i < PM_N_SYMBOLS; i++)
        if (self->rows[i] && self->rows[i] != row &&
            adw_combo_row_get_selected(self->rows[i]) == PM_MEANS_START)
            adw_combo_row_set_selected(self->rows[i], PM_MEANS_FLOOR);
    pm_warnings_show(self->warnings, NULL); /* they were about the guess */
    start_building(self);
}

static void add_symbol(PmTextDialog *self, guint8 symbol)
{
    const PmTextGrid *grid = self->import->guess;
    gulong count = pm_text_grid_get_count(grid, symbol);
    g_autofree char *name = symbol == ' '
                                ? g_strdup(_("Empty space"))
                                : g_strdup_printf("“%s”", pm_text_grid_get_name(grid, symbol));
    g_autofree char *times = g_strdup_printf(ngettext("%lu place", "%lu places", count), count);
    AdwComboRow *row = self->rows[symbol] =
        g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", self->meanings, NULL);
    g_object_set(row, "title", name, "subtitle", times, NULL);
    adw_combo_row_set_selected(row, pm_text_grid_get_legend(grid)->of[symbol]);
    g_signal_connect(row, "notify::selected", G_CALLBACK(meaning_chosen), self);
    gtk_list_box_append(self->symbols, GTK_WIDGET(row));
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    const PmTextDialog *self = owner;
    painting->layers = PM_USUAL_LAYERS & ~PM_LAYER_PLAYER;
    painting->verdict = self->verdict;
    pm_paint_maze(cr, painting);
    if (!self->import || !self->import->maze || !self->import->has_start)
        return;
    const PmMaze *maze = self->import->maze;
    pm_camera_apply(&painting->camera, cr);
    pm_paint_token(cr, maze->start, maze->token_radius, PM_UPRIGHT, 1, painting->palette);
}

static void pm_text_dialog_dispose(GObject *object)
{
    PmTextDialog *self = PM_TEXT_DIALOG(object);
    pm_job_drop(&self->job);
    for (guint i = 0; i < PM_N_SYMBOLS; i++)
        if (self->rows[i])
            g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->rows[i]), self);
    G_OBJECT_CLASS(pm_text_dialog_parent_class)->dispose(object);
}

static void pm_text_dialog_finalize(GObject *object)
{
    PmTextDialog *self = PM_TEXT_DIALOG(object);
    g_clear_pointer(&self->verdict, pm_verdict_free);
    g_clear_pointer(&self->import, pm_import_free);
    G_OBJECT_CLASS(pm_text_dialog_parent_class)->finalize(object);
}

static void pm_text_dialog_class_init(PmTextDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_text_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = pm_text_dialog_finalize;
    g_type_ensure(PM_TYPE_CANVAS);
    g_type_ensure(PM_TYPE_WARNINGS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("text-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, canvas);
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, warnings);
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, symbols);
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, meanings);
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, verdict_label);
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, PmTextDialog, open);
    gtk_widget_class_bind_template_callback(widget_class, open_maze);
}

static void pm_text_dialog_init(PmTextDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
}

void pm_text_dialog_run(void *widget, PmImport *import,
                        void (*func)(void *widget, PmImport *import))
{
    PmTextDialog *self = g_object_new(PM_TYPE_TEXT_DIALOG, NULL);
    self->func = func;
    self->import = import;
    pm_warnings_show(self->warnings, import);
    g_autoptr(GArray) symbols = pm_text_grid_list_symbols(import->guess);
    for (guint i = 0; i < symbols->len; i++)
        add_symbol(self, g_array_index(symbols, guint8, i));
    start_building(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->open);
    pm_dialog_present(self, widget);
}
