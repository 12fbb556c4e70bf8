#include "support/files.h"

#include "base/limits.h"
#include "game/fingerprint.h"
#include "things/table.h"

/* The fixture, with the first `from` in it replaced. */
static char *text_with(const char *from, const char *to)
{
    g_autofree char *text =
        contents(g_test_get_filename(G_TEST_DIST, "tests/fixtures/version-2.maze", NULL));
    GString *changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, from, to, 1), ==, 1);
    return g_string_free(changed, FALSE);
}

static PmMaze *maze_with(const char *from, const char *to, GError **error)
{
    char *text = text_with(from, to);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return pm_maze_file_parse(bytes, NULL, error);
}

static char *printed(const PmMaze *maze)
{
    g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_version_2_is_read_and_written_back(void)
{
    const char *noted = "Kind=gem\nPosition=120+60\nShine=3\n";
    g_autoptr(PmMaze) maze = maze_with("Kind=gem\nPosition=120+60\n", noted, NULL);
    g_assert_cmpuint(maze->things->len, ==, 14);
    const PmThing *door = pm_maze_thing(maze, 2);
    g_assert_true(door->kind == &pm_door_kind && door->hue == PM_HUE_RED && door->end.y == 120.5);
    g_assert_true(pm_maze_thing(maze, 5)->open && pm_maze_thing(maze, 5)->hue == PM_HUE_BLUE);
    g_assert_cmpstr(pm_maze_thing(maze, 12)->text, ==, "Keys open doors.\nGood luck & have fun!");
    g_autofree char *expected = with_marks(text_with("Kind=gem\nPosition=120+60\n", noted));
    g_autofree char *text = printed(maze);
    g_assert_cmpstr(text, ==, expected);
}

static void test_only_a_maze_with_such_things_is_version_2(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    pm_maze_add_thing(maze, &pm_monster_kind, pm_vec(1, 2));
    g_autofree char *first = printed(maze);
    assert_mentions(first, "Version=1\n");
    pm_maze_add_thing(maze, &pm_gem_kind, pm_vec(3, 4));
    g_autofree char *second = printed(maze);
    assert_mentions(second, "Version=2\n");
    g_assert_true(pm_maze_thing(maze, 0)->kind == &pm_gem_kind);
}

static void test_a_new_thing_is_never_too_large_to_read_back(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    maze->token_radius = PM_MAX_COORDINATE;
    for (const PmKind *const *kind = pm_kinds; *kind; kind++)
        pm_maze_add_thing(maze, *kind, pm_vec(1, 2));
    g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
    g_autoptr(GError) error = NULL;
    g_autoptr(PmMaze) read = pm_maze_file_parse(bytes, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(pm_maze_equal(maze, read));
}

static void test_a_fault_is_named_with_its_group_and_line(void)
{
    static const char *const cases[][3] = {
        {"Kind=key", "Kind=coin", "[Thing 2] Line 23, Kind: “coin”"},
        {"Kind=key", "Kind=monster", "[Thing 2] Line 23, Kind: “monster”"},
        {"Colour=red", "Colour=pink", "[Thing 2] Line 25, Colour: “pink”"},
        {"Colour=red", "", "“Colour=…” is missing from [Thing 2]"},
        {"Line=200+0+200+120.5", "Line=200+0", "[Thing 3] Line 29, Line: “200+0”"},
        {"Radius=15", "Radius=0", "[Thing 11] Line"},
        {"[Thing 13]", "[Thing 14]", "no [Thing 13]"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        g_assert_null(maze_with(cases[i][0], cases[i][1], &error));
        assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, cases[i][2]);
    }
}

static void test_the_fingerprint_follows_what_changes_a_run(void)
{
    static const struct {
        const char *from, *to;
        gboolean same;
    } cases[] = {
        {"Good luck", "Bad luck", TRUE},       {"Kind=key", "KIND = Key ", TRUE},
        {"Colour=red", "Colour=green", FALSE}, {"Open=true", "Open=false", FALSE},
        {"To=60+200", "To=60+201", FALSE},     {"+120.5", "+120", FALSE},
        {"Radius=60", "Radius=61", FALSE},     {"Kind=teleporter", "Kind=tunnel", FALSE},
    };
    g_autoptr(PmMaze) maze = maze_with("Name", "Name", NULL);
    g_autofree char *fingerprint = pm_maze_fingerprint(maze);
    g_assert_cmpstr(fingerprint, ==,
                    "e3e5e67dafd42485d3eb50a6ac1e95ff"); /* stored records depend on it */
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PmMaze) other = maze_with(cases[i].from, cases[i].to, NULL);
        g_autofree char *others = pm_maze_fingerprint(other);
        g_assert_cmpint(g_str_equal(fingerprint, others), ==, cases[i].same);
        g_assert_true(cases[i].same || !pm_maze_equal(maze, other));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/thing-groups/version-2", test_version_2_is_read_and_written_back);
    g_test_add_func("/thing-groups/version-1", test_only_a_maze_with_such_things_is_version_2);
    g_test_add_func("/thing-groups/largest", test_a_new_thing_is_never_too_large_to_read_back);
    g_test_add_func("/thing-groups/faults", test_a_fault_is_named_with_its_group_and_line);
    g_test_add_func("/thing-groups/fingerprint", test_the_fingerprint_follows_what_changes_a_run);
    return g_test_run();
}
