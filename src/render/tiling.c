#include "render/tiling.h"

enum {
    TILE = 256,       /* device pixels */
    AHEAD = 96,       /* device pixels round the view, for which tiles are made in good time */
    SPARE_TILES = 64, /* kept beyond the visible ones */
    /* Microseconds of a frame for making tiles: when what stands in is nearly right, and when not.
     */
    SHORT_BUDGET = 6000,
    LONG_BUDGET = 60000,
};

typedef struct {
    PmVec corner; /* in device pixels from the world's 0,0 */
    cairo_surface_t *surface;
    gboolean stale;
} Tile;

typedef struct {
    GHashTable *tiles; /* a set of Tile */
    double scale;      /* device pixels a unit */
} Level;

struct PmTiling {
    PmTilingFunc paint, stand_in;
    gboolean opaque;
    Level now, before; /* while zooming, the last whole picture is stretched */
    gboolean whole;    /* the last frame had all its tiles */
};

static guint tile_hash(const void *data)
{
    const Tile *tile = data;
    return (guint)(gint64)(tile->corner.x / TILE) * 7919U + (guint)(gint64)(tile->corner.y / TILE);
}

static gboolean tile_equal(const void *a, const void *b)
{
    return pm_vec_equal(((const Tile *)a)->corner, ((const Tile *)b)->corner);
}

static void tile_free(void *data)
{
    cairo_surface_destroy(((Tile *)data)->surface);
    g_free(data);
}

static PmBox tile_box(const Tile *tile, double scale)
{
    return (PmBox){pm_scale(tile->corner, scale),
                   pm_scale(pm_add(tile->corner, pm_vec(TILE, TILE)), scale)};
}

PmTiling *pm_tiling_new(PmTilingFunc paint, PmTilingFunc stand_in, gboolean opaque)
{
    PmTiling tiling = {paint,
                       stand_in,
                       opaque,
                       {g_hash_table_new_full(tile_hash, tile_equal, tile_free, NULL)},
                       {g_hash_table_new_full(tile_hash, tile_equal, tile_free, NULL)}};
    return g_memdup2(&tiling, sizeof tiling);
}

void pm_tiling_free(PmTiling *tiling)
{
    g_hash_table_unref(tiling->now.tiles);
    g_hash_table_unref(tiling->before.tiles);
    g_free(tiling);
}

void pm_tiling_clear(PmTiling *tiling)
{
    g_hash_table_remove_all(tiling->now.tiles);
    g_hash_table_remove_all(tiling->before.tiles);
}

void pm_tiling_damage(PmTiling *tiling, PmBox box)
{
    GHashTableIter iter;
    Tile *tile;
    g_hash_table_remove_all(tiling->before.tiles);
    g_hash_table_iter_init(&iter, tiling->now.tiles);
    while (g_hash_table_iter_next(&iter, (void **)&tile, NULL)) {
        if (!pm_boxes_meet(box, tile_box(tile, 1 / tiling->now.scale)))
            continue;
        if (tiling->opaque)
            tile->stale = TRUE;
        else
            g_hash_table_iter_remove(&iter);
    }
}

static void set_scale(PmTiling *tiling, double scale)
{
    if (tiling->now.scale == scale)
        return;
    if (tiling->whole) {
        Level dropped = tiling->before;
        tiling->before = tiling->now;
        tiling->now = dropped;
    }
    g_hash_table_remove_all(tiling->now.tiles);
    tiling->now.scale = scale;
}

static Tile *make_tile(PmTiling *tiling, const PmPainting *painting, PmVec corner)
{
    Tile *tile = g_new(Tile, 1);
    *tile = (Tile){corner, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TILE, TILE)};
    g_autoptr(cairo_t) cr = cairo_create(tile->surface);
    cairo_translate(cr, -corner.x, -corner.y);
    cairo_scale(cr, tiling->now.scale, tiling->now.scale);
    tiling->paint(cr, painting);
    g_hash_table_add(tiling->now.tiles, tile);
    return tile;
}

