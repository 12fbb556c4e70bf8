#include "support/files.h"

#include "maze/space.h"
#include "store/library.h"
#include "store/shipped.h"

#include <sys/stat.h>

static guint count_shipped(void)
{
    guint count = 0;
    while (pm_shipped_id(count))
        count++;
    return count;
}

typedef struct {
    PmLibrary *library;
    PmMaze *maze;
    GPtrArray *entries;
    GError *error;
} World;

static void set_up(World *w, const void *data)
{
    *w = (World){pm_library_new(scratch("lib")), sample_maze()};
}

static void tear_down(World *w, const void *data)
{
    g_assert_no_error(w->error);
    pm_library_unref(w->library);
    pm_maze_free(w->maze);
    g_clear_pointer(&w->entries, g_ptr_array_unref);
}

/* Lists the library anew, and returns how many entries are the user's. */
static guint count_own(World *w)
{
    g_clear_pointer(&w->entries, g_ptr_array_unref);
    w->entries = pm_library_list(w->library);
    return w->entries->len - count_shipped();
}

static const PmEntry *own(const World *w, guint number)
{
    return w->entries->pdata[count_shipped() + number];
}

static const PmEntry *listed(World *w, const char *id)
{
    for (guint i = count_own(w); i-- > 0;) {
        if (g_str_equal(own(w, i)->id, id))
            return own(w, i);
    }
    g_error("%s is not listed", id);
}

static void save(World *w, const char *id, const char *name)
{
    pm_maze_set_name(w->maze, name);
    g_assert_true(pm_library_save(w->library, id, w->maze, NULL, NULL));
}

static void assert_loads(World *w, const char *id)
{
    g_autoptr(PmMaze) loaded = pm_library_load(w->library, id, NULL, NULL, &w->error);
    g_assert_no_error(w->error);
    g_assert_true(pm_maze_equal(loaded, w->maze));
}

static void test_ships_every_level(World *w, const void *data)
{
    g_assert_cmpuint(count_own(w), ==, 0);
    guint levels[3] = {0};
    for (guint i = 0; i < count_shipped(); i++) {
        const PmEntry *entry = w->entries->pdata[i];
        g_assert_true(entry->shipped && entry->saved && pm_library_id_is_shipped(entry->id));
        g_assert_cmpuint(entry->difficulty, <, G_N_ELEMENTS(levels));
        levels[entry->difficulty]++;
        g_autoptr(PmMaze) maze = pm_library_load(w->library, entry->id, NULL, NULL, NULL);
        g_assert_true(pm_maze_token_fits(maze, maze->start));
        g_assert_false(pm_library_save(w->library, entry->id, maze, NULL, NULL));
        g_assert_false(pm_library_delete(w->library, entry->id, NULL));
    }
    for (guint i = 0; i < G_N_ELEMENTS(levels); i++)
        g_assert_cmpuint(levels[i], >=, 6);
    g_assert_false(g_file_test(scratch("lib"), G_FILE_TEST_EXISTS));
}

static void test_any_name_is_kept(World *w, const void *data)
{
    const char *const names[] = {"../../up", "a/b\\n", "[Maze]\nWidth=1", "<b>&%s%n", "미로 🙂",
                                 "#;=",      "a\r\tb", "متاهة",           "."};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *id = pm_library_new_id();
        save(w, id, names[i]);
        assert_loads(w, id);
        g_assert_cmpstr(listed(w, id)->name, ==, names[i]);
    }
    g_assert_cmpuint(count_files("lib/mazes"), ==, G_N_ELEMENTS(names));
    g_assert_false(pm_library_save(w->library, "../out", w->maze, NULL, &w->error));
    assert_failed(&w->error, PM_ERROR, PM_ERROR_INVALID, "../out");
    g_assert_false(pm_library_save_draft(w->library, "", w->maze, NULL, NULL, NULL));
}

