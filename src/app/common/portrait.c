#include "app/common/portrait.h"

#include "app/common/widgets.h"
#include "render/things.h"

struct _PmPortrait {
    GtkDrawingArea parent_instance;
    PmMaze *sample; /* holds the one thing, and its sprites; or NULL */
};

G_DEFINE_FINAL_TYPE(PmPortrait, pm_portrait, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    const PmMaze *sample = PM_PORTRAIT(area)->sample;
    if (sample && width > 0 && height > 0)
        pm_paint_thing_icon(cr, sample, pm_maze_thing(sample, 0), pm_vec(width / 2.0, height / 2.0),
                            MIN(width, height), pm_current_palette());
}

static void pm_portrait_finalize(GObject *object)
{
    g_clear_pointer(&PM_PORTRAIT(object)->sample, pm_maze_free);
    G_OBJECT_CLASS(pm_portrait_parent_class)->finalize(object);
}

static void pm_portrait_class_init(PmPortraitClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_portrait_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void pm_portrait_init(PmPortrait *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pm_watch_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

PmPortrait *pm_portrait_new(int pixels)
{
    return g_object_new(PM_TYPE_PORTRAIT, "content-width", pixels, "content-height", pixels,
                        "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

static PmMaze *sample_of(const PmThing *original, const PmMaze *maze)
{
    PmMaze *sample = pm_maze_new_blank();
    for (guint i = 0; maze && i < maze->sprites->len; i++)
        pm_maze_put_sprite(sample, maze->sprites->pdata[i]);
    pm_maze_copy_thing_in(sample, original);
    return sample;
}

void pm_portrait_set(PmPortrait *self, const PmThing *thing, const PmMaze *maze)
{
    g_clear_pointer(&self->sample, pm_maze_free);
    self->sample = thing ? sample_of(thing, maze) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pm_portrait_set_kind(PmPortrait *self, const PmKind *kind, PmHue hue)
{
    g_auto(PmThing) thing = pm_thing_new(kind, pm_vec(0, 0), 1);
    thing.hue = hue;
    pm_portrait_set(self, &thing, NULL);
}
