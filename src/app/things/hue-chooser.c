#include "app/things/hue-chooser.h"

#include "app/common/widgets.h"
#include "render/thing-art.h"

enum { SWATCH_SIZE = 24 };

struct _PmHueChooser {
    GtkGrid parent_instance;
    GtkToggleButton *buttons[PM_N_HUES];
    int hue;
};

enum { PROP_HUE = 1, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(PmHueChooser, pm_hue_chooser, GTK_TYPE_GRID)

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *hue)
{
    PmShades shades = pm_hue_shades(pm_current_palette(), (PmHue)GPOINTER_TO_INT(hue));
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_arc(cr, 0, 0, SWATCH_SIZE / 2.0 - 1, 0, 2 * G_PI);
    pm_set_colour(cr, shades.main, 1);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, shades.edge, 1);
    pm_stroke(cr, 1, 0);
    pm_sketch_hue_symbol(cr, (PmHue)GPOINTER_TO_INT(hue), 0, 0, SWATCH_SIZE / 4.0);
    pm_set_colour(cr, shades.mark, 1);
    cairo_fill(cr);
}

static void toggled(PmHueChooser *self, GtkToggleButton *button)
{
    for (int hue = 0; hue < PM_N_HUES; hue++) {
        if (button == self->buttons[hue] && gtk_toggle_button_get_active(button) &&
            hue != self->hue) {
            self->hue = hue;
            g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HUE]);
        }
    }
}

static void pm_hue_chooser_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_int(value, PM_HUE_CHOOSER(object)->hue);
}

static void pm_hue_chooser_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    gtk_toggle_button_set_active(PM_HUE_CHOOSER(object)->buttons[g_value_get_int(value)], TRUE);
}

static void pm_hue_chooser_class_init(PmHueChooserClass *class)
{
    G_OBJECT_CLASS(class)->get_property = pm_hue_chooser_get_property;
    G_OBJECT_CLASS(class)->set_property = pm_hue_chooser_set_property;
    properties[PROP_HUE] =
        g_param_spec_int("hue", NULL, NULL, 0, PM_N_HUES - 1, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPERTIES, properties);
}

static void pm_hue_chooser_init(PmHueChooser *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "palette");
    gtk_grid_set_column_homogeneous(GTK_GRID(self), TRUE);
    for (int hue = 0; hue < PM_N_HUES; hue++) {
        GtkDrawingArea *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                              "content-height", SWATCH_SIZE, NULL);
        gtk_drawing_area_set_draw_func(swatch, draw_swatch, GINT_TO_POINTER(hue), NULL);
        pm_watch_palette(swatch, G_CALLBACK(gtk_widget_queue_draw));
        const char *label = pm_hue_label((PmHue)hue);
        GtkToggleButton *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "has-frame", FALSE, "focus-on-click", FALSE,
            "tooltip-text", label, "group", self->buttons[0], "active", hue == self->hue, NULL);
        self->buttons[hue] = button;
        pm_set_accessible_label(button, label);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(toggled), self);
        gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(button), hue, 0, 1, 1);
    }
}

void pm_hue_chooser_set_columns(PmHueChooser *self, int columns)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    for (int hue = 0; hue < PM_N_HUES; hue++)
        g_object_set(gtk_layout_manager_get_layout_child(layout, GTK_WIDGET(self->buttons[hue])),
                     "column", hue % columns, "row", hue / columns, NULL);
}
