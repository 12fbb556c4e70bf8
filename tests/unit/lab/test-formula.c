#include "lab/formula-tree.h"
#include "lab/formula.h"
#include "render/lab/sheets.h"
#include "render/lab/steps.h"

static void test_worked_examples(void)
{
    static const char *const examples[][3] = {
        {"\\green{x_1} ≤ \\blue{x_2+w_2}", "x₁ ≤ x₂ + w₂", "x_{1} \\leq x_{2} + w_{2}"},
        {"−3−(−4)", "−3 − (−4)", "{-}3 - (-4)"},
        {"\\text{no}✗", "no✗", "\\text{no}\\;{\\times} "},
        {"=?", "= ?", "= {?}"},
        {"\\frac{h − r}{−m · n}", "(h − r)/(−m · n)", "\\frac{h - r}{-m \\cdot n}"},
        {"\\frac{1}{|m|^2}", "1/|m|²", "\\frac{1}{\\lvert m\\rvert ^{2}}"},
        {"\\sqrt{d^2}≈\\sqrt{2.5}", "√(d²) ≈ √2.5", "\\sqrt{d^{2}} \\approx \\sqrt{2.5}"},
        {"d_{\\min}", "d_min", "d_{\\operatorname{min}}"},
        {"\\clamp(Δx,−1)", "clamp(Δx, −1)", "\\operatorname{clamp}(\\Delta x, -1)"},
        {"5\\text{% & a_b <}", "5% & a_b <", "5\\text{\\% \\& a\\_b \\ensuremath{<}}"},
        {"a\nb", "a\nb", "a \\\\\n  &b"},
    };
    PmScene scene = pm_scene_new(pm_lesson_get(0));
    g_autoptr(PmWorking) working = pm_scene_explain(&scene);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *text = pm_formula_to_text(examples[i][0]);
        g_array_index(working->steps, PmStep, 0) = (PmStep){"Title", examples[i][0]};
        g_autofree char *latex = pm_working_to_latex(working);
        g_autofree char *line = g_strdup_printf("&%s\n\\end{align*}", examples[i][2]);
        g_assert_cmpstr(text, ==, examples[i][1]);
        if (!strstr(latex, line))
            g_test_fail_printf("“%s” is not in:\n%s", line, latex);
    }
}

static gboolean parses(const char *formula)
{
    gboolean well_formed = TRUE;
    if (formula)
        g_array_unref(pm_formula_parse(formula, &well_formed));
    return well_formed;
}

static void test_malformed_formulas_are_noticed_and_still_painted(void)
{
    g_autofree char *deep = g_strnfill(1000, '^');
    const char *formulas[] = {"\\frac{a", "a}", "x^", "\\nonsense", "(a", "\\text{a", deep};
    PmScene scene = pm_scene_new(pm_lesson_get(0));
    g_autoptr(PmWorking) working = pm_scene_explain(&scene);
    for (guint i = 0; i < G_N_ELEMENTS(formulas); i++) {
        g_assert_false(parses(formulas[i]));
        g_array_index(working->steps, PmStep, 0).symbols = formulas[i];
        g_assert_cmpfloat(pm_paint_step(NULL, working, 0, 380, 15, pm_palette_for_paper()), >, 15);
    }
}

static void test_a_step_is_read_as_a_sentence(void)
{
    PmStep step = {"Square it", "d^2", "= 3^2", "= 9"};
    g_autofree char *shown = pm_step_to_text(&step);
    g_assert_cmpstr(shown, ==, "Square it: d² = 3² = 9");
}

static void check_step_stays_within_its_room(const PmWorking *working, int number, double width)
{
    g_autoptr(cairo_surface_t) surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    const PmPalette *palette = pm_palette_for_paper();
    double height = pm_paint_step(cr, working, number, width, 15, palette);
    g_assert_cmpfloat(pm_paint_step(NULL, working, number, width, 15, palette), ==, height);
    cairo_rectangle_t ink;
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    g_assert_cmpfloat(ink.x + ink.width, <=, width + 2);
    g_assert_cmpfloat(ink.y + ink.height, <=, height + 2);
}

static void check_scene(const PmScene *scene, gboolean paint)
{
    g_autoptr(PmWorking) working = pm_scene_explain(scene);
    for (int i = 0; i < (int)working->steps->len; i++) {
        const PmStep *step = &g_array_index(working->steps, PmStep, i);
        g_assert_true(parses(step->symbols) && parses(step->numbers) && parses(step->result));
        for (int width = 160; paint && width <= 380; width += 110)
            check_step_stays_within_its_room(working, i, width);
    }
    g_autofree char *latex = pm_working_to_latex(working);
    g_assert_true(g_str_is_ascii(latex));
    g_auto(GStrv) lines = pm_working_to_lines(working);
    g_assert_cmpstr(lines[g_strv_length(lines) - 1], ==, working->verdict);
}

static void test_every_lesson_parses_and_fits(void)
{
    for (int i = 0; i < PM_N_LESSONS; i++) {
        const PmLesson *lesson = pm_lesson_get(i);
        for (int mistake = PM_NO_MISTAKE; mistake < lesson->n_mistakes; mistake++) {
            PmScene scene = pm_scene_new(lesson);
            scene.mistake = mistake;
            if (mistake != PM_NO_MISTAKE)
                lesson->mistakes[mistake].arrange(&scene);
            check_scene(&scene, TRUE);
            PmShape green = scene.shapes[PM_GREEN];
            for (int x = -300; x <= 300; x += 50)
                for (int y = -200; y <= 200; y += 50) {
                    scene.shapes[PM_GREEN] = green;
                    pm_shape_move(&scene.shapes[PM_GREEN], pm_vec(x, y));
                    check_scene(&scene, FALSE);
                }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formula/worked-examples", test_worked_examples);
    g_test_add_func("/formula/malformed", test_malformed_formulas_are_noticed_and_still_painted);
    g_test_add_func("/formula/sentence", test_a_step_is_read_as_a_sentence);
    g_test_add_func("/formula/every-lesson", test_every_lesson_parses_and_fits);
    return g_test_run();
}
