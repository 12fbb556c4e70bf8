#include "render/scenery.h"

#include "render/painter.h"
#include "render/scenery-brush.h"

enum { PATCH = 1024 }; /* device pixels drawn at a time, each way */

#define PRINTED_PIXELS_A_POINT 4.0

void pm_paint_scenery_background(cairo_t *cr, const PmScenery *scenery)
{
    guint32 colour = scenery->background;
    if (colour >> 24 == 0)
        return;
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, (colour >> 24) / 255.0);
    cairo_rectangle(cr, 0, 0, scenery->width, scenery->height);
    cairo_fill(cr);
}

static void paint_patch(cairo_t *cr, PmSceneryBrush *brush, PmPixelBox box)
{
    const GPtrArray *layers = brush->scenery->layers;
    for (guint i = 0; i < layers->len;) {
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(
            CAIRO_FORMAT_ARGB32, (int)(box.x1 - box.x0), (int)(box.y1 - box.y0));
        cairo_operator_t mode = pm_scenery_layer_operator(layers->pdata[i]);
        do
            pm_scenery_brush_draw(brush, layers->pdata[i++], surface, box);
        while (mode == CAIRO_OPERATOR_OVER && i < layers->len &&
               pm_scenery_layer_operator(layers->pdata[i]) == mode);
        cairo_set_operator(cr, mode);
        cairo_set_source_surface(cr, surface, (double)box.x0, (double)box.y0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_paint(cr);
    }
}

static void paint_layers(cairo_t *cr, const PmScenery *scenery)
{
    PmVec unit = {1, 0};
    PmVec density;
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    cairo_surface_get_device_scale(cairo_get_group_target(cr), &density.x, &density.y);
    /* A page gets the map's own pixels, unless they are too fine to print. */
    double scale = pm_paint_is_vector(cr) ? fmin(1, PRINTED_PIXELS_A_POINT * pm_length(unit))
                                          : pm_length(unit) * density.x;
    g_auto(PmSceneryBrush) brush = pm_scenery_brush(scenery, scale);
    PmBox clip;
    cairo_clip_extents(cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
    PmPixelBox box = pm_pixel_box_common(
        pm_scenery_brush_snap(&brush, pm_box_grow(clip, 1 / brush.scale)),
        pm_scenery_brush_snap(&brush, (PmBox){{0, 0}, {scenery->width, scenery->height}}));

    cairo_save(cr);
    cairo_scale(cr, 1 / brush.scale, 1 / brush.scale);
    for (gint64 y = box.y0; y < box.y1; y += PATCH) {
        for (gint64 x = box.x0; x < box.x1; x += PATCH)
            paint_patch(cr, &brush,
                        pm_pixel_box_common(box, (PmPixelBox){x, y, x + PATCH, y + PATCH}));
    }
    cairo_restore(cr);
}

void pm_paint_scenery(cairo_t *cr, const PmScenery *scenery)
{
    pm_paint_scenery_background(cr, scenery);
    paint_layers(cr, scenery);
}

static void paint_page(void *scenery, cairo_t *cr, int page)
{
    paint_layers(cr, scenery);
}

PmPages *pm_scenery_pages(PmScenery *scenery)
{
    PmPages *pages = g_new(PmPages, 1);
    *pages = (PmPages){
        .count = 1,
        .size = {scenery->width, scenery->height},
        .pixels_a_point = 1,
        .paint = paint_page,
        .data = pm_scenery_ref(scenery),
        .free_data = (GDestroyNotify)pm_scenery_unref,
        .transparent = TRUE,
    };
    return pages;
}
