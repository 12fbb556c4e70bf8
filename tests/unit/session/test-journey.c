/* Stars, players, packs and the maze of the day. */
#include "maze/solution.h"
#include "session/journey.h"
#include "session/pack-plan.h"
#include "store/daily.h"
#include "store/records.h"
#include "store/shipped.h"
#include "support/program.h"

#define ALL_STARS (PM_STAR_FINISH | PM_STAR_GEMS | PM_STAR_TIME)

static PmRoster *roster_of(Program *program)
{
    return pm_session_get_roster(program->session);
}

static const char *fingerprint_of(Program *program, const char *id)
{
    return pm_catalog_find(program->catalog, id)->fingerprint;
}

static void win(Program *program, const char *id, PmStars stars, guint ticks)
{
    g_assert_true(pm_players_credit(scratch("data"), pm_roster_get_player(roster_of(program)),
                                    fingerprint_of(program, id), (PmScore){stars, ticks}, NULL,
                                    NULL));
    pm_roster_reload(roster_of(program));
    settle();
}

static void become(Program *program, const char *name)
{
    pm_roster_choose(roster_of(program), name);
    settle();
}

static void assert_score(Program *program, const char *id, PmStars stars, guint ticks)
{
    PmScore score = pm_journey_score(program->session, id);
    g_assert_cmpuint(score.stars, ==, stars);
    g_assert_cmpuint(score.ticks, ==, ticks);
}

static void test_stars_add_up_and_belong_to_their_player(void)
{
    const char *id = pm_shipped_id(0);
    g_autoptr(Program) program = launch();
    win(program, id, PM_STAR_FINISH | PM_STAR_TIME, 500);
    win(program, id, PM_STAR_FINISH | PM_STAR_GEMS, 900);
    become(program, "../Zoë");
    assert_score(program, id, ALL_STARS, 500);
    become(program, "Ben");
    assert_score(program, id, 0, 0);
    become(program, " ../ZOË ");
    g_assert_cmpstr(pm_roster_get_player(roster_of(program)), ==, "../Zoë");
    g_assert_cmpuint(pm_journey_tally(program->session, NULL).stars, ==, 3);

    pm_roster_remove(roster_of(program), "Ben");
    pm_roster_remove(roster_of(program), "../Zoë");
    settle();
    g_assert_cmpuint(pm_roster_get_players(roster_of(program))->len, ==, 1);
    assert_score(program, id, ALL_STARS, 500);
}

static void add_record(Program *program, const char *player, guint ticks, gboolean assisted)
{
    char *key = (char *)fingerprint_of(program, "yard");
    guint rank;
    PmRecord record = {"id", (char *)player, ticks, 1, assisted, key, ""};
    g_assert_true(pm_records_add(scratch("data"), key, "Yard", &record, &rank, NULL));
}

static void test_old_records_count(void)
{
    /* The way is 875 long, which takes 3.4 s at 256 a second: the time to beat is 6 s + 3 s. */
    const guint par = 9 * PM_TICKS_A_SECOND;
    put_maze("data/mazes/yard.maze", "Yard", "easy");
    g_autoptr(Program) program = launch();
    add_record(program, "", par, FALSE);
    add_record(program, "Ben", par + 1, FALSE);
    add_record(program, "Ben", 600, TRUE);
    become(program, "Zoë");
    assert_score(program, "yard", ALL_STARS, par);
    g_assert_cmpuint(pm_roster_get_players(roster_of(program))->len, ==, 2);
    become(program, "Ben");
    assert_score(program, "yard", PM_STAR_FINISH | PM_STAR_GEMS, 600);

    g_assert_true(pm_records_clear(scratch("data"), fingerprint_of(program, "yard"), NULL));
    become(program, "Zoë");
    assert_score(program, "yard", ALL_STARS, par);
}

static void test_a_players_file_of_version_1_opens_and_a_newer_one_is_left_alone(void)
{
    g_autofree char *text = fixture("version-1.player");
    put("data/players/nobody.player", text);
    g_autoptr(Program) program = launch();
    assert_score(program, "shipped-first-steps", PM_STAR_FINISH | PM_STAR_GEMS, 1234);
    win(program, "shipped-zigzag", ALL_STARS, 99);
    g_autofree char *saved = contents(scratch("data/players/nobody.player"));
    assert_mentions(saved, "InTime=false\nMood=glad\n");

    put("data/players/nobody.player", "[Player]\nVersion=2\n");
    g_assert_false(pm_players_credit(scratch("data"), "", fingerprint_of(program, "shipped-zigzag"),
                                     (PmScore){ALL_STARS, 1}, NULL, NULL));
    assert_holds("data/players/nobody.player", "[Player]\nVersion=2\n");
    pm_roster_reload(roster_of(program));
    settle();
    assert_mentions(program->said->str, "nobody.player");
}

