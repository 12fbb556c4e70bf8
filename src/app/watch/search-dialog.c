#include "app/watch/search-dialog.h"

#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/watch/search-pane.h"
#include "app/watch/step-bar.h"

#include <glib/gi18n.h>

#define PM_TYPE_SEARCH_DIALOG (pm_search_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmSearchDialog, pm_search_dialog, PM, SEARCH_DIALOG, PmDialog)

struct _PmSearchDialog {
    PmDialog parent_instance;
    PmSearchPane *first, *second;
    GtkToggleButton *race;
    GtkWidget *remark;
    PmStepBar *bar;
    PmContest *contest;
};

G_DEFINE_FINAL_TYPE(PmSearchDialog, pm_search_dialog, PM_TYPE_DIALOG)

static void moved(PmSearchDialog *self)
{
    pm_contest_seek(self->contest, pm_step_bar_get_position(self->bar));
    pm_search_pane_refresh(self->first);
    pm_search_pane_refresh(self->second);
}

static void edited(PmSearchDialog *self)
{
    const guint *lengths = self->contest->lengths;
    gboolean racing = gtk_toggle_button_get_active(self->race);
    gtk_widget_set_visible(GTK_WIDGET(self->second), racing);
    pm_step_bar_set_length(self->bar, MAX(lengths[0], racing ? lengths[1] : 0));
    moved(self);
}

static void race_toggled(PmSearchDialog *self)
{
    if (gtk_toggle_button_get_active(self->race))
        pm_step_bar_set_position(self->bar, 0);
    edited(self);
}

static void pm_search_dialog_finalize(GObject *object)
{
    pm_contest_free(PM_SEARCH_DIALOG(object)->contest);
    G_OBJECT_CLASS(pm_search_dialog_parent_class)->finalize(object);
}

static void pm_search_dialog_class_init(PmSearchDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_search_dialog_finalize;
    g_type_ensure(PM_TYPE_SEARCH_PANE);
    g_type_ensure(PM_TYPE_STEP_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("search-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmSearchDialog, first);
    gtk_widget_class_bind_template_child(widget_class, PmSearchDialog, second);
    gtk_widget_class_bind_template_child(widget_class, PmSearchDialog, race);
    gtk_widget_class_bind_template_child(widget_class, PmSearchDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, PmSearchDialog, bar);
    gtk_widget_class_bind_template_callback(widget_class, moved);
    gtk_widget_class_bind_template_callback(widget_class, edited);
    gtk_widget_class_bind_template_callback(widget_class, race_toggled);
}

static void pm_search_dialog_init(PmSearchDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_search_dialog_run(GtkWidget *widget, const PmMaze *maze)
{
    g_autoptr(GError) error = NULL;
    PmContest *contest = pm_contest_new(maze, &error);
    if (pm_report(widget, _("Too Large to Watch"), error))
        return;
    PmSearchDialog *self = g_object_new(PM_TYPE_SEARCH_DIALOG, NULL);
    self->contest = contest;
    pm_search_pane_set_contest(self->first, contest, 0);
    pm_search_pane_set_contest(self->second, contest, 1);
    gtk_widget_set_visible(self->remark, maze->layout.kind == PM_GRID_NONE);
    edited(self);
    pm_step_bar_suit_speed(self->bar);
    pm_dialog_present(self, widget);
    pm_step_bar_focus(self->bar);
}
