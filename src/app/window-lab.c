/* The window's side of the Collision Lab: making it, making room for it, and presenting it. */
#include "app/common/widgets.h"
#include "app/window-private.h"
#include "lab/lesson.h"

#include <math.h>

gboolean pm_window_is_in_lab(PmWindow *self)
{
    return adw_view_stack_get_visible_child(self->views) == GTK_WIDGET(self->lab_page);
}

static void set_presenting(PmWindow *self, gboolean presenting)
{
    if (presenting == self->presenting)
        return;
    self->presenting = presenting;
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), "present");
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_boolean(presenting));
    pm_set_action_enabled(self, "stop-presenting", presenting);
    gtk_widget_set_visible(self->header, !presenting);
    g_object_set(self, "fullscreened", presenting, NULL);
    pm_lab_view_set_presenting(self->lab, presenting);
    pm_lab_view_focus_stage(self->lab);
}

static void change_present(GSimpleAction *action, GVariant *state, void *self)
{
    set_presenting(self, g_variant_get_boolean(state));
}

static void stop_presenting(GSimpleAction *action, GVariant *parameter, void *self)
{
    set_presenting(self, FALSE);
}

/* The desktop has ways of its own to end full screen. */
static void fullscreen_changed(PmWindow *self)
{
    if (self->document && !gtk_window_is_fullscreen(GTK_WINDOW(self)))
        set_presenting(self, FALSE);
}

static void allow_sidebar(PmWindow *self, gboolean allowed)
{
    if (allowed == !adw_flap_get_locked(self->flap))
        return;
    gboolean folded = adw_flap_get_folded(self->flap);
    if (!allowed)
        self->sidebar_wanted = folded || adw_flap_get_reveal_flap(self->flap);
    adw_flap_set_locked(self->flap, !allowed);
    adw_flap_set_reveal_flap(self->flap, allowed && self->sidebar_wanted && !folded);
    if (allowed)
        g_action_map_add_action(G_ACTION_MAP(self), self->sidebar_action);
    else
        g_action_map_remove_action(G_ACTION_MAP(self), "sidebar");
}

void pm_window_follow_lab(PmWindow *self)
{
    gboolean in_lab = pm_window_is_in_lab(self);
    if (in_lab && !self->lab) {
        self->lab = g_object_new(PM_TYPE_LAB_VIEW, NULL);
        adw_bin_set_child(self->lab_page, GTK_WIDGET(self->lab));
    }
    if (!in_lab)
        set_presenting(self, FALSE);
    allow_sidebar(self, !in_lab);
    pm_set_action_enabled(self, "present", in_lab);
    pm_set_action_enabled(self, "level", !in_lab);
}

void pm_window_show_scene(PmWindow *self, const PmScene *scene)
{
    pm_window_show_view(self, "lab");
    pm_lab_view_show_scene(self->lab, scene);
}

gboolean pm_window_open_scene(PmWindow *self, GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *lower = g_ascii_strdown(name ? name : "", -1);
    if (!g_str_has_suffix(lower, ".scene"))
        return FALSE;
    pm_window_show_view(self, "lab");
    pm_lab_view_open_file(self->lab, file);
    return TRUE;
}

static void explain_bump(GSimpleAction *action, GVariant *parameter, void *self)
{
    double n[8];
    for (guint i = 0; i < G_N_ELEMENTS(n); i++) {
        g_variant_get_child(parameter, i, "d", &n[i]);
        if (!isfinite(n[i]))
            return;
    }
    PmScene scene = pm_scene_from_bump((PmVec){n[0], n[1]}, n[2],
                                       (PmSegment){{n[3], n[4]}, {n[5], n[6]}}, n[7]);
    pm_window_show_scene(self, &scene);
}

static void act_on_shown(PmWindow *self, const char *on_scene, const char *on_maze)
{
    if (pm_window_is_in_lab(self))
        gtk_widget_activate_action(GTK_WIDGET(self->lab), on_scene, NULL);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), on_maze, NULL);
}

static void open_shown(GSimpleAction *action, GVariant *parameter, void *self)
{
    act_on_shown(self, "lab.open", "win.open");
}

static void save_shown(GSimpleAction *action, GVariant *parameter, void *self)
{
    act_on_shown(self, "lab.save", "win.save");
}

static void save_shown_as(GSimpleAction *action, GVariant *parameter, void *self)
{
    act_on_shown(self, "lab.save", "win.save-as");
}

void pm_window_add_lab_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {
        {"present", NULL, NULL, "false", change_present},
        {"stop-presenting", stop_presenting},
        {"explain-bump", explain_bump, "(dddddddd)"},
        {"open-shown", open_shown},
        {"save-shown", save_shown},
        {"save-shown-as", save_shown_as},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    pm_set_action_enabled(self, "stop-presenting", FALSE);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(fullscreen_changed), NULL);
}