static void test_going_on_skips_what_is_won_and_crosses_worlds(void)
{
    const PmPack *first = pm_journey_get(0);
    g_autoptr(Program) program = launch();
    g_assert_cmpstr(pm_journey_next(program->session), ==, pm_pack_maze(first, 0)->id);
    for (guint i = 0; i < first->mazes->len; i++)
        if (i != 1)
            win(program, pm_pack_maze(first, i)->id, PM_STAR_FINISH, 100);
    g_assert_cmpstr(pm_journey_next(program->session), ==, pm_pack_maze(first, 1)->id);
    open_maze(program, pm_pack_maze(first, 2)->id);
    pm_opener_go_on(program->opener);
    settle();
    g_assert_true(pm_session_is_open(program->session, pm_pack_maze(pm_journey_get(1), 0)->id));
}

static void note_ending(Program *program, const PmPack *pack)
{
    note_text(program, pack->ending);
}

static void make_gift(void)
{
    put_maze("friend/mazes/a.maze", "Apple", "easy");
    put_maze("friend/mazes/b.maze", "Boat", "hard");
    put_maze("friend/drafts/diary.maze", "Secret", "easy");
    g_autoptr(Program) friend = launch_with("friend", NULL);
    g_autoptr(PmPackPlan) plan = pm_pack_plan_new(friend->session);
    g_autoptr(GFile) file = scratch_file("gift.mazepack");
    open_maze(friend, "a");
    draw_wall_at(friend, 300);
    g_object_set(plan, "title", "<b>Gift</b>", "ending", "Well done, 100%", NULL);
    pm_pack_plan_add(plan, "a");
    pm_pack_plan_add(plan, "diary");
    pm_pack_plan_add(plan, "b");
    pm_pack_plan_remove(plan, "diary");
    pm_pack_plan_move(plan, "b", -1);
    pm_pack_plan_move(plan, "b", -1);
    pm_pack_plan_save(plan, file);
    settle();
}

static void test_a_pack_is_played_through_in_its_order(void)
{
    make_gift();
    put_maze("data/mazes/mine.maze", "Mine", "hard");
    g_autoptr(Program) first = launch();
    open_path(first, "gift.mazepack");
    open_path(first, "gift.mazepack");
    g_assert_cmpstr(title_of(first), ==, "Boat");
    g_assert_null(id_of(first, "Secret"));
    g_assert_cmpuint(count_files("data/packs"), ==, 1);
    quit(first);
    g_remove(scratch("gift.mazepack"));

    g_autoptr(Program) program = launch_with("data", pm_session_get_settings(first->session));
    g_signal_connect_swapped(program->opener, "pack-ended", G_CALLBACK(note_ending), program);
    for (int i = 0; i < 2; i++) {
        pm_opener_open_next(program->opener);
        settle();
        g_assert_cmpstr(title_of(program), ==, "Apple");
    }
    assert_walls(program, "300");
    g_assert_cmpstr(program->said->str, ==, "Well done, 100%\n");

    g_autofree char *id = g_strdup(pm_session_get_place(program->session).pack->id);
    draw_wall_at(program, 400);
    pm_librarian_remove_pack(program->librarian, id);
    settle();
    g_assert_cmpstr(title_of(program), ==, "Apple (copy)");
    g_assert_null(id_of(program, "Boat"));
    g_assert_cmpuint(count_files("data/packs"), ==, 0);
}

