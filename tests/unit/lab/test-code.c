/* Every listing is run here and by Python, Node and a C compiler, on random scenes, and must answer
 * as the geometry does. */
#include "lab/code/listing.h"

#include "base/random.h"
#include "geometry/bounce.h"
#include "geometry/distance.h"
#include "lab/crossing.h"
#include "support/files.h"

enum { SCENES = 60 };

static const char *const states[] = {"apart\n", "touching\n", "overlapping\n"};

/* Small whole numbers, so that touching, parallel and degenerate cases are common. */
static PmVec roll_place(PmRandom *random)
{
    double x = pm_random_below(random, 9);
    return pm_vec(x - 2, pm_random_below(random, 9));
}

static PmShape roll_shape(PmRandom *random, PmShapeKind kind)
{
    PmVec corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = roll_place(random);
    PmShape shape = pm_shape_point(corners[0]);
    if (kind == PM_SHAPE_CIRCLE)
        return pm_shape_circle(corners[0], 0.5 * (1 + pm_random_below(random, 6)));
    if (kind == PM_SHAPE_SEGMENT)
        return pm_shape_segment((PmSegment){corners[0], corners[1]});
    if (kind == PM_SHAPE_BOX)
        return pm_shape_box(pm_box_spanning(corners[0], corners[1]));
    if (kind == PM_SHAPE_POLYGON && pm_shape_polygon(&shape, corners, 3) != PM_POLYGON_OK)
        return pm_shape_regular(corners[0], 2, 5, 0.3);
    return shape;
}

/* Without a lesson, of shapes of any kind. */
static PmScene *roll_scenes(const PmLesson *lesson)
{
    PmRandom random = pm_random_seeded(3);
    PmScene *scenes = g_new0(PmScene, SCENES);
    for (PmScene *scene = scenes; scene < scenes + SCENES; scene++) {
        if (lesson)
            *scene = pm_scene_new(lesson);
        for (int i = 0; i < (lesson ? pm_scene_count_shapes(scene) : 2); i++)
            scene->shapes[i] =
                roll_shape(&random, lesson ? scene->shapes[i].kind : pm_random_below(&random, 5));
        scene->move = pm_sub(roll_place(&random), pm_vec(2, 4));
        const PmParameter *parameter;
        for (int i = 0; lesson && (parameter = pm_lesson_parameter(lesson, i)); i++) {
            if (parameter->type == PM_PARAMETER_ARROW)
                pm_scene_set_arrow(scene, parameter, pm_sub(roll_place(&random), pm_vec(2, 4)));
            else
                pm_scene_set_number(
                    scene, parameter,
                    fmin(parameter->most,
                         parameter->least + parameter->step * pm_random_below(&random, 20)));
        }
    }
    return scenes;
}

static char *state_answer(const PmScene *scene)
{
    return g_strdup(states[pm_collide(&scene->shapes[0], &scene->shapes[1]).state]);
}

static char *impact_answer(const PmScene *scene)
{
    PmImpact impact = pm_collide_moving(&scene->shapes[0], &scene->shapes[1], scene->move);
    return impact.hit ? g_strdup_printf("hit at t = %.10f\n", impact.time) : g_strdup("no hit\n");
}

static char *slide_answer(const PmScene *scene)
{
    PmImpact impact = pm_collide_moving(&scene->shapes[0], &scene->shapes[1], scene->move);
    g_autofree char *hit = impact_answer(scene);
    PmShape centre = pm_shape_point(scene->shapes[0].corners[0]);
    if (!impact.hit || pm_collide(&centre, &scene->shapes[1]).state != PM_APART)
        return g_steal_pointer(&hit);
    PmVec rest = pm_scale(scene->move, 1 - impact.time);
    PmVec slide = pm_dot(rest, impact.normal) < 0 ? pm_slide(rest, impact.normal) : rest;
    return g_strdup_printf("%sslides by %.10f %.10f\n", hit, slide.x, slide.y);
}

