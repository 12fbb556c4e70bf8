/* Rows of bytes, and the filters that the picture reader runs over them. Places are in pixels, and
 * a pixel's middle is at +0.5. */
#pragma once

#include "geometry/shapes.h"

typedef struct {
    guint width, height;
    guint8 *pixels;
} PmBitmap;

/* All 0. */
PmBitmap pm_bitmap_new(guint width, guint height);
PmBitmap pm_bitmap_copy(const PmBitmap *bitmap);
/* A copy of what lies in a box of whole pixels, which may reach past the edges: there it is 0. */
PmBitmap pm_bitmap_cut(const PmBitmap *bitmap, PmBox box);
void pm_bitmap_clear(PmBitmap *bitmap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmBitmap, pm_bitmap_clear)

static inline gsize pm_bitmap_size(const PmBitmap *bitmap)
{
    return (gsize)bitmap->width * bitmap->height;
}

static inline guint8 *pm_bitmap_row(const PmBitmap *bitmap, guint y)
{
    return bitmap->pixels + (gsize)y * bitmap->width;
}

/* 0 outside. */
static inline guint8 pm_bitmap_at(const PmBitmap *bitmap, PmVec place)
{
    return place.x >= 0 && place.y >= 0 && place.x < bitmap->width && place.y < bitmap->height
               ? pm_bitmap_row(bitmap, (guint)place.y)[(guint)place.x]
               : 0;
}

static inline PmVec pm_bitmap_place(const PmBitmap *bitmap, gsize at)
{
    gsize row = at / bitmap->width;
    return pm_vec((double)(at % bitmap->width) + 0.5, (double)row + 0.5);
}

void pm_bitmap_invert(PmBitmap *bitmap);
/* Gives each pixel the largest value in the square round it. */
void pm_bitmap_spread(PmBitmap *bitmap, guint radius);
/* Fills in whatever is darker than its surroundings and narrower than that square. */
void pm_bitmap_close(PmBitmap *bitmap, guint radius);
/* Mixes each pixel with its eight neighbours. */
void pm_bitmap_blur(PmBitmap *bitmap);

/* Distances are in fifths of a pixel, which makes a diagonal step very nearly a whole number. */
enum { PM_STEP = 5, PM_FAR = 2000 * PM_STEP };
/* For each pixel equal to `value`, how far the nearest other one is; PM_FAR on the rim. */
guint16 *pm_bitmap_distances(const PmBitmap *bitmap, guint8 value);

/* The usual width of the shapes made of pixels equal to `value`, measured across their middle
 * lines, whichever way they run. 0 if there are none. */
double pm_bitmap_usual_width(const PmBitmap *bitmap, guint8 value);

/* The bin below which that share of the weight lies. */
guint pm_percentile(const double *weights, guint bins, double share);
