/* The reader's own copy of a picture: opaque, of a size to work on, and maybe straightened. */
#pragma once

#include "formats/picture/bitmap.h"
#include "geometry/warp.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    PmBitmap channels[3]; /* red, green and blue */
    PmWarp warp;          /* to the picture's pixels */
    gboolean inverted;
} PmRaster;

/* Whether the ground is all one shade, as in a file that no camera made. */
gboolean pm_picture_is_flat(GdkPixbuf *picture);

/* Shrunk by a whole number until no side is above `longest`. What is transparent becomes white, or
 * black if all the rest is light. */
PmRaster pm_raster_new(GdkPixbuf *picture, guint longest);
PmRaster pm_raster_shrunk(const PmRaster *raster, guint factor);
/* What lies within a quad, as an upright oblong of its true shape. */
PmRaster pm_raster_straightened(const PmRaster *raster, const PmQuad *quad);
void pm_raster_clear(PmRaster *raster);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmRaster, pm_raster_clear)

static inline PmBox pm_raster_bounds(const PmRaster *raster)
{
    return (PmBox){{0, 0}, {raster->channels[0].width, raster->channels[0].height}};
}

static inline guint8 pm_light_of(guint red, guint green, guint blue)
{
    return (guint8)((77 * red + 150 * green + 29 * blue) / 256);
}

PmBitmap pm_raster_light(const PmRaster *raster);
void pm_raster_invert(PmRaster *raster);
void pm_raster_whiten_outside(PmRaster *raster, const GArray *hull);

/* The size of the oblong that a camera saw as this quad, in a picture with those bounds. */
PmVec pm_quad_true_size(const PmQuad *quad, PmBox bounds);