/* Counts the cells of 50 that the circle's box reaches, one by one. */
static char *cells_answer(const PmScene *scene)
{
    int count = 0;
    for (int i = 0; i < 100; i++) {
        PmVec corner = {50 * (i % 10 - 5), 50 * floor(i / 10.0 - 5)};
        count += pm_boxes_meet(pm_shape_bounds(scene->shapes),
                               (PmBox){corner, pm_add(corner, pm_vec(49.9, 49.9))});
    }
    return g_strdup_printf("test only the walls in %d cells\n", count);
}

static double number_of(const PmScene *scene, int parameter)
{
    return pm_scene_number(scene, pm_lesson_parameter(scene->lesson, parameter));
}

static PmVec arrow_of(const PmScene *scene, int parameter)
{
    return pm_scene_arrow(scene, pm_lesson_parameter(scene->lesson, parameter));
}

static char *bounce_answer(const PmScene *scene)
{
    const PmShape *shapes = scene->shapes;
    PmRebound rebound =
        pm_collide_bouncing(&shapes[0], &shapes[1], scene->move, number_of(scene, 1));
    PmShape centre =
        pm_shape_point(pm_advance(shapes[0].corners[0], scene->move, rebound.impact.time));
    double distance = pm_collide(&centre, &shapes[1]).distance;
    if (!rebound.impact.hit || distance <= 0)
        return g_strdup(rebound.impact.hit ? "the centre is on the wall\n" : "no hit\n");
    PmVec clear = pm_advance(centre.corners[0], rebound.impact.normal, shapes[0].radius - distance);
    return g_strdup_printf("leaves %.10f %.10f with v = %.10f %.10f\n", clear.x, clear.y,
                           rebound.velocity.x, rebound.velocity.y);
}

static void append_totals(GString *text, const PmScene *scene, PmVec a, PmVec b)
{
    PmVec momentum = pm_advance(pm_scale(a, number_of(scene, 2)), b, number_of(scene, 3));
    g_string_append_printf(
        text, "momentum %.10f %.10f energy %.10f\n", momentum.x, momentum.y,
        (number_of(scene, 2) * pm_length_sq(a) + number_of(scene, 3) * pm_length_sq(b)) / 2);
}

static char *balls_answer(const PmScene *scene)
{
    GString *text = g_string_new(NULL);
    PmVec a = arrow_of(scene, 0);
    PmVec b = arrow_of(scene, 1);
    append_totals(text, scene, a, b);
    PmImpact impact =
        pm_collide_moving(&scene->shapes[0], &scene->shapes[1], pm_scale(pm_sub(a, b), 2));
    if (!impact.hit || pm_vec_equal(scene->shapes[0].corners[0], scene->shapes[1].corners[0]))
        return g_string_free(
            g_string_append(text, impact.hit ? "the centres are in one place\n" : "no hit\n"),
            FALSE);
    double impulse = pm_bounce_impulse(pm_sub(a, b), impact.normal, number_of(scene, 2),
                                       number_of(scene, 3), number_of(scene, 4));
    a = pm_advance(a, impact.normal, impulse / number_of(scene, 2));
    b = pm_advance(b, impact.normal, -impulse / number_of(scene, 3));
    g_string_append_printf(text, "A leaves with %.10f %.10f and B with %.10f %.10f\n", a.x, a.y,
                           b.x, b.y);
    append_totals(text, scene, a, b);
    return g_string_free(text, FALSE);
}

static char *point_answer(const PmScene *scene)
{
    static const char *const places[] = {"outside\n", "on the outline\n", "inside\n"};
    return g_strdup(places[pm_collide(&scene->shapes[0], &scene->shapes[1]).state]);
}

