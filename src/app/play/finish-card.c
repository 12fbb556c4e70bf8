#include "app/play/finish-card.h"

#include "app/common/compat.h"
#include "app/common/output.h"
#include "app/common/widgets.h"
#include "app/journey/player-button.h"
#include "app/journey/star-row.h"
#include "app/play/podium.h"
#include "maze/solution.h"
#include "store/records.h"

#include <glib/gi18n.h>

struct _PmFinishCard {
    AdwBin parent_instance;
    GtkLabel *heading, *maze_name, *message, *time, *praise, *details, *problem;
    PmPodium *podium;
    GtkWidget *footer, *hand_in, *next;
    PmPlayerButton *player;
    PmSession *session;
    PmResult *result;
};

enum { RESULT = 1 };
static guint star_popped_signal;

G_DEFINE_FINAL_TYPE(PmFinishCard, pm_finish_card, ADW_TYPE_BIN)

/* A name that is chosen anywhere else is the next player's, and leaves this run alone. */
static void player_chosen(PmFinishCard *self)
{
    if (self->result)
        pm_result_set_player(self->result,
                             pm_roster_get_player(pm_session_get_roster(self->session)));
    gtk_widget_grab_focus(self->next);
}

static void hand_in(PmFinishCard *self)
{
    const char *player = pm_result_get_player(self->result);
    if (!*player) {
        pm_toast(self, _("Choose your name first, so that your teacher knows who you are"));
        return;
    }
    g_autofree char *title =
        g_strdup_printf("%s – %s", player, pm_result_get_facts(self->result)->title);
    g_autoptr(GBytes) slip = pm_result_print_slip(self->result);
    pm_export_bytes(self, title, &pm_format_result, slip);
}

static void star_popped(PmFinishCard *self, guint number)
{
    g_signal_emit(self, star_popped_signal, 0, number);
}

static const char *heading_for(const PmResultFacts *facts)
{
    if (facts->winners == 0)
        return _("You made it!");
    return facts->winners == 1   ? _("Blue wins!")
           : facts->winners == 2 ? _("Orange wins!")
                                 : _("It’s a tie!");
}

/* The figures that a child has no need of. */
static char *describe_details(const PmResultFacts *facts)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, _("Your route: %.0f"), facts->distance);
    if (facts->best_distance > 0) {
        g_autofree char *best =
            pm_describe_best_route(facts->best_distance, facts->best_is_estimate);
        g_string_append(g_string_append_c(text, '\n'), best);
    }
    if (facts->rank > 0 && facts->rank <= PM_MOST_RECORDS)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Number %u of the best ten"),
                               facts->rank);
    else if (facts->stored)
        g_string_append(g_string_append_c(text, '\n'), _("Not among the best ten"));
    return g_string_free(text, FALSE);
}

static void show_facts(PmFinishCard *self)
{
    const PmResultFacts *facts = pm_result_get_facts(self->result);
    g_autofree char *details = describe_details(facts);
    gtk_label_set_text(self->details, details);
    gtk_widget_set_visible(GTK_WIDGET(self->praise), facts->rank == 1);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), facts->problem || facts->notice);
    gtk_widget_set_sensitive(self->hand_in, facts->has_slip);
    pm_podium_show(self->podium, facts);
}

static void show_problem(PmFinishCard *self, const char *heading, const GError *error)
{
    const PmResultFacts *facts = pm_result_get_facts(self->result);
    g_autofree char *text =
        facts->problem ? g_strdup_printf(_("The record could not be stored. %s"), facts->problem)
                       : g_strdup(facts->notice);
    gtk_label_set_text(self->problem, text);
    pm_announce(self, text);
}

static char *describe_maze(PmFinishCard *self, const PmResultFacts *facts)
{
    PmPlace place = pm_session_get_place(self->session);
    if (!place.pack || facts->random)
        return g_strdup(facts->title);
    /* Translators: a maze's name, and its place among those of its world or pack. */
    return g_strdup_printf(_("%s · Maze %u of %u"), facts->title, place.number + 1,
                           place.pack->mazes->len);
}

static void greet(PmFinishCard *self)
{
    const PmResultFacts *facts = pm_result_get_facts(self->result);
    gboolean alone = facts->winners == 0;
    g_autofree char *maze = describe_maze(self, facts);
    g_autofree char *time = pm_best_time_text(facts->ticks);
    g_autofree char *news = g_strjoin(" ", heading_for(facts), time, NULL);
    gtk_label_set_text(self->heading, heading_for(facts));
    pm_set_css_class(self, "blue", facts->winners == 1);
    pm_set_css_class(self, "orange", facts->winners == 2);
    gtk_label_set_text(self->maze_name, maze);
    const char *message = pm_document_get_maze(pm_session_get_document(self->session))->message;
    gtk_label_set_text(self->message, message ? message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->message), message != NULL);
    gtk_label_set_text(self->time, time);
    gtk_widget_set_visible(GTK_WIDGET(self->podium), alone);
    gtk_widget_set_visible(self->footer, alone);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->next),
                                   facts->random ? "win.random-run" : "win.next-maze");
    show_facts(self);
    pm_podium_celebrate(self->podium);
    pm_announce(self, news);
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
    g_clear_object(&PM_FINISH_CARD(object)->session);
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
    star_popped_signal = g_signal_new("star-popped", PM_TYPE_FINISH_CARD, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    g_type_ensure(PM_TYPE_PLAYER_BUTTON);
    g_type_ensure(PM_TYPE_PODIUM);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("finish-card"));
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, heading);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, maze_name);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, message);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, podium);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, time);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, praise);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, details);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, problem);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, footer);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, hand_in);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, player);
    gtk_widget_class_bind_template_child(widget_class, PmFinishCard, next);
    gtk_widget_class_bind_template_callback(widget_class, player_chosen);
    gtk_widget_class_bind_template_callback(widget_class, star_popped);
    gtk_widget_class_bind_template_callback(widget_class, hand_in);
}

static void pm_finish_card_init(PmFinishCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_finish_card_set_session(PmFinishCard *self, PmSession *session)
{
    g_set_object(&self->session, session);
    pm_player_button_set_roster(self->player, pm_session_get_roster(session));
}

void pm_finish_card_go_on(PmFinishCard *self)
{
    if (self->result)
        gtk_widget_activate(self->next);
}
