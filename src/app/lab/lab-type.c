#include "app/lab/lab-type.h"

#include "app/common/widgets.h"

#include <math.h>

#define ZOOM_NOTCH 1.1
/* Against the system's type; subscripts need the little extra. */
#define FORMULA_SIZE 1.15
enum { LEAST_ZOOM = -3, MOST_ZOOM = 5 };
/* A presentation has at least this much room, in heights of type. */
enum { EMS_ACROSS = 50, EMS_DOWN = 38 };

struct PmLabType {
    GtkWidget *view;
    PmLabModel *model;
    GtkCssProvider *style;
    gboolean presenting;
    int zoom; /* in notches */
};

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

static void resize(PmLabType *self)
{
    double em = FORMULA_SIZE * system_em(self->view);
    if (self->presenting)
        em = fmax(em, screen_em(self->view));
    /* Controls don't zoom, so that they go on fitting the window. */
    g_autofree char *css = g_strdup_printf(".lab.presenting { font-size: %dpx; }", (int)em);
    gtk_css_provider_load_from_data(self->style, css, -1);
    pm_lab_model_set_em(self->model, round(em * pow(ZOOM_NOTCH, self->zoom)));
}

PmLabType *pm_lab_type_new(GtkWidget *view, PmLabModel *model)
{
    PmLabType *self = g_new(PmLabType, 1);
    *self = (PmLabType){view, model, gtk_css_provider_new()};
    gtk_style_context_add_provider_for_display(gtk_widget_get_display(view),
                                               GTK_STYLE_PROVIDER(self->style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    GtkSettings *settings = gtk_widget_get_settings(view);
    g_signal_connect_swapped(settings, "notify::gtk-font-name", G_CALLBACK(resize), self);
    g_signal_connect_swapped(settings, "notify::gtk-xft-dpi", G_CALLBACK(resize), self);
    resize(self);
    return self;
}

void pm_lab_type_free(PmLabType *self)
{
    g_signal_handlers_disconnect_by_data(gtk_widget_get_settings(self->view), self);
    gtk_style_context_remove_provider_for_display(gtk_widget_get_display(self->view),
                                                  GTK_STYLE_PROVIDER(self->style));
    g_object_unref(self->style);
    g_free(self);
}

void pm_lab_type_set_presenting(PmLabType *self, gboolean presenting)
{
    self->presenting = presenting;
    pm_set_css_class(self->view, "presenting", presenting);
    resize(self);
}

void pm_lab_type_zoom(PmLabType *self, int notches)
{
    self->zoom = CLAMP(self->zoom + notches, LEAST_ZOOM, MOST_ZOOM);
    resize(self);
}

void pm_lab_type_reset_zoom(PmLabType *self)
{
    pm_lab_type_zoom(self, -self->zoom);
}
