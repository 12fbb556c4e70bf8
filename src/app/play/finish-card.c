#include "app/play/finish-card.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "session/play/result.h"
#include "store/records.h"

#include <glib/gi18n.h>

struct _PmFinishCard {
    AdwBin parent_instance;
    GtkLabel *maze_name, *time, *distance, *rank, *problem;
    GtkWidget *assisted, *next;
    GtkEntry *player;
    PmResult *result;
};

enum { RESULT = 1 };

G_DEFINE_FINAL_TYPE(PmFinishCard, pm_finish_card, ADW_TYPE_BIN)

static void name_entered(PmFinishCard *self)
{
    gtk_widget_grab_focus(self->next);
}

/* A name set in Preferences is for the next player, and leaves this record alone. */
static void name_changed(PmFinishCard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (self->result && gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN &&
        gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget))))
        pm_result_set_player(self->result, gtk_editable_get_text(GTK_EDITABLE(self->player)));
}

static char *describe_distance(const PmResultFacts *facts)
{
    if (facts->best_distance <= 0)
        return g_strdup_printf("%.0f", facts->distance);
    /* The route is only nearly the shortest, so a player can beat it by a little. */
    return g_strdup_printf(_("%.0f (best route: %.0f)"), facts->distance,
                           fmin(facts->best_distance, facts->distance));
}

static char *describe_rank(const PmResultFacts *facts)
{
    if (!facts->stored)
        return g_strdup(facts->problem ? "–" : "…");
    if (facts->rank > 1)
        return g_strdup_printf(_("Number %u of the best ten"), facts->rank);
    return g_strdup(facts->rank ? _("Number 1: a new best time!") : _("Not among the best ten"));
}

static void show_facts(PmFinishCard *self)
{
    const PmResultFacts *facts = pm_result_get_facts(self->result);
    g_autofree char *distance = describe_distance(facts);
    g_autofree char *rank = describe_rank(facts);
    gtk_label_set_text(self->distance, distance);
    gtk_label_set_text(self->rank, rank);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), facts->problem != NULL);
}

static void show_problem(PmFinishCard *self, const char *heading, const GError *error)
{
    g_autofree char *text =
        g_strdup_printf(_("The record could not be stored. %s"), error->message);
    gtk_label_set_text(self->problem, text);
    pm_announce(self, text);
}

static void greet(PmFinishCard *self)
{
    const PmResultFacts *facts = pm_result_get_facts(self->result);
    g_autofree char *time = pm_time_text(facts->ticks);
    g_autofree char *news = g_strdup_printf(_("You made it in %s!"), time);
    gtk_label_set_text(self->maze_name, facts->title);
    gtk_label_set_text(self->time, time);
    gtk_widget_set_visible(self->assisted, facts->assisted);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->next),
                                   facts->random ? "win.random-run" : "win.next-maze");
    show_facts(self);
    pm_announce(self, news);
    /* Not the name, into which a steering key that is still held would type. */
    gtk_widget_grab_focus(self->next);
}

static void pm_finish_card_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    PmFinishCard *self = PM_FINISH_CARD(object);
    if (self->result)
        g_signal_handlers_disconnect_by_data(self->result, self);
    g_set_object(&self->result, g_value_get_object(value));
    gtk_widget_set_visible(GTK_WIDGET(self), self->result != NULL);
    if (!self->result)
        return;
    g_signal_connect_object(self->result, "changed", G_CALLBACK(show_facts), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->result, "failed", G_CALLBACK(show_problem), self,
                            G_CONNECT_SWAPPED);
    greet(self);
}

static void pm_finish_card_dispose(GObject *object)
{
    g_clear_object(&PM_FINISH_CARD(object)->result);
    G_OBJECT_CLASS(pm_finish_card_parent_class)->dispose(object);
}

static void pm_finish_card_class_init(PmFinishCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = pm_finish_card_set_property;
    G_OBJECT_CLASS(class)->dispose = pm_finish_card_dispose;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), RESULT,
        g_param_spec_object("result", NULL, NULL, PM_TYPE_RESULT, G_PARAM_WRITABLE));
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
    gtk_widget_class_bind_template_callback(widget_class, name_changed);
}

static void pm_finish_card_init(PmFinishCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->player, PM_LONGEST_PLAYER_NAME);
    g_settings_bind(pm_settings(), "player-name", self->player, "text", G_SETTINGS_BIND_DEFAULT);
}
