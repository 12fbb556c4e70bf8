#include "lab/practice.h"
#include "lab/question.h"
#include "lab/shape-text.h"
#include "render/lab/sheets.h"

static PmScene *original(const PmLesson *lesson, int count, guint64 seed)
{
    return pm_practice_scenes(
        &(PmPractice){pm_practice_lessons(lesson), PM_PRACTICE_ORIGINAL, seed, count});
}

static PmPracticeSheet sheet_of(int count, PmPracticeLevel level, PmPaper paper)
{
    return (PmPracticeSheet){{pm_practice_lessons(NULL), level, 1, count}, .paper = paper};
}

static void assert_whole_and_on_stage(const PmShape *shape)
{
    PmBox bounds = pm_shape_bounds(shape);
    g_assert_true(pm_box_contains(PM_PRACTICE_STAGE, bounds.min));
    g_assert_true(pm_box_contains(PM_PRACTICE_STAGE, bounds.max));
    for (int i = 0; i < shape->count; i++) {
        g_assert_cmpfloat(shape->corners[i].x, ==, round(shape->corners[i].x));
        g_assert_cmpfloat(shape->corners[i].y, ==, round(shape->corners[i].y));
    }
}

static void check_lesson(const PmLesson *lesson, guint64 seed)
{
    g_autofree PmScene *scenes = original(lesson, PM_MOST_PROBLEMS, seed);
    int answers[3] = {0};
    for (int i = 0; i < PM_MOST_PROBLEMS; i++) {
        g_assert_true(scenes[i].lesson == lesson);
        assert_whole_and_on_stage(&scenes[i].shapes[PM_GREEN]);
        assert_whole_and_on_stage(&scenes[i].shapes[PM_BLUE]);
        g_autoptr(PmWorking) working = pm_scene_explain(&scenes[i]);
        answers[working->state]++;
        for (guint step = 0; step < working->steps->len; step++) {
            const char *result = g_array_index(working->steps, PmStep, step).result;
            if (result && strstr(result, "≈"))
                g_test_fail_printf("%s: %s", lesson->id, result);
        }
    }
    /* Two balls always meet, and what moves or is cast stops where it touches. */
    gboolean balls = g_str_equal(lesson->id, "balls");
    gboolean stops =
        balls || g_str_equal(lesson->id, "rays") || pm_lesson_has(lesson, &pm_move_parameter);
    g_assert_cmpint(answers[PM_APART], ==, balls ? 0 : PM_MOST_PROBLEMS / 3);
    g_assert_cmpint(answers[PM_OVERLAPPING], ==, stops ? 0 : PM_MOST_PROBLEMS / 3);
}

static void test_problems_are_exact_and_fairly_mixed(void)
{
    for (int i = 0; i < PM_N_LESSONS; i++)
        for (guint64 seed = 0; seed < 3 && pm_practice_suits(pm_lesson_get(i)); seed++)
            check_lesson(pm_lesson_get(i), seed);
}

static void test_the_seed_fixes_the_problems(void)
{
    g_autofree PmScene *few = original(NULL, 7, 42);
    g_autofree PmScene *more = original(pm_lesson_find("many-walls"), 20, 42);
    g_autofree PmScene *other = original(NULL, 7, 43);
    for (int i = 0; i < 7; i++) {
        g_assert_true(pm_scene_equal(&few[i], &more[i]));
        g_assert_false(pm_scene_equal(&few[i], &other[i]));
    }
}

static char *digest_of(const PmLesson *lesson, guint64 seed)
{
    enum { PROBLEMS = 60 };
    g_autofree PmScene *scenes = original(lesson, PROBLEMS, seed);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < PROBLEMS; i++) {
        g_autofree char *green = pm_shape_print(&scenes[i].shapes[PM_GREEN]);
        g_autofree char *blue = pm_shape_print(&scenes[i].shapes[PM_BLUE]);
        g_string_append_printf(text, "%s: %s, %s, move %d %d\n", scenes[i].lesson->id, green, blue,
                               (int)scenes[i].move.x, (int)scenes[i].move.y);
    }
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    return g_strndup(sum, 16);
}

/* Each line is a digest of the problems, the lesson or "all", and the seed. */
static void test_a_seed_gives_the_same_problems_for_ever(void)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests", "fixtures", "practice-seeds.txt", NULL), &text,
        NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_nonnull(lines[0]);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        g_assert_cmpuint(g_strv_length(words), ==, 3);
        g_autofree char *digest =
            digest_of(pm_lesson_find(words[1]), g_ascii_strtoull(words[2], NULL, 10));
        if (!g_str_equal(digest, words[0])) {
            g_test_message("Now: %s %s %s", digest, words[1], words[2]);
            g_test_fail();
        }
    }
}

static void test_the_question_gives_every_number(void)
{
    PmScene scene = pm_scene_new(pm_lesson_find("moving"));
    scene.shapes[PM_GREEN] = pm_shape_circle(pm_vec(12, 3), 2);
    scene.shapes[PM_BLUE] = pm_shape_segment((PmSegment){{6, 1}, {6, 11}});
    scene.move = pm_vec(-8, 4);
    g_autofree char *question = pm_scene_question(&scene);
    g_assert_true(
        g_pattern_match_simple("*(12,?3)*radius of 2*(6,?1) to (6,?11)*(−8,?4)*", question));
}

