#include "render/scenery-brush.h"

/* Far outside any view, yet small enough to be multiplied by a picture's size. */
#define FARTHEST_PIXEL 1e12
#define LONGEST_TURNED_SIDE 2048
/* In pixels. Anything thinner doesn't show. */
#define THINNEST_TURNED 0.1

typedef struct {
    PmSceneryBrush *brush;
    const PmSceneryLayer *layer;
    PmRaster raster;
    PmBox visible; /* in the layer's coordinates */
} Job;

PmSceneryBrush pm_scenery_brush(const PmScenery *scenery, double scale)
{
    PmBox reach = {{0, 0}, {0, 0}};
    for (guint i = 0; i < scenery->tiles->len; i++) {
        const PmTile *tile = &g_array_index(scenery->tiles, PmTile, i);
        double side = fmax(tile->size.x, tile->size.y);
        reach = pm_box_union(
            reach, pm_box_spanning(tile->offset, pm_add(tile->offset, pm_vec(side, -side))));
    }
    return (PmSceneryBrush){scenery, scale, .sprites = pm_tile_sprites_new(scenery),
                            .reach = reach};
}

void pm_scenery_brush_clear(PmSceneryBrush *brush)
{
    g_clear_pointer(&brush->sprites, pm_tile_sprites_free);
}

static gint64 snap(const PmSceneryBrush *brush, double place)
{
    /* The odd half keeps an edge in the middle of a pixel from going both ways by rounding error.
     */
    double pixel = place * brush->scale + 0.5001;
    if (!(fabs(pixel) < FARTHEST_PIXEL))
        return (gint64)copysign(FARTHEST_PIXEL, pixel);
    gint64 whole = (gint64)pixel;
    return whole - (pixel < (double)whole);
}

PmPixelBox pm_scenery_brush_snap(const PmSceneryBrush *brush, PmBox box)
{
    return (PmPixelBox){snap(brush, box.min.x), snap(brush, box.min.y), snap(brush, box.max.x),
                        snap(brush, box.max.y)};
}

static const PmTile *shown_tile(const PmSceneryBrush *brush, guint32 cell)
{
    const PmTile *tile = pm_scenery_tile(brush->scenery, cell);
    if (tile->n_frames == 0)
        return tile;
    const PmTile *shown = pm_scenery_animate(brush->scenery, tile, brush->milliseconds);
    if (brush->shown)
        g_hash_table_insert(brush->shown, (void *)tile, (void *)shown);
    return shown;
}

static guint32 tint_of(const PmSceneryLayer *layer, double opacity)
{
    opacity *= layer->opacity;
    return (guint32)(CLAMP(opacity, 0, 1) * 255.999) << 24 | (layer->tint & 0xffffff);
}

static void draw_upright(const Job *job, PmTileLook look, PmBox box)
{
    box = (PmBox){pm_add(box.min, job->layer->offset), pm_add(box.max, job->layer->offset)};
    pm_tile_sprites_draw(job->brush->sprites, job->raster, look,
                         pm_scenery_brush_snap(job->brush, box));
}

static int cell_within(double place, int size, guint count)
{
    return (int)fmax(0, fmin(floor(place / size), count));
}

/* Far out, some rows and columns fall between two pixels. */
static gboolean has_pixels(const Job *job, int number, int size, double offset)
{
    return size * job->brush->scale >= 1 || snap(job->brush, (double)number * size + offset) !=
                                                snap(job->brush, (number + 1.0) * size + offset);
}

