#include "app/journey/world-picture.h"

#include "app/common/widgets.h"
#include "render/world-map.h"
#include "session/jobs.h"

/* A pack of very many mazes gets a plain floor instead. */
enum { MOST_PIXELS = 16 << 20 };

struct _PmWorldPicture {
    GtkWidget parent_instance;
    const PmTheme *theme;
    GArray *stops;
    PmWorldMap asked; /* the latest that was painted, or is being */
    int asked_density;
    cairo_surface_t *picture;
    PmJob *job;
};

G_DEFINE_FINAL_TYPE(PmWorldPicture, pm_world_picture, GTK_TYPE_WIDGET)

typedef struct {
    PmWorldMap map;
    GArray *stops;
    int density;
    cairo_surface_t *picture;
} Painting;

static void painting_free(void *data)
{
    Painting *painting = data;
    g_array_unref(painting->stops);
    cairo_surface_destroy(painting->picture);
    g_free(painting);
}

static gboolean paint(void *data, PmProgress *progress, GError **error)
{
    Painting *painting = data;
    int density = painting->density;
    painting->picture = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, painting->map.width * density, painting->map.height * density);
    cairo_surface_set_device_scale(painting->picture, density, density);
    cairo_t *cr = cairo_create(painting->picture);
    pm_paint_world_map(cr, &painting->map);
    cairo_destroy(cr);
    return TRUE;
}

static void painted(void *owner, void *data, const GError *error)
{
    PmWorldPicture *self = owner;
    Painting *painting = data;
    cairo_surface_destroy(self->picture);
    self->picture = g_steal_pointer(&painting->picture);
    gtk_widget_queue_draw(owner);
}

static void ask_for(PmWorldPicture *self, PmWorldMap map, int density)
{
    static const PmJobKind kind = {.work = paint, .done = painted, .free_data = painting_free};
    const PmWorldMap *old = &self->asked;
    /* While a window is being resized, one painting at a time is enough. */
    if (self->job || (old->theme == map.theme && old->look == map.look && old->width == map.width &&
                      old->height == map.height && self->asked_density == density))
        return;
    self->asked = map;
    self->asked_density = density;
    if ((double)map.width * map.height * density * density > MOST_PIXELS) {
        g_clear_pointer(&self->picture, cairo_surface_destroy);
        return;
    }
    Painting painting = {map, g_array_ref(self->stops), density};
    pm_job_start(&kind, self, g_memdup2(&painting, sizeof painting), &self->job);
}

static void pm_world_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PmWorldPicture *self = PM_WORLD_PICTURE(widget);
    const PmPalette *desktop = pm_current_palette();
    PmWorldMap map = {self->theme,
                      pm_look(desktop->dark, desktop->stark),
                      gtk_widget_get_width(widget),
                      gtk_widget_get_height(widget),
                      (const PmVec *)(void *)self->stops->data,
                      self->stops->len};
    if (map.width <= 0 || map.height <= 0)
        return;
    ask_for(self, map, gtk_widget_get_scale_factor(widget));
    graphene_rect_t all = GRAPHENE_RECT_INIT(0, 0, (float)map.width, (float)map.height);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &all);
    pm_set_colour(cr, self->theme->palettes[map.look].floor, 1);
    cairo_paint(cr);
    if (self->picture) {
        cairo_set_source_surface(cr, self->picture, 0, 0);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
}

static void pm_world_picture_finalize(GObject *object)
{
    PmWorldPicture *self = PM_WORLD_PICTURE(object);
    g_array_unref(self->stops);
    cairo_surface_destroy(self->picture);
    G_OBJECT_CLASS(pm_world_picture_parent_class)->finalize(object);
}

static void pm_world_picture_class_init(PmWorldPictureClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_world_picture_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = pm_world_picture_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void pm_world_picture_init(PmWorldPicture *self)
{
    self->theme = &pm_classic_theme;
    self->stops = g_array_new(FALSE, FALSE, sizeof(PmVec));
    pm_watch_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

void pm_world_picture_set_theme(PmWorldPicture *self, const char *key)
{
    const PmTheme *theme = pm_theme_find(key) ? pm_theme_find(key) : &pm_classic_theme;
    if (theme == self->theme)
        return;
    self->theme = theme;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pm_world_picture_set_stops(PmWorldPicture *self, GArray *stops)
{
    g_array_unref(self->stops);
    self->stops = stops;
}
