#include "app/common/portrait.h"

#include "app/common/widgets.h"
#include "render/things.h"

/* Lengths in the little maze that the thing is painted in. */
#define SIDE 400.0
#define RADIUS 20.0

struct _PmPortrait {
    GtkDrawingArea parent_instance;
    PmMaze *sample; /* holds the one thing; or NULL */
};

G_DEFINE_FINAL_TYPE(PmPortrait, pm_portrait, GTK_TYPE_DRAWING_AREA)

static void paint_sample(PmPortrait *self, cairo_t *cr)
{
    PmThingBrush brush = {.cr = cr, .maze = self->sample, .palette = pm_current_palette()};
    pm_paint_thing(&brush, pm_maze_thing(self->sample, 0), 1);
}

/* Measured by painting it, since only its kind knows how far the picture reaches. */
static cairo_rectangle_t measure_ink(PmPortrait *self)
{
    cairo_surface_t *surface = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, SIDE, SIDE});
    cairo_t *cr = cairo_create(surface);
    paint_sample(self, cr);
    cairo_destroy(cr);
    cairo_rectangle_t ink;
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy(surface);
    return ink;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    PmPortrait *self = PM_PORTRAIT(area);
    cairo_rectangle_t ink = self->sample ? measure_ink(self) : (cairo_rectangle_t){0};
    if (ink.width <= 0 || ink.height <= 0 || width <= 0 || height <= 0)
        return;
    double scale = fmin(width / ink.width, height / ink.height);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -ink.x - ink.width / 2, -ink.y - ink.height / 2);
    paint_sample(self, cr);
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
    PmMaze *sample = pm_maze_new(SIDE, SIDE);
    sample->token_radius = RADIUS;
    sample->wall_width = RADIUS / 2;
    for (guint i = 0; maze && i < maze->sprites->len; i++)
        pm_maze_put_sprite(sample, maze->sprites->pdata[i]);
    PmThing *thing = pm_maze_copy_thing_in(sample, original);
    thing->radius = RADIUS;
    thing->position = thing->end = pm_vec(SIDE / 2, SIDE / 2);
    if (thing->kind->form == PM_FORM_LINE)
        thing->end = pm_advance(thing->position, pm_vec(1, -1), 2 * RADIUS);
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
    g_auto(PmThing) thing = pm_thing_new(kind, pm_vec(0, 0), RADIUS);
    thing.hue = hue;
    pm_portrait_set(self, &thing, NULL);
}
