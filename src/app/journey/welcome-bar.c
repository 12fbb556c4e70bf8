#include "app/journey/welcome-bar.h"

#include "app/common/widgets.h"
#include "app/journey/star-row.h"
#include "base/line.h"
#include "session/journey.h"

#include <glib/gi18n.h>

struct _PmWelcomeBar {
    AdwBin parent_instance;
    GtkLabel *greeting, *news;
    PmSession *session; /* until it is dismissed */
};

G_DEFINE_FINAL_TYPE(PmWelcomeBar, pm_welcome_bar, ADW_TYPE_BIN)

static void stop_listening(PmWelcomeBar *self)
{
    if (!self->session)
        return;
    g_signal_handlers_disconnect_by_data(pm_session_get_roster(self->session), self);
    g_signal_handlers_disconnect_by_data(pm_session_get_document(self->session), self);
    g_clear_object(&self->session);
}

void pm_welcome_bar_dismiss(PmWelcomeBar *self)
{
    stop_listening(self);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void go_on(PmWelcomeBar *self)
{
    pm_welcome_bar_dismiss(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.go-on", NULL);
}

static void stars_read(PmWelcomeBar *self)
{
    PmSession *session = self->session;
    PmTally tally = pm_journey_tally(session, NULL);
    const char *next_id = pm_journey_next(session);
    const PmEntry *next =
        next_id ? pm_catalog_find(pm_session_get_catalog(session), next_id) : NULL;
    /* A second reading means that a maze was won or the player changed, so this is old news. */
    if (!tally.won || !next || gtk_widget_get_visible(GTK_WIDGET(self))) {
        pm_welcome_bar_dismiss(self);
        return;
    }
    g_autofree char *player = pm_one_line(pm_roster_get_player(pm_session_get_roster(session)));
    g_autofree char *greeting =
        *player ? g_strdup_printf(_("Welcome back, %s!"), player) : g_strdup(_("Welcome back!"));
    g_autofree char *title = pm_title_for(next->name);
    g_autofree char *news =
        g_strdup_printf(ngettext("You have %u star. Next comes “%s”.",
                                 "You have %u stars. Next comes “%s”.", tally.stars),
                        tally.stars, title);
    gtk_label_set_text(self->greeting, greeting);
    gtk_label_set_text(self->news, news);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    g_signal_connect_swapped(pm_session_get_document(session), "replaced",
                             G_CALLBACK(pm_welcome_bar_dismiss), self);
}

static void pm_welcome_bar_dispose(GObject *object)
{
    stop_listening(PM_WELCOME_BAR(object));
    G_OBJECT_CLASS(pm_welcome_bar_parent_class)->dispose(object);
}

static void pm_welcome_bar_class_init(PmWelcomeBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_welcome_bar_dispose;
    g_type_ensure(PM_TYPE_STAR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("welcome-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmWelcomeBar, greeting);
    gtk_widget_class_bind_template_child(widget_class, PmWelcomeBar, news);
    gtk_widget_class_bind_template_callback(widget_class, go_on);
    gtk_widget_class_bind_template_callback(widget_class, pm_welcome_bar_dismiss);
}

static void pm_welcome_bar_init(PmWelcomeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_welcome_bar_greet(PmWelcomeBar *self, PmSession *session)
{
    stop_listening(self);
    self->session = g_object_ref(session);
    g_signal_connect_swapped(pm_session_get_roster(session), "changed", G_CALLBACK(stars_read),
                             self);
}
