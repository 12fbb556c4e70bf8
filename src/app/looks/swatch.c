#include "app/looks/swatch.h"

#include "app/common/widgets.h"

struct _PmSwatch {
    GtkToggleButton parent_instance;
    GtkDrawingArea *picture;
    GtkLabel *caption;
    PmSwatchPainter painter;
};

G_DEFINE_FINAL_TYPE(PmSwatch, pm_swatch, GTK_TYPE_TOGGLE_BUTTON)

/* Through an image, since GTK would replay every stroke whenever the pointer passes. */
static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmSwatch *self = data;
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * density, height * density);
    cairo_t *on_image = cairo_create(image);
    cairo_scale(on_image, density, density);
    self->painter(
        on_image,
        g_variant_get_string(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(self)), NULL),
        width, height);
    cairo_destroy(on_image);
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
}

static void pm_swatch_class_init(PmSwatchClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("swatch"));
    gtk_widget_class_bind_template_child(widget_class, PmSwatch, picture);
    gtk_widget_class_bind_template_child(widget_class, PmSwatch, caption);
}

static void pm_swatch_init(PmSwatch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_watch_palette(self->picture, G_CALLBACK(gtk_widget_queue_draw));
}

GtkWidget *pm_swatch_new(const char *action, const char *key, const char *label, gboolean captioned,
                         int width, int height, PmSwatchPainter painter)
{
    PmSwatch *self = g_object_new(PM_TYPE_SWATCH, "tooltip-text", captioned ? NULL : label, NULL);
    self->painter = painter;
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "s", key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    gtk_label_set_text(self->caption, label);
    gtk_widget_set_visible(GTK_WIDGET(self->caption), captioned);
    gtk_drawing_area_set_content_width(self->picture, width);
    gtk_drawing_area_set_content_height(self->picture, height);
    gtk_drawing_area_set_draw_func(self->picture, draw, self, NULL);
    return GTK_WIDGET(self);
}
