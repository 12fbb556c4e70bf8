#include "lab/formula.h"
#include "lab/tunnelling.h"
#include "session/lab-model.h"

static PmScene two_circles(double green_x)
{
    PmScene scene = pm_scene_new(pm_lesson_find("circles"));
    scene.shapes[PM_GREEN] = pm_shape_circle(pm_vec(green_x, 100), 20);
    scene.shapes[PM_BLUE] = pm_shape_circle(pm_vec(430, 100), 30);
    return scene;
}

static void set_circles(PmLabModel *model, double green_x)
{
    PmScene scene = two_circles(green_x);
    pm_lab_model_set_scene(model, &scene);
}

static void preview_circles(PmLabModel *model, double green_x)
{
    PmScene scene = two_circles(green_x);
    pm_lab_model_preview(model, &scene);
}

static gboolean shows_circles(PmLabModel *model, double green_x)
{
    PmScene scene = two_circles(green_x);
    return pm_scene_equal(pm_lab_model_get_scene(model), &scene);
}

static gboolean says(PmLabModel *model, const char *words)
{
    g_auto(GStrv) lines = pm_working_to_lines(pm_lab_model_get_working(model));
    g_autofree char *text = g_strjoinv("\n", lines);
    return strstr(text, words) != NULL;
}

static void test_a_drag_is_one_step_of_undo(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    set_circles(model, 100);
    for (int x = 110; x <= 400; x += 10)
        preview_circles(model, x);
    pm_lab_model_commit(model);
    g_assert_cmpint(pm_lab_model_get_working(model)->state, ==, PM_OVERLAPPING);
    preview_circles(model, 200);
    pm_lab_model_cancel(model);
    g_assert_true(shows_circles(model, 400));

    pm_lab_model_undo(model);
    g_assert_true(shows_circles(model, 100));
    pm_lab_model_redo(model);
    g_assert_true(shows_circles(model, 400));
    pm_lab_model_reset(model);
    g_assert_false(shows_circles(model, 400));
    pm_lab_model_undo(model);
    g_assert_true(shows_circles(model, 400));
}

static void test_each_lesson_keeps_its_scene(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    set_circles(model, 123);
    pm_lab_model_choose_lesson(model, pm_lesson_find("polygons"));
    g_assert_false(pm_lab_model_can_undo(model));
    pm_lab_model_choose_lesson(model, pm_lesson_find("circles"));
    g_assert_true(shows_circles(model, 123));
    g_assert_true(pm_lab_model_can_undo(model));
}

static void test_predict_keeps_a_result_out_of_the_later_steps(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    set_circles(model, 100);
    g_assert_true(says(model, "108900 ≤ 50²"));
    g_object_set(model, "predict", TRUE, NULL);
    g_assert_true(says(model, "Δx² + Δy² = ?"));
    g_assert_false(says(model, "330") || says(model, "108900"));
    pm_lab_model_reveal_answer(model);
    g_assert_true(says(model, "108900 ≤ 50²"));
    preview_circles(model, 101);
    g_assert_true(pm_lab_model_get_reveal(model).hidden);
}

static void test_stepping_forward_ends_with_the_answer(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    pm_lab_model_set_predict(model, TRUE);
    pm_lab_model_show_steps(model, 1);
    for (int shown = 1; pm_lab_model_has_more_steps(model); shown++) {
        g_assert_cmpint(pm_lab_model_count_shown(model), ==, shown);
        pm_lab_model_step_forward(model);
        g_assert_true(pm_lab_model_get_reveal(model).hidden);
    }
    int presses = 0;
    for (; pm_lab_model_get_reveal(model).hidden; presses++) {
        const GArray *steps = pm_lab_model_get_working(model)->steps;
        for (int i = 0; i < (int)steps->len; i++) {
            const char *result = g_array_index(steps, PmStep, i).result;
            gboolean asked = g_strcmp0(result, "?") == 0 || g_strcmp0(result, "= ?") == 0;
            g_assert_true(!result || asked == (i >= pm_lab_model_get_reveal(model).known));
        }
        pm_lab_model_step_forward(model);
    }
    g_assert_cmpint(presses, >, 1);
    g_assert_cmpstr(pm_lab_model_get_working(model)->verdict, ==, "Apart");
}

