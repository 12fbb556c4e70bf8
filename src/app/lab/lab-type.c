/* How big the lab's type is: the system's size, or a share of the screen when presenting. */
#include "app/common/widgets.h"
#include "app/lab/lab-view-private.h"

#include <math.h>

#define ZOOM_NOTCH 1.1
/* Against the system's type; subscripts need the little extra. */
#define FORMULA_SIZE 1.15
enum { LEAST_ZOOM = -3, MOST_ZOOM = 5 };
/* A presentation has at least this much room, in heights of type. */
enum { EMS_ACROSS = 50, EMS_DOWN = 38 };

static double system_em(GtkWidget *widget)
{
    g_autofree char *name = NULL;
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(widget), "gtk-font-name", &name, "gtk-xft-dpi", &dpi,
                 NULL);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name ? name : "");
    double size = pango_units_to_double(pango_font_description_get_size(font));
    if (size <= 0)
        size = 11;
    if (pango_font_description_get_size_is_absolute(font))
        return size;
    return size * (dpi > 0 ? dpi / 1024.0 : 96) / 72;
}

static double screen_em(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gtk_widget_get_display(widget), surface)
                : NULL;
    GdkRectangle screen = {0};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    return fmin((double)screen.width / EMS_ACROSS, (double)screen.height / EMS_DOWN);
}

void pm_lab_view_size_type(PmLabView *self)
{
    double em = FORMULA_SIZE * system_em(GTK_WIDGET(self));
    if (self->presenting)
        em = fmax(em, screen_em(GTK_WIDGET(self)));
    /* Controls don't zoom, so that they go on fitting the window. */
    g_autofree char *css = g_strdup_printf(".lab.presenting { font-size: %dpx; }", (int)em);
    gtk_css_provider_load_from_data(self->type_size, css, -1);
    pm_lab_model_set_em(self->model, round(em * pow(ZOOM_NOTCH, self->zoom)));
}

void pm_lab_view_set_presenting(PmLabView *self, gboolean presenting)
{
    self->presenting = presenting;
    pm_set_css_class(self, "presenting", presenting);
    pm_lab_view_size_type(self);
}

void pm_lab_view_zoom(PmLabView *self, int notches)
{
    self->zoom = CLAMP(self->zoom + notches, LEAST_ZOOM, MOST_ZOOM);
    pm_lab_view_size_type(self);
}

void pm_lab_view_reset_zoom(PmLabView *self)
{
    pm_lab_view_zoom(self, -self->zoom);
}
