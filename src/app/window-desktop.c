/* What a desktop expects of a window: help, preferences, and coming back as it was left. */
#include "app/common/widgets.h"
#include "app/help/help.h"
#include "app/preferences.h"
#include "app/window-private.h"

static void show_help(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_show_help(self, adw_view_stack_get_visible_child_name(PM_WINDOW(self)->views));
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_show_shortcuts(self);
}

static void show_about(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_show_about(self);
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_preferences_present(self);
}

void pm_window_add_desktop_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"help", show_help},
                                           {"shortcuts", show_shortcuts},
                                           {"about", show_about},
                                           {"preferences", show_preferences}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

void pm_window_restore_size(PmWindow *self)
{
    int width;
    int height;
    g_settings_get(pm_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), MAX(1, width), MAX(1, height));
    if (g_settings_get_boolean(pm_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

void pm_window_restore_view(PmWindow *self)
{
    g_autofree char *view = g_settings_get_string(pm_settings(), "view");
    pm_window_show_view(self, view);
}

void pm_window_remember(PmWindow *self)
{
    int width;
    int height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(pm_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(pm_settings(), "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
    g_settings_set_string(pm_settings(), "level",
                          pm_difficulty_key(pm_sidebar_get_level(self->sidebar)));
    g_settings_set_string(pm_settings(), "view",
                          adw_view_stack_get_visible_child_name(self->views));
}
