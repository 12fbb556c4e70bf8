#include "render/paint-cache.h"

#include "render/dressing.h"
#include "render/plain.h"
#include "render/tiling.h"
#include "render/wall-tiles.h"

/* All that a dressed picture depends on, but the walls. */
typedef struct {
    const PmPalette *palette;
    double width, height, token_radius, wall_width;
    PmLayout layout;
    guint plan; /* how many had been made, or 0 without one */
} Style;

struct PmPaintCache {
    const PmMaze *maze;
    PmWallTiles *walls;
    PmSceneryView *scenery;
    PmTiling *dressed_ground, *dressed_walls, *dressed_whole;
    Style style;
    double reach;
    gboolean rough;
    PmFloorPlan *plan;
    gboolean planned;
    guint plans;
};

static void stand_in_for_walls(cairo_t *cr, const PmPainting *painting)
{
    pm_paint_plain_walls(cr, painting, painting->palette->wall);
}

static void dress_whole(cairo_t *cr, const PmPainting *painting)
{
    pm_dress_ground(cr, painting);
    pm_dress_walls(cr, painting);
}

static void stand_in_for_whole(cairo_t *cr, const PmPainting *painting)
{
    pm_paint_plain_ground(cr, painting);
    stand_in_for_walls(cr, painting);
}

PmPaintCache *pm_paint_cache_new(const PmMaze *maze)
{
    PmPaintCache cache = {maze,
                          pm_wall_tiles_new(maze),
                          pm_scenery_view_new(),
                          pm_tiling_new(pm_dress_ground, pm_paint_plain_ground, TRUE),
                          pm_tiling_new(pm_dress_walls, stand_in_for_walls, FALSE),
                          pm_tiling_new(dress_whole, stand_in_for_whole, TRUE)};
    return g_memdup2(&cache, sizeof cache);
}

void pm_paint_cache_free(PmPaintCache *cache)
{
    pm_wall_tiles_free(cache->walls);
    pm_tiling_free(cache->dressed_ground);
    pm_tiling_free(cache->dressed_walls);
    pm_tiling_free(cache->dressed_whole);
    pm_scenery_view_free(cache->scenery);
    g_clear_pointer(&cache->plan, pm_floor_plan_free);
    g_free(cache);
}

void pm_paint_cache_damage(PmPaintCache *cache, PmBox box)
{
    cache->planned = FALSE;
    pm_wall_tiles_damage(cache->walls, box);
    pm_tiling_damage(cache->dressed_ground, pm_box_grow(box, cache->reach));
    pm_tiling_damage(cache->dressed_walls, pm_box_grow(box, cache->reach));
    pm_tiling_damage(cache->dressed_whole, pm_box_grow(box, cache->reach));
}

void pm_paint_cache_set_time(PmPaintCache *cache, double seconds)
{
    pm_scenery_view_set_time(cache->scenery, seconds);
}

gboolean pm_paint_cache_take_rough(PmPaintCache *cache)
{
    gboolean rough = cache->rough;
    cache->rough = FALSE;
    return rough;
}

const PmFloorPlan *pm_paint_cache_floor_plan(PmPaintCache *cache)
{
    if (!cache->planned) {
        g_clear_pointer(&cache->plan, pm_floor_plan_free);
        cache->plan = pm_floor_plan_new(cache->maze, FALSE);
        cache->planned = TRUE;
        cache->plans++;
    }
    return cache->plan;
}

void pm_paint_cache_walls(PmPaintCache *cache, cairo_t *cr, const PmCamera *camera, int density,
                          PmColour colour)
{
    cache->rough |= !pm_wall_tiles_paint(cache->walls, cr, camera, density, colour);
}

void pm_paint_cache_scenery(PmPaintCache *cache, cairo_t *cr, const PmCamera *camera, int density,
                            PmSceneryPart part)
{
    pm_scenery_view_set_scenery(cache->scenery, cache->maze->scenery);
    pm_scenery_view_paint(cache->scenery, cr, camera, density, part);
}

static gboolean style_equal(const Style *a, const Style *b)
{
    return a->palette == b->palette && a->plan == b->plan && a->width == b->width &&
           a->height == b->height && a->token_radius == b->token_radius &&
           a->wall_width == b->wall_width && pm_layout_equal(&a->layout, &b->layout);
}

static void paint_tiling(PmPaintCache *cache, PmTiling *tiling, cairo_t *cr,
                         const PmPainting *painting)
{
    const PmMaze *maze = cache->maze;
    Style style = {painting->palette,
                   maze->width,
                   maze->height,
                   maze->token_radius,
                   maze->wall_width,
                   maze->layout,
                   painting->plan ? cache->plans : 0};
    if (!style_equal(&style, &cache->style)) {
        pm_tiling_clear(cache->dressed_ground);
        pm_tiling_clear(cache->dressed_walls);
        pm_tiling_clear(cache->dressed_whole);
        cache->style = style;
        cache->reach = pm_dressing_reach(painting);
    }
    if (!pm_tiling_paint(tiling, cr, painting))
        cache->rough = TRUE;
}

void pm_paint_cache_dressed_ground(PmPaintCache *cache, cairo_t *cr, const PmPainting *painting)
{
    paint_tiling(cache, cache->dressed_ground, cr, painting);
}

void pm_paint_cache_dressed_walls(PmPaintCache *cache, cairo_t *cr, const PmPainting *painting)
{
    paint_tiling(cache, cache->dressed_walls, cr, painting);
}

void pm_paint_cache_dressed_whole(PmPaintCache *cache, cairo_t *cr, const PmPainting *painting)
{
    paint_tiling(cache, cache->dressed_whole, cr, painting);
}