static void test_the_key_follows_the_problems(void)
{
    PmPracticeSheet sheet = sheet_of(1, PM_PRACTICE_ORIGINAL, PM_PAPER_A4);
    g_autoptr(PmPages) one = pm_lab_practice_pages(&sheet);
    g_assert_cmpint(one->count, ==, 2);
    sheet = sheet_of(6, PM_PRACTICE_ORIGINAL, PM_PAPER_LETTER);
    sheet.y_up = TRUE;
    g_autoptr(PmPages) six = pm_lab_practice_pages(&sheet);
    g_assert_cmpint(six->count, >=, 2 + 2);
    g_autoptr(GBytes) pdf = pm_pages_encode(six, PM_PICTURE_PDF, NULL, NULL);
    g_assert_nonnull(pdf);
}

static void test_any_mix_at_any_level(void)
{
    guint all = 0;
    for (int i = 0; i < PM_N_LESSONS; i++)
        all |= pm_practice_lessons(pm_lesson_get(i));
    for (PmPracticeLevel level = PM_PRACTICE_EASY; level <= PM_PRACTICE_HARD; level++) {
        PmPractice practice = {all & ~pm_practice_lessons(pm_lesson_find("circles")), level, 5, 24};
        g_autofree PmScene *scenes = pm_practice_scenes(&practice);
        g_autoptr(GArray) examples = pm_practice_examples(&practice);
        guint seen = 0;
        gboolean negative = FALSE;
        for (int i = 0; i < practice.count; i++) {
            seen |= pm_practice_lessons(scenes[i].lesson);
            negative |= scenes[i].shapes[0].corners[0].x < 0;
            g_assert_true(pm_box_contains(scenes[i].stage, scenes[i].shapes[0].corners[0]));
            g_assert_false(
                pm_scene_equal(&scenes[i], &g_array_index(examples, PmScene, i % examples->len)));
        }
        g_assert_cmpuint(seen, ==, practice.lessons);
        g_assert_cmpint(negative, ==, level == PM_PRACTICE_HARD);
    }
}

static void test_circle_problems_vary(void)
{
    for (PmPracticeLevel level = PM_PRACTICE_MEDIUM; level <= PM_PRACTICE_HARD; level++) {
        g_autofree PmScene *scenes = pm_practice_scenes(
            &(PmPractice){pm_practice_lessons(pm_lesson_find("circles")), level, 915860, 30});
        int usual = 0;
        for (int i = 0; i < 30; i++) {
            PmVec d = pm_sub(scenes[i].shapes[1].corners[0], scenes[i].shapes[0].corners[0]);
            usual +=
                d.x * d.y == 0 || fabs(3 * d.x) == fabs(4 * d.y) || fabs(4 * d.x) == fabs(3 * d.y);
        }
        g_assert_cmpint(usual, <=, 12);
    }
}

static void test_a_bare_seed_is_an_original_one(void)
{
    PmPractice practice = {0};
    g_assert_true(pm_practice_parse_seed(" h 42 ", &practice));
    g_autofree char *printed = pm_practice_print_seed(&practice);
    g_assert_cmpstr(printed, ==, "H42");
    g_assert_false(pm_practice_parse_seed("X42", &practice));
    g_assert_false(pm_practice_parse_seed("M", &practice));
    g_assert_true(pm_practice_parse_seed("915860", &practice));
    g_assert_cmpint(practice.level, ==, PM_PRACTICE_ORIGINAL);
}

static void test_compact_sheets_and_own_scenes(void)
{
    PmPracticeSheet sheet = sheet_of(30, PM_PRACTICE_MEDIUM, PM_PAPER_A4);
    sheet.compact = TRUE;
    g_autoptr(PmPages) compact = pm_lab_practice_pages(&sheet);
    g_test_message("%d pages", compact->count);
    g_assert_cmpint(compact->count, <=, 8);
    PmScene own = pm_scene_new(pm_lesson_find("circles"));
    g_autoptr(PmPages) mine = pm_lab_practice_pages(
        &(PmPracticeSheet){.own = &own, .n_own = 1, .examples = TRUE, .paper = PM_PAPER_A4});
    g_assert_cmpint(mine->count, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/practice/exact-and-fairly-mixed", test_problems_are_exact_and_fairly_mixed);
    g_test_add_func("/practice/the-seed-fixes-the-problems", test_the_seed_fixes_the_problems);
    g_test_add_func("/practice/the-question-gives-every-number",
                    test_the_question_gives_every_number);
    g_test_add_func("/practice/the-key-follows-the-problems", test_the_key_follows_the_problems);
    g_test_add_func("/practice/a-seed-gives-the-same-problems-for-ever",
                    test_a_seed_gives_the_same_problems_for_ever);
    g_test_add_func("/practice/any-mix-at-any-level", test_any_mix_at_any_level);
    g_test_add_func("/practice/circle-problems-vary", test_circle_problems_vary);
    g_test_add_func("/practice/a-bare-seed-is-an-original-one",
                    test_a_bare_seed_is_an_original_one);
    g_test_add_func("/practice/compact-sheets-and-own-scenes", test_compact_sheets_and_own_scenes);
    return g_test_run();
}
