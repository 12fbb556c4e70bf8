/* The picture of an adventure's world: layers of tiles. It is only looks; what stops the player is
 * the maze's walls. One pixel of it is one unit of the maze. Once it is in a maze it never changes;
 * it is reference counted. */
#pragma once

#include "geometry/shapes.h"
#include "maze/image.h"

/* A cell or stamp names a tile by its number plus one, or 0 for none, with these bits on top. The
 * diagonal flip, which swaps x and y, comes first. */
#define PM_FLIP_X 0x80000000U
#define PM_FLIP_Y 0x40000000U
#define PM_FLIP_DIAGONAL 0x20000000U
#define PM_TILE_BITS 0x0fffffffU

enum { PM_MAX_LAYERS = 1000, PM_MAX_TILES = 1 << 20 };

typedef struct {
    guint image;
    int x, y, width, height; /* within the image */
    PmVec size;              /* as it is drawn in a cell */
    PmVec offset;            /* of its bottom left from the cell's */
    guint first_frame, n_frames;
} PmTile;

typedef struct {
    guint tile;
    guint milliseconds; /* 0 halts the animation there */
} PmTileFrame;

/* x' = xx·x + xy·y + x0 and y' = yx·x + yy·y + y0, in the order of a cairo matrix. */
typedef struct {
    double xx, yx, xy, yy, x0, y0;
} PmTransform;

/* A tile placed freely. The transform takes the unit square, which the tile fills, to the layer. */
typedef struct {
    guint32 tile; /* without flips: they are in the transform */
    double opacity;
    PmTransform transform;
} PmStamp;

typedef struct {
    char *name;
    gboolean overhead; /* in front of the actors */
    double opacity;
    guint32 tint;   /* 0xRRGGBB that its colours are multiplied by */
    char *blend;    /* Tiled's name for a blend mode, or NULL */
    PmVec offset;   /* of its 0,0 in the maze */
    PmVec parallax; /* 1,1 moves with the world */
    guint columns, rows;
    guint32 *cells;              /* row by row; NULL in a layer of stamps */
    GArray *stamps;              /* of PmStamp, back to front; empty in a layer of cells */
    gboolean repeat_x, repeat_y; /* stamps repeat at their own size */
} PmSceneryLayer;

typedef struct {
    int width, height; /* of the whole map, in pixels */
    int cell_width, cell_height;
    gboolean leftwards, upwards; /* the order in which overlapping cells are drawn */
    guint32 background;          /* 0xAARRGGBB, not premultiplied; 0 for none */
    PmVec parallax_origin;       /* with the view's middle here, no layer is shifted */
    GPtrArray *images;           /* of PmImage */
    GArray *tiles;               /* of PmTile */
    GArray *frames;              /* of PmTileFrame */
    GPtrArray *layers;           /* of PmSceneryLayer, back to front */
} PmScenery;

PmScenery *pm_scenery_new(void);
PmScenery *pm_scenery_ref(PmScenery *scenery);
void pm_scenery_unref(PmScenery *scenery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmScenery, pm_scenery_unref)

/* Adds an opaque, untinted layer without cells or stamps. */
PmSceneryLayer *pm_scenery_add_layer(PmScenery *scenery, const char *name);

/* Takes the cell's value or a stamp's, which must not be 0. */
static inline const PmTile *pm_scenery_tile(const PmScenery *scenery, guint32 cell)
{
    return &g_array_index(scenery->tiles, PmTile, (cell & PM_TILE_BITS) - 1);
}

/* The tile whose picture an animated one shows at that time; any other tile shows its own. */
const PmTile *pm_scenery_animate(const PmScenery *scenery, const PmTile *tile,
                                 guint64 milliseconds);

/* Takes the unit square, which `tile` fills, to its place in the layer, with the cell's flips. */
PmTransform pm_scenery_place(const PmScenery *scenery, const PmTile *tile, guint32 cell, int column,
                             int row);

/* The same for any box: the unit square, flipped as the cell says, is stretched over it. */
PmTransform pm_transform_onto(PmBox box, guint32 cell);
/* First `inner`, then `outer`. */
PmTransform pm_transform_after(PmTransform outer, PmTransform inner);

static inline PmVec pm_transform_point(PmTransform t, PmVec p)
{
    return pm_vec(t.xx * p.x + t.xy * p.y + t.x0, t.yx * p.x + t.yy * p.y + t.y0);
}
