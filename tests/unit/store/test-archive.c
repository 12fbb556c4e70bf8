#include "support/files.h"

#include "store/archive-private.h"

static PmLibrary *library_in(const char *folder)
{
    return pm_library_new(scratch(folder));
}

static PmArchiveReport import(PmLibrary *library)
{
    PmArchiveReport report = {0};
    g_autoptr(GFile) file = scratch_file("set.mazes");
    g_autoptr(GError) error = NULL;
    pm_archive_import(library, file, &report, NULL, &error);
    g_assert_no_error(error);
    return report;
}

static void put_fixture(const char *old, const char *replacement)
{
    g_autofree char *text = fixture("version-1.mazes");
    g_autoptr(GString) changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, replacement, 1), ==, 1);
    put("set.mazes", changed->str);
}

static void test_version_1_is_added_once(void)
{
    g_autoptr(PmLibrary) library = library_in("home");
    put_fixture("\n", "\n");
    g_auto(PmArchiveReport) first = import(library);
    g_assert_null(first.problems.head);
    g_assert_cmpuint(first.mazes, ==, 2);
    g_assert_cmpuint(first.renamed, ==, 1); /* a shipped maze is called First Steps too */
    g_assert_cmpuint(first.records, ==, 2);
    g_auto(PmArchiveReport) second = import(library);
    g_assert_cmpuint(second.mazes + second.records, ==, 0);
    g_assert_cmpuint(second.present, ==, 2);
}

static void test_a_clash_keeps_both_and_edits_stay_unsaved(void)
{
    g_autoptr(PmLibrary) from = library_in("from");
    g_autoptr(PmLibrary) to = library_in("to");
    g_autoptr(PmMaze) maze = sample_maze();
    pm_maze_set_name(maze, "<b>&\"../x");
    g_assert_true(pm_library_save(to, "a", maze, NULL, NULL));
    pm_maze_remove_wall(maze, 0);
    g_assert_true(pm_library_save(from, "a", maze, NULL, NULL));
    pm_maze_remove_wall(maze, 0);
    g_assert_true(pm_library_save_draft(from, "a", maze, NULL, NULL, NULL));
    put("from/mazes/broken.maze", "nonsense");

    g_autoptr(GFile) file = scratch_file("set.mazes");
    g_auto(PmArchiveReport) written = {0};
    g_assert_true(pm_archive_export(from, file, PM_EXPORT_ALL, &written, NULL, NULL));
    g_assert_cmpuint(written.problems.length, ==, 1);
    assert_mentions(written.problems.head->data, "broken.maze");
    g_auto(PmArchiveReport) added = import(to);
    g_assert_cmpuint(added.renamed, ==, 1);
    g_assert_cmpuint(count_files("to/mazes"), ==, 2);

    g_autoptr(GPtrArray) entries = pm_library_list(to);
    const PmEntry *entry = pm_entries_find_name(entries, "<b>&\"../x 2", NULL);
    g_assert_nonnull(entry);
    g_autoptr(PmMaze) saved = pm_library_load(to, entry->id, NULL, NULL, NULL);
    g_autoptr(PmMaze) draft = pm_library_load_draft(to, entry->id, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(saved->walls->len, ==, 1);
    pm_maze_set_name(maze, entry->name);
    g_assert_true(pm_maze_equal(draft, maze));
}

static void test_damage_is_named_and_the_rest_is_added(void)
{
    static const struct {
        const char *old, *replacement, *named;
        guint mazes;
    } cases[] = {{"Saved=H4sI", "Saved=AAAA", "First Steps", 1},
                 {"Draft=", "Draft=\nOther=", "Honeycomb 7", 1},
                 {"Mazes=2", "Mazes=3", "missing", 2},
                 {"Key=", "Key=../", "Straight Ahead", 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PmLibrary) library = library_in(cases[i].named);
        put_fixture(cases[i].old, cases[i].replacement);
        g_auto(PmArchiveReport) report = import(library);
        g_assert_cmpuint(report.mazes, ==, cases[i].mazes);
        g_assert_cmpuint(report.problems.length, ==, 1);
        assert_mentions(report.problems.head->data, cases[i].named);
    }
}

static void test_a_later_version_is_refused(void)
{
    g_autoptr(PmLibrary) library = library_in("home");
    g_autoptr(GFile) file = scratch_file("set.mazes");
    g_auto(PmArchiveReport) report = {0};
    GError *error = NULL;
    put_fixture("Version=1", "Version=3");
    g_assert_false(pm_archive_import(library, file, &report, NULL, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_NEW, "set.mazes");
}

static void test_unpacking_stops_at_the_limit(void)
{
    char *text = fixture("version-1.mazes");
    g_autoptr(PmKeyFile) keys =
        pm_key_file_parse(g_bytes_new_take(text, strlen(text)), PM_ARCHIVE_GROUP, 1, NULL);
    GError *error = NULL;
    g_assert_true(pm_key_file_enter(keys, "Maze 1"));
    g_assert_null(pm_archive_unpack(keys, "Saved", &(gsize){50}, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_LARGE, "256 MiB");
}

static void test_too_large_a_library_is_refused_before_packing(void)
{
    g_autoptr(PmLibrary) library = library_in("home");
    g_autofree char *padding = g_strnfill(1 << 20, 'x');
    g_autofree char *walls = g_strconcat("Notes=", padding, "\nWalls=", NULL);
    g_autofree char *text = fixture_with("Walls=", walls);
    put("home/mazes/0.maze", text);
    for (int i = 1; i <= 256; i++) {
        g_autofree char *name = g_strdup_printf("home/mazes/%d.maze", i);
        g_assert_cmpint(link(scratch("home/mazes/0.maze"), scratch(name)), ==, 0);
    }
    g_autoptr(GFile) file = scratch_file("set.mazes");
    g_auto(PmArchiveReport) report = {0};
    GError *error = NULL;
    g_assert_false(pm_archive_export(library, file, PM_EXPORT_ALL, &report, NULL, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_LARGE, "256 MiB");
    g_assert_cmpuint(report.mazes, ==, 0);
    g_assert_false(g_file_query_exists(file, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/archive/version-1-is-added-once", test_version_1_is_added_once);
    g_test_add_func("/archive/clash-keeps-both", test_a_clash_keeps_both_and_edits_stay_unsaved);
    g_test_add_func("/archive/damage-is-named", test_damage_is_named_and_the_rest_is_added);
    g_test_add_func("/archive/later-version", test_a_later_version_is_refused);
    g_test_add_func("/archive/limit", test_unpacking_stops_at_the_limit);
    g_test_add_func("/archive/too-large", test_too_large_a_library_is_refused_before_packing);
    return run_with_scratch();
}
