#include "app/common/pages-preview.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "session/jobs.h"

#include <glib/gi18n.h>
#include <math.h>

/* Around the page, in pixels. */
enum { MARGIN = 14 };

typedef struct {
    PmPages *pages;
    int page;
    double scale;
    cairo_surface_t *image;
} Painting;

struct _PmPagesPreview {
    GtkBox parent_instance;
    GtkWidget *area, *previous, *next;
    GtkLabel *position;
    PmPages *pages; /* counted by references, as a job may outlast them */
    int page;
    cairo_surface_t *image; /* stays on show until the next is ready */
    PmJob *job;
    gboolean stale; /* something changed while the job ran */
};

G_DEFINE_FINAL_TYPE(PmPagesPreview, pm_pages_preview, GTK_TYPE_BOX)

static void clear_pages(void *pages)
{
    pm_pages_free(g_memdup2(pages, sizeof(PmPages)));
}

static void release_pages(PmPages *pages)
{
    g_rc_box_release_full(pages, clear_pages);
}

static double scale_to_fit(PmPagesPreview *self, double width, double height)
{
    return fmin(MAX(gtk_widget_get_width(self->area) - 2 * MARGIN, 1) / width,
                MAX(gtk_widget_get_height(self->area) - 2 * MARGIN, 1) / height);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmPagesPreview *self = data;
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.22);
    cairo_paint(cr);
    if (!self->image)
        return;
    double across = cairo_image_surface_get_width(self->image);
    double down = cairo_image_surface_get_height(self->image);
    double scale = scale_to_fit(self, across, down);
    cairo_translate(cr, round((width - across * scale) / 2), round((height - down * scale) / 2));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.07);
    for (int spread = 1; spread <= 3; spread++) {
        cairo_rectangle(cr, -spread, 1 - spread, across * scale + 2 * spread,
                        down * scale + 2 * spread);
        cairo_fill(cr);
    }
    cairo_scale(cr, scale, scale);
    cairo_rectangle(cr, 0, 0, across, down);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_surface(cr, self->image, 0, 0);
    cairo_fill(cr);
}

static gboolean paint(void *data, PmProgress *progress, GError **error)
{
    Painting *painting = data;
    painting->image = pm_pages_render(painting->pages, painting->page, painting->scale);
    return TRUE;
}

static void free_painting(void *data)
{
    Painting *painting = data;
    release_pages(painting->pages);
    cairo_surface_destroy(painting->image);
    g_free(painting);
}

static void repaint(PmPagesPreview *self);

static void painted(void *owner, void *data, const GError *error)
{
    PmPagesPreview *self = owner;
    Painting *painting = data;
    cairo_surface_destroy(self->image);
    self->image = g_steal_pointer(&painting->image);
    gtk_widget_queue_draw(self->area);
    if (self->stale)
        repaint(self);
}

static void repaint(PmPagesPreview *self)
{
    static const PmJobKind kind = {.work = paint, .done = painted, .free_data = free_painting};
    self->stale = self->job != NULL;
    if (self->job || !self->pages || gtk_widget_get_width(self->area) == 0)
        return;
    /* Twice as fine as a plain screen, so that hairlines and small type keep their weight. */
    double scale = scale_to_fit(self, self->pages->size.width, self->pages->size.height) *
                   MAX(2, gtk_widget_get_scale_factor(self->area));
    Painting *painting = g_new(Painting, 1);
    *painting = (Painting){g_rc_box_acquire(self->pages), self->page, scale, NULL};
    pm_job_start(&kind, self, painting, &self->job);
}

static void show_page(PmPagesPreview *self, int page)
{
    int count = self->pages ? self->pages->count : 0;
    self->page = MAX(0, MIN(page, count - 1));
    g_autofree char *position = g_strdup_printf(_("Page %d of %d"), self->page + 1, count);
    gtk_label_set_text(self->position, count > 0 ? position : "");
    gtk_widget_set_sensitive(self->previous, self->page > 0);
    gtk_widget_set_sensitive(self->next, self->page < count - 1);
    repaint(self);
}

static void turn(PmPagesPreview *self, int by, GtkWidget *button, GtkWidget *other)
{
    gboolean had_focus = gtk_widget_is_focus(button);
    show_page(self, self->page + by);
    if (had_focus && !gtk_widget_get_sensitive(button))
        gtk_widget_grab_focus(other);
    pm_announce(self, gtk_label_get_text(self->position));
}

static void previous_clicked(PmPagesPreview *self)
{
    turn(self, -1, self->previous, self->next);
}

static void next_clicked(PmPagesPreview *self)
{
    turn(self, 1, self->next, self->previous);
}

static void pm_pages_preview_dispose(GObject *object)
{
    PmPagesPreview *self = PM_PAGES_PREVIEW(object);
    pm_job_drop(&self->job);
    g_clear_pointer(&self->pages, release_pages);
    g_clear_pointer(&self->image, cairo_surface_destroy);
    G_OBJECT_CLASS(pm_pages_preview_parent_class)->dispose(object);
}

static void pm_pages_preview_class_init(PmPagesPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_pages_preview_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("pages-preview"));
    gtk_widget_class_bind_template_child(widget_class, PmPagesPreview, area);
    gtk_widget_class_bind_template_child(widget_class, PmPagesPreview, previous);
    gtk_widget_class_bind_template_child(widget_class, PmPagesPreview, next);
    gtk_widget_class_bind_template_child(widget_class, PmPagesPreview, position);
    gtk_widget_class_bind_template_callback(widget_class, repaint);
    gtk_widget_class_bind_template_callback(widget_class, previous_clicked);
    gtk_widget_class_bind_template_callback(widget_class, next_clicked);
}

static void pm_pages_preview_init(PmPagesPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    show_page(self, 0);
}

void pm_pages_preview_set_pages(PmPagesPreview *self, PmPages *pages)
{
    g_return_if_fail(PM_IS_PAGES_PREVIEW(self));

    g_clear_pointer(&self->pages, release_pages);
    if (pages) {
        self->pages = g_rc_box_dup(sizeof *pages, pages);
        g_free(pages);
    } else {
        pm_job_drop(&self->job);
        g_clear_pointer(&self->image, cairo_surface_destroy);
        gtk_widget_queue_draw(self->area);
    }
    show_page(self, self->page);
}