static void draw_cells(const Job *job)
{
    const PmScenery *scenery = job->brush->scenery;
    const PmSceneryLayer *layer = job->layer;
    int width = scenery->cell_width;
    int height = scenery->cell_height;
    PmBox feet = {pm_sub(job->visible.min, job->brush->reach.max),
                  pm_sub(job->visible.max, job->brush->reach.min)};
    int left = cell_within(feet.min.x, width, layer->columns);
    int right = cell_within(feet.max.x + width, width, layer->columns);
    int top = cell_within(feet.min.y - height, height, layer->rows);
    int bottom = cell_within(feet.max.y, height, layer->rows);
    guint32 tint = tint_of(layer, 1);
    for (int i = top; i < bottom; i++) {
        int row = scenery->upwards ? top + bottom - 1 - i : i;
        if (!has_pixels(job, row, height, layer->offset.y))
            continue;
        for (int j = left; j < right; j++) {
            int column = scenery->leftwards ? left + right - 1 - j : j;
            guint32 cell = layer->cells[(gsize)row * layer->columns + (gsize)column];
            if (!(cell & PM_TILE_BITS) || !has_pixels(job, column, width, layer->offset.x))
                continue;
            const PmTile *tile = shown_tile(job->brush, cell);
            PmTransform place = pm_scenery_place(scenery, tile, cell, column, row);
            draw_upright(job, (PmTileLook){tile, cell & ~PM_TILE_BITS, tint},
                         pm_box_spanning(pm_vec(place.x0, place.y0),
                                         pm_transform_point(place, pm_vec(1, 1))));
        }
    }
}

static int turned_side(int source, double drawn)
{
    return (int)fmax(1, fmin(fmin(source, ceil(drawn)), LONGEST_TURNED_SIDE));
}

