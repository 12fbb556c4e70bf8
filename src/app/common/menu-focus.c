/* A menu that closes on one of its submenus turns back to its first page, and GTK gives that page
 * the focus although it is hidden. No key would reach the window then. */
#include "app/common/compat.h"

typedef struct {
    GtkWindow *window;
    GWeakRef before; /* the last focus outside any menu */
    guint check;
} Guard;

static void guard_free(void *data, GClosure *closure)
{
    Guard *guard = data;
    g_clear_handle_id(&guard->check, g_source_remove);
    g_weak_ref_clear(&guard->before);
    g_free(guard);
}

static GtkWidget *focused_menu(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
}

static void leave_hidden_menu(void *data)
{
    Guard *guard = data;
    guard->check = 0;
    GtkWidget *menu = focused_menu(guard->window);
    if (!menu || gtk_widget_get_visible(menu))
        return;
    g_autoptr(GtkWidget) before = g_weak_ref_get(&guard->before);
    if (!before || !gtk_widget_get_mapped(before) || !gtk_widget_grab_focus(before))
        gtk_window_set_focus(guard->window, NULL);
}

static void focus_moved(GtkWindow *window, GParamSpec *spec, Guard *guard)
{
    if (focused_menu(window) && !guard->check)
        guard->check = g_idle_add_once(leave_hidden_menu, guard);
    else if (!focused_menu(window) && gtk_window_get_focus(window))
        g_weak_ref_set(&guard->before, gtk_window_get_focus(window));
}

void pm_guard_menu_focus(void *window)
{
    Guard *guard = g_new0(Guard, 1);
    guard->window = window;
    g_weak_ref_init(&guard->before, NULL);
    g_signal_connect_data(window, "notify::focus-widget", G_CALLBACK(focus_moved), guard,
                          guard_free, G_CONNECT_DEFAULT);
}
