#include "render/wall-mask.h"

#include "geometry/distance.h"
#include "render/camera.h"
#include "render/painter.h"
#include "render/scenery.h"

#include <string.h>

typedef struct {
    const PmSegment *walls;
    PmVec corner;
    double scale;
    guint8 *pixels;
    gsize stride;
    PmBox area;     /* the centres of the pixels to draw */
    double reach;   /* in pixels: where coverage ends */
    double opacity; /* 0…255 */
} Raster;

static void cover_span(const Raster *raster, int y, double from, double to, PmSegment wall)
{
    PmVec along = pm_sub(wall.b, wall.a);
    double per_length_sq = pm_vec_is_zero(along) ? 0 : 1 / pm_length_sq(along);
    guint8 *row = raster->pixels + (gsize)y * raster->stride;
    int last = (int)MIN(to, raster->area.max.x);
    for (int x = (int)MAX(from + 1, raster->area.min.x); x <= last; x++) {
        PmVec offset = pm_sub(pm_vec(x, y), wall.a);
        double t = pm_dot(offset, along) * per_length_sq;
        double cover = raster->reach - pm_length(pm_advance(offset, along, -CLAMP(t, 0, 1)));
        guint8 value = (guint8)(CLAMP(cover, 0, 1) * raster->opacity);
        row[x] = MAX(row[x], value);
    }
}

static void cover_wall(guint number, void *data)
{
    const Raster *raster = data;
    PmVec shift = pm_vec(-raster->corner.x - 0.5, -raster->corner.y - 0.5);
    PmSegment wall = {pm_advance(shift, raster->walls[number].a, raster->scale),
                      pm_advance(shift, raster->walls[number].b, raster->scale)};
    double reach = raster->reach;
    if (!pm_segment_clip(&wall, pm_box_grow(raster->area, reach)))
        return;
    PmBox box = pm_box_grow(pm_segment_box(wall), reach);
    double rise = wall.b.y - wall.a.y;
    double slope = fabs(rise) > 1 ? (wall.b.x - wall.a.x) / rise : 0;
    double half_span = fabs(rise) > 1 ? reach * sqrt(1 + slope * slope) : INFINITY;
    int last = (int)MIN(box.max.y, raster->area.max.y);
    for (int y = (int)MAX(box.min.y + 1, raster->area.min.y); y <= last; y++) {
        double middle = wall.a.x + (y - wall.a.y) * slope;
        cover_span(raster, y, MAX(middle - half_span, box.min.x),
                   MIN(middle + half_span, box.max.x), wall);
    }
}

typedef struct {
    Raster raster;
    guint32 *seen; /* a wall lies in many cells; these are the latest ones drawn, plus one */
} Visit;

enum { SEEN_SLOTS = 2048 };

static void cover_once(guint number, void *data)
{
    Visit *visit = data;
    guint32 *slot = &visit->seen[(number * 2654435761U) / (G_MAXUINT32 / SEEN_SLOTS + 1)];
    if (*slot != number + 1)
        cover_wall(number, &visit->raster);
    *slot = number + 1;
}

static void draw_area(cairo_surface_t *mask, const PmMaze *maze, PmVec corner, double scale,
                      PmBox area)
{
    double width = maze->wall_width * scale;
    /* Hairlines stay a pixel wide. They fade only as the corridors between them close up. */
    double corridor = 2 * maze->token_radius * scale;
    Raster raster = {
        .walls = pm_maze_walls(maze),
        .corner = corner,
        .scale = scale,
        .pixels = cairo_image_surface_get_data(mask),
        .stride = (gsize)cairo_image_surface_get_stride(mask),
        .area = area,
        .reach = MAX(width, 1) / 2 + 0.5,
        .opacity = 255 * CLAMP(MAX(width, corridor / 3), 0.5, 1),
    };
    PmBox pixels = pm_box_grow(area, raster.reach + 1);
    PmBox world = {pm_scale(pm_add(pixels.min, corner), 1 / scale),
                   pm_scale(pm_add(pixels.max, corner), 1 / scale)};
    PmBox bounds = pm_maze_bounds(maze);
    if (pm_box_contains(world, bounds.min) && pm_box_contains(world, bounds.max)) {
        for (guint i = 0; i < maze->walls->len; i++)
            cover_wall(i, &raster);
    } else {
        guint32 seen[SEEN_SLOTS] = {0};
        pm_wall_index_visit(pm_maze_index(maze), world, cover_once, &(Visit){raster, seen});
    }
    cairo_surface_mark_dirty(mask);
}

static PmBox whole_mask(cairo_surface_t *mask)
{
    return (PmBox){
        {0, 0},
        {cairo_image_surface_get_width(mask) - 1, cairo_image_surface_get_height(mask) - 1}};
}

cairo_surface_t *pm_wall_mask_new(const PmMaze *maze, PmVec corner, double scale, int width,
                                  int height)
{
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    cairo_surface_flush(mask);
    draw_area(mask, maze, corner, scale, whole_mask(mask));
    return mask;
}

void pm_wall_mask_redraw(cairo_surface_t *mask, const PmMaze *maze, PmVec corner, double scale,
                         PmBox area)
{
    PmBox pixels = {pm_sub(pm_scale(area.min, scale), corner),
                    pm_sub(pm_scale(area.max, scale), corner)};
    pixels = pm_box_grow(pixels, maze->wall_width * scale / 2 + 2);
    if (!pm_boxes_meet(pixels, whole_mask(mask)))
        return;
    PmVec min = pm_box_clamp(whole_mask(mask), pm_vec(floor(pixels.min.x), floor(pixels.min.y)));
    PmVec max = pm_box_clamp(whole_mask(mask), pm_vec(ceil(pixels.max.x), ceil(pixels.max.y)));
    cairo_surface_flush(mask);
    gsize stride = (gsize)cairo_image_surface_get_stride(mask);
    for (gsize y = (gsize)min.y; y <= (gsize)max.y; y++)
        memset(cairo_image_surface_get_data(mask) + y * stride + (gsize)min.x, 0,
               (gsize)(max.x - min.x) + 1);
    draw_area(mask, maze, corner, scale, (PmBox){min, max});
}

cairo_surface_t *pm_thumbnail_new(const PmMaze *maze, int width, int height,
                                  const PmPalette *palette)
{
    PmCamera camera = pm_camera_fitting(pm_maze_bounds(maze), width, height, 3);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    cairo_save(cr);
    pm_camera_apply(&camera, cr);
    pm_paint_floor(cr, maze, palette);
    if (maze->scenery)
        pm_paint_scenery(cr, maze->scenery);
    pm_paint_goals(cr, maze, palette);
    pm_paint_token(cr, maze->start, maze->token_radius, PM_UPRIGHT, 1, palette);
    cairo_restore(cr);
    if (maze->scenery)
        return picture;
    g_autoptr(cairo_surface_t) mask = pm_wall_mask_new(
        maze, pm_scale(pm_camera_origin(&camera), -1), camera.scale, width, height);
    pm_set_colour(cr, palette->wall, 1);
    cairo_mask_surface(cr, mask, 0, 0);
    return picture;
}
