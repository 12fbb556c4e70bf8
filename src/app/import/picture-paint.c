#include "app/import/picture-paint.h"

#include "render/painter.h"
#include "render/plain.h"
#include "render/solution.h"

/* These lie on the picture, which is the same in a dark window. No pen or pencil has the walls'
 * colour as often as it has black, blue or red. */
#define WALL_COLOUR 0xa51dff
#define FRAME_COLOUR 0x1c71d8
#define WHITE 0xffffff
/* In pixels of the view. */
#define LEAST_END_RADIUS 10.0
#define MOST_END_RADIUS 20.0
#define CORNER_RADIUS 8.0
#define GRIP_LENGTH 24.0
/* From this zoom on, a picture's pixels are squares and not a blur. */
#define CRISP_SCALE 3.0

double pm_picture_end_radius(const PmMaze *laid, const PmCamera *camera)
{
    return CLAMP(laid->token_radius * camera->scale, LEAST_END_RADIUS, MOST_END_RADIUS) /
           camera->scale;
}

static gboolean still_fits(const PmScaledPicture *scaled, const PmPainting *painting)
{
    const PmCamera *a = &scaled->camera, *b = &painting->camera;
    return scaled->surface && scaled->density == painting->density && a->width == b->width &&
           a->height == b->height && a->scale == b->scale && pm_vec_equal(a->centre, b->centre);
}

static void scale_picture(PmScaledPicture *scaled, cairo_surface_t *backdrop,
                          const PmPainting *painting)
{
    const PmCamera *camera = &painting->camera;
    int density = painting->density;
    cairo_surface_destroy(scaled->surface);
    *scaled = (PmScaledPicture){cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                                           (int)camera->width * density,
                                                           (int)camera->height * density),
                                *camera, density};
    cairo_surface_set_device_scale(scaled->surface, density, density);
    g_autoptr(cairo_t) cr = cairo_create(scaled->surface);
    pm_camera_apply(camera, cr);
    pm_path_box(cr, pm_maze_bounds(painting->maze));
    cairo_clip(cr);
    cairo_set_source_surface(cr, backdrop, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), camera->scale >= CRISP_SCALE
                                                       ? CAIRO_FILTER_NEAREST
                                                       : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
    /* Paler, so that what lies over it stands out. */
    pm_set_colour(cr, WHITE, 0.3);
    cairo_paint(cr);
}

static void path_quad(cairo_t *cr, const PmQuad *quad)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 4; i++)
        cairo_line_to(cr, quad->corners[i].x, quad->corners[i].y);
    cairo_close_path(cr);
}

/* A line with a white rim shows on any picture. */
static void stroke_rimmed(cairo_t *cr, double pixels)
{
    double pixel = pm_paint_pixel(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, (pixels + 3) * pixel);
    pm_set_colour(cr, WHITE, 0.9);
    cairo_stroke_preserve(cr);
    pm_set_colour(cr, FRAME_COLOUR, 1);
    pm_stroke(cr, pixels * pixel, 0);
}

static void paint_frame(cairo_t *cr, const PmPictureHandles *handles)
{
    const PmVec *corners = handles->corners.corners;
    double pixel = pm_paint_pixel(cr);
    cairo_save(cr);
    pm_path_box(cr, handles->bounds);
    cairo_clip_preserve(cr);
    path_quad(cr, &handles->corners);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    pm_set_colour(cr, 0x000000, 0.45);
    cairo_fill(cr);
    cairo_restore(cr);
    path_quad(cr, &handles->corners);
    stroke_rimmed(cr, 1.5);
    for (int i = 0; i < 4; i++) {
        PmVec middle = pm_picture_handles_place(handles, PM_HANDLE_FIRST_EDGE + i);
        PmVec half = pm_scale(pm_unit(pm_sub(corners[i], middle)), GRIP_LENGTH / 2 * pixel);
        pm_path_segment(cr, (PmSegment){pm_sub(middle, half), pm_add(middle, half)});
        stroke_rimmed(cr, 6);
        pm_path_segment(cr, (PmSegment){corners[i], corners[i]});
        stroke_rimmed(cr, 2 * CORNER_RADIUS);
    }
}

static void paint_end(cairo_t *cr, PmPictureHandle end, PmVec place, double radius,
                      const PmPalette *palette)
{
    pm_set_colour(cr, WHITE, 0.92);
    pm_path_circle(cr, place, radius + 2 * pm_paint_pixel(cr));
    cairo_fill(cr);
    if (end == PM_HANDLE_START)
        pm_paint_token(cr, place, radius, PM_UPRIGHT, 1, palette);
    else
        pm_paint_goal(cr, place, radius, palette);
}

static void paint_marks(cairo_t *cr, const PmPainting *painting, PmPictureModel *model,
                        const PmPictureHandles *handles, PmPictureHandle focused)
{
    const PmPictureReading *reading = pm_picture_model_get_reading(model);
    const PmSolution *route = pm_picture_model_get_route(model);
    const PmPalette *palette = pm_palette_for_screen(FALSE, painting->palette->stark);
    double radius = pm_picture_end_radius(reading->laid, &painting->camera);
    double pixel = pm_paint_pixel(cr);
    gboolean current = !pm_picture_model_is_busy(model);
    paint_frame(cr, handles);
    if (route)
        pm_paint_route(cr, route, radius, palette);
    if (current && reading->verdict)
        pm_paint_verdict(cr, reading->verdict, reading->laid, palette);
    for (guint i = 1; current && i < reading->goals->len; i++)
        paint_end(cr, PM_HANDLE_GOAL, g_array_index(reading->goals, PmVec, i), radius, palette);
    for (int end = PM_HANDLE_GOAL; end >= PM_HANDLE_START; end--)
        if (handles->has_end[end])
            paint_end(cr, end, handles->ends[end], radius, palette);
    if (focused == PM_HANDLE_NONE)
        return;
    pm_path_circle(cr, pm_picture_handles_place(handles, focused),
                   (pm_picture_handle_is_end(focused) ? radius : GRIP_LENGTH / 2 * pixel) +
                       6 * pixel);
    stroke_rimmed(cr, 2.5);
}

void pm_paint_picture_model(cairo_t *cr, PmPainting *painting, PmPictureModel *model,
                            PmScaledPicture *scaled, PmPictureHandle focused)
{
    const PmPictureHandles *handles = pm_picture_model_get_handles(model);
    painting->layers = PM_LAYER_OUTSIDE;
    pm_paint_maze(cr, painting);
    if (!still_fits(scaled, painting))
        scale_picture(scaled, pm_picture_model_get_reading(model)->backdrop, painting);
    cairo_set_source_surface(cr, scaled->surface, 0, 0);
    cairo_paint(cr);
    pm_paint_plain_walls(cr, painting, WALL_COLOUR);
    pm_camera_apply(&painting->camera, cr);
    if (handles)
        paint_marks(cr, painting, model, handles, focused);
}
