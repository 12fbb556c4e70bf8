#include "base/random.h"
#include "lab/fields.h"
#include "lab/formula.h"
#include "lab/lesson.h"
#include "lab/shape-text.h"

#include <string.h>

enum { ROUNDS = 400 };
#define NUMBER "(−?[0-9.]+)"

static PmShape shape(const char *text)
{
    PmShape parsed;
    g_assert_true(pm_shape_parse(text, &parsed, NULL));
    return parsed;
}

static PmScene scene_of(const char *lesson, const char *green, const char *blue)
{
    PmScene scene = pm_scene_new(pm_lesson_find(lesson));
    scene.shapes[PM_GREEN] = shape(green);
    scene.shapes[PM_BLUE] = shape(blue);
    return scene;
}

static double matched_number(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "−", "-", 0);
    return g_ascii_strtod(plain->str, NULL);
}

/* A result such as "3 < 4 ✓" must be true as it is printed. Returns whether it is a comparison. */
static gboolean check_comparison(const char *result)
{
    static GRegex *regex;
    if (!regex)
        regex = g_regex_new("(?:^|quad )" NUMBER " ([<=>]) " NUMBER, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!result || !g_regex_match(regex, result, 0, &match))
        return FALSE;
    g_autofree char *sign = g_match_info_fetch(match, 2);
    double a = matched_number(match, 1);
    double b = matched_number(match, 3);
    if (*sign != (a < b ? '<' : a > b ? '>' : '=') || strstr(result, a > b ? "✓" : "✗"))
        g_test_fail_printf("“%s” is false as printed", result);
    return TRUE;
}

static void check_text(const char *text)
{
    if (text && (strstr(text, "nan") || strstr(text, "inf") || strstr(text, "(null)") ||
                 !g_utf8_validate(text, -1, NULL)))
        g_test_fail_printf("“%s” is not fit to show", text);
}

/* Returns how many comparisons there are. */
static int check_working(const PmWorking *w)
{
    int comparisons = 0;
    g_assert_cmpuint(w->steps->len, >, 0);
    g_assert_nonnull(w->verdict);
    check_text(w->verdict);
    for (guint i = 0; i < w->steps->len; i++) {
        const PmStep *step = &g_array_index(w->steps, PmStep, i);
        check_text(step->title);
        check_text(step->numbers);
        check_text(step->result);
        comparisons += check_comparison(step->result);
    }
    for (guint i = 0; i < w->marks->len; i++) {
        const PmMark *mark = &g_array_index(w->marks, PmMark, i);
        g_assert_true(isfinite(mark->a.x + mark->a.y + mark->b.x + mark->b.y));
        check_text(mark->text);
    }
    return comparisons;
}

static gboolean mistake_differs(const PmScene *scene)
{
    g_autoptr(PmWorking) w = pm_scene_explain(scene);
    check_working(w);
    g_assert_nonnull(w->wrong_verdict);
    g_assert_true(g_array_index(w->steps, PmStep, w->steps->len - 1).mistake);
    return w->mistake_differs;
}

static void test_each_mistake_differs_on_its_case_only(void)
{
    static const struct {
        const char *lesson;
        int mistake;
        const char *wrong, *green,
            *blue; /* its answer on its case, and shapes that it gets right */
        PmContactState right;
    } cases[] = {
        {"boxes", 0, "No hit", "box 0 0 9 9", "box 5 5 9 9", PM_OVERLAPPING},
        {"circles", 0, "Overlapping", "circle 0 0 5", "circle 9 5 5", PM_APART},
        {"circles", 1, "Overlapping", "circle 0 0 5", "circle 21 0 5", PM_APART},
        {"circle-wall", 0, "Overlapping", "circle 5 2 3", "segment 0 0 9 0", PM_APART},
        {"circle-wall", 1, "No hit", "circle 5 2 3", "segment 0 0 9 0", PM_OVERLAPPING},
        {"moving", 0, "No hit", "circle 0 0 9", "segment 400 0 400 400", PM_TOUCHING},
        {"bounce", 0, "Leaves with v = (0, −3.75)", "circle 4 6 2", "segment 0 7 12 7",
         PM_OVERLAPPING},
        {"balls", 0, "They swap velocities", "circle 0 0 1", "circle 0 9 1", PM_TOUCHING},
        {"point-in-shape", 0, "Inside", "point 1 1", "polygon 0 0 9 0 0 9", PM_APART},
        {"segments", 0, "Hit", "segment 0 0 4 4", "segment 0 4 4 0", PM_APART},
        {"rays", 0, "Seen with height h = 0.4", "point 0 0", "segment -4 0 -4 9", PM_TOUCHING},
    };
    int mistakes = 0;
    for (int i = 0; i < PM_N_LESSONS; i++)
        mistakes += pm_lesson_get(i)->n_mistakes;
    g_assert_cmpint(mistakes, ==, G_N_ELEMENTS(cases));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PmScene scene = scene_of(cases[i].lesson, cases[i].green, cases[i].blue);
        scene.mistake = cases[i].mistake;
        g_assert_false(mistake_differs(&scene));
        scene.lesson->mistakes[scene.mistake].arrange(&scene);
        g_assert_true(mistake_differs(&scene));
        g_autoptr(PmWorking) w = pm_scene_explain(&scene);
        g_assert_cmpstr(w->wrong_verdict, ==, cases[i].wrong);
        g_assert_cmpint(w->state, ==, cases[i].right);
    }
}

