/* The geometry of bounces, and the lessons on bouncing, crossing and rays, against worked examples.
 */
#include "base/random.h"
#include "lab/formula.h"
#include "lab/rebound.h"
#include "lab/shape-text.h"

static PmShape shape(const char *text)
{
    PmShape parsed;
    g_assert_true(pm_shape_parse(text, &parsed, NULL));
    return parsed;
}

static void test_shapes_bounce_off_the_surface_that_they_meet(void)
{
    static const struct {
        const char *first, *second;
        PmVec move;
        double restitution;
        PmVec velocity;
    } cases[] = {
        {"circle 0 0 1", "segment 5 -9 5 9", {10, 4}, 0.5, {-5, 4}},
        {"circle 0 0 2", "circle 9 3 3", {10, 0}, 1, {-2.8, -9.6}},
        {"point 0 0", "segment 0 4 4 0", {8, 0.5}, 1, {-0.5, -8}},
        {"point 0 0", "segment 4 0 9 0", {8, 0}, 1, {-8, 0}},
        /* The boxes meet flat, with their corners on each other's. */
        {"box 0 0 2 2", "box 5 3 2 2", {6, 6}, 1, {-6, 6}},
        /* It slides past, misses, or is leaving already. */
        {"box 0 0 2 2", "box 5 2 2 2", {10, 0}, 1, {10, 0}},
        {"circle 0 0 1", "box 5 5 2 2", {10, 0}, 1, {10, 0}},
        {"circle 4.5 0 1", "segment 5 -9 5 9", {-3, 1}, 1, {-3, 1}},
        {"circle 4.5 0 1", "segment 5 -9 5 9", {3, 1}, 0, {0, 1}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PmShape first = shape(cases[i].first), second = shape(cases[i].second);
        PmVec velocity =
            pm_collide_bouncing(&first, &second, cases[i].move, cases[i].restitution).velocity;
        g_test_message("%s, %s: %g %g", cases[i].first, cases[i].second, velocity.x, velocity.y);
        g_assert_cmpfloat(pm_distance(velocity, cases[i].velocity), <, 1e-9);
    }
}

static void test_impulse_parts_balls_as_restitution_says(void)
{
    PmRandom random = pm_random_seeded(1);
    for (int i = 0; i < 200; i++) {
        PmVec normal = pm_from_angle(pm_random_range(&random, 0, 7));
        PmVec relative = {pm_random_range(&random, -9, 9), pm_random_range(&random, -9, 9)};
        double a = pm_random_range(&random, 0.5, 20), b = pm_random_range(&random, 0.5, 20);
        double restitution = pm_random_range(&random, 0, 1), before = pm_dot(relative, normal);
        double impulse = pm_bounce_impulse(relative, normal, a, b, restitution);
        g_assert_cmpfloat_with_epsilon(before + impulse / a + impulse / b,
                                       before < 0 ? -restitution * before : before, 1e-9);
    }
}

/* How many of the working's results end in this. */
static int count_results(const PmScene *scene, const char *ending)
{
    g_autoptr(PmWorking) w = pm_scene_explain(scene);
    int count = 0;
    for (guint i = 0; i < w->steps->len; i++) {
        const char *result = g_array_index(w->steps, PmStep, i).result;
        count += result && g_str_has_suffix(result, ending);
    }
    return count;
}

static void test_opening_scenes_give_what_is_worked_by_hand(void)
{
    static const struct {
        const char *lesson, *result;
        int times;
    } cases[] = {
        {"bounce", "= (4, 5)", 1},      {"bounce", "= (5, −3)", 1},
        {"balls", "= (−1.8, −3.6)", 1}, {"balls", "= (−0.4, 1.2)", 1},
        {"balls", "= (−3, 0)", 2},      {"balls", "= 10.5", 2},
        {"point-in-shape", "= −23", 1}, {"point-in-shape", "k = 1", 1},
        {"segments", "= (7, 5)", 1},    {"rays", "= (5, 7)", 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PmScene scene = pm_scene_new(pm_lesson_find(cases[i].lesson));
        g_test_message("%s %s", cases[i].lesson, cases[i].result);
        g_assert_cmpint(count_results(&scene, cases[i].result), ==, cases[i].times);
    }
}

static void test_bumper_opens_as_the_bounce_that_it_gave(void)
{
    PmScene scene = pm_scene_from_bounce(pm_vec(76, 82), 10, pm_vec(100, 100), 20, pm_vec(1.25, 0));
    g_assert_cmpstr(scene.lesson->id, ==, "bounce");
    PmRebound rebound =
        pm_collide_bouncing(&scene.shapes[PM_GREEN], &scene.shapes[PM_BLUE], scene.move,
                            pm_scene_number(&scene, &pm_restitution_parameter));
    g_assert_cmpfloat_with_epsilon(rebound.impact.time, 0.5, 1e-9);
    g_assert_cmpfloat(pm_distance(pm_unit(rebound.velocity), pm_vec(-0.28, -0.96)), <, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bounces/shapes-bounce-off-the-surface-that-they-meet",
                    test_shapes_bounce_off_the_surface_that_they_meet);
    g_test_add_func("/bounces/impulse-parts-balls-as-restitution-says",
                    test_impulse_parts_balls_as_restitution_says);
    g_test_add_func("/bounces/opening-scenes-give-what-is-worked-by-hand",
                    test_opening_scenes_give_what_is_worked_by_hand);
    g_test_add_func("/bounces/bumper-opens-as-the-bounce-that-it-gave",
                    test_bumper_opens_as_the_bounce_that_it_gave);
    return g_test_run();
}