static char *segments_answer(const PmScene *scene)
{
    PmSegment a = pm_shape_edge(&scene->shapes[0], 0);
    PmSegment b = pm_shape_edge(&scene->shapes[1], 0);
    PmGap gap = pm_segment_gap(a, b);
    if (gap.distance > PM_TOUCH || pm_cross(pm_sub(a.b, a.a), pm_sub(b.b, b.a)) == 0)
        return g_strdup(gap.distance > PM_TOUCH ? "apart\n" : "parallel, and touching\n");
    return g_strdup_printf("they meet at %.10f %.10f\n", gap.on_first.x, gap.on_first.y);
}

static char *ray_answer(const PmScene *scene)
{
    PmVec eye = scene->shapes[0].corners[0];
    PmVec along =
        pm_advance(arrow_of(scene, 0), pm_perpendicular(arrow_of(scene, 0)), number_of(scene, 1));
    PmSegment wall = pm_shape_edge(&scene->shapes[1], 0);
    PmGap gap = pm_segment_gap((PmSegment){eye, pm_advance(eye, along, 100)}, wall);
    double length = pm_distance(eye, gap.on_first);
    if (gap.distance > PM_TOUCH || length <= PM_TOUCH || pm_crossing_of(eye, along, wall).parallel)
        return g_strdup("no hit\n");
    return g_strdup_printf("hit at %.10f %.10f with t = %.10f\n", gap.on_first.x, gap.on_first.y,
                           length / pm_length(along));
}

typedef struct {
    const char *script;
    char *(*answer)(const PmScene *scene);
} Method;

static const Method methods[] = {
    {"bounce", bounce_answer},     {"balls", balls_answer},       {"point-in-shape", point_answer},
    {"segments", segments_answer}, {"rays", ray_answer},          {"boxes", state_answer},
    {"circles", state_answer},     {"circle-wall", state_answer}, {"circle-box", state_answer},
    {"polygons", state_answer},    {"any-pair", state_answer},    {"moving", slide_answer},
    {"any-moving", impact_answer}, {"many-walls", cells_answer},
};

static void assert_same_answers(const char *found, const char *wanted)
{
    g_auto(GStrv) ours = g_strsplit_set(found, " \n", -1);
    g_auto(GStrv) theirs = g_strsplit_set(wanted, " \n", -1);
    for (guint i = 0; ours[i] || theirs[i]; i++) {
        char *end = NULL;
        double number = ours[i] && theirs[i] ? g_ascii_strtod(theirs[i], &end) : 0;
        if (end && end != theirs[i] && !g_ascii_isalpha(*ours[i]))
            g_assert_cmpfloat_with_epsilon(g_ascii_strtod(ours[i], NULL), number, 1e-6);
        else
            g_assert_cmpstr(ours[i], ==, theirs[i]);
    }
}