static void test_a_pack_that_is_cut_short_anywhere_is_refused(void)
{
    g_autofree char *text = fixture("version-1.mazepack");
    gsize whole = strlen(text) - strlen("\n");
    for (gsize size = 0; size <= whole; size++) {
        g_autoptr(GBytes) bytes = g_bytes_new(text, size);
        g_autoptr(PmPack) pack = pm_pack_parse(bytes, NULL);
        g_assert_cmpint(pack != NULL, ==, size == whole);
    }
    g_autoptr(Program) program = launch();
    put("whole.mazepack", text);
    *g_strrstr(text, "[Maze 2]") = '\0';
    put("cut.mazepack", text);
    open_path(program, "cut.mazepack");
    assert_mentions(program->said->str, "cut.mazepack: Maze 2 of 2 is missing");
    g_assert_cmpuint(count_files("data/packs"), ==, 0);
    open_path(program, "whole.mazepack");
    const PmPack *pack = pm_session_get_place(program->session).pack;
    g_assert_cmpstr(pack->title, ==, "Zoë’s Hunt");
    g_assert_cmpstr(pack->ending, ==, "You made it!\nCome again.");
    g_assert_cmpstr(title_of(program), ==, "First Steps");
}

static void test_a_pack_is_the_same_after_windows_has_saved_it(void)
{
    g_autofree char *text = fixture("version-1.mazepack");
    g_autoptr(GString) changed = g_string_new(text);
    g_string_replace(changed, "\nMaze=", "\n maze = ", 0);
    g_string_replace(changed, "\n", "\r\n", 0);
    gsize size;
    char *wide = g_convert(changed->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) clean = g_bytes_new(text, strlen(text));
    g_autoptr(GBytes) saved = g_bytes_new_take(wide, size);
    g_autoptr(PmPack) first = pm_pack_parse(clean, NULL);
    g_autoptr(PmPack) second = pm_pack_parse(saved, NULL);
    g_assert_cmpstr(first->id, ==, second->id);
}

static void test_exporting_finds_the_names_and_can_leave_them_out(void)
{
    put_maze("data/mazes/yard.maze", "Yard", "easy");
    g_autoptr(Program) program = launch();
    g_autoptr(GFile) file = scratch_file("out.mazes");
    add_record(program, "Zoë", 500, FALSE);
    add_record(program, "Ben", 600, FALSE);
    g_signal_connect_swapped(program->archiver, "names-found", G_CALLBACK(note_text), program);
    pm_archiver_find_names(program->archiver);
    pm_archiver_export(program->archiver, file, PM_EXPORT_ONLY_MAZES);
    settle();
    g_assert_cmpstr(program->said->str, ==, "Zoë, Ben\nExported 1 maze\n");
    g_autofree char *text = contents(scratch("out.mazes"));
    assert_mentions(text, "Mazes=1\nTables=0\n");
    g_assert_null(strstr(text, "Records"));
}

static void test_each_day_has_its_own_maze_that_can_be_won(void)
{
    g_autoptr(PmMaze) before = pm_maze_new_blank();
    for (int day = 1; day <= 28; day++) {
        g_autofree char *id = g_strdup_printf("daily-2027-02-%02d", day);
        PmMaze *maze = pm_daily_load(id, NULL, NULL);
        g_autoptr(PmMaze) again = pm_daily_load(id, NULL, NULL);
        g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
        g_assert_nonnull(solution);
        g_assert_true(pm_maze_equal(maze, again));
        g_assert_cmpstr(maze->code, !=, before->code);
        pm_maze_free(before);
        before = maze;
    }
    g_assert_false(pm_id_is_daily("daily-2027-02-30"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/journey/stars-add-up-and-belong-to-their-player",
                    test_stars_add_up_and_belong_to_their_player);
    g_test_add_func("/journey/old-records-count", test_old_records_count);
    g_test_add_func("/journey/a-players-file-of-version-1-opens-and-a-newer-one-is-left-alone",
                    test_a_players_file_of_version_1_opens_and_a_newer_one_is_left_alone);
    g_test_add_func("/journey/going-on-skips-what-is-won-and-crosses-worlds",
                    test_going_on_skips_what_is_won_and_crosses_worlds);
    g_test_add_func("/journey/a-pack-is-played-through-in-its-order",
                    test_a_pack_is_played_through_in_its_order);
    g_test_add_func("/journey/a-pack-that-is-cut-short-anywhere-is-refused",
                    test_a_pack_that_is_cut_short_anywhere_is_refused);
    g_test_add_func("/journey/a-pack-is-the-same-after-windows-has-saved-it",
                    test_a_pack_is_the_same_after_windows_has_saved_it);
    g_test_add_func("/journey/exporting-finds-the-names-and-can-leave-them-out",
                    test_exporting_finds_the_names_and_can_leave_them_out);
    g_test_add_func("/journey/each-day-has-its-own-maze-that-can-be-won",
                    test_each_day_has_its_own_maze_that_can_be_won);
    return run_with_scratch();
}
