#include "app/worksheet/worksheet-dialog.h"

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/output.h"
#include "app/common/pages-preview.h"
#include "app/common/split.h"
#include "app/common/widgets.h"
#include "app/generate/pattern-chooser.h"
#include "app/generate/recipe-controls.h"
#include "app/generate/shape-chooser.h"
#include "render/worksheet.h"
#include "session/jobs.h"
#include "things/table.h"

#include <glib/gi18n.h>

#define PM_TYPE_WORKSHEET_DIALOG (pm_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmWorksheetDialog, pm_worksheet_dialog, PM, WORKSHEET_DIALOG, PmDialog)

struct _PmWorksheetDialog {
    PmDialog parent_instance;
    PmRecipeModel *model;
    PmShapeChooser *shapes;
    PmPatternChooser *patterns;
    PmRecipeControls *controls;
    GtkToggleButton *one, *two, *four;
    GtkEditable *heading, *seed;
    GtkSpinButton *count;
    GtkCheckButton *answers;
    GtkLabel *note;
    GtkWidget *print, *save;
    PmPagesPreview *preview;
    PmJob *preview_job, *output_job;
};

G_DEFINE_FINAL_TYPE(PmWorksheetDialog, pm_worksheet_dialog, PM_TYPE_DIALOG)

typedef struct {
    PmWorksheet worksheet; /* owns its title and its mask */
    PmPages *pages;
} Order;

static gboolean lay_out(void *data, PmProgress *progress, GError **error)
{
    Order *order = data;
    order->pages = pm_worksheet_pages(&order->worksheet, progress, error);
    return order->pages != NULL;
}

static void free_order(void *data)
{
    Order *order = data;
    g_free((char *)order->worksheet.title);
    g_clear_pointer(&order->worksheet.recipe.mask, pm_mask_unref);
    pm_pages_free(order->pages);
    g_free(order);
}

static void show_note(PmWorksheetDialog *self, const char *note, gboolean valid)
{
    gtk_label_set_text(self->note, note);
    pm_set_css_class(self->note, "error", !valid);
    pm_set_css_class(self->note, "dim-label", valid);
    gtk_widget_set_sensitive(self->print, valid);
    gtk_widget_set_sensitive(self->save, valid);
    if (valid)
        return;
    pm_job_drop(&self->preview_job);
    pm_pages_preview_set_pages(self->preview, NULL);
    pm_announce(self, note);
}

/* Returns NULL after saying what went wrong. */
static PmPages *collect(PmWorksheetDialog *self, Order *order, const GError *error)
{
    if (error && !pm_job_was_cancelled(error))
        show_note(self, error->message, FALSE);
    return error ? NULL : g_steal_pointer(&order->pages);
}

static void show_preview(void *owner, void *data, const GError *error)
{
    PmWorksheetDialog *self = owner;
    PmPages *pages = collect(self, data, error);
    if (!pages)
        return;
    g_autofree char *note = g_strdup_printf(
        ngettext("%d page to print.", "%d pages to print.", pages->count), pages->count);
    show_note(self, note, TRUE);
    pm_pages_preview_set_pages(self->preview, pages);
}

static void send_to_printer(void *owner, void *data, const GError *error)
{
    PmPages *pages = collect(owner, data, error);
    if (pages)
        pm_print_pages(PM_WORKSHEET_DIALOG(owner)->preview, pages);
}

static void send_to_file(void *owner, void *data, const GError *error)
{
    PmPages *pages = collect(owner, data, error);
    if (pages)
        pm_export_pages(PM_WORKSHEET_DIALOG(owner)->preview, pages, PM_PICTURE_PDF);
}

static int chosen_per_page(PmWorksheetDialog *self)
{
    return gtk_toggle_button_get_active(self->one)    ? 1
           : gtk_toggle_button_get_active(self->two)  ? 2
           : gtk_toggle_button_get_active(self->four) ? 4
                                                      : 6;
}

