#include "render/wall-tiles.h"

#include "render/wall-mask.h"

enum {
    TILE = 256,          /* device pixels */
    SPARE_TILES = 128,   /* kept beyond the visible ones */
    OVERVIEW = 1536,     /* device pixels along the maze's longer side */
    FEW_WALLS = 5000,    /* a whole frame of these is always quick enough */
    FRAME_BUDGET = 5000, /* microseconds for making tiles */
    MOST_ENLARGED = 4,   /* how far the overview alone will do while zooming */
};

typedef struct {
    PmVec corner; /* in device pixels from the world's 0,0 */
    cairo_surface_t *mask;
    PmBox damage;
} Tile;

struct PmWallTiles {
    const PmMaze *maze;
    GHashTable *tiles; /* a set of Tile */
    double scale;      /* device pixels a unit */
    Tile overview;
    double overview_scale;
    gboolean rough;                  /* the last frame needed the overview */
    double wall_width, token_radius; /* that the tiles were made for */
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
    cairo_surface_destroy(((Tile *)data)->mask);
    g_free(data);
}

PmWallTiles *pm_wall_tiles_new(const PmMaze *maze)
{
    PmWallTiles *tiles = g_new0(PmWallTiles, 1);
    tiles->maze = maze;
    tiles->tiles = g_hash_table_new_full(tile_hash, tile_equal, tile_free, NULL);
    return tiles;
}

void pm_wall_tiles_free(PmWallTiles *tiles)
{
    g_hash_table_unref(tiles->tiles);
    cairo_surface_destroy(tiles->overview.mask);
    g_free(tiles);
}

void pm_wall_tiles_damage(PmWallTiles *tiles, PmBox box)
{
    GHashTableIter iter;
    Tile *tile;
    g_hash_table_iter_init(&iter, tiles->tiles);
    while (g_hash_table_iter_next(&iter, (void **)&tile, NULL))
        tile->damage = pm_box_union(tile->damage, box);
    tiles->overview.damage = pm_box_union(tiles->overview.damage, box);
}

static void mend(Tile *tile, const PmMaze *maze, double scale)
{
    if (!pm_box_is_empty(tile->damage))
        pm_wall_mask_redraw(tile->mask, maze, tile->corner, scale, tile->damage);
    tile->damage = PM_BOX_EMPTY;
}

static void drop_outdated(PmWallTiles *tiles, double scale)
{
    const PmMaze *maze = tiles->maze;
    double overview_scale = OVERVIEW / MAX(maze->width, maze->height);
    gboolean restyled =
        tiles->wall_width != maze->wall_width || tiles->token_radius != maze->token_radius;
    if (restyled || tiles->scale != scale)
        g_hash_table_remove_all(tiles->tiles);
    if (restyled || tiles->overview_scale != overview_scale)
        g_clear_pointer(&tiles->overview.mask, cairo_surface_destroy);
    tiles->scale = scale;
    tiles->overview_scale = overview_scale;
    tiles->wall_width = maze->wall_width;
    tiles->token_radius = maze->token_radius;
}

static gboolean lies_outside(void *key, void *value, void *box)
{
    return !pm_box_contains(*(PmBox *)box, ((Tile *)key)->corner);
}

/* Fills the path with the overview. */
static void paint_overview(PmWallTiles *tiles, cairo_t *cr, PmVec origin)
{
    Tile *overview = &tiles->overview;
    if (!overview->mask) {
        overview->mask = pm_wall_mask_new(tiles->maze, overview->corner, tiles->overview_scale,
                                          OVERVIEW, OVERVIEW);
        overview->damage = PM_BOX_EMPTY;
    }
    mend(overview, tiles->maze, tiles->overview_scale);

    double ratio = tiles->overview_scale / tiles->scale;
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(overview->mask);
    cairo_pattern_set_matrix(
        pattern, &(cairo_matrix_t){ratio, 0, 0, ratio, -origin.x * ratio, -origin.y * ratio});
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_clip(cr);
    cairo_mask(cr, pattern);
    cairo_pattern_destroy(pattern);
}

static Tile *find_tile(PmWallTiles *tiles, PmVec corner, gboolean may_make)
{
    Tile *tile = g_hash_table_lookup(tiles->tiles, &(Tile){corner});
    if (!tile && may_make) {
        tile = g_new(Tile, 1);
        *tile = (Tile){corner, pm_wall_mask_new(tiles->maze, corner, tiles->scale, TILE, TILE),
                       PM_BOX_EMPTY};
        g_hash_table_add(tiles->tiles, tile);
    }
    if (tile)
        mend(tile, tiles->maze, tiles->scale);
    return tile;
}

gboolean pm_wall_tiles_paint(PmWallTiles *tiles, cairo_t *cr, const PmCamera *camera, int density,
                             PmColour colour)
{
    /* In the middle of a zoom, tiles that can't cover the view would be made only to be dropped. */
    gboolean hurried = tiles->rough && tiles->scale != camera->scale * density &&
                       camera->scale * density < MOST_ENLARGED * tiles->overview_scale;
    drop_outdated(tiles, camera->scale * density);
    PmVec origin = pm_scale(pm_camera_origin(camera), density);
    PmVec first = {floor(-origin.x / TILE) * TILE, floor(-origin.y / TILE) * TILE};
    int columns = (int)ceil((camera->width * density - origin.x - first.x) / TILE);
    int rows = (int)ceil((camera->height * density - origin.y - first.y) / TILE);
    if (g_hash_table_size(tiles->tiles) > (guint)(columns * rows + SPARE_TILES))
        g_hash_table_foreach_remove(
            tiles->tiles, lies_outside,
            &(PmBox){first, pm_advance(first, pm_vec(columns, rows), TILE)});

    cairo_save(cr);
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    pm_set_colour(cr, colour, 1);
    gint64 deadline =
        tiles->maze->walls->len <= FEW_WALLS ? G_MAXINT64 : g_get_monotonic_time() + FRAME_BUDGET;
    gboolean complete = TRUE;
    guint cached = g_hash_table_size(tiles->tiles);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        PmVec corner = pm_advance(first, pm_vec(i % columns, row), TILE);
        gboolean none_made = g_hash_table_size(tiles->tiles) == cached;
        Tile *tile =
            find_tile(tiles, corner, !hurried && (none_made || g_get_monotonic_time() < deadline));
        PmVec at = pm_add(origin, corner);
        if (tile)
            cairo_mask_surface(cr, tile->mask, at.x, at.y);
        else
            cairo_rectangle(cr, at.x, at.y, TILE, TILE);
        complete &= tile != NULL;
    }
    if (!complete)
        paint_overview(tiles, cr, origin);
    cairo_restore(cr);
    tiles->rough = !complete;
    return complete;
}
