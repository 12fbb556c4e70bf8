#include "lab/fields.h"
#include "lab/handles.h"

static const PmDragRules whole = {{{0, 0}, {600, 400}}, TRUE, 3};
static const PmHandle green = {PM_HANDLE_BODY, PM_GREEN, 0};

static PmScene boxes(void)
{
    PmScene scene = pm_scene_new(pm_lesson_find("boxes"));
    scene.shapes[PM_GREEN] = pm_shape_box((PmBox){{100, 80}, {200, 180}});
    scene.shapes[PM_BLUE] = pm_shape_box((PmBox){{300, 150}, {400, 250}});
    return scene;
}

static double green_value(const PmScene *scene, PmFieldKind kind)
{
    return pm_field_get(scene, (PmField){PM_GREEN, kind});
}

static PmContact contact(const PmScene *scene)
{
    return pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]);
}

static void test_drag_snaps_only_when_asked(void)
{
    PmScene scene = boxes();
    pm_handle_drag(&scene, green, pm_vec(10.25, -5.75), whole);
    g_assert_true(pm_vec_equal(scene.shapes[PM_GREEN].corners[0], pm_vec(110, 74)));
    pm_handle_drag(&scene, green, pm_vec(0.25, 0.5), (PmDragRules){whole.bounds});
    g_assert_true(pm_vec_equal(scene.shapes[PM_GREEN].corners[2], pm_vec(210.25, 174.5)));
}

static void test_magnet_holds_the_pointer_but_not_the_keys(void)
{
    PmScene scene = boxes();
    pm_handle_drag(&scene, green, pm_vec(102.3, 0.4), whole);
    g_assert_true(pm_vec_equal(scene.shapes[PM_GREEN].corners[0], pm_vec(200, 80)));
    pm_handle_nudge(&scene, green, pm_vec(1, 0), whole);
    g_assert_cmpint(contact(&scene).state, ==, PM_OVERLAPPING);
    scene = boxes();
    pm_handle_drag(&scene, green, pm_vec(96, 0), whole);
    g_assert_cmpfloat(contact(&scene).distance, ==, 4);
}

static void test_every_pair_can_be_dragged_to_touch(void)
{
    for (int number = 0; number < PM_N_LESSONS; number++) {
        PmScene scene = pm_scene_new(pm_lesson_get(number));
        if (pm_scene_count_shapes(&scene) == 1)
            continue;
        PmContact now = contact(&scene);
        pm_handle_drag(&scene, green, pm_scale(now.normal, 1.7 - now.distance), whole);
        g_assert_cmpint(contact(&scene).state, ==, PM_TOUCHING);
    }
}

static void test_corner_stops_short_of_the_opposite_one(void)
{
    PmScene scene = boxes();
    pm_handle_drag(&scene, (PmHandle){PM_HANDLE_CORNER, PM_GREEN, 0}, pm_vec(500, -30), whole);
    g_assert_cmpfloat(green_value(&scene, PM_FIELD_X), ==, 199);
    g_assert_cmpfloat(green_value(&scene, PM_FIELD_WIDTH), ==, 1);
    g_assert_cmpfloat(green_value(&scene, PM_FIELD_HEIGHT), ==, 130);
}

static void test_polygon_turns_with_its_handle(void)
{
    PmScene scene = pm_scene_new(pm_lesson_find("polygons"));
    scene.shapes[PM_GREEN] = pm_shape_regular(pm_vec(100, 100), 50, 4, 0);
    pm_handle_drag(&scene, (PmHandle){PM_HANDLE_TURN, PM_GREEN, 1}, pm_vec(-50, -50), whole);
    g_assert_cmpfloat(pm_distance(scene.shapes[PM_GREEN].corners[0], pm_vec(100, 150)), <, 1e-9);
}

static void test_pointer_grabs_handles_then_the_smaller_shape(void)
{
    PmScene scene = boxes();
    g_assert_cmpint(pm_handle_at(&scene, pm_vec(20, 20), 12), ==, -1);
    g_assert_cmpint(pm_handle_at(&scene, pm_vec(95, 130), 12), ==, PM_GREEN);
    g_assert_cmpint(pm_handle_at(&scene, pm_vec(104, 84), 12), ==, PM_N_SHAPES);
    scene.shapes[PM_BLUE] = pm_shape_box((PmBox){{120, 100}, {126, 106}});
    g_assert_cmpint(pm_handle_at(&scene, pm_vec(123, 103), 12), ==, PM_BLUE);
}

