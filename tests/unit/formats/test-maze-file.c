#include "support/files.h"

#include "base/limits.h"
#include "base/random.h"

#include <locale.h>

static PmMaze *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return pm_maze_file_parse(bytes, NULL, error);
}

static char *print(const PmMaze *maze)
{
    g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_is_sample(const char *text, gsize size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, size);
    g_autoptr(PmMaze) maze = pm_maze_file_parse(bytes, NULL, &error);
    g_autoptr(PmMaze) sample = sample_maze();
    g_assert_no_error(error);
    g_assert_true(pm_maze_equal(maze, sample));
}

static void test_version_1(void)
{
    g_autofree char *text = fixture("version-1.maze");
    assert_is_sample(text, strlen(text));
    g_autoptr(PmMaze) maze = parse(text, NULL);
    g_assert_null(maze->unknown_keys);
    g_autofree char *printed = print(maze);
    text = with_marks(text);
    g_assert_cmpstr(printed, ==, text);
}

static PmVec random_point(PmRandom *random)
{
    double reach = pow(10, pm_random_range(random, -12, 7));
    double x = pm_random_range(random, -reach, reach);
    return pm_vec(x, round(pm_random_range(random, -reach, reach)) / 8);
}

static void test_round_trip_is_exact(void)
{
    PmRandom random = pm_random_seeded(1);
    g_autoptr(PmMaze) maze = sample_maze();
    maze->width = 1000.0 / 3;
    maze->token_radius = 0.1 + 0.2;
    maze->start = pm_vec(-PM_MAX_COORDINATE, PM_MAX_COORDINATE);
    for (int i = 0; i < 5000; i++) {
        PmVec from = random_point(&random);
        pm_maze_add_wall(maze, (PmSegment){from, random_point(&random)});
    }
    g_autoptr(GFile) file = scratch_file("a.maze");
    g_assert_true(pm_maze_file_save(maze, file, NULL, NULL));
    g_autoptr(PmMaze) loaded = pm_maze_file_load(file, NULL, NULL, NULL);
    g_assert_true(pm_maze_equal(maze, loaded));
}

static void test_german_locale(void)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
        g_test_skip("The locale de_DE.UTF-8 is not installed");
        return;
    }
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    test_version_1();
    test_round_trip_is_exact();
    setlocale(LC_NUMERIC, "C");
}

static void test_every_encoding(void)
{
    const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    const char *const line_ends[] = {"\n", "\r\n", "\r"};
    g_autofree char *clean = fixture_with("Name=", "# 미로 🙂\nName=");
    for (int i = 0; i < 3 * 3 * 2; i++) {
        g_autoptr(GString) text = g_string_new(i / 9 ? "\xef\xbb\xbf" : "");
        g_string_append(text, clean);
        g_string_replace(text, "\n", line_ends[i % 3], 0);
        gsize size = 0;
        g_autofree char *data =
            g_convert(text->str, -1, encodings[i / 3 % 3], "UTF-8", NULL, &size, NULL);
        assert_is_sample(data, size);
    }
}

static void test_typed_by_hand(void)
{
    const char *text = "\n; mine\n [ MAZE ] \nversion = 1 \n\tNAME=  First Steps \n"
                       "difficulty=Moderate\t\nwidth=9e2\nheight=350.0 \nstart=100 + 100;\n"
                       "goals=850+300\ntokenradius=20\nwallwidth=5\n"
                       "walls= 300+0+300+250.5 ; ;600+350+560+100";
    assert_is_sample(text, strlen(text));
    g_autofree char *slash = fixture_with("First Steps", "up\\down\\");
    g_autoptr(PmMaze) maze = parse(slash, NULL);
    g_assert_cmpstr(maze->name, ==, "up\\down\\");
}

