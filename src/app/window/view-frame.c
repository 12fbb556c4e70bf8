#include "app/window/view-frame.h"

#include "app/common/flow.h"
#include "app/common/widgets.h"

struct PmViewFrame {
    GtkWidget *window, *header;
    AdwFlap *flap;
    PmView *view;
    GAction *sidebar_action;
    gboolean sidebar_wanted; /* once a view has one again */
    gboolean presenting;
};

static void set_presenting(PmViewFrame *self, gboolean presenting)
{
    if (presenting == self->presenting)
        return;
    self->presenting = presenting;
    pm_set_action_state(self->window, "present", g_variant_new_boolean(presenting));
    pm_set_action_enabled(self->window, "stop-presenting", presenting);
    gtk_widget_set_visible(self->header, !presenting);
    g_object_set(self->window, "fullscreened", presenting, NULL);
    pm_view_set_presenting(self->view, presenting);
    pm_view_focus(self->view);
}

void pm_view_frame_toggle_presenting(PmViewFrame *self)
{
    set_presenting(self, !self->presenting);
}

static void change_present(GSimpleAction *action, GVariant *state, void *frame)
{
    set_presenting(frame, state && g_variant_get_boolean(state));
}

/* The desktop has ways of its own to end full screen. */
static void fullscreen_changed(PmViewFrame *self)
{
    if (self->view && !gtk_window_is_fullscreen(GTK_WINDOW(self->window)))
        set_presenting(self, FALSE);
}

static void toggle_fullscreen(PmViewFrame *self)
{
    gboolean fullscreen = gtk_window_is_fullscreen(GTK_WINDOW(self->window));
    if (pm_view_can_present(self->view) && (self->presenting || !fullscreen))
        pm_view_frame_toggle_presenting(self);
    else
        g_object_set(self->window, "fullscreened", !fullscreen, NULL);
}

static void allow_sidebar(PmViewFrame *self, gboolean allowed)
{
    if (allowed == !adw_flap_get_locked(self->flap))
        return;
    gboolean folded = adw_flap_get_folded(self->flap);
    if (!allowed)
        self->sidebar_wanted = folded || adw_flap_get_reveal_flap(self->flap);
    adw_flap_set_locked(self->flap, !allowed);
    adw_flap_set_reveal_flap(self->flap, allowed && self->sidebar_wanted && !folded);
    if (allowed)
        g_action_map_add_action(G_ACTION_MAP(self->window), self->sidebar_action);
    else
        g_action_map_remove_action(G_ACTION_MAP(self->window), "sidebar");
}

void pm_view_frame_show(PmViewFrame *self, PmView *view)
{
    if (view != self->view)
        set_presenting(self, FALSE);
    self->view = view;
    allow_sidebar(self, pm_view_shows_maze(view));
    pm_set_action_enabled(self->window, "present", pm_view_can_present(view));
    pm_view_focus(view);
}

PmView *pm_view_frame_get_view(const PmViewFrame *self)
{
    return self->view;
}

static void zoom_in(PmViewFrame *self)
{
    pm_view_zoom(self->view, PM_ZOOM_IN);
}

static void zoom_out(PmViewFrame *self)
{
    pm_view_zoom(self->view, PM_ZOOM_OUT);
}

static void zoom_fit(PmViewFrame *self)
{
    pm_view_zoom(self->view, PM_ZOOM_FIT);
}

static void open_shown(PmViewFrame *self)
{
    pm_view_open(self->view);
}

static void save_shown(PmViewFrame *self)
{
    pm_view_save(self->view, FALSE);
}

static void save_shown_as(PmViewFrame *self)
{
    pm_view_save(self->view, TRUE);
}

PmViewFrame *pm_view_frame_add(GtkWidget *window, GtkWidget *header, AdwFlap *flap)
{
    static const GActionEntry entries[] = {
        {"present", NULL, NULL, "false", change_present},
        {"stop-presenting", change_present},
    };
    static const PmFlowAction actions[] = {
        {"zoom-in", G_CALLBACK(zoom_in)},
        {"zoom-out", G_CALLBACK(zoom_out)},
        {"zoom-fit", G_CALLBACK(zoom_fit)},
        {"open-shown", G_CALLBACK(open_shown)},
        {"save-shown", G_CALLBACK(save_shown)},
        {"save-shown-as", G_CALLBACK(save_shown_as)},
        {"fullscreen", G_CALLBACK(toggle_fullscreen)},
        {NULL},
    };
    PmViewFrame *self =
        pm_flow_keep(window, &(PmViewFrame){window, header, flap}, sizeof(PmViewFrame));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    pm_flow_add_actions(window, self, actions);
    pm_set_action_enabled(window, "stop-presenting", FALSE);
    self->sidebar_action = G_ACTION(g_property_action_new("sidebar", flap, "reveal-flap"));
    g_action_map_add_action(G_ACTION_MAP(window), self->sidebar_action);
    g_signal_connect_swapped(window, "notify::fullscreened", G_CALLBACK(fullscreen_changed), self);
    return self;
}

void pm_view_frame_close(PmViewFrame *self)
{
    self->view = NULL;
    g_clear_object(&self->sidebar_action);
}
