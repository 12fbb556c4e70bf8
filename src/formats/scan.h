/* A picture of a maze, reduced to what the reader needs: how dark each pixel is, and where coloured
 * marks say that the start and the goals are. It never changes, and is reference counted. */
#pragma once

#include "formats/picture.h"
#include "maze/blocks.h"

typedef struct {
    guint width, height;
    guint8 *light;         /* rows of 0 (black) … 255 (white or transparent) */
    int threshold;         /* a good first guess: a pixel below it is wall */
    int darkest, lightest; /* the shades of wall and floor */
    gboolean crisp;        /* it has only two shades */
    GArray *start;         /* PmVec, in pixels: none or one */
    GArray *goals;
} PmScan;

PmScan *pm_scan_new(GdkPixbuf *picture, gboolean with_marks);
PmScan *pm_scan_ref(PmScan *scan);
void pm_scan_unref(PmScan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmScan, pm_scan_unref)

/* The picture's blocks if it is a square grid, at whatever scale; else NULL. */
PmBlocks *pm_scan_find_grid(const PmScan *scan, int threshold);

/* Walls along the middle of the dark lines, in the picture's pixels, and closed round the outside.
 * `has_start` tells whether the start is known, or just some free place. */
PmMaze *pm_scan_trace(const PmScan *scan, int threshold, gboolean *has_start, PmProgress *progress,
                      GError **error);
