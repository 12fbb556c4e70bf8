#include "render/paint-cache.h"

#include "render/wall-tiles.h"

struct PmPaintCache {
    const PmMaze *maze;
    PmWallTiles *walls;
    PmSceneryView *scenery;
    gboolean rough;
};

PmPaintCache *pm_paint_cache_new(const PmMaze *maze)
{
    PmPaintCache cache = {maze, pm_wall_tiles_new(maze), pm_scenery_view_new()};
    return g_memdup2(&cache, sizeof cache);
}

void pm_paint_cache_free(PmPaintCache *cache)
{
    pm_wall_tiles_free(cache->walls);
    pm_scenery_view_free(cache->scenery);
    g_free(cache);
}

void pm_paint_cache_damage(PmPaintCache *cache, PmBox box)
{
    pm_wall_tiles_damage(cache->walls, box);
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
