#include "app/common/dialog.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

G_DEFINE_TYPE(PmDialog, pm_dialog, ADW_TYPE_WINDOW)

static void pm_dialog_class_init(PmDialogClass *class)
{
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_w, GDK_CONTROL_MASK,
                                        "window.close", NULL);
}

static void pm_dialog_init(PmDialog *self)
{
    gtk_window_set_modal(GTK_WINDOW(self), TRUE);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(self), TRUE);
    pm_guard_releases(self);
}

static void shrink_to_screen(GtkWindow *dialog, GtkWindow *parent)
{
    enum { MARGIN = 40 };
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(parent));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
                : NULL;
    if (!monitor)
        return;
    GdkRectangle screen;
    int width;
    int height;
    gdk_monitor_get_geometry(monitor, &screen);
    gtk_window_get_default_size(dialog, &width, &height);
    gtk_window_set_default_size(dialog, MIN(width, screen.width - MARGIN),
                                MIN(height, screen.height - MARGIN));
}

void pm_dialog_present(void *dialog, void *widget)
{
    GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(widget));
    gtk_window_set_transient_for(dialog, parent);
    shrink_to_screen(dialog, parent);
    pm_name_controls(dialog);
    gtk_window_present(dialog);
}
