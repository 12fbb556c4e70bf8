#include "app/lab/practice-dialog.h"

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/output.h"
#include "app/common/pages-preview.h"
#include "app/common/widgets.h"
#include "app/lab/lab-files.h"
#include "formats/format.h"
#include "formats/scene-file.h"
#include "lab/practice.h"
#include "maze/generate/recipe.h"
#include "render/lab/sheets.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

#define PM_TYPE_PRACTICE_DIALOG (pm_practice_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmPracticeDialog, pm_practice_dialog, PM, PRACTICE_DIALOG, PmDialog)

struct _PmPracticeDialog {
    PmDialog parent_instance;
    GtkMenuButton *lessons;
    GtkBox *lesson_list;
    GtkDropDown *level;
    GtkCheckButton *examples, *compact;
    GtkLabel *own_count;
    GtkWidget *forget;
    GtkSpinButton *count;
    GtkEditable *seed;
    GtkLabel *note;
    GtkWidget *print, *save;
    PmPagesPreview *preview;
    GtkCheckButton *choices[PM_N_LESSONS]; /* NULL for a lesson that doesn't suit */
    PmScene shown;                         /* in the lab */
    GArray *own;                           /* of PmScene */
    gboolean updating;
    gboolean y_up;
    PmJob *preview_job, *output_job;
};

G_DEFINE_FINAL_TYPE(PmPracticeDialog, pm_practice_dialog, PM_TYPE_DIALOG)

typedef enum { FOR_PREVIEW, FOR_PRINTER, FOR_FILE } Purpose;

typedef struct {
    Purpose purpose;
    PmPracticeSheet sheet;
    GArray *own;
    PmPages *pages;
} Order;

static gboolean lay_out(void *data, PmProgress *progress, GError **error)
{
    Order *order = data;
    order->pages = pm_lab_practice_pages(&order->sheet);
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
    g_array_unref(order->own);
    g_free(order);
}

static guint chosen_lessons(PmPracticeDialog *self)
{
    guint bits = 0;
    for (int i = 0; i < PM_N_LESSONS; i++)
        if (self->choices[i] && gtk_check_button_get_active(self->choices[i]))
            bits |= 1U << i;
    return bits;
}

/* Returns what is wrong, or NULL. */
static const char *place_order(PmPracticeDialog *self, Purpose purpose)
{
    static const PmJobKind kind = {.work = lay_out, .done = deliver, .free_data = free_order};
    PmPractice practice = {chosen_lessons(self),
                           .count = gtk_spin_button_get_value_as_int(self->count)};
    if (!pm_practice_parse_seed(gtk_editable_get_text(self->seed), &practice))
        return _("A seed is a whole number, with E, M or H before it for the level.");
    self->updating = TRUE;
    gtk_drop_down_set_selected(self->level, practice.level);
    self->updating = FALSE;
    if (!practice.lessons && self->own->len == 0)
        return _("Choose a lesson, or add a scene of your own.");
    GArray *own = g_array_copy(self->own);
    Order order = {purpose,
                   {practice, (PmScene *)own->data, (int)own->len,
                    gtk_check_button_get_active(self->examples),
                    gtk_check_button_get_active(self->compact), self->y_up, pm_paper_for_locale()},
                   own};
    pm_job_start(&kind, self, g_memdup2(&order, sizeof order),
                 purpose == FOR_PREVIEW ? &self->preview_job : &self->output_job);
    return NULL;
}

static void show_choices(PmPracticeDialog *self)
{
    guint bits = chosen_lessons(self);
    guint count = 0;
    for (int i = 0; i < PM_N_LESSONS; i++)
        count += bits >> i & 1;
    g_autofree char *several = g_strdup_printf(ngettext("%u Lesson", "%u Lessons", count), count);
    gtk_menu_button_set_label(
        self->lessons, count == 1 ? _(pm_lesson_get(g_bit_nth_lsf(bits, -1))->title) : several);
    gtk_widget_set_sensitive(GTK_WIDGET(self->count), count > 0);
    g_autofree char *own = g_strdup_printf(_("Your Own Scenes: %u"), self->own->len);
    gtk_label_set_text(self->own_count, own);
    gtk_widget_set_sensitive(self->forget, self->own->len > 0);
}

static void refresh(PmPracticeDialog *self)
{
    if (!self->own)
        return;
    const char *fault = place_order(self, FOR_PREVIEW);
    show_choices(self);
    gtk_label_set_text(self->note, fault ? fault
                                         : _("The same seed gives the same problems. A worked "
                                             "answer key follows on pages of its own."));
    pm_set_css_class(self->note, "error", fault != NULL);
    gtk_widget_set_sensitive(self->print, !fault);
    gtk_widget_set_sensitive(self->save, !fault);
}

