/* Drafts, saving and leaving: no edit is lost. */
#include "support/program.h"

static Program *launch_on_yard(void)
{
    if (!g_file_test(scratch("data/mazes/yard.maze"), G_FILE_TEST_EXISTS))
        put_maze("data/mazes/yard.maze", "Yard", "easy");
    Program *program = launch();
    open_maze(program, "yard");
    return program;
}

static void assert_kept(const char *name, const char *walls)
{
    g_autoptr(Program) later = launch();
    g_assert_nonnull(id_of(later, name));
    open_maze(later, id_of(later, name));
    assert_walls(later, walls);
}

static void test_two_copies_keep_both_drafts(void)
{
    g_autoptr(Program) first = launch_on_yard();
    g_autoptr(Program) second = launch_on_yard();
    for (int x = 300; x < 303; x++) {
        draw_wall_at(first, x);
        write_draft_now(first);
        draw_wall_at(second, x + 100);
        write_draft_now(second);
    }
    g_assert_cmpstr(first->said->str, ==, "");
    assert_mentions(second->said->str, "Yours are kept as “Yard (copy)”");
    assert_listed(second, "Yard, Yard (copy)*");
    quit(first);
    quit(second);
    g_assert_cmpuint(count_files("data/drafts"), ==, 2);
    assert_kept("Yard", "300 301 302");
    assert_kept("Yard (copy)", "400 401 402");
}

static void test_a_clash_at_closing_is_told_at_the_next_launch(void)
{
    g_autoptr(Program) first = launch_on_yard();
    g_autoptr(Program) second = launch_on_yard();
    draw_wall_at(first, 300);
    quit(first);
    draw_wall_at(second, 400);
    quit(second);
    g_autoptr(Program) next = launch_with("data", pm_session_get_settings(second->session));
    assert_mentions(next->said->str, "Both Versions Were Kept");
    assert_walls(next, "400");
    assert_kept("Yard", "300");
    g_autoptr(Program) last = launch_with("data", pm_session_get_settings(second->session));
    g_assert_null(strstr(last->said->str, "Both Versions"));
}

static void test_saving_or_undoing_leaves_the_other_copys_draft(void)
{
    g_autoptr(Program) first = launch_on_yard();
    g_autoptr(Program) second = launch_on_yard();
    draw_wall_at(first, 300);
    quit(first);
    draw_wall_at(second, 400);
    pm_document_undo(second->document);
    write_draft_now(second);
    assert_kept("Yard", "300");
    draw_wall_at(second, 500);
    pm_saver_save(second->saver);
    settle();
    quit(second);
    assert_kept("Yard", "300");
}

static void test_a_draft_that_the_other_copy_dropped_is_written_again(void)
{
    g_autoptr(Program) first = launch_on_yard();
    draw_wall_at(first, 300);
    write_draft_now(first);
    g_autoptr(Program) second = launch_on_yard();
    pm_librarian_discard(second->librarian, "yard");
    settle();
    assert_walls(second, "");
    quit(first);
    assert_kept("Yard", "300");
}

static void test_one_copy_never_clashes_with_itself(void)
{
    g_autoptr(Program) program = launch_on_yard();
    draw_wall_at(program, 300);
    pm_librarian_rename(program->librarian, &(PmNaming){"yard", "Field", PM_EASY});
    settle();
    draw_wall_at(program, 301);
    pm_librarian_delete(program->librarian, "yard");
    settle();
    pm_librarian_restore(program->librarian, "yard");
    settle();
    draw_wall_at(program, 302);
    quit(program);
    g_assert_cmpstr(program->said->str, ==, "");
    assert_kept("Field", "300 301 302");
}

static void keep_question(PmSaving **kept, PmSaving *saving)
{
    g_assert_null(*kept);
    *kept = pm_saving_ref(saving);
}

static void test_the_maze_that_was_asked_about_is_the_one_saved(void)
{
    put_maze("outside.maze", "Outside", "easy");
    g_autoptr(Program) program = launch();
    g_autoptr(PmSaving) saving = NULL;
    g_signal_connect_swapped(program->saver, "needs-name", G_CALLBACK(keep_question), &saving);
    pm_opener_open_blank(program->opener);
    draw_wall_at(program, 300);
    pm_saver_save(program->saver);
    open_path(program, "outside.maze");
    pm_saver_name(program->saver, saving, &(PmNaming){"mine", "Mine", PM_HARD});
    settle();
    g_assert_cmpstr(title_of(program), ==, "Outside");
    assert_kept("Mine", "300");
}

