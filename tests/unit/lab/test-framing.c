#include "lab/framing.h"

static PmScene boxes(PmBox a, PmBox b)
{
    PmScene scene = pm_scene_new(pm_lesson_find("boxes"));
    scene.shapes[PM_GREEN] = pm_shape_box(a);
    scene.shapes[PM_BLUE] = pm_shape_box(b);
    return scene;
}

static void test_textbook_numbers_fill_the_view_from_the_origin(void)
{
    PmScene scene = boxes((PmBox){{1, 1}, {5, 4}}, (PmBox){{3, 2}, {8, 6}});
    PmBox frame = pm_scene_frame_box(&scene);
    g_assert_true(pm_vec_is_zero(frame.min));
    g_assert_true(frame.max.x > 8 && frame.max.x < 10 && frame.max.y > 6 && frame.max.y < 8);
}

static void test_a_saved_stage_that_cuts_a_shape_off_gives_way(void)
{
    PmScene scene = boxes((PmBox){{-900, 10}, {-800, 90}}, (PmBox){{700, 500}, {800, 600}});
    scene.stage = (PmBox){{0, 0}, {1000, 700}};
    g_assert_true(pm_frame_suits(pm_scene_frame_box(&scene), (PmBox){{-900, 10}, {800, 600}}));
    scene.stage.min.x = -1000;
    g_assert_cmpfloat(pm_scene_frame_box(&scene).min.x, ==, -1000);
}

static void test_lessons_open_whole_and_with_small_numbers(void)
{
    for (int i = 0; i < PM_N_LESSONS; i++) {
        PmScene scene = pm_scene_new(pm_lesson_get(i));
        if (scene.lesson->fills_stage)
            continue;
        g_test_message("%s", scene.lesson->id);
        g_assert_true(pm_frame_suits(pm_scene_frame_box(&scene), pm_scene_extent(&scene)));
        g_assert_cmpfloat(pm_length(pm_scene_extent(&scene).max), <, 40);
    }
}

static void test_a_zoom_keeps_its_place_and_has_an_end(void)
{
    PmBox frame = pm_frame_zoom((PmBox){{0, 0}, {8, 4}}, pm_vec(2, 4), 2);
    g_assert_true(pm_vec_equal(frame.min, pm_vec(1, 2)) && pm_vec_equal(frame.max, pm_vec(5, 4)));
    for (int i = 0; i < 100; i++)
        frame = pm_frame_zoom(frame, pm_vec(2, 4), 2);
    g_assert_cmpfloat(frame.max.x - frame.min.x, >, 0.001);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/framing/textbook-numbers-fill-the-view-from-the-origin",
                    test_textbook_numbers_fill_the_view_from_the_origin);
    g_test_add_func("/framing/a-saved-stage-that-cuts-a-shape-off-gives-way",
                    test_a_saved_stage_that_cuts_a_shape_off_gives_way);
    g_test_add_func("/framing/lessons-open-whole-and-with-small-numbers",
                    test_lessons_open_whole_and_with_small_numbers);
    g_test_add_func("/framing/a-zoom-keeps-its-place-and-has-an-end",
                    test_a_zoom_keeps_its_place_and_has_an_end);
    return g_test_run();
}
