#include "formats/picture/bitmap.h"

#include <string.h>

PmBitmap pm_bitmap_new(guint width, guint height)
{
    return (PmBitmap){width, height, g_new0(guint8, (gsize)width * height)};
}

PmBitmap pm_bitmap_copy(const PmBitmap *bitmap)
{
    return (PmBitmap){bitmap->width, bitmap->height,
                      g_memdup2(bitmap->pixels, pm_bitmap_size(bitmap))};
}

PmBitmap pm_bitmap_cut(const PmBitmap *bitmap, PmBox box)
{
    PmBitmap part = pm_bitmap_new((guint)(box.max.x - box.min.x), (guint)(box.max.y - box.min.y));
    int left = (int)box.min.x, top = (int)box.min.y;
    int from = MAX(left, 0), to = (int)fmin(box.max.x, bitmap->width);
    for (int y = MAX(top, 0); from < to && y < fmin(box.max.y, bitmap->height); y++)
        memcpy(pm_bitmap_row(&part, y - top) + from - left, pm_bitmap_row(bitmap, y) + from,
               to - from);
    return part;
}

void pm_bitmap_clear(PmBitmap *bitmap)
{
    g_clear_pointer(&bitmap->pixels, g_free);
}

void pm_bitmap_invert(PmBitmap *bitmap)
{
    for (guint8 *p = bitmap->pixels, *end = p + pm_bitmap_size(bitmap); p < end; p++)
        *p = 255 - *p;
}

typedef void (*Mix)(guint8 *restrict to, const guint8 *before, const guint8 *here,
                    const guint8 *after, guint count);

/* Mixes each pixel with the two that lie `step` away: across, and then down. */
static void mix_both_ways(PmBitmap *bitmap, guint step, Mix mix)
{
    guint width = bitmap->width, last = bitmap->height - 1;
    g_auto(PmBitmap) across = pm_bitmap_new(width, bitmap->height);
    g_autofree guint8 *padded = g_new(guint8, width + 2 * step);
    for (guint y = 0; y <= last; y++) {
        const guint8 *row = pm_bitmap_row(bitmap, y);
        memset(padded, row[0], step);
        memcpy(padded + step, row, width);
        memset(padded + step + width, row[width - 1], step);
        mix(pm_bitmap_row(&across, y), padded, padded + step, padded + 2 * step, width);
    }
    for (guint y = 0; y <= last; y++)
        mix(pm_bitmap_row(bitmap, y), pm_bitmap_row(&across, y - MIN(y, step)),
            pm_bitmap_row(&across, y), pm_bitmap_row(&across, MIN(y + step, last)), width);
}

static void take_largest(guint8 *restrict to, const guint8 *before, const guint8 *here,
                         const guint8 *after, guint count)
{
    for (guint i = 0; i < count; i++) {
        guint8 sides = MAX(before[i], after[i]);
        to[i] = MAX(sides, here[i]);
    }
}

static void take_mean(guint8 *restrict to, const guint8 *before, const guint8 *here,
                      const guint8 *after, guint count)
{
    for (guint i = 0; i < count; i++)
        to[i] = (guint8)((before[i] + 2 * here[i] + after[i] + 2) / 4);
}

void pm_bitmap_spread(PmBitmap *bitmap, guint radius)
{
    /* Three squares side by side make one that is three times as wide. */
    for (guint done = 0, step; done < radius; done += step) {
        step = MIN(2 * done + 1, radius - done);
        mix_both_ways(bitmap, step, take_largest);
    }
}

void pm_bitmap_close(PmBitmap *bitmap, guint radius)
{
    for (int i = 0; i < 2; i++) {
        pm_bitmap_spread(bitmap, radius);
        pm_bitmap_invert(bitmap);
    }
}

void pm_bitmap_blur(PmBitmap *bitmap)
{
    mix_both_ways(bitmap, 1, take_mean);
}

enum { DIAGONAL = 7 };

/* Lowers a distance to what it is by way of the pixel before it and the three in the row before. */
static inline void relax(guint16 *distance, gssize pixel, gssize row)
{
    if (*distance == 0)
        return;
    int straight = MIN(distance[-pixel], distance[-row]) + PM_STEP;
    int diagonal = MIN(distance[-row - 1], distance[-row + 1]) + DIAGONAL;
    *distance = (guint16)MIN(*distance, MIN(straight, diagonal));
}

guint16 *pm_bitmap_distances(const PmBitmap *bitmap, guint8 value)
{
    gssize width = bitmap->width, height = bitmap->height;
    guint16 *distances = g_new0(guint16, pm_bitmap_size(bitmap));
    for (gssize at = 0; at < width * height; at++)
        distances[at] = bitmap->pixels[at] == value ? PM_FAR : 0;
    for (gssize y = 1; y + 1 < height; y++)
        for (gssize x = 1; x + 1 < width; x++)
            relax(distances + y * width + x, 1, width);
    for (gssize y = height - 2; y > 0; y--)
        for (gssize x = width - 2; x > 0; x--)
            relax(distances + y * width + x, -1, -width);
    return distances;
}

/* On a middle line, and not on one of the branches that climb to it from a corner. */
static gboolean is_ridge(const guint16 *distance, gssize width)
{
    for (gssize row = -width; row <= width; row += width)
        for (gssize x = -1; x <= 1; x++)
            if (distance[row + x] > *distance + 1)
                return FALSE;
    return TRUE;
}

double pm_bitmap_usual_width(const PmBitmap *bitmap, guint8 value)
{
    g_autofree guint16 *distances = pm_bitmap_distances(bitmap, value);
    g_autofree double *counts = g_new0(double, PM_FAR);
    gsize width = bitmap->width;
    for (gsize at = width + 1; at + width + 1 < pm_bitmap_size(bitmap); at++)
        if (distances[at] > 0 && distances[at] < PM_FAR && is_ridge(distances + at, (gssize)width))
            counts[distances[at]]++;
    return fmax(0, 2.0 * pm_percentile(counts, PM_FAR, 0.5) / PM_STEP - 0.5);
}

guint pm_percentile(const double *weights, guint bins, double share)
{
    double total = 0;
    for (guint bin = 0; bin < bins; bin++)
        total += weights[bin];
    guint bin = 0;
    for (double sum = weights[0]; sum < share * total && bin + 1 < bins;)
        sum += weights[++bin];
    return bin;
}