static void test_handles_stay_within_reach(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    PmBox room = pm_box_grow(whole.bounds, 1e-6);
    for (int number = 0; number < PM_N_LESSONS; number++) {
        PmScene scene = pm_scene_new(pm_lesson_get(number));
        PmHandle handles[PM_MOST_HANDLES];
        int count = pm_handles_list(&scene, handles);
        for (int turn = 0; turn < 2000; turn++) {
            PmHandle handle = handles[g_rand_int_range(random, 0, count)];
            PmDragRules rules = {whole.bounds, g_rand_boolean(random), 3};
            double x = g_rand_double_range(random, -400, 400);
            double y = g_rand_double_range(random, -400, 400);
            if (turn % 5 == 0)
                pm_scene_resize(&scene, handle.shape, x, rules);
            else
                pm_handle_drag(&scene, handle, pm_vec(x, y), rules);
            for (int i = 0; i < count; i++) {
                PmBox box = pm_shape_bounds(&scene.shapes[handles[i].shape]);
                g_assert_true(pm_box_contains(room, box.min) && pm_box_contains(room, box.max));
                g_assert_true(pm_box_contains(room, pm_handle_place(&scene, handles[i])));
            }
        }
    }
}

static void check_field(const PmScene *before, const PmField *fields, int count, int which)
{
    PmScene scene = *before;
    g_assert_false(pm_field_set(&scene, fields[which], NAN));
    g_assert_false(pm_field_set(&scene, fields[which], 1e300));
    g_assert_true(pm_scene_equal(&scene, before));
    double value = fields[which].kind == PM_FIELD_NUMBER ? fields[which].parameter->least : 37;
    g_assert_true(pm_field_set(&scene, fields[which], value));
    for (int i = 0; i < count; i++)
        g_assert_cmpfloat_with_epsilon(pm_field_get(&scene, fields[i]),
                                       i == which ? value : pm_field_get(before, fields[i]), 1e-9);
}

static void test_field_changes_its_own_value_alone(void)
{
    for (int number = 0; number < PM_N_LESSONS; number++) {
        PmScene scene = pm_scene_new(pm_lesson_get(number));
        for (int group = 0; group < PM_N_GROUPS; group++) {
            PmField fields[PM_MOST_FIELDS];
            for (int i = 0, count = pm_fields_list(&scene, group, fields); i < count; i++)
                check_field(&scene, fields, count, i);
        }
    }
}

static void test_impossible_sizes_are_refused(void)
{
    PmScene scene = boxes();
    g_assert_false(pm_field_set(&scene, (PmField){PM_GREEN, PM_FIELD_WIDTH}, -1));
    scene = pm_scene_new(pm_lesson_find("many-walls"));
    g_assert_false(pm_field_set(&scene, (PmField){PM_GREEN, PM_FIELD_RADIUS}, -1));
    PmScene walls = pm_scene_new(pm_lesson_find("many-walls"));
    PmField count = {PM_N_SHAPES, PM_FIELD_NUMBER, walls.lesson->parameters[0]};
    g_assert_false(pm_field_set(&walls, count, 20.5));
}

static void test_description_gives_both_shapes(void)
{
    PmScene scene = boxes();
    g_autofree char *text = pm_scene_describe(&scene);
    g_assert_cmpstr(text, ==,
                    "Box A: x 100, y 80, width 100, height 100. "
                    "Box B: x 300, y 150, width 100, height 100.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/handles/drag-snaps-only-when-asked", test_drag_snaps_only_when_asked);
    g_test_add_func("/handles/magnet-holds-the-pointer-but-not-the-keys",
                    test_magnet_holds_the_pointer_but_not_the_keys);
    g_test_add_func("/handles/every-pair-can-be-dragged-to-touch",
                    test_every_pair_can_be_dragged_to_touch);
    g_test_add_func("/handles/corner-stops-short-of-the-opposite-one",
                    test_corner_stops_short_of_the_opposite_one);
    g_test_add_func("/handles/polygon-turns-with-its-handle", test_polygon_turns_with_its_handle);
    g_test_add_func("/handles/pointer-grabs-handles-then-the-smaller-shape",
                    test_pointer_grabs_handles_then_the_smaller_shape);
    g_test_add_func("/handles/handles-stay-within-reach", test_handles_stay_within_reach);
    g_test_add_func("/handles/field-changes-its-own-value-alone",
                    test_field_changes_its_own_value_alone);
    g_test_add_func("/handles/impossible-sizes-are-refused", test_impossible_sizes_are_refused);
    g_test_add_func("/handles/description-gives-both-shapes", test_description_gives_both_shapes);
    return g_test_run();
}
