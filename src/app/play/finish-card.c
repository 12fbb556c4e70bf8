#include "app/play/finish-card.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "store/records.h"

#include <glib/gi18n.h>

struct _PmFinishCard {
    AdwBin parent_instance;
    GtkLabel *maze_name, *time, *distance, *rank, *problem;
    GtkWidget *assisted, *next;
    GtkEntry *player;
};

G_DEFINE_FINAL_TYPE(PmFinishCard, pm_finish_card, ADW_TYPE_BIN)

static void name_entered(PmFinishCard *self)
{
    gtk_widget_grab_focus(self->next);
}

static void pm_finish_card_class_init(PmFinishCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("finish-card"));
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, maze_name);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, time);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, distance);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, rank);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, problem);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, assisted);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, player);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, next);
    gtk_widget_class_bind_template_callback(widget_class, name_entered);
}

static void pm_finish_card_init(PmFinishCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->player, PM_LONGEST_PLAYER_NAME);
    g_settings_bind(pm_settings(), "player-name", self->player, "text", G_SETTINGS_BIND_DEFAULT);
}

void pm_finish_card_show(PmFinishCard *self, const char *maze_name, const PmRun *run,
                         gboolean random)
{
    g_autofree char *time = pm_time_text(run->game->ticks);
    g_autofree char *news = g_strdup_printf(_("You made it in %s!"), time);
    gtk_label_set_text(self->time, time);
    gtk_label_set_text(self->rank, "…");
    pm_finish_card_set_distance(self, run->game->distance, 0);
    gtk_widget_set_visible(self->assisted, run->assisted);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), FALSE);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->next),
                                   random ? "win.random-run" : "win.next-maze");
    gtk_label_set_text(self->maze_name, maze_name);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    pm_announce(self, news);
    /* Not the name, into which a steering key that is still held would type. */
    gtk_widget_grab_focus(self->next);
}

void pm_finish_card_set_distance(PmFinishCard *self, double distance, double best)
{
    /* The route is only nearly the shortest, so a player can beat it by a little. */
    g_autofree char *text =
        best > 0 ? g_strdup_printf(_("%.0f (best route: %.0f)"), distance, fmin(best, distance))
                 : g_strdup_printf("%.0f", distance);
    gtk_label_set_text(self->distance, text);
}

void pm_finish_card_set_rank(PmFinishCard *self, guint rank)
{
    g_autofree char *place = g_strdup_printf(_("Number %u of the best ten"), rank);
    const char *text = rank == 1 ? _("Number 1: a new best time!") : place;
    gtk_label_set_text(self->rank, rank ? text : _("Not among the best ten"));
}

void pm_finish_card_set_problem(PmFinishCard *self, const char *problem)
{
    g_autofree char *text = g_strdup_printf(_("The record could not be stored. %s"), problem);
    gtk_label_set_text(self->rank, "–");
    gtk_label_set_text(self->problem, text);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), TRUE);
    pm_announce(self, text);
}
