#include "formats/picture/raster.h"

#include "geometry/hull.h"

#include <string.h>

/* Every so many rows are enough to judge a picture by. Odd, so as not to keep to a grid's walls. */
static int sample_step(GdkPixbuf *picture)
{
    return gdk_pixbuf_get_height(picture) / 200 | 1;
}

static const guint8 *row_of(GdkPixbuf *picture, guint y)
{
    return gdk_pixbuf_read_pixels(picture) + (gsize)y * gdk_pixbuf_get_rowstride(picture);
}

/* Counts the opaque pixels by their light, and returns the number of the others. */
static double count_shades(GdkPixbuf *picture, double *counts)
{
    int channels = gdk_pixbuf_get_n_channels(picture), width = gdk_pixbuf_get_width(picture);
    double clear = 0;
    for (int y = 0; y < gdk_pixbuf_get_height(picture); y += sample_step(picture)) {
        const guint8 *p = row_of(picture, y);
        for (int x = 0; x < width; x++, p += channels)
            if (channels == 4 && p[3] < 128)
                clear++;
            else
                counts[pm_light_of(p[0], p[1], p[2])]++;
    }
    return clear;
}

gboolean pm_picture_is_flat(GdkPixbuf *picture)
{
    double counts[256 + 2] = {0};
    double clear = count_shades(picture, counts);
    double all = clear, even = clear;
    /* The three commonest shades: the floor, the walls, and a margin or a tint. */
    for (int shade = 0; shade < 256; shade++)
        all += counts[shade];
    for (int i = 0; i < 3; i++) {
        int best = 0;
        for (int shade = 0; shade < 256; shade++)
            if (counts[shade] + counts[shade + 1] > counts[best] + counts[best + 1])
                best = shade;
        even += counts[best] + counts[best + 1];
        counts[best] = counts[best + 1] = 0;
    }
    return even > 0.6 * all;
}

static guint backdrop_of(GdkPixbuf *picture)
{
    double counts[256] = {0};
    return gdk_pixbuf_get_has_alpha(picture) && count_shades(picture, counts) > 0 &&
                   pm_percentile(counts, 256, 0.001) > 220
               ? 0
               : 255;
}

static PmRaster blank(guint width, guint height, PmWarp warp)
{
    return (PmRaster){
        {pm_bitmap_new(width, height), pm_bitmap_new(width, height), pm_bitmap_new(width, height)},
        warp};
}

static PmRaster blank_shrunk(guint width, guint height, guint factor)
{
    return blank((width - 1) / factor + 1, (height - 1) / factor + 1,
                 pm_warp_plain(pm_vec(factor, factor), pm_vec(0, 0)));
}

/* Makes a row of the means of squares, from the sums of their columns, and clears those. */
static void finish_row(guint8 *row, guint *sums, guint width, guint factor, guint rows)
{
    for (guint x = 0; x < width; x += factor) {
        guint columns = MIN(factor, width - x), sum = 0;
        for (guint i = 0; i < columns; i++)
            sum += sums[x + i];
        *row++ = (guint8)(factor == 1 ? sum : sum / (columns * rows));
    }
    memset(sums, 0, width * sizeof *sums);
}

PmRaster pm_raster_new(GdkPixbuf *picture, guint longest)
{
    guint width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    guint channels = gdk_pixbuf_get_n_channels(picture), backdrop = backdrop_of(picture);
    guint factor = (MAX(width, height) - 1) / longest + 1;
    PmRaster raster = blank_shrunk(width, height, factor);
    g_autofree guint *sums = g_new0(guint, 3 * width);
    for (guint y = 0; y < height; y++)
        for (guint c = 0; c < 3; c++) {
            const guint8 *p = row_of(picture, y);
            guint *sum = sums + c * width;
            for (guint x = 0; x < width; x++, p += channels)
                sum[x] += channels == 3 ? p[c] : (p[c] * p[3] + backdrop * (255 - p[3])) / 255;
            if (y % factor == factor - 1 || y == height - 1)
                finish_row(pm_bitmap_row(&raster.channels[c], y / factor), sum, width, factor,
                           y % factor + 1);
        }
    return raster;
}

PmRaster pm_raster_shrunk(const PmRaster *raster, guint factor)
{
    guint width = raster->channels[0].width, height = raster->channels[0].height;
    PmRaster small = blank_shrunk(width, height, factor);
    small.warp = pm_warp_then(&small.warp, &raster->warp);
    small.inverted = raster->inverted;
    g_autofree guint *sums = g_new0(guint, width);
    for (guint c = 0; c < 3; c++)
        for (guint y = 0; y < height; y++) {
            const guint8 *row = pm_bitmap_row(&raster->channels[c], y);
            for (guint x = 0; x < width; x++)
                sums[x] += row[x];
            if (y % factor == factor - 1 || y == height - 1)
                finish_row(pm_bitmap_row(&small.channels[c], y / factor), sums, width, factor,
                           y % factor + 1);
        }
    return small;
}

