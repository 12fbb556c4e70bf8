#include "formats/picture/page.h"

#include "formats/picture/patches.h"
#include "formats/picture/quad.h"
#include "geometry/hull.h"

/* All in the pixels of a small copy. */
enum { SIDE = 260, SMALLEST_SIDE = 40, WIDEST_LINE = 3, STEP_REACH = 3, INSET = 2 };
enum { LEVELS = 16, LEAST_CROSSED = 3 };

/* With the ink wiped off. Wood may be as light as paper, but has less blue. */
static PmBitmap whiteness_of(const PmRaster *small)
{
    PmBitmap white = pm_raster_light(small);
    for (gsize at = 0; at < pm_bitmap_size(&white); at++)
        white.pixels[at] = (white.pixels[at] + small->channels[2].pixels[at]) / 2;
    pm_bitmap_close(&white, WIDEST_LINE);
    return white;
}

/* 1 on and beside lines. */
static PmBitmap lines_of(const PmRaster *small)
{
    PmBitmap lines = pm_raster_light(small);
    g_auto(PmBitmap) paper = pm_bitmap_copy(&lines);
    pm_bitmap_close(&paper, WIDEST_LINE);
    for (gsize at = 0; at < pm_bitmap_size(&lines); at++)
        lines.pixels[at] = lines.pixels[at] < 0.94 * paper.pixels[at] - 7;
    pm_bitmap_spread(&lines, 1);
    return lines;
}

/* Whether the light drops at once, nearly wherever the hull runs within the picture, and no lines
 * run across it, as they do across a shadow's edge. */
static gboolean has_sharp_edge(const PmBitmap *white, const PmBitmap *inked, const GArray *hull)
{
    PmBox bounds = {{0, 0}, {white->width - 1, white->height - 1}};
    guint all = 0, sharp = 0, crossed = 0;
    for (guint i = 1; i < hull->len; i++) {
        PmVec from = g_array_index(hull, PmVec, i - 1), to = g_array_index(hull, PmVec, i);
        PmVec along = pm_unit(pm_sub(to, from)), inwards = pm_perpendicular(along);
        for (int step = 0; step < pm_distance(from, to); step++) {
            PmVec place = pm_advance(from, along, step);
            PmVec outside = pm_advance(place, inwards, -STEP_REACH);
            if (!pm_box_contains(bounds, outside))
                continue;
            all++;
            crossed += pm_bitmap_at(inked, place) && pm_bitmap_at(inked, outside) &&
                       pm_bitmap_at(inked, pm_advance(place, inwards, STEP_REACH));
            sharp += pm_bitmap_at(white, outside) <
                     0.88 * pm_bitmap_at(white, pm_advance(place, inwards, STEP_REACH));
        }
    }
    return all > SMALLEST_SIDE && sharp > 0.85 * all && crossed < LEAST_CROSSED;
}

static gboolean try_level(const PmBitmap *white, const PmBitmap *inked, guint level, guint factor,
                          PmSheet *sheet)
{
    g_auto(PmBitmap) bright = pm_bitmap_copy(white);
    for (gsize at = 0; at < pm_bitmap_size(white); at++)
        bright.pixels[at] = white->pixels[at] >= level;
    g_auto(PmPatches) found = pm_patches_find(&bright, 1, FALSE);
    const PmPatch *page = found.patches;
    if (page->area < 0.06 * (double)pm_bitmap_size(white))
        return FALSE;
    g_autoptr(GArray) hull = pm_patch_hull(page);
    if (page->area < 0.55 * pm_hull_area(hull) || !has_sharp_edge(white, inked, hull))
        return FALSE;

    /* In from the page's edges, but not from the picture's. */
    g_auto(PmBitmap) inner = pm_bitmap_new(white->width, white->height);
    pm_patch_paint(page, &inner, 255);
    pm_bitmap_invert(&inner);
    pm_bitmap_spread(&inner, INSET);
    pm_bitmap_invert(&inner);
    g_auto(PmPatches) left = pm_patches_find(&inner, 255, FALSE);
    if (left.count == 0)
        return FALSE;
    sheet->whole = pm_bitmap_find_quad(&inner, page->box, 1.6, TRUE, &sheet->corners);
    PmWarp enlarge = pm_warp_plain(pm_vec(factor, factor), pm_vec(0, 0));
    sheet->corners = pm_warp_quad(&enlarge, &sheet->corners);
    sheet->hull = pm_patch_hull(left.patches);
    for (guint i = 0; i < sheet->hull->len; i++)
        g_array_index(sheet->hull, PmVec, i) =
            pm_scale(g_array_index(sheet->hull, PmVec, i), factor);
    return TRUE;
}

PmSheet pm_sheet_find(const PmRaster *raster)
{
    PmSheet sheet = {0};
    PmVec size = pm_raster_bounds(raster).max;
    guint factor = (guint)ceil(fmax(size.x, size.y) / SIDE);
    if (fmin(size.x, size.y) < SMALLEST_SIDE * factor)
        return sheet;
    g_auto(PmRaster) small = pm_raster_shrunk(raster, factor);
    g_auto(PmBitmap) white = whiteness_of(&small);
    g_auto(PmBitmap) inked = lines_of(&small);
    double counts[256] = {0};
    for (gsize at = 0; at < pm_bitmap_size(&white); at++)
        counts[white.pixels[at]]++;
    guint darkest = pm_percentile(counts, 256, 0.01), lightest = pm_percentile(counts, 256, 0.97);
    /* From the dark up, so that a part of the page that lies in shade stays with it. */
    for (guint i = 1; i < LEVELS && lightest > darkest + LEVELS; i++)
        if (try_level(&white, &inked, darkest + (lightest - darkest) * i / LEVELS, factor, &sheet))
            break;
    return sheet;
}

void pm_sheet_clear(PmSheet *sheet)
{
    g_clear_pointer(&sheet->hull, g_array_unref);
}
