#include "support/program.h"

static void test_a_search_finds_words_at_every_level(void)
{
    put_maze("data/mazes/a.maze", "Zoë’s Big Yard", "easy");
    put_maze("data/mazes/b.maze", "Yard of zoe", "hard");
    put_maze("data/mazes/c.maze", "미로 정원", "hard");
    g_autoptr(Program) program = launch();
    assert_listed(program, "Zoë’s Big Yard");
    pm_catalog_set_search(program->catalog, " yar  ZOE ");
    assert_listed(program, "Yard of zoe, Zoë’s Big Yard");
    pm_catalog_set_search(program->catalog, "저");
    assert_listed(program, "미로 정원");
    pm_catalog_set_search(program->catalog, "  ");
    assert_listed(program, "Zoë’s Big Yard");
}

static void note_change(GString *log, guint position, guint removed, guint added)
{
    g_string_append_printf(log, "-%u+%u", removed, added);
}

static void test_only_what_changed_is_reported(void)
{
    put_maze("data/mazes/a.maze", "A", "easy");
    put_maze("data/mazes/c.maze", "C", "easy");
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Program) program = launch();
    g_signal_connect_swapped(program->catalog, "items-changed", G_CALLBACK(note_change), log);
    pm_catalog_reload(program->catalog);
    settle();
    put_maze("data/mazes/b.maze", "B", "easy");
    put_maze("data/mazes/c.maze", "Changed", "easy");
    pm_catalog_reload(program->catalog);
    settle();
    g_assert_cmpstr(log->str, ==, "-0+1");
    assert_listed(program, "A, B, Changed");
}

static void test_no_row_is_marked_while_an_outside_file_is_open(void)
{
    put_maze("data/mazes/a.maze", "A", "easy");
    put_maze("data/mazes/b.maze", "B", "easy");
    put_maze("outside.maze", "Outside", "easy");
    g_autoptr(Program) program = launch();
    open_maze(program, "a");
    assert_listed(program, "A*, B");
    open_path(program, "outside.maze");
    pm_librarian_delete(program->librarian, "a");
    settle();
    assert_listed(program, "B");
    g_assert_cmpstr(title_of(program), ==, "Outside");
}

static void test_the_open_maze_follows_its_chores(void)
{
    put_maze("data/mazes/yard.maze", "Yard", "easy");
    g_autoptr(Program) program = launch();
    open_maze(program, "yard");
    draw_wall_at(program, 300);
    pm_librarian_duplicate(program->librarian, "yard");
    settle();
    assert_listed(program, "Yard, Yard (copy)*");
    assert_walls(program, "300");

    const char *copy = id_of(program, "Yard (copy)");
    pm_librarian_move(program->librarian, copy, PM_HARD);
    settle();
    assert_listed(program, "Yard (copy)*");
    pm_librarian_rename(program->librarian, &(PmNaming){"yard", "Field", PM_HARD, copy});
    settle();
    assert_listed(program, "Field*");
    pm_librarian_discard(program->librarian, "yard");
    settle();
    assert_walls(program, "");
    pm_librarian_delete(program->librarian, "yard");
    settle();
    assert_listed(program, "");
    g_assert_true(pm_library_id_is_shipped(pm_document_get_home(program->document)->id));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/catalog/a-search-finds-words-at-every-level",
                    test_a_search_finds_words_at_every_level);
    g_test_add_func("/catalog/only-what-changed-is-reported", test_only_what_changed_is_reported);
    g_test_add_func("/catalog/no-row-is-marked-while-an-outside-file-is-open",
                    test_no_row_is_marked_while_an_outside_file_is_open);
    g_test_add_func("/catalog/the-open-maze-follows-its-chores",
                    test_the_open_maze_follows_its_chores);
    return run_with_scratch();
}
