#include "app/journey/ending-dialog.h"

#include "app/common/widgets.h"
#include "app/journey/star-row.h"
#include "app/journey/world-picture.h"
#include "session/journey.h"

#include <glib/gi18n.h>

/* A pack's ending may be of any length, but a label that long would stall the window. */
enum { LONGEST_ENDING = 5000 };

struct _PmEndingDialog {
    PmDialog parent_instance;
    PmWorldPicture *ground;
    PmStarRow *stars;
    GtkLabel *heading, *ending, *tally;
    GtkWidget *next, *map;
    const PmPack *next_world;
};

G_DEFINE_FINAL_TYPE(PmEndingDialog, pm_ending_dialog, PM_TYPE_DIALOG)

static void answered(PmEndingDialog *self, GtkWidget *button)
{
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    if (button == self->next)
        gtk_widget_activate_action(window, "win.play-maze", "s",
                                   pm_pack_maze(self->next_world, 0)->id);
    else
        gtk_widget_activate_action(window, "win.view", "s", "journey");
    gtk_window_close(GTK_WINDOW(self));
}

static void pm_ending_dialog_class_init(PmEndingDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(PM_TYPE_STAR_ROW);
    g_type_ensure(PM_TYPE_WORLD_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("ending-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, ground);
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, stars);
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, ending);
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, tally);
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, next);
    gtk_widget_class_bind_template_child(widget_class, PmEndingDialog, map);
    gtk_widget_class_bind_template_callback(widget_class, answered);
}

static void pm_ending_dialog_init(PmEndingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* Each of the three is gold once that share of the pack's stars is earned. */
static PmStars overall(PmTally tally)
{
    guint gold = tally.stars ? MAX(1, PM_N_STARS * tally.stars / tally.most_stars) : 0;
    return (1U << gold) - 1;
}

void pm_ending_dialog_run(GtkWidget *window, PmSession *session, const PmPack *pack)
{
    g_autofree char *title = pm_pack_title(pack);
    PmEndingDialog *self = g_object_new(PM_TYPE_ENDING_DIALOG, "title", title, NULL);
    const PmEntry *first =
        pm_catalog_find(pm_session_get_catalog(session), pm_pack_maze(pack, 0)->id);
    PmTally tally = pm_journey_tally(session, pack);
    g_autofree char *stars = pm_stars_describe(tally.stars, tally.most_stars);
    g_autofree char *ending = g_strstrip(
        g_utf8_substring(pack->ending, 0, MIN(g_utf8_strlen(pack->ending, -1), LONGEST_ENDING)));
    pm_world_picture_set_theme(self->ground, first ? first->theme : NULL);
    pm_star_row_set_stars(self->stars, overall(tally));
    pm_set_accessible_label(self->stars, stars);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->stars), NULL);
    gtk_label_set_text(self->heading, title);
    gtk_label_set_text(self->ending, *ending ? ending : _("You have come to the end. Well done!"));
    gtk_label_set_text(self->tally, stars);
    self->next_world = pm_journey_after(pack);
    gtk_widget_set_visible(self->next, self->next_world != NULL);
    pm_set_css_class(self->map, "suggested-action", !self->next_world);
    pm_dialog_present(self, window);
    gtk_widget_grab_focus(self->next_world ? self->next : self->map);
}
