/* Tiles stretched over whole pixels. A tile is sampled from its own pixels alone, so nothing of its
 * neighbours in the sheet bleeds in: nearest when magnified, averaged when shrunk. */
#pragma once

#include "maze/scenery.h"

/* The pixels from x0,y0 up to, but not including, x1,y1. */
typedef struct {
    gint64 x0, y0, x1, y1;
} PmPixelBox;

static inline PmPixelBox pm_pixel_box_common(PmPixelBox a, PmPixelBox b)
{
    return (PmPixelBox){MAX(a.x0, b.x0), MAX(a.y0, b.y0), MIN(a.x1, b.x1), MIN(a.y1, b.y1)};
}

static inline gboolean pm_pixel_box_is_empty(PmPixelBox box)
{
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

/* Premultiplied pixels that cover a box, in rows without gaps. */
typedef struct {
    guint32 *pixels;
    PmPixelBox box;
} PmRaster;

typedef struct {
    const PmTile *tile;
    guint32 flips;
    guint32 tint; /* 0xAARRGGBB, not premultiplied */
} PmTileLook;

/* Keeps the small tiles that it has stretched. It borrows the scenery. */
typedef struct PmTileSprites PmTileSprites;

PmTileSprites *pm_tile_sprites_new(const PmScenery *scenery);
void pm_tile_sprites_free(PmTileSprites *sprites);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTileSprites, pm_tile_sprites_free)

/* Lays the tile, stretched over `place`, on what the raster holds. */
void pm_tile_sprites_draw(PmTileSprites *sprites, PmRaster target, PmTileLook look,
                          PmPixelBox place);