static void test_a_rival_save_is_replaced_only_when_asked(void)
{
    g_autoptr(Program) program = launch_on_yard();
    g_autoptr(PmSaving) saving = NULL;
    g_signal_connect_swapped(program->saver, "conflict", G_CALLBACK(keep_question), &saving);
    put_maze("data/mazes/yard.maze", "Rival", "easy");
    draw_wall_at(program, 300);
    pm_saver_save(program->saver);
    settle();
    g_autofree char *untouched = contents(scratch("data/mazes/yard.maze"));
    assert_mentions(untouched, "Rival");
    pm_saver_overwrite(program->saver, saving);
    settle();
    g_assert_false(pm_document_is_modified(program->document));
    assert_kept("Yard", "300");
}

static void test_saving_over_a_file_keeps_that_files_draft(void)
{
    put_maze("outside.maze", "Outside", "easy");
    g_autoptr(Program) program = launch_on_yard();
    open_path(program, "outside.maze");
    draw_wall_at(program, 300);
    open_maze(program, "yard");
    g_autoptr(PmSaving) saving = NULL;
    g_autoptr(GFile) file = scratch_file("outside.maze");
    g_signal_connect_swapped(program->saver, "needs-file", G_CALLBACK(keep_question), &saving);
    pm_saver_save_as_file(program->saver);
    pm_saver_place(program->saver, saving, file);
    settle();
    draw_wall_at(program, 400);
    quit(program);
    g_assert_cmpstr(title_of(program), ==, "Yard");
    assert_kept("Outside", "300");
}

static void test_leaving_waits_for_an_answer_when_nothing_can_be_written(void)
{
    put("data", "A file in the folder's place stops even root.");
    g_autoptr(Program) program = launch();
    pm_opener_open_blank(program->opener);
    draw_wall_at(program, 300);
    pm_opener_choose_level(program->opener, PM_HARD);
    settle();
    assert_mentions(program->said->str, "can’t be written to");
    pm_session_stay(program->session);
    assert_walls(program, "300");
    g_assert_cmpint(pm_catalog_get_level(program->catalog), ==, PM_EASY);
    g_autofree char *problem = NULL;
    g_object_get(program->session, "draft-problem", &problem, NULL);
    assert_mentions(problem, "can’t be kept safe");

    pm_session_close(program->session);
    settle();
    g_assert_false(program->closed);
    pm_session_leave_anyway(program->session);
    g_assert_true(program->closed);
}

static void test_discarding_changes_whose_file_is_gone_can_be_undone(void)
{
    put_maze("outside.maze", "Outside", "easy");
    g_autoptr(Program) first = launch();
    open_path(first, "outside.maze");
    draw_wall_at(first, 300);
    quit(first);
    g_remove(scratch("outside.maze"));

    g_autoptr(Program) program = launch_with("data", pm_session_get_settings(first->session));
    assert_mentions(program->said->str, "their file has changed or gone");
    g_assert_cmpint(program->arrival, ==, PM_ARRIVE_WITH_EDITS);
    const char *id = id_of(program, "Outside");
    pm_librarian_discard(program->librarian, id);
    settle();
    g_assert_cmpuint(count_files("data/drafts"), ==, 0);
    pm_librarian_restore(program->librarian, id);
    settle();
    g_assert_true(pm_document_is_modified(program->document));
    assert_walls(program, "300");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keeping/two-copies-keep-both-drafts", test_two_copies_keep_both_drafts);
    g_test_add_func("/keeping/a-clash-at-closing-is-told-at-the-next-launch",
                    test_a_clash_at_closing_is_told_at_the_next_launch);
    g_test_add_func("/keeping/saving-or-undoing-leaves-the-other-copys-draft",
                    test_saving_or_undoing_leaves_the_other_copys_draft);
    g_test_add_func("/keeping/a-draft-that-the-other-copy-dropped-is-written-again",
                    test_a_draft_that_the_other_copy_dropped_is_written_again);
    g_test_add_func("/keeping/one-copy-never-clashes-with-itself",
                    test_one_copy_never_clashes_with_itself);
    g_test_add_func("/keeping/the-maze-that-was-asked-about-is-the-one-saved",
                    test_the_maze_that_was_asked_about_is_the_one_saved);
    g_test_add_func("/keeping/a-rival-save-is-replaced-only-when-asked",
                    test_a_rival_save_is_replaced_only_when_asked);
    g_test_add_func("/keeping/saving-over-a-file-keeps-that-files-draft",
                    test_saving_over_a_file_keeps_that_files_draft);
    g_test_add_func("/keeping/leaving-waits-for-an-answer-when-nothing-can-be-written",
                    test_leaving_waits_for_an_answer_when_nothing_can_be_written);
    g_test_add_func("/keeping/discarding-changes-whose-file-is-gone-can-be-undone",
                    test_discarding_changes_whose_file_is_gone_can_be_undone);
    return run_with_scratch();
}
