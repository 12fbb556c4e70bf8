#include "lab/rain.h"

static void test_enemies_explode_or_leave(void)
{
    g_autoptr(PmRain) rain = pm_rain_new(1);
    for (int tick = 0; tick < 120 * 300; tick++) {
        pm_rain_tick(rain, pm_vec(tick / 400 % 2 ? 1000 : -1000, 1000));
        g_assert_true(pm_box_contains(PM_STAGE, rain->token));
        g_assert_cmpuint(rain->drops->len, <, 30);
        const PmDrop *nearest = pm_rain_nearest(rain);
        if (nearest)
            g_assert_cmpfloat(pm_distance(nearest->centre, rain->token), >,
                              nearest->radius + rain->token_radius);
    }
    g_assert_cmpuint(rain->hits, >, 20);
    g_assert_cmpuint(rain->missed, >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rain/enemies-explode-or-leave", test_enemies_explode_or_leave);
    return g_test_run();
}