static void test_names_sort_and_clash(World *w, const void *data)
{
    save(w, "a", "Café 10");
    save(w, "b", "café 2");
    save(w, "c", "Café");
    g_assert_cmpuint(count_own(w), ==, 3);
    g_assert_cmpstr(own(w, 1)->id, ==, "b");
    g_assert_cmpstr(own(w, 2)->id, ==, "a");
    g_assert_cmpstr(pm_entries_find_name(w->entries, " CAFE\u0301", NULL)->id, ==, "c");
    g_assert_null(pm_entries_find_name(w->entries, "Café", "c"));
    g_assert_nonnull(pm_entries_find_name(w->entries, "zigzag", NULL));
    g_autofree char *name = pm_entries_free_name(w->entries, "Café");
    g_assert_cmpstr(name, ==, "Café 3");
}

static void test_files_dropped_in_by_hand(World *w, const void *data)
{
    const char *const names[] = {"My maze.maze", "LOUD.MAZE", "caf\xe9.maze", "shipped-zigzag.maze",
                                 "a.maze.maze",  "a.maze",    "100%.maze",    ".maze"};
    g_autofree char *text = fixture("version-1.maze");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strconcat("lib/mazes/", names[i], NULL);
        put(path, text);
    }
    put("lib/mazes/notes.txt", "");
    put("lib/mazes/._a.maze", "");
    put("lib/mazes/.pentamaze-AAAAAA.tmp", text);
    g_assert_cmpuint(count_own(w), ==, G_N_ELEMENTS(names));
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *id = own(w, i)->id;
        g_assert_true(g_utf8_validate(id, -1, NULL));
        assert_loads(w, id);
        save(w, id, "First Steps");
        g_assert_true(pm_library_delete(w->library, id, NULL));
        g_assert_null(pm_library_load(w->library, id, NULL, NULL, NULL));
        g_assert_true(pm_library_restore(w->library, id, NULL));
        assert_loads(w, id);
    }
    g_assert_cmpuint(count_own(w), ==, G_N_ELEMENTS(names));
}

static void test_damage_hides_nothing(World *w, const void *data)
{
    g_autofree char *newer = fixture_with("Version=1", "Version=3");
    save(w, "good", "Good");
    put("lib/mazes/cut.maze", "[Maze]\nVersion=1\nWid");
    put("lib/mazes/newer.maze", newer);
    g_assert_cmpint(mkfifo(scratch("lib/mazes/pipe.maze"), 0600), ==, 0);
    g_assert_null(listed(w, "good")->problem);
    assert_mentions(listed(w, "cut")->problem, "cut.maze: Line 3");
    assert_mentions(listed(w, "newer")->problem, "newer.maze: The file was saved by a newer");
    assert_mentions(listed(w, "pipe")->problem, "pipe.maze");
    g_assert_false(pm_library_relabel(w->library, "newer", "x", PM_EASY, NULL, NULL));
    assert_holds("lib/mazes/newer.maze", newer);

    g_autofree char *mended = fixture("version-1.maze");
    put("lib/mazes/cut.maze", mended);
    g_assert_cmpstr(listed(w, "cut")->name, ==, "First Steps");
}

/* Adds walls by read, change and write, trying again whenever someone else was quicker. */
static void *add_ten_walls(void *folder)
{
    g_autoptr(PmLibrary) library = pm_library_new(folder);
    for (int added = 0; added < 10;) {
        g_autofree char *stamp = NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(PmMaze) maze = pm_library_load(library, "a", &stamp, NULL, NULL);
        pm_maze_add_wall(maze, (PmSegment){{1, 2}, {3, 4}});
        if (pm_library_save(library, "a", maze, &stamp, &error))
            added++;
        else
            g_assert_error(error, PM_ERROR, PM_ERROR_CONFLICT);
    }
    return NULL;
}

