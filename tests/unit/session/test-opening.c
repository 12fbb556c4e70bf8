#include "store/shipped.h"
#include "support/program.h"

static void test_a_level_brings_back_its_last_maze(void)
{
    put_maze("data/mazes/cliff.maze", "Cliff", "hard");
    g_autoptr(Program) program = launch();
    g_assert_cmpstr(pm_document_get_home(program->document)->id, ==, pm_shipped_id(0));
    open_maze(program, "cliff");
    g_assert_cmpint(pm_catalog_get_level(program->catalog), ==, PM_HARD);
    pm_opener_choose_level(program->opener, PM_EASY);
    settle();
    g_assert_true(pm_session_is_open(program->session, pm_shipped_id(0)));
    pm_opener_choose_level(program->opener, PM_HARD);
    settle();
    g_assert_cmpstr(title_of(program), ==, "Cliff");
}

static void test_next_skips_damaged_mazes_and_goes_on_to_the_next_level(void)
{
    put_maze("data/mazes/a.maze", "A", "easy");
    put("data/mazes/b.maze", "[Maze]\n");
    put_maze("data/mazes/c.maze", "C", "easy");
    g_autoptr(Program) program = launch();
    open_maze(program, "a");
    pm_opener_open_next(program->opener);
    settle();
    g_assert_cmpstr(title_of(program), ==, "C");
    pm_opener_open_next(program->opener);
    settle();
    g_assert_cmpint(pm_catalog_get_level(program->catalog), ==, PM_MODERATE);
}

static void test_the_maze_asked_for_last_is_shown(void)
{
    put_maze("data/mazes/a.maze", "A", "easy");
    put_maze("data/mazes/b.maze", "B", "easy");
    g_autoptr(Program) program = launch();
    pm_opener_open(program->opener, "a");
    pm_opener_open_random(program->opener);
    open_maze(program, "b");
    g_assert_cmpstr(title_of(program), ==, "B");
}

static void test_a_bad_file_is_named_and_the_maze_stays(void)
{
    put_maze("data/mazes/a.maze", "A", "easy");
    put("bad.maze", "[Maze]\nVersion=1\nWidth=nan\n");
    put("bad.scene", "[Scene]\nVersion=1\n");
    g_autoptr(Program) program = launch();
    open_maze(program, "a");
    open_path(program, "bad.maze");
    open_path(program, "bad.scene");
    assert_mentions(program->said->str, "Could Not Open the Maze: bad.maze");
    assert_mentions(program->said->str, "Could Not Open the Scene: bad.scene");
    g_assert_cmpstr(title_of(program), ==, "A");
}

static void test_an_import_has_no_tie_to_its_source(void)
{
    put("drawn.txt", "#####\nS   #\n### #\nE   #\n#####\n");
    g_autoptr(Program) program = launch();
    pm_opener_choose_level(program->opener, PM_HARD);
    settle();
    open_path(program, "drawn.txt");
    g_assert_cmpstr(title_of(program), ==, "drawn");
    g_assert_cmpint(program->arrival, ==, PM_ARRIVE_TO_PLAY);
    g_assert_null(pm_document_get_home(program->document)->file);
    g_assert_cmpint(pm_document_get_maze(program->document)->difficulty, ==, PM_HARD);

    g_autoptr(GBytes) walls = g_bytes_new_static("100+0+100+300", strlen("100+0+100+300"));
    pm_opener_open_bytes(program->opener, walls, "Pasted");
    settle();
    g_assert_cmpint(program->arrival, ==, PM_ARRIVE_WITHOUT_GOAL);
}

static void test_a_text_without_a_way_opens_and_says_so(void)
{
    put("open.txt", "#####\nS   #\n### #\nE   #\n#####\n");
    put("shut.txt", "#####\nS   #\n#####\nE   #\n#####\n");
    g_autoptr(Program) program = launch();
    open_path(program, "open.txt");
    g_assert_cmpstr(program->said->str, ==, "");
    open_path(program, "shut.txt");
    g_assert_cmpstr(title_of(program), ==, "shut");
    assert_mentions(program->said->str, "Nothing leads from the start to the goal");
}

static void test_a_name_of_many_lines_is_shown_as_one_and_stored_whole(void)
{
    put_maze("data/mazes/a.maze", "\\nOne\\r\\n\\tTwo\u2028Three ", "easy");
    g_autoptr(Program) program = launch();
    open_maze(program, "a");
    draw_wall_at(program, 300);
    g_autofree char *title = NULL;
    g_object_get(program->session, "title", &title, NULL);
    g_assert_cmpstr(title, ==, "• One Two Three – Pentamaze");
    pm_saver_save(program->saver);
    settle();
    g_assert_cmpstr(program->said->str, ==, "Saved “One Two Three”\n");
    g_autofree char *stored = contents(scratch("data/mazes/a.maze"));
    assert_mentions(stored, "One\\r\\n");

    g_autofree char *endless = g_strnfill(100000, 'x');
    g_autofree char *cut = pm_title_for(endless);
    g_assert_cmpint(g_utf8_strlen(cut, -1), <, 250);
    g_assert_true(g_str_has_suffix(cut, "…"));
}

static void test_an_imported_library_comes_into_view(void)
{
    put_maze("friend/mazes/a.maze", "Cliff", "hard");
    put_maze("friend/mazes/b.maze", "Gorge", "hard");
    put_maze("data/mazes/c.maze", "Dune", "hard");
    g_autoptr(GFile) file = scratch_file("gift.mazes");
    g_autoptr(Program) friend = launch_with("friend", NULL);
    pm_archiver_export(friend->archiver, file, PM_EXPORT_ALL);
    settle();

    g_autoptr(Program) program = launch();
    pm_catalog_set_search(program->catalog, "something else");
    open_path(program, "gift.mazes");
    g_assert_cmpstr(program->said->str, ==, "Added 2 mazes\n");
    assert_listed(program, "Cliff*+, Dune, Gorge+");
}

static void test_an_import_tells_what_it_did(void)
{
    g_autofree char *text = fixture("version-1.mazes");
    put("all.mazes", text);
    g_autoptr(Program) program = launch();
    open_path(program, "all.mazes");
    assert_mentions(program->said->str, "Added 2 mazes; 1 was renamed");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/opening/a-level-brings-back-its-last-maze",
                    test_a_level_brings_back_its_last_maze);
    g_test_add_func("/opening/next-skips-damaged-mazes-and-goes-on-to-the-next-level",
                    test_next_skips_damaged_mazes_and_goes_on_to_the_next_level);
    g_test_add_func("/opening/the-maze-asked-for-last-is-shown",
                    test_the_maze_asked_for_last_is_shown);
    g_test_add_func("/opening/a-bad-file-is-named-and-the-maze-stays",
                    test_a_bad_file_is_named_and_the_maze_stays);
    g_test_add_func("/opening/an-import-has-no-tie-to-its-source",
                    test_an_import_has_no_tie_to_its_source);
    g_test_add_func("/opening/a-text-without-a-way-opens-and-says-so",
                    test_a_text_without_a_way_opens_and_says_so);
    g_test_add_func("/opening/a-name-of-many-lines-is-shown-as-one-and-stored-whole",
                    test_a_name_of_many_lines_is_shown_as_one_and_stored_whole);
    g_test_add_func("/opening/an-imported-library-comes-into-view",
                    test_an_imported_library_comes_into_view);
    g_test_add_func("/opening/an-import-tells-what-it-did", test_an_import_tells_what_it_did);
    return run_with_scratch();
}
