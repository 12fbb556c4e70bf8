#include "geometry/warp.h"

static const PmBox page = {{10, 20}, {310, 220}};
/* A road that runs to a horizon at y = -100, where its sides meet at x = 200. */
static const PmQuad road = {{{100, 0}, {300, 0}, {400, 100}, {0, 100}}};

static void assert_near(PmVec found, PmVec wanted)
{
    g_assert_cmpfloat(pm_distance(found, wanted), <, 1e-6);
}

static PmVec random_in(GRand *random, PmBox box)
{
    double across = g_rand_double(random);
    return pm_box_at(box, pm_vec(across, g_rand_double(random)));
}

/* Its corners stray too little to cross. */
static PmQuad random_quad(GRand *random)
{
    PmQuad quad = pm_quad_of_box((PmBox){{0, 0}, {4000, 3000}});
    for (int i = 0; i < 4; i++)
        quad.corners[i] = random_in(random, pm_box_around(quad.corners[i], 600));
    g_assert_true(pm_quad_is_proper(&quad));
    return quad;
}

static void test_the_middle_goes_to_where_the_diagonals_cross(void)
{
    PmWarp warp = pm_warp_onto(page, &road);
    assert_near(pm_warp_apply(&warp, pm_vec(160, 120)), pm_vec(200, 100.0 / 3));
}

static void test_corners_go_to_corners_and_lines_stay_straight(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        PmQuad quad = random_quad(random), flat = pm_quad_of_box(page);
        PmWarp warp = pm_warp_onto(page, &quad);
        PmQuad warped = pm_warp_quad(&warp, &flat);
        for (int i = 0; i < 4; i++)
            assert_near(warped.corners[i], quad.corners[i]);
        PmVec a = random_in(random, page), b = random_in(random, page);
        PmVec between = pm_warp_apply(&warp, pm_lerp(a, b, 0.3));
        a = pm_warp_apply(&warp, a);
        b = pm_warp_apply(&warp, b);
        g_assert_cmpfloat(fabs(pm_cross(pm_unit(pm_sub(b, a)), pm_sub(between, a))), <, 1e-6);
    }
}

static void test_the_inverse_leads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 200; round++) {
        PmQuad quad = random_quad(random);
        PmWarp warp = pm_warp_onto(page, &quad), back = pm_warp_inverse(&warp);
        PmVec place = random_in(random, page);
        assert_near(pm_warp_apply(&back, pm_warp_apply(&warp, place)), place);
    }
}

static void test_warps_are_joined_in_order(void)
{
    PmWarp first = pm_warp_plain(pm_vec(2, 3), pm_vec(1, 0));
    PmWarp second = pm_warp_plain(pm_vec(10, 10), pm_vec(0, 5));
    PmWarp both = pm_warp_then(&first, &second);
    assert_near(pm_warp_apply(&both, pm_vec(1, 1)), pm_vec(30, 35));
}

static void test_only_convex_clockwise_quads_are_proper(void)
{
    static const PmQuad improper[] = {
        {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}},     /* mirrored */
        {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},     /* crossed */
        {{{0, 0}, {1, 0}, {0.2, 0.2}, {0, 1}}}, /* dented */
        {{{0, 0}, {1, 0}, {2, 0}, {0, 1}}},     /* a triangle */
        {{{0, 0}, {1, 0}, {1, NAN}, {0, 1}}},
    };
    g_assert_true(pm_quad_is_proper(&road));
    for (guint i = 0; i < G_N_ELEMENTS(improper); i++)
        g_assert_false(pm_quad_is_proper(&improper[i]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/warp/the-middle-goes-to-where-the-diagonals-cross",
                    test_the_middle_goes_to_where_the_diagonals_cross);
    g_test_add_func("/warp/corners-go-to-corners-and-lines-stay-straight",
                    test_corners_go_to_corners_and_lines_stay_straight);
    g_test_add_func("/warp/the-inverse-leads-back", test_the_inverse_leads_back);
    g_test_add_func("/warp/warps-are-joined-in-order", test_warps_are_joined_in_order);
    g_test_add_func("/warp/only-convex-clockwise-quads-are-proper",
                    test_only_convex_clockwise_quads_are_proper);
    return g_test_run();
}
