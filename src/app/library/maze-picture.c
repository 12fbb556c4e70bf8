#include "app/library/maze-picture.h"

#include "app/common/widgets.h"
#include "render/thumbnail.h"
#include "session/jobs.h"

struct _PmMazePicture {
    GtkWidget parent_instance;
    PmLibrary *library;
    PmEntry *entry;
    cairo_surface_t *picture;
    PmJob *job;
};

G_DEFINE_FINAL_TYPE(PmMazePicture, pm_maze_picture, GTK_TYPE_WIDGET)

typedef struct {
    PmLibrary *library;
    PmEntry *entry;
    const PmPalette *palette;
    int density, width, height;
    cairo_surface_t *picture;
} Thumbnail;

static void thumbnail_free(void *data)
{
    Thumbnail *thumbnail = data;
    pm_library_unref(thumbnail->library);
    pm_entry_free(thumbnail->entry);
    cairo_surface_destroy(thumbnail->picture);
    g_free(thumbnail);
}

static gboolean make_thumbnail(void *data, PmProgress *progress, GError **error)
{
    Thumbnail *thumbnail = data;
    const char *id = thumbnail->entry->id;
    g_autoptr(PmMaze) maze =
        thumbnail->entry->has_draft
            ? pm_library_load_draft(thumbnail->library, id, NULL, NULL, progress, error)
            : pm_library_load(thumbnail->library, id, NULL, progress, error);
    if (!maze)
        return FALSE;
    int density = thumbnail->density;
    thumbnail->picture = pm_thumbnail_new(maze, thumbnail->width * density,
                                          thumbnail->height * density, thumbnail->palette);
    cairo_surface_set_device_scale(thumbnail->picture, density, density);
    return TRUE;
}

static void thumbnail_made(void *owner, void *data, const GError *error)
{
    PmMazePicture *self = owner;
    Thumbnail *thumbnail = data;
    cairo_surface_destroy(self->picture);
    self->picture = g_steal_pointer(&thumbnail->picture);
    gtk_widget_queue_draw(owner);
}

static void update(PmMazePicture *self)
{
    static const PmJobKind kind = {
        .work = make_thumbnail, .done = thumbnail_made, .free_data = thumbnail_free};
    pm_job_drop(&self->job);
    if (!self->entry || self->entry->problem)
        return;
    Thumbnail thumbnail = {pm_library_ref(self->library), pm_entry_copy(self->entry),
                           pm_current_palette(), gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    gtk_widget_get_size_request(GTK_WIDGET(self), &thumbnail.width, &thumbnail.height);
    pm_job_start(&kind, self, g_memdup2(&thumbnail, sizeof thumbnail), &self->job);
}

void pm_maze_picture_set_entry(PmMazePicture *self, PmLibrary *library, const PmEntry *entry)
{
    gboolean same_maze = entry && self->entry && g_str_equal(entry->id, self->entry->id);
    if (same_maze && g_str_equal(entry->version, self->entry->version))
        return;
    if (!self->library)
        self->library = pm_library_ref(library);
    /* An old picture of the same maze is better than a blink. */
    if (!same_maze)
        g_clear_pointer(&self->picture, cairo_surface_destroy);
    g_clear_pointer(&self->entry, pm_entry_free);
    self->entry = entry ? pm_entry_copy(entry) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    update(self);
}

static void pm_maze_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PmMazePicture *self = PM_MAZE_PICTURE(widget);
    if (!self->picture)
        return;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                      (float)gtk_widget_get_height(widget)));
    cairo_set_source_surface(cr, self->picture, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
}

static void pm_maze_picture_finalize(GObject *object)
{
    PmMazePicture *self = PM_MAZE_PICTURE(object);
    g_clear_pointer(&self->library, pm_library_unref);
    g_clear_pointer(&self->entry, pm_entry_free);
    cairo_surface_destroy(self->picture);
    G_OBJECT_CLASS(pm_maze_picture_parent_class)->finalize(object);
}

static void pm_maze_picture_class_init(PmMazePictureClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_maze_picture_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = pm_maze_picture_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void pm_maze_picture_init(PmMazePicture *self)
{
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    pm_watch_palette(self, G_CALLBACK(update));
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(update), NULL);
}