static void draw_turned(const Job *job, PmTileLook look, PmTransform t)
{
    double scale = job->brush->scale;
    double longest = fmax(hypot(t.xx, t.yx), hypot(t.xy, t.yy));
    if (fabs(t.xx * t.yy - t.xy * t.yx) * scale <= THINNEST_TURNED * longest)
        return;
    int width = turned_side(look.tile->width, hypot(t.xx, t.yx) * scale);
    int height = turned_side(look.tile->height, hypot(t.xy, t.yy) * scale);
    g_autoptr(cairo_surface_t) sprite =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    PmRaster raster = {(void *)cairo_image_surface_get_data(sprite), {0, 0, width, height}};
    if (!raster.pixels)
        return;
    pm_tile_sprites_draw(job->brush->sprites, raster, look, raster.box);
    cairo_surface_mark_dirty(sprite);

    /* Cairo fails on extreme transforms and spoils the surface, so it gets one of its own. */
    int columns = (int)(job->raster.box.x1 - job->raster.box.x0);
    g_autoptr(cairo_surface_t) target = cairo_image_surface_create_for_data(
        (void *)job->raster.pixels, CAIRO_FORMAT_ARGB32, columns,
        (int)(job->raster.box.y1 - job->raster.box.y0), 4 * columns);
    g_autoptr(cairo_t) cr = cairo_create(target);
    cairo_translate(cr, (double)-job->raster.box.x0, (double)-job->raster.box.y0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, job->layer->offset.x, job->layer->offset.y);
    cairo_transform(cr, &(cairo_matrix_t){t.xx, t.yx, t.xy, t.yy, t.x0, t.y0});
    cairo_scale(cr, 1.0 / width, 1.0 / height);
    cairo_set_source_surface(cr, sprite, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale > 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
    cairo_surface_flush(target);
}

/* The copies of a stamp along one axis. */
typedef struct {
    double origin, size, first;
    int count;
} Copies;

static Copies copies_along(const Job *job, gboolean repeats, double min, double max, double from,
                           double to)
{
    if (!repeats)
        return (Copies){min, max - min, 0, min <= to && from <= max};
    double size = fmax(max - min, 1 / job->brush->scale);
    return (Copies){min, size, floor((from - min) / size), (int)ceil((to - from) / size) + 1};
}

static double copy_edge(Copies copies, int number)
{
    return copies.origin + (copies.first + number) * copies.size;
}

static void draw_stamp(const Job *job, const PmStamp *stamp)
{
    PmTransform t = stamp->transform;
    PmBox box = pm_box_union(
        pm_box_spanning(pm_vec(t.x0, t.y0), pm_transform_point(t, pm_vec(1, 1))),
        pm_box_spanning(pm_transform_point(t, pm_vec(1, 0)), pm_transform_point(t, pm_vec(0, 1))));
    PmBox seen = job->visible;
    Copies across =
        copies_along(job, job->layer->repeat_x, box.min.x, box.max.x, seen.min.x, seen.max.x);
    Copies down =
        copies_along(job, job->layer->repeat_y, box.min.y, box.max.y, seen.min.y, seen.max.y);
    if (!(stamp->tile & PM_TILE_BITS) || across.count == 0 || down.count == 0)
        return;
    PmTileLook look = {shown_tile(job->brush, stamp->tile), 0, tint_of(job->layer, stamp->opacity)};
    gboolean upright = t.xy == 0 && t.yx == 0;
    if (upright)
        look.flips = (t.xx < 0 ? PM_FLIP_X : 0) | (t.yy < 0 ? PM_FLIP_Y : 0);
    for (int y = 0; y < down.count; y++) {
        for (int x = 0; x < across.count; x++) {
            PmBox copy = {{copy_edge(across, x), copy_edge(down, y)},
                          {copy_edge(across, x + 1), copy_edge(down, y + 1)}};
            PmVec shift = pm_sub(copy.min, box.min);
            if (upright)
                draw_upright(job, look, copy);
            else
                draw_turned(job, look,
                            pm_transform_after((PmTransform){1, 0, 0, 1, shift.x, shift.y}, t));
        }
    }
}

void pm_scenery_brush_draw(PmSceneryBrush *brush, const PmSceneryLayer *layer,
                           cairo_surface_t *surface, PmPixelBox box)
{
    cairo_surface_flush(surface);
    PmVec min = pm_scale(pm_vec((double)box.x0, (double)box.y0), 1 / brush->scale);
    PmVec max = pm_scale(pm_vec((double)box.x1, (double)box.y1), 1 / brush->scale);
    Job job = {brush,
               layer,
               {(void *)cairo_image_surface_get_data(surface), box},
               {pm_sub(min, layer->offset), pm_sub(max, layer->offset)}};
    if (!job.raster.pixels || layer->opacity <= 0)
        return;
    if (layer->cells)
        draw_cells(&job);
    for (guint i = 0; i < layer->stamps->len; i++)
        draw_stamp(&job, &g_array_index(layer->stamps, PmStamp, i));
    cairo_surface_mark_dirty(surface);
}

cairo_operator_t pm_scenery_layer_operator(const PmSceneryLayer *layer)
{
    static const struct {
        const char *name;
        cairo_operator_t mode;
    } modes[] = {
        {"add", CAIRO_OPERATOR_ADD},
        {"multiply", CAIRO_OPERATOR_MULTIPLY},
        {"screen", CAIRO_OPERATOR_SCREEN},
        {"overlay", CAIRO_OPERATOR_OVERLAY},
        {"darken", CAIRO_OPERATOR_DARKEN},
        {"lighten", CAIRO_OPERATOR_LIGHTEN},
        {"color-dodge", CAIRO_OPERATOR_COLOR_DODGE},
        {"color-burn", CAIRO_OPERATOR_COLOR_BURN},
        {"hard-light", CAIRO_OPERATOR_HARD_LIGHT},
        {"soft-light", CAIRO_OPERATOR_SOFT_LIGHT},
        {"difference", CAIRO_OPERATOR_DIFFERENCE},
        {"exclusion", CAIRO_OPERATOR_EXCLUSION},
    };
    for (gsize i = 0; layer->blend && i < G_N_ELEMENTS(modes); i++) {
        if (g_str_equal(layer->blend, modes[i].name))
            return modes[i].mode;
    }
    return CAIRO_OPERATOR_OVER;
}