static void test_bare_maze_takes_its_file_name(void)
{
    put("My.Own.maze", "[Maze]\nVersion=1\nWidth=9\nHeight=9\nStart=-50+900\nGoals=\n"
                       "TokenRadius=1\nWallWidth=0\nWalls=\n");
    g_autoptr(GFile) file = scratch_file("My.Own.maze");
    g_autoptr(PmMaze) maze = pm_maze_file_load(file, NULL, NULL, NULL);
    g_assert_cmpstr(maze->name, ==, "My.Own");
    g_assert_cmpuint(maze->walls->len + maze->goals->len, ==, 0);
    g_assert_true(pm_vec_equal(maze->start, pm_vec(-50, 900)));
}

static void test_refusals_name_file_and_cause(void)
{
    const struct {
        const char *old, *replacement, *cause;
        PmError code;
    } cases[] = {
        {"Width=900", "Width=nan", "Line 5, Width: “nan”", PM_ERROR_INVALID},
        {"Width=900", "Width=inf", "“inf”", PM_ERROR_INVALID},
        {"Width=900", "Width=1e999", "“1e999”", PM_ERROR_INVALID},
        {"Width=900", "Width=900 abc", "“900 abc”", PM_ERROR_INVALID},
        {"Width=900", "Width=900,5", "“900,5”", PM_ERROR_INVALID},
        {"Width=900", "Width=-900", "Width", PM_ERROR_INVALID},
        {"Width=900", "Width=1e8", "10000000", PM_ERROR_TOO_LARGE},
        {"Width=900", "Width=900\nWidth=5", "Line 6, Width", PM_ERROR_INVALID},
        {"Width=900", "Width=900\nwidth=5", "more than once", PM_ERROR_INVALID},
        {"Width=900", "Width 900", "Line 5", PM_ERROR_INVALID},
        {"Height=350", "Height=0", "Height", PM_ERROR_INVALID},
        {"TokenRadius=20", "TokenRadius=0", "TokenRadius", PM_ERROR_INVALID},
        {"WallWidth=5", "WallWidth=-1", "WallWidth", PM_ERROR_INVALID},
        {"100+100", "100", "Start", PM_ERROR_INVALID},
        {"100+100", "1+1;2+2", "Start", PM_ERROR_INVALID},
        {"850+300", "850+nan", "Goals", PM_ERROR_INVALID},
        {"+560+100;", "+56", "Line 11, Walls: Item 2", PM_ERROR_INVALID},
        {"+560+100;", "+560+100+1;", "Item 2", PM_ERROR_INVALID},
        {"+560+100;", "+560+100x;", "Item 2", PM_ERROR_INVALID},
        {"+560+100;", "+560+100 1+2+3+4;", "Item 2", PM_ERROR_INVALID},
        {"+560+100;", "+560+-10000001;", "10000000", PM_ERROR_TOO_LARGE},
        {"Walls=", "#", "Walls", PM_ERROR_INVALID},
        {"moderate", "tricky", "“tricky”", PM_ERROR_INVALID},
        {"First", "Caf\xe9", "Line 3", PM_ERROR_INVALID},
        {"[Maze]", "[Other]", "[Maze]", PM_ERROR_INVALID},
        {"[Maze]", "Dear parents,", "[Maze]", PM_ERROR_INVALID},
        {"Version=1", "Version=1 abc", "Version", PM_ERROR_INVALID},
        {"Version=1", "", "Version", PM_ERROR_INVALID},
        {"Version=1", "Version=3\nWidth=wide", "newer", PM_ERROR_TOO_NEW},
    };
    g_autoptr(GFile) file = scratch_file("bad.maze");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = fixture_with(cases[i].old, cases[i].replacement);
        put("bad.maze", text);
        g_autoptr(GError) error = NULL;
        g_assert_null(pm_maze_file_load(file, NULL, NULL, &error));
        assert_mentions(error->message, "bad.maze: ");
        assert_failed(&error, PM_ERROR, (int)cases[i].code, cases[i].cause);
    }
}