static void test_every_mistake_fails_on_its_case(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    for (int i = 0; i < PM_N_LESSONS; i++) {
        pm_lab_model_choose_lesson(model, pm_lesson_get(i));
        for (int mistake = 0; mistake < pm_lesson_get(i)->n_mistakes; mistake++) {
            pm_lab_model_show_mistake(model, mistake);
            pm_lab_model_show_case(model);
            g_assert_true(pm_lab_model_get_working(model)->mistake_differs);
        }
    }
}

static void count(int *calls)
{
    (*calls)++;
}

static void test_a_change_ends_the_run_and_keeps_nothing_of_it(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    int notices = 0;
    g_signal_connect_swapped(model, "notify::running", G_CALLBACK(count), &notices);
    set_circles(model, 100);
    pm_lab_model_set_running(model, TRUE);
    preview_circles(model, 250);
    g_assert_true(pm_lab_model_is_running(model));
    pm_lab_model_show_mistake(model, PM_NO_MISTAKE);
    g_assert_false(pm_lab_model_is_running(model));
    g_assert_true(shows_circles(model, 100));
    g_assert_cmpint(notices, ==, 2);
}

/* The circle is within reach of the wall from t = 0.4 to 0.6. */
static PmScene fast_circle(double frame_rate)
{
    PmScene scene = pm_scene_new(pm_lesson_find("moving"));
    scene.shapes[PM_GREEN] = pm_shape_circle(pm_vec(100, 100), 40);
    scene.shapes[PM_BLUE] = pm_shape_segment((PmSegment){{300, 0}, {300, 400}});
    scene.move = pm_vec(400, 0);
    pm_scene_set_number(&scene, &pm_frame_rate_parameter, frame_rate);
    return scene;
}

static void test_a_low_frame_rate_tunnels(void)
{
    for (int rate = 1; rate <= 60; rate++) {
        PmScene scene = fast_circle(rate);
        int first = (2 * rate + 4) / 5;
        g_assert_cmpint(pm_tunnelling_first_hit(&scene), ==, 5 * first <= 3 * rate ? first : -1);
    }
}

static void test_time_is_stepped_played_and_rewound(void)
{
    g_autoptr(PmLabModel) model = pm_lab_model_new();
    pm_lab_model_set_playing(model, TRUE);
    g_assert_false(pm_lab_model_is_playing(model));

    PmScene scene = fast_circle(3);
    pm_lab_model_set_scene(model, &scene);
    pm_lab_model_seek(model, 0.5);
    g_assert_cmpstr(pm_lab_model_get_working(model)->caption, ==, "Frame 1: no hit is seen");
    pm_lab_model_step_time(model, 1);
    g_assert_nonnull(strstr(pm_lab_model_get_working(model)->caption, "gone through"));
    pm_lab_model_step_time(model, -1);
    g_assert_cmpfloat_with_epsilon(pm_lab_model_get_time(model), 1.0 / 3, 1e-12);

    pm_lab_model_set_playing(model, TRUE);
    pm_lab_model_advance(model, 60);
    g_assert_true(pm_lab_model_get_time(model) == 1 && !pm_lab_model_is_playing(model));
    pm_lab_model_set_playing(model, TRUE);
    pm_lab_model_advance(model, 1);
    g_assert_cmpfloat(pm_lab_model_get_time(model), ==, 0.25);

    pm_lab_model_set_predict(model, TRUE);
    pm_lab_model_advance(model, 1);
    scene = fast_circle(4);
    pm_lab_model_set_scene(model, &scene);
    g_assert_true(pm_lab_model_get_time(model) == 0 && !pm_lab_model_is_playing(model));
    g_assert_null(pm_lab_model_get_working(model)->caption);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lab-model/drag-is-one-step", test_a_drag_is_one_step_of_undo);
    g_test_add_func("/lab-model/lessons-keep-scenes", test_each_lesson_keeps_its_scene);
    g_test_add_func("/lab-model/predict", test_predict_keeps_a_result_out_of_the_later_steps);
    g_test_add_func("/lab-model/steps", test_stepping_forward_ends_with_the_answer);
    g_test_add_func("/lab-model/mistakes", test_every_mistake_fails_on_its_case);
    g_test_add_func("/lab-model/run", test_a_change_ends_the_run_and_keeps_nothing_of_it);
    g_test_add_func("/lab-model/tunnelling", test_a_low_frame_rate_tunnels);
    g_test_add_func("/lab-model/time", test_time_is_stepped_played_and_rewound);
    return g_test_run();
}
