/* A picture reduced to how light each pixel is, with one threshold for all of it. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    guint width, height;
    guint8 *light;         /* rows of 0 (black) … 255 (white or transparent) */
    int threshold;         /* a pixel below it is dark */
    int darkest, lightest; /* the shades of wall and floor */
    gboolean crisp;        /* it has only two shades */
} PmScan;

PmScan *pm_scan_new(GdkPixbuf *picture);
/* From rows of how much of each pixel is ink, 0…255. */
PmScan *pm_scan_of_cover(const guint8 *cover, guint width, guint height);
void pm_scan_free(PmScan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmScan, pm_scan_free)