/* Small whole numbers make equal centres, zero lengths and moves along edges common. */
static PmVec random_point(PmRandom *random, gboolean whole)
{
    double x = pm_random_range(random, -2, 3);
    double y = pm_random_range(random, -2, 3);
    return whole ? pm_vec(floor(x), floor(y)) : pm_vec(100 * x, 100 * y);
}

static PmShape random_shape(PmRandom *random, PmShapeKind kind, gboolean whole)
{
    PmVec a = random_point(random, whole);
    PmVec b = random_point(random, whole);
    switch (kind) {
    case PM_SHAPE_POINT:
        return pm_shape_point(a);
    case PM_SHAPE_SEGMENT:
        return pm_shape_segment((PmSegment){a, b});
    case PM_SHAPE_BOX:
        return pm_shape_box(pm_box_spanning(a, b));
    case PM_SHAPE_CIRCLE:
        return pm_shape_circle(a, fabs(b.x));
    default:
        return pm_shape_regular(a, 1 + fabs(b.x), 3 + (int)pm_random_below(random, 4),
                                b.y * G_PI / 4);
    }
}

/* The lesson's opening ray, by the game's sweep. It doesn't see a wall edge on, or at the eye. */
static gboolean ray_sees(const PmShape *eye, const PmShape *wall)
{
    PmVec ray = {2000, 1000};
    PmImpact impact = pm_collide_moving(eye, wall, ray);
    return impact.hit && impact.time > 0 &&
           pm_cross(ray, pm_sub(wall->corners[1], wall->corners[0])) != 0;
}

static void test_random_scenes_agree_with_the_geometry(void)
{
    PmRandom random = pm_random_seeded(1);
    for (int i = 0; i < ROUNDS * PM_N_LESSONS; i++) {
        PmScene scene = pm_scene_new(pm_lesson_get(i % PM_N_LESSONS));
        if (pm_scene_count_shapes(&scene) == 1)
            continue;
        PmShape *green = &scene.shapes[PM_GREEN];
        PmShape *blue = &scene.shapes[PM_BLUE];
        gboolean whole = i % 4 != 0;
        *green = random_shape(&random, green->kind, whole);
        *blue = random_shape(&random, blue->kind, whole);
        scene.move = random_point(&random, whole);
        scene.mistake = (int)pm_random_below(&random, scene.lesson->n_mistakes + 1) - 1;
        g_autoptr(PmWorking) w = pm_scene_explain(&scene);
        check_working(w);
        if (pm_lesson_has(scene.lesson, &pm_move_parameter))
            g_assert_cmpint(w->state != PM_APART, ==,
                            pm_collide_moving(green, blue, scene.move).hit);
        else if (g_str_equal(scene.lesson->id, "balls"))
            g_assert_cmpint(w->state != PM_APART, ==,
                            pm_collide_moving(green, blue, pm_vec(10, 0)).hit);
        else if (g_str_equal(scene.lesson->id, "rays"))
            g_assert_cmpint(w->state != PM_APART, ==, ray_sees(green, blue));
        else
            g_assert_cmpint(w->state, ==, pm_collide(green, blue).state);
    }
}

