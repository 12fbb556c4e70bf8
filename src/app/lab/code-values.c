#include "app/lab/code-values.h"

#include "lab/code/listing.h"

struct _PmCodeValues {
    GtkSourceGutterRendererText parent_instance;
    GArray *lines;
};

G_DEFINE_FINAL_TYPE(PmCodeValues, pm_code_values, GTK_SOURCE_TYPE_GUTTER_RENDERER_TEXT)

static void pm_code_values_query_data(GtkSourceGutterRenderer *renderer,
                                      GtkSourceGutterLines *unused, guint number)
{
    const GArray *lines = PM_CODE_VALUES(renderer)->lines;
    PmListingLine line = lines && number < lines->len ? g_array_index(lines, PmListingLine, number)
                                                      : (PmListingLine){0};
    g_autofree char *markup = g_markup_printf_escaped("<span weight='%s'>%s</span>",
                                                      line.lit ? "bold" : "normal", line.value);
    gtk_source_gutter_renderer_text_set_markup(GTK_SOURCE_GUTTER_RENDERER_TEXT(renderer), markup,
                                               -1);
}

void pm_code_values_set_lines(PmCodeValues *self, GArray *lines)
{
    g_clear_pointer(&self->lines, g_array_unref);
    self->lines = g_array_ref(lines);
    /* As wide for any usual value, so that the code stays put during a drag. */
    int width = 0;
    gtk_source_gutter_renderer_text_measure(GTK_SOURCE_GUTTER_RENDERER_TEXT(self), "-0.000000",
                                            &width, NULL);
    gtk_widget_set_size_request(
        GTK_WIDGET(self),
        width + 2 * gtk_source_gutter_renderer_get_xpad(GTK_SOURCE_GUTTER_RENDERER(self)), -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void pm_code_values_finalize(GObject *object)
{
    g_clear_pointer(&PM_CODE_VALUES(object)->lines, g_array_unref);
    G_OBJECT_CLASS(pm_code_values_parent_class)->finalize(object);
}

static void pm_code_values_class_init(PmCodeValuesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_code_values_finalize;
    GTK_SOURCE_GUTTER_RENDERER_CLASS(class)->query_data = pm_code_values_query_data;
}

static void pm_code_values_init(PmCodeValues *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "live-values");
    g_object_set(self, "xalign", 1.0F, "xpad", 6, "yalign", 0.5F, "alignment-mode",
                 GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_FIRST, NULL);
}