static void test_racing_saves_lose_nothing(World *w, const void *data)
{
    save(w, "a", "A");
    GThread *threads[4];
    for (int i = 0; i < 4; i++)
        threads[i] = g_thread_new("saver", add_ten_walls, (char *)scratch("lib"));
    for (int i = 0; i < 4; i++)
        g_thread_join(threads[i]);
    g_autoptr(PmMaze) maze = pm_library_load(w->library, "a", NULL, NULL, NULL);
    g_assert_cmpuint(maze->walls->len, ==, 2 + 4 * 10);
}

static void test_failed_saves_lose_nothing(World *w, const void *data)
{
    put("lib", "a file in the folder's place");
    g_assert_false(pm_library_save(w->library, "a", w->maze, NULL, &w->error));
    assert_failed(&w->error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, "lib");
    g_assert_cmpuint(count_own(w), ==, 0);
    g_remove(scratch("lib"));

    save(w, "a", "A");
    rlim_t before = limit_file_size(50);
    gboolean saved = pm_library_save(w->library, "a", w->maze, NULL, NULL);
    gboolean drafted = pm_library_save_draft(w->library, "a", w->maze, NULL, NULL, NULL);
    limit_file_size(before);
    g_assert_false(saved || drafted);
    g_assert_false(listed(w, "a")->has_draft);
    assert_loads(w, "a");
}

static void test_delete_and_restore(World *w, const void *data)
{
    save(w, "a", "Older");
    g_assert_true(pm_library_delete(w->library, "a", NULL));
    save(w, "a", "Newer");
    g_assert_false(pm_library_restore(w->library, "a", &w->error));
    assert_failed(&w->error, PM_ERROR, PM_ERROR_CONFLICT, "a.maze");
    g_assert_true(pm_library_save_draft(w->library, "a", w->maze, NULL, NULL, NULL));
    gint64 modified = listed(w, "a")->modified;
    g_assert_true(pm_library_delete(w->library, "a", NULL));
    g_assert_cmpuint(count_own(w), ==, 0);
    g_assert_false(pm_library_delete(w->library, "a", NULL));

    g_assert_true(pm_library_restore(w->library, "a", NULL));
    assert_loads(w, "a");
    g_assert_true(listed(w, "a")->has_draft);
    g_assert_cmpint(listed(w, "a")->modified, ==, modified);
    g_assert_cmpuint(count_files("lib/trash"), ==, 1);
}

static void test_trash_lasts_30_days(World *w, const void *data)
{
    for (int days = 29; days <= 31; days += 2) {
        g_autofree char *path = g_strdup_printf("lib/trash/%" G_GINT64_FORMAT "-tag/saved.maze",
                                                g_get_real_time() - days * G_TIME_SPAN_DAY);
        put(path, "");
        g_autoptr(PmLibrary) library = pm_library_new(scratch("lib"));
        g_ptr_array_unref(pm_library_list(library));
        g_assert_cmpint(g_file_test(scratch(path), G_FILE_TEST_EXISTS), ==, days < 30);
    }
}

static void test_version_1_draft(World *w, const void *data)
{
    g_autofree char *text = fixture("version-1-draft.maze");
    g_autofree char *saved = fixture("version-1.maze");
    put("lib/drafts/a.maze", text);
    put("lib/mazes/b.maze", saved);
    g_assert_true(listed(w, "a")->has_draft);
    g_assert_false(listed(w, "a")->saved);

    g_autofree char *origin = NULL;
    g_autofree char *base = NULL;
    g_autoptr(PmMaze) draft = pm_library_load_draft(w->library, "a", &origin, &base, NULL, NULL);
    g_assert_cmpstr(origin, ==, "file:///media/stick/First%20Steps.maze");
    g_assert_cmpstr(listed(w, "a")->origin, ==, origin);
    g_assert_cmpuint(draft->walls->len, ==, 3);
    g_assert_null(draft->unknown_keys);
    g_assert_true(pm_library_save_draft(w->library, "c", draft, origin, base, NULL));
    text = with_marks(text);
    assert_holds("lib/drafts/c.maze", text);
    g_assert_true(pm_library_save(w->library, "b", draft, &base, NULL));

    g_assert_true(pm_library_drop_draft(w->library, "a", NULL));
    g_assert_true(pm_library_drop_draft(w->library, "a", NULL));
    g_assert_null(pm_library_load_draft(w->library, "a", NULL, NULL, NULL, &w->error));
    assert_failed(&w->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "a.maze");
}