static void test_any_pair_has_a_sound_working(void)
{
    PmRandom random = pm_random_seeded(2);
    for (int i = 0; i < 10 * ROUNDS; i++) {
        gboolean whole = i % 4 != 0;
        PmShape first = random_shape(&random, i % 5, whole);
        PmShape second = random_shape(&random, i / 5 % 5, whole);
        PmVec move = random_point(&random, whole);
        g_autoptr(PmWorking) w = pm_shapes_explain(&first, &second, i % 3 ? &move : NULL);
        check_working(w);
        g_assert_cmpint(w->state, ==, pm_collide(&first, &second).state);
    }
}

static void test_near_ties_read_as_their_verdict(void)
{
    /* Each pair touches, and parts when green goes left. */
    static const char *const cases[][3] = {
        {"boxes", "box 0 0 100 100", "box 100 20 100 100"},
        {"circles", "circle 0 0 20", "circle 30 40 30"},
        {"circles", "circle 0 0 0.02", "circle 0.05 0 0.03"},
        {"circle-wall", "circle 0 0 50", "segment 50 -20 50 70"},
        {"circle-wall", "circle 0 0 50", "segment 30 40 90 90"},
        {"circle-box", "circle 0 0 50", "box 30 40 10 10"},
        {"polygons", "polygon 0 0 10 5 0 10", "polygon 10 0 20 5 10 10"},
    };
    static const double shifts[] = {0, 1e-6, -1e-6, 0.001, -0.001, 0.004, -0.004};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (guint j = 0; j < G_N_ELEMENTS(shifts); j++) {
            PmScene scene = scene_of(cases[i][0], cases[i][1], cases[i][2]);
            pm_shape_move(&scene.shapes[PM_GREEN], pm_vec(shifts[j], 0));
            g_autoptr(PmWorking) w = pm_scene_explain(&scene);
            g_assert_cmpint(w->state, ==,
                            shifts[j] < 0   ? PM_APART
                            : shifts[j] > 0 ? PM_OVERLAPPING
                                            : PM_TOUCHING);
            g_assert_cmpint(check_working(w), >, 0);
        }
    }
}

static void test_many_walls_agrees_with_testing_them_all(void)
{
    PmRandom random = pm_random_seeded(3);
    int hits = 0;
    for (int i = 0; i < ROUNDS; i++) {
        PmScene scene = pm_scene_new(pm_lesson_find("many-walls"));
        const PmParameter *count = scene.lesson->parameters[0];
        pm_scene_set_number(&scene, count, i == 0 ? count->most : count->least + i);
        PmVec centre = pm_add(pm_scale(random_point(&random, FALSE), 1.4), pm_vec(230, 130));
        scene.shapes[PM_GREEN] = pm_shape_circle(centre, i % 40);
        g_autoptr(PmWorking) w = pm_scene_explain(&scene);
        check_working(w);
        PmContactState worst = PM_APART;
        int walls = 0;
        for (guint j = 0; j < w->marks->len; j++) {
            const PmMark *mark = &g_array_index(w->marks, PmMark, j);
            if (mark->ink != PM_INK_WALL)
                continue;
            PmShape wall = pm_shape_segment((PmSegment){mark->a, mark->b});
            PmContactState state = pm_collide(&scene.shapes[PM_GREEN], &wall).state;
            worst = MAX(worst, state);
            walls++;
        }
        g_assert_cmpfloat(walls, ==, pm_scene_number(&scene, count));
        g_assert_cmpint(w->state, ==, worst);
        hits += worst != PM_APART;
    }
    g_assert_true(hits > ROUNDS / 10 && hits < ROUNDS * 9 / 10);
}

/* All that Predict mode shows of a step, with the labels of its part of the figure. */
static char *shown_of(const PmWorking *w, int step)
{
    g_autofree char *sentence = pm_step_to_text(&g_array_index(w->steps, PmStep, step));
    GString *text = g_string_new(sentence);
    for (guint i = 0; i < w->marks->len; i++) {
        const PmMark *mark = &g_array_index(w->marks, PmMark, i);
        g_assert_cmpint(mark->step, <, (int)w->steps->len);
        g_assert_cmpint(mark->ink, !=, PM_INK_HIT);
        if (mark->step == step && mark->text)
            g_string_append_printf(text, " %s", mark->text);
    }
    return g_string_free(text, FALSE);
}

static GStrv numbers_in(const char *text)
{
    return g_regex_split_simple("[^0-9.]+", text ? text : "", 0, 0);
}

