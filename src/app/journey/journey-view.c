#include "app/journey/journey-view.h"

#include "app/common/widgets.h"
#include "app/journey/player-button.h"
#include "app/journey/star-row.h"
#include "app/journey/world-panel.h"
#include "app/library/maze-picture.h"
#include "app/view.h"
#include "session/journey.h"

#include <glib/gi18n.h>

struct _PmJourneyView {
    AdwBin parent_instance;
    PmPlayerButton *player;
    GtkLabel *tally, *daily_time, *problems;
    GtkWidget *go_on, *daily, *page;
    GtkScrolledWindow *scroller;
    GtkBox *worlds, *packs;
    PmMazePicture *daily_picture;
    PmStarRow *daily_stars;
    PmSession *session;
    GtkWidget *next_stop; /* or NULL */
    guint scrolling;
};

static void focus(PmView *view)
{
    gtk_widget_grab_focus(PM_JOURNEY_VIEW(view)->go_on);
}

static void view_init(PmViewInterface *interface)
{
    interface->focus = focus;
    interface->open_action = "win.open";
    interface->save_action = "win.save";
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PmJourneyView, pm_journey_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_VIEW, view_init))

static gboolean is_same_pack(GtkWidget *panel, const PmPack *pack)
{
    return panel && g_str_equal(pm_world_panel_get_pack(PM_WORLD_PANEL(panel))->id, pack->id);
}

/* Keeps the panels that are still in their places. */
static void fill(PmJourneyView *self, GtkBox *box, gboolean shipped, const char *next_id)
{
    const GPtrArray *packs = pm_catalog_get_packs(pm_session_get_catalog(self->session));
    GtkWidget *last = NULL;
    GtkWidget *old = gtk_widget_get_first_child(GTK_WIDGET(box));
    for (guint i = 0; i < packs->len; i++) {
        PmPack *pack = packs->pdata[i];
        if (pack->shipped != shipped)
            continue;
        GtkWidget *panel = is_same_pack(old, pack) ? old : GTK_WIDGET(pm_world_panel_new(pack));
        if (panel == old)
            old = gtk_widget_get_next_sibling(old);
        else
            gtk_box_insert_child_after(box, panel, last);
        last = panel;
        GtkWidget *stop = pm_world_panel_update(PM_WORLD_PANEL(panel), self->session, next_id);
        if (stop)
            self->next_stop = stop;
    }
    while (old) {
        GtkWidget *gone = old;
        old = gtk_widget_get_next_sibling(old);
        gtk_box_remove(box, gone);
    }
    gtk_widget_set_visible(GTK_WIDGET(box), last != NULL);
}

static void show_daily(PmJourneyView *self)
{
    const PmEntry *entry = pm_catalog_get_daily(pm_session_get_catalog(self->session));
    PmScore score = pm_roster_get_score(pm_session_get_roster(self->session), entry);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    /* Translators: a format of g_date_time_format(). */
    g_autofree char *date = g_date_time_format(now, _("%A, %-d %B"));
    g_autofree char *time = score.ticks ? pm_best_time_text(score.ticks) : g_strdup("");
    gtk_widget_set_tooltip_text(self->daily, date);
    gtk_label_set_text(self->daily_time, time);
    pm_star_row_set_stars(self->daily_stars, score.stars);
    pm_maze_picture_set_entry(self->daily_picture, pm_session_get_library(self->session), entry);
}

static void show_problems(PmJourneyView *self)
{
    const GPtrArray *problems = pm_catalog_get_pack_problems(pm_session_get_catalog(self->session));
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", (const char *)problems->pdata[i]);
    gtk_label_set_text(self->problems, text->str);
    gtk_widget_set_visible(GTK_WIDGET(self->problems), problems->len > 0);
}

static void update(PmJourneyView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const char *next_id = pm_journey_next(self->session);
    self->next_stop = NULL;
    fill(self, self->worlds, TRUE, next_id);
    fill(self, self->packs, FALSE, next_id);
    show_daily(self);
    show_problems(self);
    PmTally tally = pm_journey_tally(self->session, NULL);
    g_autofree char *stars = pm_stars_describe(tally.stars, tally.most_stars);
    g_autofree char *figures = g_strdup_printf("%u/%u", tally.stars, tally.most_stars);
    gtk_label_set_text(self->tally, figures);
    pm_set_accessible_label(self->tally, stars);
    gtk_button_set_label(GTK_BUTTON(self->go_on), !next_id    ? _("Play Again")
                                                  : tally.won ? _("Go On")
                                                              : _("Let’s Go!"));
}

/* Waits for a frame in which the worlds have their places. */
static gboolean scroll_to_next(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmJourneyView *self = PM_JOURNEY_VIEW(widget);
    GtkWidget *panel = self->next_stop ? gtk_widget_get_parent(self->next_stop) : NULL;
    graphene_rect_t place;
    if (panel && gtk_widget_get_mapped(panel) && gtk_widget_get_height(panel) == 0)
        return G_SOURCE_CONTINUE;
    self->scrolling = 0;
    GtkAdjustment *view = gtk_scrolled_window_get_vadjustment(self->scroller);
    enum { CONTEXT = 20 };
    if (panel && gtk_widget_compute_bounds(panel, self->page, &place))
        gtk_adjustment_clamp_page(view, place.origin.y - CONTEXT,
                                  place.origin.y + place.size.height + CONTEXT);
    if (panel && gtk_widget_compute_bounds(self->next_stop, self->page, &place))
        gtk_adjustment_clamp_page(view, place.origin.y,
                                  place.origin.y + place.size.height + CONTEXT);
    return G_SOURCE_REMOVE;
}

static void update_and_scroll(PmJourneyView *self)
{
    update(self);
    if (!self->scrolling)
        self->scrolling =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_next, NULL, NULL);
}

static void pm_journey_view_map(GtkWidget *widget)
{
    PmJourneyView *self = PM_JOURNEY_VIEW(widget);
    GTK_WIDGET_CLASS(pm_journey_view_parent_class)->map(widget);
    update_and_scroll(self);
    /* The day may have changed. */
    pm_catalog_reload(pm_session_get_catalog(self->session));
}

static void pm_journey_view_finalize(GObject *object)
{
    g_object_unref(PM_JOURNEY_VIEW(object)->session);
    G_OBJECT_CLASS(pm_journey_view_parent_class)->finalize(object);
}

static void pm_journey_view_class_init(PmJourneyViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_journey_view_finalize;
    widget_class->map = pm_journey_view_map;
    g_type_ensure(PM_TYPE_MAZE_PICTURE);
    g_type_ensure(PM_TYPE_PLAYER_BUTTON);
    g_type_ensure(PM_TYPE_STAR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("journey-view"));
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, player);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, tally);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, go_on);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, scroller);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, page);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, daily);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, daily_picture);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, daily_stars);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, daily_time);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, worlds);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, packs);
    gtk_widget_class_bind_template_child(widget_class, PmJourneyView, problems);
}

static void pm_journey_view_init(PmJourneyView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_name_controls(GTK_WIDGET(self));
}

PmJourneyView *pm_journey_view_new(PmSession *session)
{
    PmJourneyView *self = g_object_new(PM_TYPE_JOURNEY_VIEW, NULL);
    self->session = g_object_ref(session);
    pm_player_button_set_roster(self->player, pm_session_get_roster(session));
    g_signal_connect_object(pm_session_get_catalog(session), "listed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(pm_session_get_roster(session), "changed",
                            G_CALLBACK(update_and_scroll), self, G_CONNECT_SWAPPED);
    return self;
}
