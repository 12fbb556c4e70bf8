#include "support/oracle.h"

#include "geometry/simplify.h"

static void test_keeps_only_corners(void)
{
    const PmVec loop[] = {{0, 0}, {5, 0.1}, {10, 0}, {10, 0}, {10, 5}, {10, 10}, {5, 5}, {0, 0}};
    const PmVec corners[] = {{0, 0}, {10, 0}, {10, 10}, {0, 0}};
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    pm_simplify(points, 1);
    g_array_append_vals(points, loop, G_N_ELEMENTS(loop));
    pm_simplify(points, 1);
    g_assert_cmpmem(points->data, points->len * sizeof(PmVec), corners, sizeof corners);
}

static void test_stays_within_tolerance(void)
{
    enum { POINTS = 500 };
    PmRandom random = pm_random_seeded(1);
    for (int round = 1; round <= 40; round++) {
        PmVec stroke[POINTS] = {{0, 0}};
        for (int i = 1; i < POINTS; i++)
            stroke[i] = pm_add(stroke[i - 1], random_step(&random, 0.1, 5));
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
        g_array_append_vals(points, stroke, POINTS);
        double tolerance = 1 + round / 10.0;
        pm_simplify(points, tolerance);
        g_assert_cmpuint(points->len, <, POINTS / 2);

        const PmVec *kept = (PmVec *)points->data;
        g_assert_true(pm_vec_equal(kept[0], stroke[0]));
        guint next = 1;
        for (int i = 1; i < POINTS; i++) {
            g_assert_cmpuint(next, <, points->len);
            g_assert_cmpfloat(point_distance(stroke[i], (PmSegment){kept[next - 1], kept[next]}),
                              <=, tolerance);
            next += (guint)pm_vec_equal(stroke[i], kept[next]);
        }
        g_assert_cmpuint(next, ==, points->len);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simplify/keeps-only-corners", test_keeps_only_corners);
    g_test_add_func("/simplify/stays-within-tolerance", test_stays_within_tolerance);
    return g_test_run();
}