static void write_seed(PmPracticeDialog *self, guint64 number)
{
    g_autofree char *seed = pm_practice_print_seed(
        &(PmPractice){.level = gtk_drop_down_get_selected(self->level), .seed = number});
    gtk_editable_set_text(self->seed, seed);
}

static void roll_seed(PmPracticeDialog *self)
{
    write_seed(self, pm_recipe_fresh_seed());
}

/* The level is part of the seed, so that what is printed on a sheet brings that sheet back. */
static void level_chosen(PmPracticeDialog *self)
{
    PmPractice practice = {.seed = pm_recipe_fresh_seed()};
    if (self->updating || !self->own)
        return;
    pm_practice_parse_seed(gtk_editable_get_text(self->seed), &practice);
    write_seed(self, practice.seed);
}

static void add_scene(PmPracticeDialog *self, const PmScene *scene)
{
    if (!pm_practice_suits(scene->lesson)) {
        pm_toast(self->preview, _("This lesson can’t be worked on paper"));
        return;
    }
    for (guint i = 0; i < self->own->len; i++) {
        if (pm_scene_equal(&g_array_index(self->own, PmScene, i), scene)) {
            pm_toast(self->preview, _("That scene is on the sheet already"));
            return;
        }
    }
    g_array_append_vals(self->own, scene, 1);
    refresh(self);
}

static void add_shown(PmPracticeDialog *self)
{
    add_scene(self, &self->shown);
}

static void file_chosen(void *dialog, GFile *file, void *unused)
{
    g_autoptr(GError) error = NULL;
    PmScene scene;
    gboolean y_up = FALSE;
    if (!pm_scene_file_load(file, &scene, &y_up, &error)) {
        pm_report(dialog, _("Could Not Open the Scene"), error);
        return;
    }
    add_scene(dialog, &scene);
    pm_lab_files_tell_doubt(dialog, file);
}

static void add_file(PmPracticeDialog *self)
{
    pm_choose_file(self,
                   &(PmFileRequest){PM_CHOOSE_OPEN, _("Open Scene"), NULL, _(pm_format_scene.label),
                                    pm_format_scene.suffixes},
                   file_chosen, NULL, NULL);
}

static void forget_own(PmPracticeDialog *self)
{
    g_array_set_size(self->own, 0);
    refresh(self);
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
    g_clear_pointer(&self->own, g_array_unref);
    G_OBJECT_CLASS(pm_practice_dialog_parent_class)->dispose(object);
}

static void pm_practice_dialog_class_init(PmPracticeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_practice_dialog_dispose;
    g_type_ensure(PM_TYPE_PAGES_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("practice-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, lessons);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, lesson_list);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, level);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, examples);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, compact);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, own_count);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, forget);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, count);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, note);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, print);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, save);
    gtk_widget_class_bind_template_child(widget_class, PmPracticeDialog, preview);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, level_chosen);
    gtk_widget_class_bind_template_callback(widget_class, add_shown);
    gtk_widget_class_bind_template_callback(widget_class, add_file);
    gtk_widget_class_bind_template_callback(widget_class, forget_own);
    gtk_widget_class_bind_template_callback(widget_class, roll_seed);
    gtk_widget_class_bind_template_callback(widget_class, print_clicked);
    gtk_widget_class_bind_template_callback(widget_class, save_clicked);
}

static void pm_practice_dialog_init(PmPracticeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drop_down_set_selected(self->level, PM_PRACTICE_MEDIUM);
    gtk_spin_button_set_range(self->count, 1, PM_MOST_PROBLEMS);
}

static void list_lessons(PmPracticeDialog *self, guint chosen)
{
    for (int i = 0; i < PM_N_LESSONS; i++) {
        if (!pm_practice_suits(pm_lesson_get(i)))
            continue;
        self->choices[i] =
            GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_(pm_lesson_get(i)->title)));
        gtk_check_button_set_active(self->choices[i], (chosen >> i & 1) != 0);
        g_signal_connect_swapped(self->choices[i], "toggled", G_CALLBACK(refresh), self);
        gtk_box_append(self->lesson_list, GTK_WIDGET(self->choices[i]));
    }
}

void pm_practice_dialog_run(void *widget, const PmScene *shown, gboolean y_up)
{
    PmPracticeDialog *self = g_object_new(PM_TYPE_PRACTICE_DIALOG, NULL);
    self->shown = *shown;
    self->y_up = y_up;
    list_lessons(self, pm_practice_lessons(shown->lesson));
    self->own = g_array_new(FALSE, FALSE, sizeof(PmScene));
    roll_seed(self);
    pm_dialog_present(self, widget);
}
