#include "base/random.h"
#include "formats/flood.h"
#include "formats/picture/patches.h"
#include "formats/picture/quad.h"
#include "geometry/hull.h"

static PmBitmap random_bitmap(PmRandom *random, guint shades)
{
    guint width = 1 + pm_random_below(random, 30);
    PmBitmap bitmap = pm_bitmap_new(width, 1 + pm_random_below(random, 30));
    for (gsize at = 0; at < pm_bitmap_size(&bitmap); at++)
        bitmap.pixels[at] = (guint8)pm_random_below(random, shades);
    return bitmap;
}

static void test_spreading_takes_the_largest_in_the_square(void)
{
    PmRandom random = pm_random_seeded(1);
    for (int round = 0; round < 60; round++) {
        g_auto(PmBitmap) bitmap = random_bitmap(&random, 256);
        g_auto(PmBitmap) spread = pm_bitmap_copy(&bitmap);
        int radius = round % 7;
        pm_bitmap_spread(&spread, radius);
        for (gsize at = 0; at < pm_bitmap_size(&bitmap); at++) {
            guint8 largest = 0;
            for (int y = -radius; y <= radius; y++)
                for (int x = -radius; x <= radius; x++)
                    largest = MAX(
                        largest,
                        pm_bitmap_at(&bitmap, pm_add(pm_bitmap_place(&bitmap, at), pm_vec(x, y))));
            g_assert_cmpuint(spread.pixels[at], ==, largest);
        }
    }
}

static void test_patches_are_what_a_flood_fills(void)
{
    PmRandom random = pm_random_seeded(2);
    for (int round = 0; round < 200; round++) {
        g_auto(PmBitmap) bitmap = random_bitmap(&random, 2);
        g_auto(PmPatches) found = pm_patches_find(&bitmap, 1, FALSE);
        for (const PmPatch *patch = found.patches; patch < found.patches + found.count; patch++) {
            PmVec middle;
            gsize first = (gsize)patch->spans->y * bitmap.width + patch->spans->from;
            g_assert_cmpfloat(
                pm_flood(bitmap.pixels, bitmap.width, bitmap.height, first, 2, &middle), ==,
                patch->area);
            g_assert_cmpfloat(pm_distance(middle, patch->middle), <, 1e-9);
            g_autoptr(GArray) hull = pm_patch_hull(patch);
            g_assert_cmpfloat(pm_hull_area(hull), >=, patch->area);
            for (const PmSpan *span = patch->spans; span; span = span->next)
                g_assert_cmpfloat(pm_hull_depth(hull, pm_vec(span->to - 0.5, span->y + 0.5)), >=,
                                  0.499);
        }
        g_assert_null(memchr(bitmap.pixels, 1, pm_bitmap_size(&bitmap)));
    }
}

static void test_pixels_that_meet_at_corners_are_one_patch_if_asked(void)
{
    guint8 pixels[] = {1, 0, 1, 0, 1, 0, 1, 0, 1};
    g_auto(PmPatches) apart = pm_patches_find(&(PmBitmap){3, 3, pixels}, 1, FALSE);
    g_auto(PmPatches) joined = pm_patches_find(&(PmBitmap){3, 3, pixels}, 1, TRUE);
    g_assert_cmpuint(apart.count, ==, 5);
    g_assert_cmpuint(joined.count, ==, 1);
    g_assert_cmpfloat(joined.patches->perimeter, ==, 20);
}

static void test_a_quad_is_found_though_a_corner_is_cut_off(void)
{
    const PmQuad drawn = {{{30, 22}, {170, 35}, {185, 150}, {-8, 140}}};
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_autoptr(GArray) hull = pm_hull_of(g_array_append_vals(points, drawn.corners, 4));
    g_auto(PmBitmap) bitmap = pm_bitmap_new(200, 170);
    g_auto(PmBitmap) disc = pm_bitmap_new(200, 170);
    for (gsize at = 0; at < pm_bitmap_size(&bitmap); at++) {
        bitmap.pixels[at] = pm_hull_depth(hull, pm_bitmap_place(&bitmap, at)) > 0;
        disc.pixels[at] = pm_distance(pm_vec(100, 85), pm_bitmap_place(&disc, at)) < 70;
    }
    PmQuad found;
    PmBox bounds = {{0, 0}, {200, 170}};
    g_assert_true(pm_bitmap_find_quad(&bitmap, bounds, 1.5, TRUE, &found));
    for (int i = 0; i < 4; i++)
        g_assert_cmpfloat(pm_distance(found.corners[i], drawn.corners[i]), <, 1);
    g_assert_false(pm_bitmap_find_quad(&disc, bounds, 1.5, TRUE, &found));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bitmap/spreading", test_spreading_takes_the_largest_in_the_square);
    g_test_add_func("/bitmap/patches", test_patches_are_what_a_flood_fills);
    g_test_add_func("/bitmap/corners", test_pixels_that_meet_at_corners_are_one_patch_if_asked);
    g_test_add_func("/bitmap/quad", test_a_quad_is_found_though_a_corner_is_cut_off);
    return g_test_run();
}
