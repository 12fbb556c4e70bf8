#include "render/wall-mask.h"

#include "geometry/distance.h"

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

static inline guint8 coverage(const Raster *raster, double distance)
{
    double cover = raster->reach - distance;
    return (guint8)(CLAMP(cover, 0, 1) * raster->opacity);
}

static void cover_span(const Raster *raster, int y, double from, double to, PmSegment wall)
{
    PmVec along = pm_sub(wall.b, wall.a);
    double per_length_sq = pm_vec_is_zero(along) ? 0 : 1 / pm_length_sq(along);
    guint8 *row = raster->pixels + (gsize)y * raster->stride;
    int last = (int)MIN(to, raster->area.max.x);
    for (int x = (int)MAX(from + 1, raster->area.min.x); x <= last; x++) {
        PmVec offset = pm_sub(pm_vec(x, y), wall.a);
        double t = pm_dot(offset, along) * per_length_sq;
        guint8 value = coverage(raster, pm_length(pm_advance(offset, along, -CLAMP(t, 0, 1))));
        row[x] = MAX(row[x], value);
    }
}

static void cover_segment(const Raster *raster, PmSegment wall)
{
    double reach = raster->reach;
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

static PmVec transposed(PmVec v, gboolean really)
{
    return really ? pm_vec(v.y, v.x) : v;
}

/* Between the ends of a level or upright wall, each line of pixels has one coverage throughout. */
static void cover_between_ends(const Raster *raster, PmSegment wall, gboolean upright)
{
    PmBox core = pm_box_spanning(transposed(wall.a, upright), transposed(wall.b, upright));
    PmBox area = {transposed(raster->area.min, upright), transposed(raster->area.max, upright)};
    gsize along = upright ? raster->stride : 1, across = upright ? 1 : raster->stride;
    int first = (int)MAX(core.min.x + 1, area.min.x), last = (int)MIN(core.max.x, area.max.x);
    int last_line = (int)MIN(core.min.y + raster->reach, area.max.y);
    for (int line = (int)MAX(core.min.y - raster->reach + 1, area.min.y);
         line <= last_line && core.max.x >= 0; line++) {
        guint8 value = coverage(raster, fabs(line - core.min.y));
        guint8 *pixel = raster->pixels + (gsize)line * across + (gsize)first * along;
        for (int i = first; i <= last; i++, pixel += along)
            *pixel = MAX(*pixel, value);
    }
}

static void cover_wall(guint number, void *data)
{
    const Raster *raster = data;
    PmVec shift = pm_vec(-raster->corner.x - 0.5, -raster->corner.y - 0.5);
    PmSegment wall = {pm_advance(shift, raster->walls[number].a, raster->scale),
                      pm_advance(shift, raster->walls[number].b, raster->scale)};
    if (!pm_segment_clip(&wall, pm_box_grow(raster->area, raster->reach)))
        return;
    PmVec size = {fabs(wall.b.x - wall.a.x), fabs(wall.b.y - wall.a.y)};
    if (MIN(size.x, size.y) > 0 || MAX(size.x, size.y) < 4 * raster->reach) {
        cover_segment(raster, wall);
        return;
    }
    cover_between_ends(raster, wall, size.x == 0);
    cover_segment(raster, (PmSegment){wall.a, wall.a});
    cover_segment(raster, (PmSegment){wall.b, wall.b});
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
