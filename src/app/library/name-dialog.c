#include "app/library/name-dialog.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _PmNameDialog {
    PmDialog parent_instance;
    GtkEditable *name;
    GtkToggleButton *easy, *moderate, *hard;
    GtkWidget *accept, *taken, *replace;
    GtkLabel *warning, *suggestion;
    char *id;
    GPtrArray *entries;
    void *widget;
    PmNamedFunc func;
    void *data;
};

G_DEFINE_FINAL_TYPE(PmNameDialog, pm_name_dialog, PM_TYPE_DIALOG)

static char *typed_name(PmNameDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
}

static void name_changed(PmNameDialog *self)
{
    g_autofree char *name = typed_name(self);
    const PmEntry *holder = pm_entries_find_name(self->entries, name, self->id);
    gtk_widget_set_sensitive(self->accept, *name && !holder);
    gtk_widget_set_visible(self->taken, holder != NULL);
    if (!holder)
        return;
    gtk_widget_set_visible(self->replace, !holder->shipped);
    /* Translators: %s is Easy, Moderate or Hard. */
    g_autofree char *text = g_strdup_printf(_("A maze in %s already has this name."),
                                            pm_difficulty_label(holder->difficulty));
    gtk_label_set_text(self->warning, text);
}

static void accepted(PmNameDialog *self, GtkWidget *button)
{
    g_autofree char *name = typed_name(self);
    const PmEntry *holder = pm_entries_find_name(self->entries, name, self->id);
    if (!*name || (holder && button != self->replace))
        return;
    PmDifficulty difficulty = gtk_toggle_button_get_active(self->hard)       ? PM_HARD
                              : gtk_toggle_button_get_active(self->moderate) ? PM_MODERATE
                                                                             : PM_EASY;
    self->func(self->widget, &(PmNaming){self->id, name, difficulty, holder ? holder->id : NULL},
               self->data);
    gtk_window_close(GTK_WINDOW(self));
}

static void pm_name_dialog_finalize(GObject *object)
{
    PmNameDialog *self = PM_NAME_DIALOG(object);
    g_free(self->id);
    g_ptr_array_unref(self->entries);
    G_OBJECT_CLASS(pm_name_dialog_parent_class)->finalize(object);
}

static void pm_name_dialog_class_init(PmNameDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_name_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("name-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, name);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, easy);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, moderate);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, hard);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, taken);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, replace);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, warning);
    gtk_widget_class_bind_template_child(widget_class, PmNameDialog, suggestion);
    gtk_widget_class_bind_template_callback(widget_class, name_changed);
    gtk_widget_class_bind_template_callback(widget_class, accepted);
}

static void pm_name_dialog_init(PmNameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void suggest(PmNameDialog *self, const PmRating *rating)
{
    g_autofree char *figures = pm_rating_describe(rating);
    /* Translators: Easy, Moderate or Hard, and then some sentences that say why. */
    g_autofree char *text =
        g_strdup_printf(_("Suggested: %s. %s"), pm_difficulty_label(rating->level),
                        g_strdelimit(figures, "\n", ' '));
    gtk_label_set_text(self->suggestion, text);
    gtk_widget_set_visible(GTK_WIDGET(self->suggestion), TRUE);
}

void pm_name_dialog_run(void *widget, const char *title, const char *verb, const PmNaming *naming,
                        GPtrArray *entries, PmNamedFunc func, void *data, GDestroyNotify free_data)
{
    PmNameDialog *self = g_object_new(PM_TYPE_NAME_DIALOG, "title", title, NULL);
    self->id = g_strdup(naming->id);
    self->entries = g_ptr_array_ref(entries);
    self->widget = widget;
    self->func = func;
    self->data = data;
    g_object_set_data_full(G_OBJECT(self), "data", data, free_data);
    GtkToggleButton *levels[] = {self->easy, self->moderate, self->hard};
    gtk_toggle_button_set_active(levels[naming->difficulty], TRUE);
    if (naming->rating)
        suggest(self, naming->rating);
    gtk_button_set_label(GTK_BUTTON(self->accept), verb);
    gtk_editable_set_text(self->name, naming->name);
    name_changed(self);
    pm_dialog_present(self, widget);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