static void place_order(PmWorksheetDialog *self, const PmJobKind *kind, PmJob **slot)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->seed)));
    guint64 seed;
    gboolean readable = g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seed, NULL);
    pm_set_css_class(self->seed, "error", !readable);
    if (!readable) {
        show_note(self, _("A seed is a whole number of up to 19 digits."), FALSE);
        return;
    }
    Order *order = g_new0(Order, 1);
    order->worksheet = (PmWorksheet){
        .recipe = *pm_recipe_model_get(self->model),
        .count = gtk_spin_button_get_value_as_int(self->count),
        .per_page = chosen_per_page(self),
        .answers = gtk_check_button_get_active(self->answers),
        .title = g_strdup(gtk_editable_get_text(self->heading)),
        .paper = pm_paper_for_locale(),
        .kinds = pm_kinds,
    };
    order->worksheet.recipe.seed = seed;
    if (order->worksheet.recipe.mask)
        pm_mask_ref(order->worksheet.recipe.mask);
    pm_job_start(kind, self, order, slot);
}

static void refresh(PmWorksheetDialog *self)
{
    static const PmJobKind kind = {.work = lay_out, .done = show_preview, .free_data = free_order};
    place_order(self, &kind, &self->preview_job);
}

static void roll_seed(PmWorksheetDialog *self)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, pm_recipe_fresh_seed());
    gtk_editable_set_text(self->seed, seed);
}

static void output_clicked(PmWorksheetDialog *self, GtkWidget *button)
{
    static const PmJobKind printing = {N_("Making the mazes"), .work = lay_out,
                                       .done = send_to_printer, .free_data = free_order};
    static const PmJobKind saving = {N_("Making the mazes"), .work = lay_out, .done = send_to_file,
                                     .free_data = free_order};
    /* A number that is still being typed counts once the focus leaves it. */
    gtk_widget_grab_focus(button);
    place_order(self, button == self->print ? &printing : &saving, &self->output_job);
}

static void pm_worksheet_dialog_dispose(GObject *object)
{
    PmWorksheetDialog *self = PM_WORKSHEET_DIALOG(object);
    /* Now, since a half-typed number would otherwise order a preview in mid-disposal. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    pm_job_drop(&self->preview_job);
    pm_job_drop(&self->output_job);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(pm_worksheet_dialog_parent_class)->dispose(object);
}

static void pm_worksheet_dialog_class_init(PmWorksheetDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_worksheet_dialog_dispose;
    g_type_ensure(PM_TYPE_SHAPE_CHOOSER);
    g_type_ensure(PM_TYPE_PATTERN_CHOOSER);
    g_type_ensure(PM_TYPE_RECIPE_CONTROLS);
    g_type_ensure(PM_TYPE_PAGES_PREVIEW);
    g_type_ensure(PM_TYPE_SPLIT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("worksheet-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, controls);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, shapes);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, patterns);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, one);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, two);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, four);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, count);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, answers);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, note);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, print);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, save);
    gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, preview);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, roll_seed);
    gtk_widget_class_bind_template_callback(widget_class, output_clicked);
}

static void pm_worksheet_dialog_init(PmWorksheetDialog *self)
{
    self->model = g_object_new(PM_TYPE_RECIPE_MODEL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->count, 1, PM_MAX_WORKSHEET_MAZES);
}

void pm_worksheet_dialog_run(void *widget)
{
    PmWorksheetDialog *self = g_object_new(PM_TYPE_WORKSHEET_DIALOG, NULL);
    pm_shape_chooser_set_model(self->shapes, self->model);
    pm_pattern_chooser_set_model(self->patterns, self->model);
    pm_recipe_controls_set_model(self->controls, self->model);
    g_signal_connect_object(self->model, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    roll_seed(self);
    pm_dialog_present(self, widget);
    gtk_widget_grab_focus(self->print);
}
