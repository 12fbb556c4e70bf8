#include "formats/scene-file.h"
#include "lab/tunnelling.h"
#include "support/files.h"

static GBytes *changed_fixture(const char *old, const char *replacement)
{
    g_autofree char *text = fixture("version-1.scene");
    GString *changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, replacement, 0), >, 0);
    return g_string_free_to_bytes(changed);
}

static PmScene sample_scene(void)
{
    PmScene scene = {pm_lesson_find("moving"),
                     {{-50, 0}, {550, 400}},
                     {pm_shape_circle(pm_vec(100, 120.5), 40),
                      pm_shape_segment((PmSegment){{300, 40}, {310, 360}})},
                     {400, -60},
                     .mistake = 0};
    pm_scene_set_number(&scene, &pm_frame_rate_parameter, pm_frame_rate_parameter.usual);
    return scene;
}

static void assert_is_sample(GBytes *bytes)
{
    PmScene expected = sample_scene();
    PmScene scene;
    gboolean y_up = FALSE;
    g_assert_true(pm_scene_file_sniff(bytes));
    g_assert_true(pm_scene_file_parse(bytes, &scene, &y_up, NULL));
    g_assert_true(pm_scene_equal(&scene, &expected));
    g_assert_true(y_up);
    g_bytes_unref(bytes);
}

static void test_version_1_is_read_and_written(void)
{
    g_autofree char *text = fixture("version-1.scene");
    assert_is_sample(g_bytes_new(text, strlen(text)));
    PmScene scene = sample_scene();
    g_autoptr(GFile) file = scratch_file("a.scene");
    g_assert_true(pm_scene_file_save(&scene, TRUE, file, NULL));
    text = with_marks(text);
    assert_holds("a.scene", text);
}

static void test_reads_files_as_people_save_them(void)
{
    assert_is_sample(changed_fixture("\n", "  \r\n"));
    assert_is_sample(changed_fixture("[Scene]", "\xef\xbb\xbf# [Maze]\n\n[SCENE]"));
    assert_is_sample(changed_fixture("Lesson=moving", "Room=12\n lesson = Moving"));
    g_autofree char *text = fixture("version-1.scene");
    gsize size;
    char *wide = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    assert_is_sample(g_bytes_new_take(wide, size));
}

static void test_unknown_keys_survive_a_save(void)
{
    g_autofree char *text = fixture("version-1.scene");
    g_autofree char *more = g_strconcat("# For 7b\n", text, "Room=12\n\n[Notes]\nAsk=Why?\n", NULL);
    put("a.scene", more);
    g_autoptr(GFile) file = scratch_file("a.scene");
    g_autoptr(GFile) other = scratch_file("b.scene");
    PmScene scene;
    gboolean y_up;
    g_assert_true(pm_scene_file_load(file, &scene, &y_up, NULL));
    g_assert_true(pm_scene_file_save(&scene, y_up, other, NULL));
    g_autofree char *saved = contents(scratch("b.scene"));
    g_assert_true(g_str_has_prefix(saved, "# For 7b\n"));
    assert_mentions(saved, "YUp=true\nRoom=12\n\n[Notes]\nAsk=Why?\n");
}

static void assert_round_trip(const PmScene *scene, gboolean y_up)
{
    g_autoptr(GFile) file = scratch_file("a.scene");
    PmScene loaded;
    gboolean loaded_up = !y_up;
    g_assert_true(pm_scene_file_save(scene, y_up, file, NULL));
    g_assert_true(pm_scene_file_load(file, &loaded, &loaded_up, NULL));
    g_assert_true(pm_scene_equal(scene, &loaded));
    g_assert_cmpint(loaded_up, ==, y_up);
}