static char *run_program(PmLanguage language, const char *program)
{
    static const char *const commands[] = {
        [PM_PYTHON] = "python3 -IS program",
        [PM_JAVASCRIPT] = "node program",
        [PM_C] = "cc -std=c99 -Wall -Werror -x c program -o a.out -lm && ./a.out"};
    g_assert_true(g_file_set_contents(scratch("program"), program, -1, NULL));
    g_autofree char *folder = g_path_get_dirname(scratch("program"));
    char *output = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(folder,
                               (char *[]){"/bin/sh", "-c", (char *)commands[language], NULL}, NULL,
                               0, NULL, NULL, &output, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return output;
}

static void check_program(PmLanguage language, const char *program, const char *wanted)
{
    g_autofree char *output = run_program(language, program);
    assert_same_answers(output, wanted);
}

/* Starting an interpreter takes longer than all the scenes, so each is started once. */
static void test_all_languages_agree_with_the_geometry(void)
{
    g_autoptr(GString) python = g_string_new(NULL);
    g_autoptr(GString) javascript = g_string_new(NULL);
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (const Method *method = methods; method < methods + G_N_ELEMENTS(methods); method++) {
        g_test_message("%s", method->script);
        g_autofree PmScene *scenes = roll_scenes(pm_lesson_find(method->script));
        gsize start = wanted->len;
        for (int i = 0; i < SCENES; i++) {
            g_autofree char *answer = method->answer(&scenes[i]);
            g_autofree char *live = pm_listing_run_script(method->script, &scenes[i]);
            assert_same_answers(live, answer);
            g_string_append(wanted, answer);
        }
        g_autofree char *in_python =
            pm_listing_print_script(PM_PYTHON, method->script, scenes, SCENES);
        g_autofree char *in_javascript =
            pm_listing_print_script(PM_JAVASCRIPT, method->script, scenes, SCENES);
        g_autofree char *in_c = pm_listing_print_script(PM_C, method->script, scenes, SCENES);
        g_string_append(python, in_python);
        g_string_append_printf(javascript, "(() => {\n%s})();\n", in_javascript);
        check_program(PM_C, in_c, wanted->str + start);
    }
    check_program(PM_PYTHON, python->str, wanted->str);
    check_program(PM_JAVASCRIPT, javascript->str, wanted->str);
}

static void test_every_lesson_has_a_method_that_follows_its_steps(void)
{
    for (int number = 0; number < PM_N_LESSONS; number++) {
        PmScene scene = pm_scene_new(pm_lesson_get(number));
        guint method = 0;
        while (method < G_N_ELEMENTS(methods) &&
               !g_str_equal(methods[method].script, scene.lesson->id))
            method++;
        g_assert_cmpuint(method, <, G_N_ELEMENTS(methods));
        g_autoptr(PmWorking) working = pm_scene_explain(&scene);
        g_autoptr(PmListing) listing = pm_listing_new(scene.lesson, PM_C);
        for (int step = 0; step < (int)working->steps->len; step++) {
            g_autoptr(GArray) hidden = pm_listing_follow(listing, &scene, working, step, TRUE);
            guint lit = 0;
            for (guint i = 0; i < hidden->len; i++) {
                lit += g_array_index(hidden, PmListingLine, i).lit;
                g_assert_cmpstr(g_array_index(hidden, PmListingLine, i).value, ==, "");
            }
            g_assert_cmpuint(lit, ==, 1);
        }
    }
}

static void test_the_step_is_lit_and_later_values_wait(void)
{
    PmScene scene = pm_scene_new(pm_lesson_find("circles"));
    scene.shapes[0] = pm_shape_circle(pm_vec(1, 1), 2);
    scene.shapes[1] = pm_shape_circle(pm_vec(4, 5), 3);
    g_autoptr(PmListing) listing = pm_listing_new(scene.lesson, PM_JAVASCRIPT);
    g_auto(GStrv) text = g_strsplit(pm_listing_get_text(listing), "\n", -1);
    g_autoptr(PmWorking) working = pm_scene_explain(&scene);
    g_autoptr(GArray) followed = pm_listing_follow(listing, &scene, working, 1, FALSE);
    const PmListingLine *lines = (PmListingLine *)followed->data;
    g_assert_cmpuint(followed->len, ==, g_strv_length(text));
    g_assert_cmpstr(text[3], ==, "    let d2 = dx * dx + dy * dy;");
    g_assert_true(lines[3].lit && !lines[2].lit && !lines[4].lit);
    g_assert_cmpstr(lines[2].value, ==, "4");
    g_assert_cmpstr(lines[3].value, ==, "25");
    g_assert_cmpstr(lines[4].value, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/code/all-languages-agree-with-the-geometry",
                    test_all_languages_agree_with_the_geometry);
    g_test_add_func("/code/every-lesson-has-a-method-that-follows-its-steps",
                    test_every_lesson_has_a_method_that_follows_its_steps);
    g_test_add_func("/code/the-step-is-lit-and-later-values-wait",
                    test_the_step_is_lit_and_later_values_wait);
    return run_with_scratch();
}
