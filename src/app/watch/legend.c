#include "app/watch/legend.h"

#include "app/common/widgets.h"

enum { SWATCH_PIXELS = 18, SPACING = 5 };

struct _PmLegend {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(PmLegend, pm_legend, GTK_TYPE_BOX)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *shade)
{
    cairo_scale(cr, width, height);
    pm_paint_swatch(cr, GPOINTER_TO_INT(shade), pm_current_palette());
}

void pm_legend_set(PmLegend *self, const PmLegendEntry *entries)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), child);
    for (const PmLegendEntry *entry = entries; entry->label; entry++) {
        GtkWidget *swatch = g_object_new(
            GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_PIXELS, "content-height", SWATCH_PIXELS,
            "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw,
                                       GINT_TO_POINTER(entry->shade), NULL);
        pm_watch_palette(swatch, G_CALLBACK(gtk_widget_queue_draw));
        gtk_box_append(GTK_BOX(self), swatch);
        gtk_box_append(GTK_BOX(self),
                       g_object_new(GTK_TYPE_LABEL, "label", entry->label, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "margin-end", SPACING, NULL));
    }
}

static void pm_legend_class_init(PmLegendClass *class)
{
}

static void pm_legend_init(PmLegend *self)
{
    gtk_box_set_spacing(GTK_BOX(self), SPACING);
}
