#include "app/export/export-dialog.h"

#include "app/common/dialog.h"
#include "app/common/output.h"
#include "app/common/pages-preview.h"
#include "app/common/widgets.h"
#include "app/export/text-export.h"
#include "formats/format.h"
#include "render/paper.h"
#include "render/poster.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

#define PM_TYPE_EXPORT_DIALOG (pm_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmExportDialog, pm_export_dialog, PM, EXPORT_DIALOG, PmDialog)

static const struct {
    const char *label;
    double points;
} weights[] = {{N_("As on Screen"), 0},
               {N_("Thin (1 pt)"), 1},
               {N_("Medium (2 pt)"), 2},
               {N_("Thick (4 pt)"), 4},
               {N_("Very Thick (6 pt)"), 6}};

/* The first is one sheet, and each has one more each way. */
static const char *const sizes[] = {N_("One Sheet"), N_("Poster of 4 Sheets"),
                                    N_("Poster of 9 Sheets"), N_("Poster of 16 Sheets"), NULL};

struct _PmExportDialog {
    PmDialog parent_instance;
    GtkDropDown *format, *weight, *size;
    GtkEditable *heading, *message;
    PmDocument *document; /* NULL once it has another maze */
    gboolean message_typed;
    GtkCheckButton *solution, *themed;
    GtkLabel *note, *status;
    GtkWidget *print, *save;
    PmPagesPreview *preview;
    PmMaze **maze;     /* counted, and shared with jobs, which only copy it */
    PmSolution *route; /* once found */
    PmJob *preview_job, *output_job;
};

G_DEFINE_FINAL_TYPE(PmExportDialog, pm_export_dialog, PM_TYPE_DIALOG)

typedef enum { FOR_PREVIEW, FOR_PRINTER, FOR_FILE } Purpose;

typedef struct {
    Purpose purpose;
    const PmFormat *format;
    double line_weight;
    gboolean solution, themed;
    PmMaze **maze;
    PmSolution *route;
    char *title, *message; /* the message is NULL unless it was changed */
    int side;              /* in sheets */
    gboolean solved;
    PmPages *pages;
    GBytes *text;
} Order;

static void clear_maze(void *maze)
{
    pm_maze_free(*(PmMaze **)maze);
}

static void release_maze(PmMaze **maze)
{
    g_atomic_rc_box_release_full(maze, clear_maze);
}

static void free_order(void *data)
{
    Order *order = data;
    release_maze(order->maze);
    g_clear_pointer(&order->route, pm_solution_unref);
    g_free(order->title);
    g_free(order->message);
    pm_pages_free(order->pages);
    g_bytes_unref(order->text);
    g_free(order);
}

static gboolean lay_out(void *data, PmProgress *progress, GError **error)
{
    Order *order = data;
    g_autoptr(PmMaze) maze = pm_maze_copy(*order->maze);
    if (order->format->on_grid) {
        order->text =
            pm_export_text(maze, order->solution ? &order->solved : NULL, progress, error);
        if (order->text && order->purpose == FOR_PREVIEW)
            order->pages = pm_export_text_preview(order->text);
        return order->text != NULL;
    }
    if (order->solution && !order->route)
        order->route = pm_solution_find(maze, NULL, PM_AIM_GOAL, progress);
    if (!pm_progress_check(progress, error))
        return FALSE;
    order->solved = order->route != NULL;
    pm_maze_set_name(maze, order->title);
    if (order->message)
        pm_maze_set_message(maze, order->message);
    PmPaperStyle style = {order->solution ? order->route : NULL, order->line_weight,
                          .theme = order->themed ? pm_theme_of(maze) : NULL};
    order->pages = pm_maze_pages_for(g_steal_pointer(&maze), style, order->format->picture);
    if (order->side > 1)
        order->pages = pm_poster_pages(order->pages, order->side);
    return TRUE;
}