/* Returns how many results were looked for: those not among the numbers that led to them. */
static int check_results_are_kept(const PmScene *scene)
{
    g_autoptr(PmWorking) open = pm_scene_explain(scene);
    g_autoptr(PmWorking) concealed = pm_scene_explain(scene);
    pm_working_conceal(concealed, 0);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (int i = 0; i < (int)concealed->steps->len; i++) {
        g_autofree char *text = shown_of(concealed, i);
        g_string_append_printf(shown, "%s\n", text);
    }
    g_auto(GStrv) visible = numbers_in(shown->str);
    g_autofree char *description = pm_scene_describe(scene);
    g_autoptr(GString) given = g_string_new(description);
    int results = 0;
    for (guint i = 0; i < open->steps->len; i++) {
        const PmStep *step = &g_array_index(open->steps, PmStep, i);
        g_string_append_printf(given, " %s", step->numbers ? step->numbers : "");
        g_auto(GStrv) numbers = numbers_in(step->result);
        for (char **number = numbers; *number; number++) {
            if (strlen(*number) < 2 || strstr(given->str, *number))
                continue;
            results++;
            if (g_strv_contains((const char *const *)visible, *number))
                g_test_fail_printf("%s shows the result %s:\n%s", scene->lesson->id, *number,
                                   shown->str);
        }
    }
    return results;
}

static void test_predict_shows_no_result(void)
{
    for (int i = 0; i < PM_N_LESSONS; i++) {
        PmScene scene = pm_scene_new(pm_lesson_get(i));
        /* Odd numbers, so that no result is another number by chance. */
        pm_shape_move(&scene.shapes[PM_GREEN], pm_vec(3.17, 7.31));
        if (pm_scene_count_shapes(&scene) == 1)
            pm_scene_set_number(&scene, scene.lesson->parameters[0], 1234);
        for (; scene.mistake < scene.lesson->n_mistakes; scene.mistake++)
            g_assert_cmpint(check_results_are_kept(&scene), >, 0);
    }
}

static char *concealed_titles(const PmScene *scene, PmContactState *state)
{
    g_autoptr(PmWorking) w = pm_scene_explain(scene);
    *state = w->state;
    pm_working_conceal(w, 0);
    GString *text = g_string_new(w->verdict);
    for (guint i = 0; i < w->steps->len; i++)
        g_string_append(text, g_array_index(w->steps, PmStep, i).title);
    return g_string_free(text, FALSE);
}

static void test_predict_has_the_same_steps_for_every_verdict(void)
{
    for (int i = 0; i < PM_N_LESSONS; i++) {
        PmScene far = pm_scene_new(pm_lesson_get(i));
        PmScene near = far;
        pm_shape_move(&far.shapes[PM_GREEN], pm_vec(-2000, 0));
        PmVec between = pm_scene_count_shapes(&near) == 1
                            ? pm_vec(0, 0)
                            : pm_sub(pm_shape_centre(&near.shapes[PM_BLUE]),
                                     pm_shape_centre(&near.shapes[PM_GREEN]));
        /* Onto B, but for where its own move takes it there. */
        pm_shape_move(&near.shapes[PM_GREEN],
                      pm_scale(between, pm_vec_is_zero(near.move) ? 0.9 : 0.3));
        if (pm_scene_count_shapes(&near) == 1)
            near.shapes[PM_GREEN].radius = 100;
        PmContactState states[2];
        g_autofree char *miss = concealed_titles(&far, &states[0]);
        g_autofree char *hit = concealed_titles(&near, &states[1]);
        g_assert_true(states[0] == PM_APART && states[1] != PM_APART);
        g_assert_cmpstr(miss, ==, hit);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/each-mistake-differs-on-its-case-only",
                    test_each_mistake_differs_on_its_case_only);
    g_test_add_func("/lessons/random-scenes-agree-with-the-geometry",
                    test_random_scenes_agree_with_the_geometry);
    g_test_add_func("/lessons/any-pair-has-a-sound-working", test_any_pair_has_a_sound_working);
    g_test_add_func("/lessons/near-ties-read-as-their-verdict",
                    test_near_ties_read_as_their_verdict);
    g_test_add_func("/lessons/many-walls-agrees-with-testing-them-all",
                    test_many_walls_agrees_with_testing_them_all);
    g_test_add_func("/lessons/predict-shows-no-result", test_predict_shows_no_result);
    g_test_add_func("/lessons/predict-has-the-same-steps-for-every-verdict",
                    test_predict_has_the_same_steps_for_every_verdict);
    return g_test_run();
}
