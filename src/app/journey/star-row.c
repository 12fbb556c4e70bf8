#include "app/journey/star-row.h"

#include "app/common/widgets.h"
#include "render/star.h"

#include <glib/gi18n.h>

struct _PmStarRow {
    GtkWidget parent_instance;
    PmStars stars;
    int size;
    gboolean single;
};

enum { PROP_SIZE = 1, PROP_SINGLE };

G_DEFINE_FINAL_TYPE(PmStarRow, pm_star_row, GTK_TYPE_WIDGET)

char *pm_stars_describe(guint earned, guint most)
{
    return g_strdup_printf(ngettext("%u of %u star", "%u of %u stars", most), earned, most);
}

char *pm_best_time_text(guint ticks)
{
    g_autofree char *text = pm_time_text(ticks);
    const char *start = text;
    while (strlen(start) > strlen("0:00.00") && (*start == '0' || *start == ':'))
        start++;
    return g_strdup(start);
}

static int count(PmStarRow *self)
{
    return self->single ? 1 : PM_N_STARS;
}

static void pm_star_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline,
                                int *natural_baseline)
{
    PmStarRow *self = PM_STAR_ROW(widget);
    *least = *natural = self->size * (orientation == GTK_ORIENTATION_HORIZONTAL ? count(self) : 1);
}

static void pm_star_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PmStarRow *self = PM_STAR_ROW(widget);
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    PmColour ink = pm_current_palette()->dark ? 0xffffff : 0x000000;
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, self->size / 2.0, self->size / 2.0);
    cairo_translate(cr, 1 - count(self), 0);
    for (int i = 0; i < count(self); i++) {
        pm_paint_star(cr, self->single || (self->stars & 1U << i), ink);
        cairo_translate(cr, 2, 0);
    }
    cairo_destroy(cr);
}

static void pm_star_row_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    PmStarRow *self = PM_STAR_ROW(object);
    if (id == PROP_SIZE)
        self->size = g_value_get_int(value);
    else
        self->single = g_value_get_boolean(value);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void pm_star_row_class_init(PmStarRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->set_property = pm_star_row_set_property;
    widget_class->measure = pm_star_row_measure;
    widget_class->snapshot = pm_star_row_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_object_class_install_property(
        object_class, PROP_SIZE,
        g_param_spec_int("size", NULL, NULL, 1, 512, 16, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT));
    g_object_class_install_property(
        object_class, PROP_SINGLE,
        g_param_spec_boolean("single", NULL, NULL, FALSE, G_PARAM_WRITABLE));
}

static void pm_star_row_init(PmStarRow *self)
{
    pm_watch_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

void pm_star_row_set_stars(PmStarRow *self, PmStars stars)
{
    static const char *const deeds[PM_N_STARS] = {N_("Reach the goal"), N_("Find all the gems"),
                                                  N_("Beat the clock")};
    self->stars = stars;
    g_autofree char *name = pm_stars_describe(pm_stars_count(stars), PM_N_STARS);
    g_autoptr(GString) tip = g_string_new(NULL);
    for (int i = 0; i < PM_N_STARS; i++)
        g_string_append_printf(tip, "%s%s %s", i ? "\n" : "", stars & 1U << i ? "★" : "☆",
                               _(deeds[i]));
    pm_set_accessible_label(self, name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tip->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