static void show_status(PmExportDialog *self, const char *text, gboolean warning)
{
    gtk_label_set_text(self->status, text);
    gtk_widget_set_visible(GTK_WIDGET(self->status), *text != '\0');
    pm_set_css_class(self->status, "warning", warning);
}

static void deliver(void *owner, void *data, const GError *error)
{
    PmExportDialog *self = owner;
    Order *order = data;
    GtkWidget *widget = GTK_WIDGET(self->preview);
    if (order->purpose == FOR_PREVIEW)
        show_status(self,
                    error || !order->solution || order->solved
                        ? ""
                        : _("There is no way from the start to a goal."),
                    TRUE);
    if (pm_report(widget, _("Could Not Export"), error))
        return;
    if (!self->route)
        self->route = g_steal_pointer(&order->route);
    if (order->purpose == FOR_PREVIEW)
        pm_pages_preview_set_pages(self->preview, g_steal_pointer(&order->pages));
    else if (order->purpose == FOR_PRINTER)
        pm_print_pages(widget, g_steal_pointer(&order->pages));
    else if (order->text)
        pm_export_text_file(widget, (*self->maze)->name, order->text);
    else
        pm_export_pages(widget, g_steal_pointer(&order->pages), order->format->picture);
}

static gboolean is_offered(PmExportDialog *self, const PmFormat *format)
{
    return format->title && (!format->on_grid || (*self->maze)->layout.kind == PM_GRID_SQUARE);
}

static const PmFormat *chosen_format(PmExportDialog *self)
{
    guint skipped = gtk_drop_down_get_selected(self->format);
    const PmFormat *const *format = pm_formats;
    while (!is_offered(self, *format) || skipped-- > 0)
        format++;
    return *format;
}

static gboolean is_sheet(const PmFormat *format)
{
    return format->has_pages && format->picture == PM_PICTURE_PDF;
}

static void keep_message(PmExportDialog *self)
{
    if (!self->document || !self->message_typed)
        return;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->message)));
    if (g_strcmp0(*text ? text : NULL, pm_document_get_maze(self->document)->message) == 0)
        return;
    pm_history_set_message(pm_document_get_history(self->document), text);
    pm_document_commit(self->document);
}

static void place_order(PmExportDialog *self, Purpose purpose)
{
    static const PmJobKind kind = {N_("Exporting"), .work = lay_out, .done = deliver,
                                   .free_data = free_order};
    Order order = {purpose,
                   chosen_format(self),
                   weights[gtk_drop_down_get_selected(self->weight)].points,
                   gtk_check_button_get_active(self->solution),
                   gtk_check_button_get_active(self->themed),
                   g_atomic_rc_box_acquire(self->maze),
                   self->route ? pm_solution_ref(self->route) : NULL,
                   g_strdup(gtk_editable_get_text(self->heading)),
                   self->message_typed ? g_strdup(gtk_editable_get_text(self->message)) : NULL,
                   is_sheet(chosen_format(self)) ? (int)gtk_drop_down_get_selected(self->size) + 1
                                                 : 1};
    if (purpose != FOR_PREVIEW)
        keep_message(self);
    if (purpose == FOR_PREVIEW)
        show_status(self, order.solution && !order.route ? _("Finding the solution…") : "", FALSE);
    pm_job_start(&kind, self, g_memdup2(&order, sizeof order),
                 purpose == FOR_PREVIEW ? &self->preview_job : &self->output_job);
}

static void refresh(PmExportDialog *self)
{
    const PmFormat *format = chosen_format(self);
    gtk_label_set_text(self->note, _(format->note));
    gtk_widget_set_sensitive(GTK_WIDGET(self->themed), !format->on_grid);
    gtk_widget_set_sensitive(GTK_WIDGET(self->weight), !format->on_grid);
    gtk_widget_set_sensitive(GTK_WIDGET(self->size), is_sheet(format));
    gtk_widget_set_sensitive(GTK_WIDGET(self->heading), is_sheet(format));
    gtk_widget_set_sensitive(self->print, !format->on_grid);
    place_order(self, FOR_PREVIEW);
}

