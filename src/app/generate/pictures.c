#include "app/generate/pictures.h"

#include "app/common/widgets.h"

void pm_paint_mask(cairo_t *cr, const PmMask *mask, int width, int height, PmColour colour)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)mask->width, (int)mask->height);
    guchar *pixels = cairo_image_surface_get_data(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    for (gsize y = 0; y < mask->height; y++)
        for (gsize x = 0; x < mask->width; x++)
            pixels[y * stride + x] = mask->dark[y * mask->width + x] ? 255 : 0;
    cairo_surface_mark_dirty(surface);

    double scale = fmin((double)width / mask->width, (double)height / mask->height);
    cairo_save(cr);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    pm_set_colour(cr, colour, 1);
    cairo_mask_surface(cr, surface, mask->width / -2.0, mask->height / -2.0);
    cairo_restore(cr);
}

GtkWidget *pm_picture_button_new(const char *name, int side, GtkDrawingAreaDrawFunc draw,
                                 void *data, GDestroyNotify free_data)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height",
                                   side, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, free_data);
    pm_watch_palette(area, G_CALLBACK(gtk_widget_queue_draw));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE,
                                     "tooltip-text", name, NULL);
    gtk_widget_add_css_class(button, "picture-choice");
    pm_set_accessible_label(button, name);
    return button;
}