static void copy_tile(const PmTiling *tiling, cairo_t *cr, const Tile *tile, cairo_filter_t filter)
{
    cairo_set_operator(cr, tiling->opaque ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
    cairo_set_source_surface(cr, tile->surface, tile->corner.x, tile->corner.y);
    /* So that a display with a fractional scale finds no edge to blur. */
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    cairo_rectangle(cr, tile->corner.x, tile->corner.y, TILE, TILE);
    cairo_fill(cr);
}

static void paint_stretched(const PmTiling *tiling, cairo_t *cr, PmBox view)
{
    GHashTableIter iter;
    Tile *tile;
    double stretch = tiling->now.scale / tiling->before.scale;
    cairo_scale(cr, stretch, stretch);
    g_hash_table_iter_init(&iter, tiling->before.tiles);
    while (g_hash_table_iter_next(&iter, (void **)&tile, NULL))
        if (pm_boxes_meet(view, tile_box(tile, stretch)))
            copy_tile(tiling, cr, tile, CAIRO_FILTER_NEAREST);
}

/* The corners (PmVec) of the tiles that cover the box. */
static GArray *corners_in(PmBox box)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (gint64 y = (gint64)floor(box.min.y / TILE) * TILE; (double)y < box.max.y; y += TILE)
        for (gint64 x = (gint64)floor(box.min.x / TILE) * TILE; (double)x < box.max.x; x += TILE)
            g_array_append_vals(corners, &(PmVec){(double)x, (double)y}, 1);
    return corners;
}

static gboolean lies_outside(void *key, void *value, void *box)
{
    return !pm_boxes_meet(*(PmBox *)box, tile_box(key, 1));
}

/* One tile a frame, so that a moving view never needs a whole row at once. */
static void look_ahead(PmTiling *tiling, const PmPainting *painting, PmBox view)
{
    PmBox near = pm_box_grow(view, AHEAD);
    g_autoptr(GArray) corners = corners_in(near);
    if (g_hash_table_size(tiling->now.tiles) > corners->len + SPARE_TILES)
        g_hash_table_foreach_remove(tiling->now.tiles, lies_outside, &near);
    for (guint i = 0; i < corners->len && painting->moment; i++) {
        if (!g_hash_table_contains(tiling->now.tiles, &(Tile){g_array_index(corners, PmVec, i)})) {
            make_tile(tiling, painting, g_array_index(corners, PmVec, i));
            return;
        }
    }
}

/* Copies the tiles that there are or that there is time for, and leaves the rest in `corners`.
 * Returns whether none was stale. */
static gboolean paint_tiles(PmTiling *tiling, cairo_t *cr, const PmPainting *painting,
                            GArray *corners)
{
    gint64 begun = g_get_monotonic_time();
    gboolean zooming = g_hash_table_size(tiling->before.tiles) > 0;
    gboolean fresh = TRUE, made = FALSE;
    for (guint i = corners->len; i-- > 0;) {
        PmVec corner = g_array_index(corners, PmVec, i);
        Tile *tile = g_hash_table_lookup(tiling->now.tiles, &(Tile){corner});
        if ((!tile || tile->stale) &&
            (!made ||
             g_get_monotonic_time() - begun < (tile || zooming ? SHORT_BUDGET : LONG_BUDGET))) {
            tile = make_tile(tiling, painting, corner);
            made = TRUE;
        }
        if (tile) {
            copy_tile(tiling, cr, tile, CAIRO_FILTER_GOOD);
            fresh &= !tile->stale;
            g_array_remove_index_fast(corners, i);
        }
    }
    return fresh;
}

gboolean pm_tiling_paint(PmTiling *tiling, cairo_t *cr, const PmPainting *painting)
{
    const PmCamera *camera = &painting->camera;
    int density = painting->density;
    set_scale(tiling, camera->scale * density);
    PmVec origin = pm_scale(pm_camera_origin(camera), density);
    PmBox view = {pm_scale(origin, -1),
                  pm_sub(pm_scale(pm_vec(camera->width, camera->height), density), origin)};
    g_autoptr(GArray) missing = corners_in(view);

    cairo_save(cr);
    cairo_matrix_t of_view, of_tiles;
    cairo_get_matrix(cr, &of_view);
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    cairo_translate(cr, origin.x, origin.y);
    cairo_get_matrix(cr, &of_tiles);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    gboolean fresh = paint_tiles(tiling, cr, painting, missing);
    tiling->whole = missing->len == 0;
    if (tiling->whole) {
        g_hash_table_remove_all(tiling->before.tiles);
    } else {
        for (guint i = 0; i < missing->len; i++)
            cairo_rectangle(cr, g_array_index(missing, PmVec, i).x,
                            g_array_index(missing, PmVec, i).y, TILE, TILE);
        cairo_clip(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
        cairo_set_matrix(cr, &of_view);
        tiling->stand_in(cr, painting);
        cairo_set_matrix(cr, &of_tiles);
        if (g_hash_table_size(tiling->before.tiles) > 0)
            paint_stretched(tiling, cr, view);
    }
    cairo_restore(cr);
    look_ahead(tiling, painting, view);
    return tiling->whole && fresh;
}