static void test_relabel_keeps_edits_and_stamps(World *w, const void *data)
{
    g_autofree char *stamp = NULL;
    g_assert_true(pm_library_save(w->library, "a", w->maze, &stamp, NULL));
    g_autofree char *version = g_strdup(listed(w, "a")->version);
    pm_maze_remove_wall(w->maze, 0);
    g_assert_true(pm_library_save_draft(w->library, "a", w->maze, NULL, stamp, NULL));
    g_assert_cmpstr(listed(w, "a")->version, !=, version);
    g_assert_true(pm_library_relabel(w->library, "a", "New", PM_HARD, &stamp, NULL));
    g_assert_cmpint(listed(w, "a")->difficulty, ==, PM_HARD);

    g_autofree char *base = NULL;
    g_autoptr(PmMaze) saved = pm_library_load(w->library, "a", NULL, NULL, NULL);
    g_autoptr(PmMaze) draft = pm_library_load_draft(w->library, "a", NULL, &base, NULL, NULL);
    g_assert_cmpstr(saved->name, ==, "New");
    g_assert_cmpstr(draft->name, ==, "New");
    g_assert_cmpuint(saved->walls->len, ==, 2);
    g_assert_cmpuint(draft->walls->len, ==, 1);
    g_assert_cmpstr(base, ==, stamp);
    g_assert_true(pm_library_save(w->library, "a", draft, &stamp, NULL));
}

static void test_damaged_draft_is_set_aside(World *w, const void *data)
{
    save(w, "a", "A");
    put("lib/drafts/a.maze", "[Maze]\nVersion=7\n");
    g_assert_null(listed(w, "a")->problem);
    assert_mentions(listed(w, "a")->warning, "newer");
    g_assert_true(pm_library_save_draft(w->library, "a", w->maze, NULL, NULL, NULL));
    put("lib/drafts/b.maze", "[Maze]\nVersion=7\n");
    g_assert_true(pm_library_drop_draft(w->library, "b", NULL));

    g_assert_cmpuint(count_own(w), ==, 3);
    for (guint i = 0; i < 3; i++) {
        g_autofree char *path = g_strdup_printf("lib/drafts/%s.maze", own(w, i)->id);
        if (!own(w, i)->saved)
            assert_holds(path, "[Maze]\nVersion=7\n");
    }
}

static void add(const char *path, void (*test)(World *, const void *))
{
    g_test_add(path, World, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/library/ships-every-level", test_ships_every_level);
    add("/library/any-name-is-kept", test_any_name_is_kept);
    add("/library/names-sort-and-clash", test_names_sort_and_clash);
    add("/library/files-dropped-in-by-hand", test_files_dropped_in_by_hand);
    add("/library/damage-hides-nothing", test_damage_hides_nothing);
    add("/library/racing-saves-lose-nothing", test_racing_saves_lose_nothing);
    add("/library/failed-saves-lose-nothing", test_failed_saves_lose_nothing);
    add("/library/delete-and-restore", test_delete_and_restore);
    add("/library/trash-lasts-30-days", test_trash_lasts_30_days);
    add("/library/version-1-draft", test_version_1_draft);
    add("/library/relabel-keeps-edits-and-stamps", test_relabel_keeps_edits_and_stamps);
    add("/library/damaged-draft-is-set-aside", test_damaged_draft_is_set_aside);
    return run_with_scratch();
}
