#include "app/lab/practice-dialog.h"

#include "app/common/dialog.h"
#include "app/common/output.h"
#include "app/common/pages-preview.h"
#include "app/common/widgets.h"
#include "lab/practice.h"
#include "maze/generate/recipe.h"
#include "render/lab/sheets.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

#define PM_TYPE_PRACTICE_DIALOG (pm_practice_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmPracticeDialog, pm_practice_dialog, PM, PRACTICE_DIALOG, PmDialog)

struct _PmPracticeDialog {
    PmDialog parent_instance;
    GtkDropDown *lesson;
    GtkSpinButton *count;
    GtkEditable *seed;
    GtkLabel *note;
    GtkWidget *print, *save;
    PmPagesPreview *preview;
    const PmLesson *choices[PM_N_LESSONS + 1]; /* the first is NULL, for all */
    gboolean y_up;
    PmJob *preview_job, *output_job;
};

G_DEFINE_FINAL_TYPE(PmPracticeDialog, pm_practice_dialog, PM_TYPE_DIALOG)

typedef enum { FOR_PREVIEW, FOR_PRINTER, FOR_FILE } Purpose;

typedef struct {
    Purpose purpose;
    const PmLesson *lesson;
    int count;
    gboolean y_up;
    PmPaper paper;
    guint64 seed;
    PmPages *pages;
} Order;

static gboolean lay_out(void *data, PmProgress *progress, GError **error)
{
    Order *order = data;
    order->pages =
        pm_lab_practice_pages(order->lesson, order->count, order->seed, order->y_up, order->paper);
    return TRUE;
}

static void deliver(void *owner, void *data, const GError *error)
{
    PmPracticeDialog *self = owner;
    Order *order = data;
    if (error)
        return;
    PmPages *pages = g_steal_pointer(&order->pages);
    if (order->purpose == FOR_PREVIEW)
        pm_pages_preview_set_pages(self->preview, pages);
    else if (order->purpose == FOR_PRINTER)
        pm_print_pages(self->preview, pages);
    else
        pm_export_pages(self->preview, pages, PM_PICTURE_PDF);
}

static void free_order(void *data)
{
    Order *order = data;
    pm_pages_free(order->pages);
    g_free(order);
}

/* Returns FALSE if the seed can't be read. */
static gboolean place_order(PmPracticeDialog *self, Purpose purpose)
{
    static const PmJobKind kind = {.work = lay_out, .done = deliver, .free_data = free_order};
    Order order = {purpose, self->choices[gtk_drop_down_get_selected(self->lesson)],
                   gtk_spin_button_get_value_as_int(self->count), self->y_up,
                   pm_paper_for_locale()};
    g_autofree char *seed = g_strstrip(g_strdup(gtk_editable_get_text(self->seed)));
    if (!g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &order.seed, NULL))
        return FALSE;
    pm_job_start(&kind, self, g_memdup2(&order, sizeof order),
                 purpose == FOR_PREVIEW ? &self->preview_job : &self->output_job);
    return TRUE;
}

static void refresh(PmPracticeDialog *self)
{
    gboolean valid = place_order(self, FOR_PREVIEW);
    gtk_label_set_text(self->note, valid ? _("The same seed gives the same problems. A worked "
                                             "answer key follows on pages of its own.")
                                         : _("A seed is a whole number of up to 19 digits."));
    pm_set_css_class(self->note, "error", !valid);
    pm_set_css_class(self->seed, "error", !valid);
    gtk_widget_set_sensitive(self->print, valid);
    gtk_widget_set_sensitive(self->save, valid);
}

static void roll_seed(PmPracticeDialog *self)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, pm_recipe_fresh_seed());
    gtk_editable_set_text(self->seed, seed);
}

static void print_clicked(PmPracticeDialog *self)
{
    gtk_spin_button_update(self->count);
    place_order(self, FOR_PRINTER);
}

static void save_clicked(PmPracticeDialog *self)
{
    gtk_spin_button_update(self->count);
    place_order(self, FOR_FILE);
}

static void pm_practice_dialog_dispose(GObject *object)
{
    PmPracticeDialog *self = PM_PRACTICE_DIALOG(object);
    pm_job_drop(&self->preview_job);
    pm_job_drop(&self->output_job);
    G_OBJECT_CLASS(pm_practice_dialog_parent_class)->dispose(object);
}

static void pm_practice_dialog_class_init(PmPracticeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_practice_dialog_dispose;
    g_type_ensure(PM_TYPE_PAGES_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("practice-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, lesson);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, count);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, note);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, print);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, save);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, preview);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, roll_seed);
    gtk_widget_class_bind_template_callback(widget_class, print_clicked);
    gtk_widget_class_bind_template_callback(widget_class, save_clicked);
}

static void pm_practice_dialog_init(PmPracticeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->count, 1, PM_MOST_PROBLEMS);
}

static void list_lessons(PmPracticeDialog *self, const PmLesson *chosen)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new((const char *[]){_("All Lessons"), NULL});
    guint count = 1;
    guint selected = 0;
    for (int i = 0; i < PM_N_LESSONS; i++) {
        const PmLesson *lesson = pm_lesson_get(i);
        if (!pm_practice_suits(lesson))
            continue;
        selected = lesson == chosen ? count : selected;
        self->choices[count++] = lesson;
        gtk_string_list_append(titles, _(lesson->title));
    }
    gtk_drop_down_set_model(self->lesson, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(self->lesson, selected);
    g_signal_connect_object(self->lesson, "notify::selected", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
}

void pm_practice_dialog_run(void *widget, const PmLesson *lesson, gboolean y_up)
{
    PmPracticeDialog *self = g_object_new(PM_TYPE_PRACTICE_DIALOG, NULL);
    self->y_up = y_up;
    list_lessons(self, lesson);
    roll_seed(self);
    pm_dialog_present(self, widget);
}