PmVec pm_quad_true_size(const PmQuad *quad, PmBox bounds)
{
    const PmVec *c = quad->corners;
    PmVec seen = {fmax(pm_distance(c[0], c[1]), pm_distance(c[3], c[2])),
                  fmax(pm_distance(c[0], c[3]), pm_distance(c[1], c[2]))};
    /* The warp's columns are the two sides in space, once the lens is taken out. A phone's has a
     * focal length of about two thirds of the picture's diagonal. */
    PmWarp warp = pm_warp_onto((PmBox){{0, 0}, {1, 1}}, quad);
    PmVec axis = pm_box_at(bounds, pm_vec(0.5, 0.5));
    double focal = 0.68 * pm_distance(bounds.min, bounds.max), sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] =
            hypot(pm_distance(pm_vec(warp.m[0][i], warp.m[1][i]), pm_scale(axis, warp.m[2][i])),
                  focal * warp.m[2][i]);
    double shape = CLAMP(sides[0] / sides[1], 0.7 * seen.x / seen.y, 1.4 * seen.x / seen.y);
    double height = sqrt(seen.x * seen.y / shape);
    return pm_vec(fmax(1, round(height * shape)), fmax(1, round(height)));
}

PmRaster pm_raster_straightened(const PmRaster *raster, const PmQuad *quad)
{
    guint width = raster->channels[0].width, height = raster->channels[0].height;
    PmVec size = pm_quad_true_size(quad, pm_raster_bounds(raster));
    PmWarp warp = pm_warp_onto((PmBox){{0, 0}, size}, quad);
    PmRaster flat = blank((guint)size.x, (guint)size.y, pm_warp_then(&warp, &raster->warp));
    flat.inverted = raster->inverted;
    gsize to = 0;
    for (guint y = 0; y < size.y; y++)
        for (guint x = 0; x < size.x; x++, to++) {
            PmVec place = pm_warp_apply(&warp, pm_vec(x + 0.5, y + 0.5));
            /* In 256ths of a pixel. */
            guint u = (guint)CLAMP(256 * place.x - 127.5, 0, 256 * (width - 1));
            guint v = (guint)CLAMP(256 * place.y - 127.5, 0, 256 * (height - 1));
            gsize at = (gsize)(v / 256) * width + u / 256;
            guint right = u % 256 > 0, down = v % 256 > 0 ? width : 0;
            for (int c = 0; c < 3; c++) {
                const guint8 *p = raster->channels[c].pixels + at;
                guint above = p[0] * (256 - u % 256) + p[right] * (u % 256);
                guint below = p[down] * (256 - u % 256) + p[down + right] * (u % 256);
                flat.channels[c].pixels[to] =
                    (guint8)((above * (256 - v % 256) + below * (v % 256)) >> 16);
            }
        }
    return flat;
}

void pm_raster_clear(PmRaster *raster)
{
    for (int c = 0; c < 3; c++)
        pm_bitmap_clear(&raster->channels[c]);
}

PmBitmap pm_raster_light(const PmRaster *raster)
{
    const PmBitmap *channels = raster->channels;
    PmBitmap light = pm_bitmap_new(channels->width, channels->height);
    for (gsize at = 0, size = pm_bitmap_size(&light); at < size; at++)
        light.pixels[at] =
            pm_light_of(channels[0].pixels[at], channels[1].pixels[at], channels[2].pixels[at]);
    return light;
}

void pm_raster_invert(PmRaster *raster)
{
    raster->inverted = !raster->inverted;
    for (int c = 0; c < 3; c++)
        pm_bitmap_invert(&raster->channels[c]);
}

void pm_raster_whiten_outside(PmRaster *raster, const GArray *hull)
{
    guint width = raster->channels[0].width;
    for (guint y = 0; y < raster->channels[0].height; y++) {
        double from, to;
        if (!pm_hull_span(hull, y + 0.5, &from, &to))
            from = to = 0;
        guint first = (guint)CLAMP(from, 0, width), last = (guint)CLAMP(to, 0, width);
        for (int c = 0; c < 3; c++) {
            memset(pm_bitmap_row(&raster->channels[c], y), 255, first);
            memset(pm_bitmap_row(&raster->channels[c], y) + last, 255, width - last);
        }
    }
}
