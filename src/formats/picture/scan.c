#include "formats/scan.h"

#include "formats/flood.h"

enum { PLAIN, BLUE, GREEN, OTHER_COLOUR, SEEN };
enum { LEAST_SATURATION = 70, DARKEST_SEAM = 64, MOST_MARKS = 16 };

static guint8 hue_of(const int *rgb)
{
    int most = MAX(rgb[0], MAX(rgb[1], rgb[2]));
    if (most - MIN(rgb[0], MIN(rgb[1], rgb[2])) < LEAST_SATURATION)
        return PLAIN;
    return most == rgb[1] ? GREEN : most == rgb[2] && rgb[1] >= rgb[0] ? BLUE : OTHER_COLOUR;
}

/* Fills in the light, and returns the hues if there are coloured marks among dark walls. */
static guint8 *read_pixels(PmScan *scan, GdkPixbuf *picture)
{
    g_autofree guint8 *hues = g_new0(guint8, (gsize)scan->width * scan->height);
    gsize channels = (gsize)gdk_pixbuf_get_n_channels(picture);
    gsize coloured = 0;
    gsize dark = 0;
    for (guint y = 0; y < scan->height; y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(picture) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(picture);
        for (gsize at = (gsize)y * scan->width, end = at + scan->width; at < end;
             at++, pixel += channels) {
            int rgb[3] = {pixel[0], pixel[1], pixel[2]};
            for (int i = 0; channels == 4 && i < 3; i++)
                rgb[i] = 255 - (255 - rgb[i]) * pixel[3] / 255;
            scan->light[at] = (guint8)((77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) / 256);
            guint8 hue = hue_of(rgb);
            if (hue != PLAIN)
                hues[at] = hue;
            coloured += hue != PLAIN;
            dark += hue == PLAIN && scan->light[at] < 128;
        }
    }
    /* Where colour outweighs the dark, it is the walls or the floor themselves. */
    return coloured > 0 && coloured < 2 * dark ? g_steal_pointer(&hues) : NULL;
}

/* Where two colours meet, smoothing may mix a grey, which is no more a wall than they are. */
static gboolean is_seam(const PmScan *scan, const guint8 *hues, gsize at)
{
    gsize row = scan->width;
    if (scan->light[at] < DARKEST_SEAM || at <= row || at + row + 1 >= row * scan->height)
        return FALSE;
    const gsize steps[] = {1, row - 1, row, row + 1};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        guint8 before = hues[at - steps[i]];
        guint8 after = hues[at + steps[i]];
        if (before != PLAIN && after != PLAIN && before != after)
            return TRUE;
    }
    return FALSE;
}

/* The middles of the large patches of a hue; specks and the bits cut off by a flag don't count. */
static void find_marks(const PmScan *scan, guint8 *hues, guint8 hue, GArray *marks)
{
    gsize sizes[MOST_MARKS + 1];
    gsize largest = 0;
    for (gsize at = 0; at < (gsize)scan->width * scan->height && marks->len <= MOST_MARKS; at++) {
        PmVec middle;
        gsize size =
            hues[at] == hue ? pm_flood(hues, scan->width, scan->height, at, SEEN, &middle) : 0;
        if (size == 0 || 3 * size < largest)
            continue;
        largest = MAX(largest, size);
        sizes[marks->len] = size;
        g_array_append_val(marks, middle);
    }
    if (marks->len > (hue == BLUE ? 4 : MOST_MARKS))
        g_array_set_size(marks, 0);
    for (guint i = marks->len; i-- > 0;)
        if (hue == BLUE ? sizes[i] < largest || marks->len > i + 1 : 3 * sizes[i] < largest)
            g_array_remove_index(marks, i);
}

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

PmScan *pm_scan_new(GdkPixbuf *picture, gboolean with_marks)
{
    PmScan *scan = g_atomic_rc_box_new0(PmScan);
    scan->width = (guint)gdk_pixbuf_get_width(picture);
    scan->height = (guint)gdk_pixbuf_get_height(picture);
    scan->light = g_new0(guint8, (gsize)scan->width * scan->height);
    scan->start = g_array_new(FALSE, FALSE, sizeof(PmVec));
    scan->goals = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_autofree guint8 *hues = read_pixels(scan, picture);
    if (hues && with_marks) {
        for (gsize at = 0; at < (gsize)scan->width * scan->height; at++)
            if (hues[at] != PLAIN || is_seam(scan, hues, at))
                scan->light[at] = 255;
        find_marks(scan, hues, BLUE, scan->start);
        find_marks(scan, hues, GREEN, scan->goals);
    }
    choose_threshold(scan);
    return scan;
}

PmScan *pm_scan_ref(PmScan *scan)
{
    return g_atomic_rc_box_acquire(scan);
}

static void scan_clear(void *data)
{
    PmScan *scan = data;
    g_free(scan->light);
    g_array_unref(scan->start);
    g_array_unref(scan->goals);
}

void pm_scan_unref(PmScan *scan)
{
    g_atomic_rc_box_release_full(scan, scan_clear);
}