static void test_random_damage_is_refused_or_read(void)
{
    PmRandom random = pm_random_seeded(2);
    g_autofree char *clean = fixture_with("Width", "#c\n[X]\nk[de]=v\n[Maze]\nWidth");
    static const char marks[] = "\n\r\f\v\t =[]#;+-.\\e0\xff";
    for (int round = 0; round < 20000; round++) {
        g_autofree char *text = g_strdup(clean);
        for (int i = 0; i <= round % 3; i++) {
            char mark = marks[pm_random_below(&random, sizeof marks)];
            text[pm_random_below(&random, strlen(clean))] = mark;
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(PmMaze) maze = parse(text, &error);
        if (!maze) {
            g_assert_true(g_utf8_validate(error->message, -1, NULL));
            continue;
        }
        g_autofree char *printed = print(maze);
        g_autoptr(PmMaze) again = parse(printed, &error);
        g_assert_no_error(error);
        g_assert_true(pm_maze_equal(maze, again));
    }
}

static void test_unknown_keys_survive(void)
{
    g_autofree char *known =
        fixture_with("Width", "# wide\nColour=red\\sish\nName[ko]=미로\nWidth");
    g_autofree char *text = g_strconcat("# top\n", known, "\n[Doors]\nWidth=3\n", NULL);
    g_autoptr(PmMaze) maze = parse(text, NULL);
    maze->width = 901;
    g_autofree char *once = print(maze);
    g_assert_true(g_str_has_prefix(once, "# top\n"));
    assert_mentions(once, "# wide\nColour=red\\sish\nName[ko]=미로\n\n[Doors]\nWidth=3\n");

    g_autoptr(PmMaze) again = parse(once, NULL);
    g_assert_cmpfloat(again->width, ==, 901);
    g_autofree char *twice = print(again);
    g_assert_cmpstr(twice, ==, once);
}

static void test_limits_hold_both_ways(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = scratch_file("a.maze");
    g_autoptr(PmMaze) maze = sample_maze();
    pm_maze_add_wall(maze, (PmSegment){{0, 0}, {NAN, 0}});
    g_assert_false(pm_maze_file_save(maze, file, NULL, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_LARGE, "a.maze: Walls");
    g_assert_false(g_file_query_exists(file, NULL));

    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < PM_MAX_WALLS; i++)
        g_string_append(text, "0+0+1+1;");
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    g_assert_true(pm_walls_parse(text->str, walls, NULL));
    g_assert_false(pm_walls_parse("0+0+1+1", walls, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_LARGE, "2000000");
    g_assert_cmpuint(walls->len, ==, PM_MAX_WALLS);
}

static void test_can_be_cancelled(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PmMaze) maze = sample_maze();
    g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
    PmProgress progress = {0};
    pm_progress_cancel(&progress);
    g_assert_null(pm_maze_file_parse(bytes, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maze-file/version-1", test_version_1);
    g_test_add_func("/maze-file/round-trip-is-exact", test_round_trip_is_exact);
    g_test_add_func("/maze-file/german-locale", test_german_locale);
    g_test_add_func("/maze-file/every-encoding", test_every_encoding);
    g_test_add_func("/maze-file/typed-by-hand", test_typed_by_hand);
    g_test_add_func("/maze-file/bare-maze-takes-its-file-name", test_bare_maze_takes_its_file_name);
    g_test_add_func("/maze-file/refusals-name-file-and-cause", test_refusals_name_file_and_cause);
    g_test_add_func("/maze-file/random-damage", test_random_damage_is_refused_or_read);
    g_test_add_func("/maze-file/unknown-keys-survive", test_unknown_keys_survive);
    g_test_add_func("/maze-file/limits-hold-both-ways", test_limits_hold_both_ways);
    g_test_add_func("/maze-file/can-be-cancelled", test_can_be_cancelled);
    return run_with_scratch();
}
