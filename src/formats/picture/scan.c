#include "formats/scan.h"

#include "formats/picture/raster.h"

/* Half-way between the darkest and the lightest, leaving out a few stray pixels at either end. */
static void choose_threshold(PmScan *scan)
{
    gsize total = (gsize)scan->width * scan->height;
    gsize counts[256] = {0};
    for (gsize at = 0; at < total; at++)
        counts[scan->light[at]]++;
    int darkest = 0;
    int lightest = 255;
    for (gsize sum = counts[0]; sum <= total / 2000; sum += counts[darkest])
        darkest++;
    for (gsize sum = counts[255]; sum <= total / 2000; sum += counts[lightest])
        lightest--;
    scan->threshold = lightest - darkest < 24 ? 128 : (darkest + lightest + 1) / 2;
    scan->darkest = darkest;
    scan->lightest = lightest;
    scan->crisp = counts[darkest] + counts[lightest] == total;
}

static PmScan *blank(guint width, guint height)
{
    PmScan scan = {width, height, g_new0(guint8, (gsize)width * height)};
    return g_memdup2(&scan, sizeof scan);
}

PmScan *pm_scan_new(GdkPixbuf *picture)
{
    PmScan *scan = blank(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    gsize channels = (gsize)gdk_pixbuf_get_n_channels(picture);
    guint8 *light = scan->light;
    for (guint y = 0; y < scan->height; y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(picture) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(picture);
        for (guint x = 0; x < scan->width; x++, pixel += channels) {
            guint8 opaque = pm_light_of(pixel[0], pixel[1], pixel[2]);
            *light++ = channels == 4 ? 255 - (255 - opaque) * pixel[3] / 255 : opaque;
        }
    }
    choose_threshold(scan);
    return scan;
}

PmScan *pm_scan_of_cover(const guint8 *cover, guint width, guint height)
{
    PmScan *scan = blank(width, height);
    scan->threshold = 128;
    scan->lightest = 255;
    scan->crisp = TRUE;
    for (gsize at = 0; at < (gsize)width * height; at++) {
        scan->light[at] = 255 - cover[at];
        scan->crisp &= cover[at] == 0 || cover[at] == 255;
    }
    return scan;
}

void pm_scan_free(PmScan *scan)
{
    g_free(scan->light);
    g_free(scan);
}