static void test_every_lesson_and_mistake_comes_back(void)
{
    for (int i = 0; i < PM_N_LESSONS; i++) {
        PmScene scene = pm_scene_new(pm_lesson_get(i));
        pm_shape_move(&scene.shapes[PM_GREEN], pm_vec(-0.125, 7));
        const PmParameter *parameter;
        for (int k = 0; (parameter = pm_lesson_parameter(scene.lesson, k)); k++)
            if (parameter->type != PM_PARAMETER_ARROW)
                pm_scene_set_number(&scene, parameter, parameter->most);
        assert_round_trip(&scene, i % 2);
        for (scene.mistake = 0; scene.mistake < scene.lesson->n_mistakes; scene.mistake++) {
            scene.lesson->mistakes[scene.mistake].arrange(&scene);
            assert_round_trip(&scene, FALSE);
        }
    }
    PmScene bump = pm_scene_from_bump(pm_vec(1e4 / 3, 22.5), 20, (PmSegment){{0, 0}, {9000, 0}}, 5);
    assert_round_trip(&bump, FALSE);
}

static void test_refusals_name_the_cause_and_change_nothing(void)
{
    static const struct {
        const char *old, *replacement, *message;
        PmError code;
    } cases[] = {
        {"[Scene]", "[Maze]", "Scene"},
        {"Version=1", "Version=2", "version", PM_ERROR_TOO_NEW},
        {"=moving", "=spheres", "Line 3, Lesson: “spheres”"},
        {"circle 100 120.5 40", "box 1 2 3 4", "start with “circle”"},
        {"120.5 40", "120.5 -40", "Line 4, Green: A size can’t be negative"},
        {"120.5", "nan", "“nan” is not a number"},
        {"120.5", "1e9", "limit", PM_ERROR_TOO_LARGE},
        {"Blue=", "Red=", "Blue"},
        {"Move=400+-60\n", "", "Move"},
        {"400+-60", "400", "Line 6, Move"},
        {"StageMin=-50+0\n", "", "StageMin"},
        {"550+400", "-50+400", "Line 8, StageMax"},
        {"550+400", "550+1", "100 times"},
        {"end-only", "unclamped", "one of: none, end-only"},
        {"YUp=true", "YUp=sideways", "Line 10, YUp"},
        {"=moving", "=many-walls\nWallCount=2001", "2000"},
    };
    const PmScene before = pm_scene_new(pm_lesson_get(0));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = changed_fixture(cases[i].old, cases[i].replacement);
        GError *error = NULL;
        PmScene scene = before;
        gboolean y_up = FALSE;
        g_assert_false(pm_scene_file_parse(bytes, &scene, &y_up, &error));
        assert_failed(&error, PM_ERROR, cases[i].code, cases[i].message);
        g_assert_true(pm_scene_equal(&scene, &before) && !y_up);
    }
}

static void test_a_bad_scene_never_replaces_a_file(void)
{
    put("a.scene", "older");
    g_autoptr(GFile) file = scratch_file("a.scene");
    GError *error = NULL;
    PmScene scene = sample_scene();
    scene.move.x = 1e9;
    g_assert_false(pm_scene_file_save(&scene, FALSE, file, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "a.scene");
    assert_holds("a.scene", "older");
    gboolean y_up;
    g_assert_false(pm_scene_file_load(file, &scene, &y_up, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "a.scene");
}

static void test_a_maze_is_no_scene(void)
{
    const char *const texts[] = {"", "[Maze]\nName=[Scene]\n[Scene]\n", "#S#\n# #\n#E#\n"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(texts[i], strlen(texts[i]));
        g_assert_false(pm_scene_file_sniff(bytes));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene-file/version-1-is-read-and-written",
                    test_version_1_is_read_and_written);
    g_test_add_func("/scene-file/reads-files-as-people-save-them",
                    test_reads_files_as_people_save_them);
    g_test_add_func("/scene-file/every-lesson-and-mistake-comes-back",
                    test_every_lesson_and_mistake_comes_back);
    g_test_add_func("/scene-file/refusals-name-the-cause-and-change-nothing",
                    test_refusals_name_the_cause_and_change_nothing);
    g_test_add_func("/scene-file/a-bad-scene-never-replaces-a-file",
                    test_a_bad_scene_never_replaces_a_file);
    g_test_add_func("/scene-file/a-maze-is-no-scene", test_a_maze_is_no_scene);
    g_test_add_func("/scene-file/unknown-keys-survive-a-save", test_unknown_keys_survive_a_save);
    return run_with_scratch();
}