static void message_changed(PmExportDialog *self)
{
    self->message_typed = TRUE;
    refresh(self);
}

static gboolean closing(PmExportDialog *self)
{
    keep_message(self);
    return GDK_EVENT_PROPAGATE;
}

static void forget_document(PmExportDialog *self)
{
    g_clear_object(&self->document);
}

static void print_clicked(PmExportDialog *self)
{
    place_order(self, FOR_PRINTER);
}

static void save_clicked(PmExportDialog *self)
{
    place_order(self, FOR_FILE);
}

static void pm_export_dialog_dispose(GObject *object)
{
    PmExportDialog *self = PM_EXPORT_DIALOG(object);
    pm_job_drop(&self->preview_job);
    pm_job_drop(&self->output_job);
    forget_document(self);
    G_OBJECT_CLASS(pm_export_dialog_parent_class)->dispose(object);
    g_clear_pointer(&self->maze, release_maze);
    g_clear_pointer(&self->route, pm_solution_unref);
}

static void pm_export_dialog_class_init(PmExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_export_dialog_dispose;
    g_type_ensure(PM_TYPE_PAGES_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("export-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, format);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, size);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, message);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, weight);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, solution);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, themed);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, note);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, status);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, print);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, save);
    gtk_widget_class_bind_template_child(widget_class, PmExportDialog, preview);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, print_clicked);
    gtk_widget_class_bind_template_callback(widget_class, save_clicked);
}

static void pm_export_dialog_init(PmExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void offer(PmExportDialog *self, GtkDropDown *choice, GtkStringList *labels)
{
    gtk_drop_down_set_model(choice, G_LIST_MODEL(labels));
    g_signal_connect_object(choice, "notify::selected", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
}

static void list_choices(PmExportDialog *self)
{
    g_autoptr(GtkStringList) format_labels = gtk_string_list_new(NULL);
    g_autoptr(GtkStringList) weight_labels = gtk_string_list_new(NULL);
    for (const PmFormat *const *format = pm_formats; *format; format++)
        if (is_offered(self, *format))
            gtk_string_list_append(format_labels, _((*format)->title));
    for (gsize i = 0; i < G_N_ELEMENTS(weights); i++)
        gtk_string_list_append(weight_labels, _(weights[i].label));
    offer(self, self->format, format_labels);
    offer(self, self->weight, weight_labels);
    g_autoptr(GtkStringList) size_labels = gtk_string_list_new(NULL);
    for (const char *const *label = sizes; *label; label++)
        gtk_string_list_append(size_labels, _(*label));
    offer(self, self->size, size_labels);
}

static void offer_words(PmExportDialog *self, const PmMaze *maze)
{
    g_autofree char *message =
        g_strdelimit(g_strdup(maze->message ? maze->message : ""), "\r\n", ' ');
    gtk_editable_set_text(self->heading, maze->name);
    gtk_editable_set_text(self->message, message);
    g_signal_connect_object(self->heading, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->message, "changed", G_CALLBACK(message_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "close-request", G_CALLBACK(closing), NULL);
}

void pm_export_dialog_run(void *widget, PmDocument *document, gboolean printing)
{
    PmExportDialog *self = g_object_new(PM_TYPE_EXPORT_DIALOG, NULL);
    self->maze = g_atomic_rc_box_new(PmMaze *);
    *self->maze = pm_document_snapshot(document, NULL);
    pm_maze_set_name(*self->maze, pm_document_get_title(document));
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(forget_document), self,
                            G_CONNECT_SWAPPED);
    offer_words(self, *self->maze);
    list_choices(self);
    refresh(self);
    GtkWidget *suggested = printing ? self->print : self->save;
    gtk_widget_add_css_class(suggested, "suggested-action");
    pm_dialog_present(self, widget);
    gtk_widget_grab_focus(suggested);
}
