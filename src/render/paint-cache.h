/* What a view keeps of one maze from frame to frame, so that a frame costs the same however large
 * the maze is. Only pm_paint_maze() paints from it, in view coordinates. */
#pragma once

#include "render/floor-plan.h"
#include "render/palette.h"
#include "render/scenery-view.h"

typedef struct PmPaintCache PmPaintCache;
typedef struct PmPainting PmPainting;

/* The maze is borrowed. */
PmPaintCache *pm_paint_cache_new(const PmMaze *maze);
void pm_paint_cache_free(PmPaintCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPaintCache, pm_paint_cache_free)

/* Tells that the walls whose centre lines lie in the box have changed. */
void pm_paint_cache_damage(PmPaintCache *cache, PmBox box);
/* The clock of the scenery's animated tiles. */
void pm_paint_cache_set_time(PmPaintCache *cache, double seconds);

/* Whether, since the last call, a rough picture had to stand in for some part. If so, paint again
 * soon. */
gboolean pm_paint_cache_take_rough(PmPaintCache *cache);

/* May be NULL. It is worked out again after any damage. */
const PmFloorPlan *pm_paint_cache_floor_plan(PmPaintCache *cache);

void pm_paint_cache_walls(PmPaintCache *cache, cairo_t *cr, const PmCamera *camera, int density,
                          PmColour colour);
void pm_paint_cache_scenery(PmPaintCache *cache, cairo_t *cr, const PmCamera *camera, int density,
                            PmSceneryPart part);
void pm_paint_cache_dressed_ground(PmPaintCache *cache, cairo_t *cr, const PmPainting *painting);
void pm_paint_cache_dressed_walls(PmPaintCache *cache, cairo_t *cr, const PmPainting *painting);
/* Both at the cost of one, for when nothing lies between them. It may lag an edit. */
void pm_paint_cache_dressed_whole(PmPaintCache *cache, cairo_t *cr, const PmPainting *painting);
