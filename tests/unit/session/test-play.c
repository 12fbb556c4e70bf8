#include "game/fingerprint.h"
#include "session/jobs.h"
#include "session/play/gamepad.h"
#include "session/play/peeks.h"
#include "session/play/record-tables.h"
#include "store/players.h"
#include "support/playing.h"

static const PmResultFacts *win(PmPlay *play)
{
    hold(play, pm_vec(1, 0), 3);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_WON);
    const PmResultFacts *facts = pm_result_get_facts(pm_play_get_result(play));
    WAIT_FOR(facts->stored || facts->problem);
    return facts;
}

static void the_clock_starts_at_the_first_move_and_stops_in_a_pause(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    pm_play_wake(play);
    pass(play, 2);
    pm_play_set_paused(play, TRUE);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_READY);
    assert_property(play, "clock", "00:00:00");

    hold(play, pm_vec(0, 1), 0.1);
    pm_play_rest(play);
    test_time += 61 * (gint64)G_USEC_PER_SEC;
    pm_play_set_paused(play, TRUE);
    assert_property(play, "clock", "00:01:01");
    pass(play, 5);
    pm_play_set_paused(play, FALSE);
    pass(play, 1);
    assert_property(play, "clock", "00:01:02");
    pm_play_restart(play);
    assert_property(play, "clock", "00:00:00");
}

static void a_stall_costs_time_but_makes_no_leap(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    hold(play, pm_vec(1, 0), 0.02);
    pm_pilot_press(pm_play_get_pilot(play, 0), ANY_KEY, pm_vec(1, 0));
    test_time += 10 * (gint64)G_USEC_PER_SEC;
    pm_play_frame(play, test_time);
    assert_property(play, "clock", "00:00:10");
    g_assert_cmpfloat(game_of(play)->distance, <, 5 * game_of(play)->maze->token_radius);
}

static void a_hidden_run_waits_and_an_edit_ends_it(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    hold(play, pm_vec(0, 1), 0.1);
    pm_play_set_shown(play, FALSE);
    pm_play_set_shown(play, TRUE);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_PAUSED);
    pm_play_set_shown(play, FALSE);
    open_maze(play, straight_maze());
    g_assert_null(pm_play_get_run(play, 0));
    pm_play_set_shown(play, TRUE);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_READY);
}

static void a_table_outlasts_a_rename_but_not_a_new_wall(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    const PmResultFacts *facts = win(play);
    g_assert_cmpuint(facts->rank, ==, 1);
    g_assert_false(facts->assisted);
    WAIT_FOR(facts->best_distance > 0);

    PmMaze *renamed = straight_maze();
    pm_maze_set_name(renamed, "Re\n\nnamed");
    open_maze(play, renamed);
    WAIT_FOR(pm_play_get_run(play, 0)->ghost);
    hold(play, pm_vec(-1, 0), 0.2);
    g_assert_cmpuint(win(play)->rank, ==, 2);

    PmMaze *changed = straight_maze();
    pm_maze_add_wall(changed, (PmSegment){{300, 0}, {300, 20}});
    open_maze(play, changed);
    hold(play, pm_vec(-1, 0), 0.4);
    g_assert_cmpuint(win(play)->rank, ==, 1);
    g_assert_cmpuint(count_files("data/records"), ==, 2);
    g_autoptr(GPtrArray) tables = pm_tables_gather(scratch("data"), changed, "Changed", NULL);
    g_assert_cmpstr(((PmTable *)tables->pdata[tables->len - 1])->title, ==, "Re named");
}

static void a_name_typed_before_the_record_is_stored_gets_on_it(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    g_object_set(play, "player", "Earlier", NULL);
    hold(play, pm_vec(1, 0), 3);
    pm_result_set_player(pm_play_get_result(play), " Mina ");
    WAIT_FOR(pm_result_get_facts(pm_play_get_result(play))->stored);
    pm_jobs_finish();
    g_autofree char *key = pm_maze_fingerprint(game_of(play)->maze);
    g_autoptr(PmTable) table = pm_records_load(scratch("data"), key, NULL);
    g_assert_cmpstr(((PmRecord *)table->records->pdata[0])->player, ==, "Mina");
}

static void a_record_that_cannot_be_stored_is_reported(void)
{
    put("data/records", "in the way");
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    g_autofree char *heading = NULL;
    g_signal_connect_swapped(play, "failed", G_CALLBACK(keep_text), &heading);
    g_assert_nonnull(win(play)->problem);
    g_assert_null(heading);

    pm_play_restart(play);
    hold(play, pm_vec(1, 0), 3);
    pm_play_restart(play);
    WAIT_FOR(heading);
    g_assert_cmpstr(heading, ==, "Could Not Store the Record");
}

static void a_hint_starts_the_clock_fades_and_marks_the_run(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    pm_play_ask_hint(play);
    WAIT_FOR(pm_play_get_hint(play));
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_RUNNING);
    pass(play, 9);
    g_assert_null(pm_play_get_hint(play));
    g_assert_true(win(play)->assisted);
}

static void a_hint_starts_from_the_present_state_of_play(void)
{
    PmMaze *maze = straight_maze();
    add_thing(maze, "key", 100, 170);
    add_thing(maze, "door", 300, 0)->end = pm_vec(300, 200);
    add_thing(maze, "switch", 30, 180);
    add_thing(maze, "gate", 340, 0)->end = pm_vec(340, 200);
    g_autoptr(PmPlay) play = play_maze(maze);
    const PmVec ways[] = {{0, 1}, {-1, 0}, {0, 0}};
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        pm_play_ask_hint(play);
        WAIT_FOR(pm_play_get_hint(play));
        const PmSolution *hint = pm_play_get_hint(play);
        g_assert_cmpuint(hint->stops->len, ==, 2 - i);
        g_assert_true(pm_vec_equal(g_array_index(hint->points, PmVec, 0), game_of(play)->position));
        hold(play, ways[i], 1);
        pm_play_act(play, 0);
        pass(play, 9);
    }
}

static void a_hint_without_a_way_says_so_and_costs_nothing(void)
{
    PmMaze *maze = straight_maze();
    pm_maze_add_wall(maze, (PmSegment){{300, 0}, {300, 200}});
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autofree char *notice = NULL;
    g_signal_connect_swapped(play, "notice", G_CALLBACK(keep_text), &notice);
    pm_play_ask_hint(play);
    WAIT_FOR(notice);
    assert_mentions(notice, "no way");
    g_assert_false(pm_play_get_run(play, 0)->assisted);
}

static void only_the_first_run_of_a_random_maze_counts_as_random(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    PmMaze *maze = straight_maze();
    maze->code = g_strdup("S8x6-B-7");
    pm_play_expect_random(play, maze);
    open_maze(play, maze);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_RUNNING);
    g_assert_cmpstr(pm_play_get_random_table(play), ==, "random-easy");
    g_assert_true(win(play)->random);
    pm_play_restart(play);
    g_assert_null(pm_play_get_random_table(play));
}

static void start_counts_down_in_the_maze_on_screen(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    const PmGame *game = game_of(play);
    pm_play_start(play);
    pm_play_set_paused(play, TRUE);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_READY);

    pm_play_start(play);
    pm_play_press(play, 0, ANY_KEY, pm_vec(1, 0));
    for (guint expected = 3; expected > 0; expected--) {
        guint count = 0;
        g_object_get(play, "count", &count, NULL);
        g_assert_cmpuint(count, ==, expected);
        g_assert_cmpuint(game->ticks, ==, 0);
        pass(play, 0.6);
    }
    pass(play, 0.2);
    g_assert_true(game_of(play) == game && game->position.x > 100);
    g_assert_cmpfloat_with_epsilon(game->ticks, 0.2 * PM_TICKS_A_SECOND, 1.5);
}

static void two_players_start_together_and_keep_their_own_keys(void)
{
    PmMaze *maze = straight_maze();
    add_thing(maze, "key", 160, 100);
    g_autoptr(PmPlay) play = play_maze(maze);
    g_object_set(play, "two-players", TRUE, NULL);
    pm_play_press(play, 1, ANY_KEY, pm_vec(1, 0));
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_COUNTDOWN);
    pass(play, 5);
    const PmGame *second = pm_play_get_run(play, 1)->game;
    g_assert_cmpuint(pm_result_get_facts(pm_play_get_result(play))->winners, ==, 2);
    g_assert_true(second->keys && !game_of(play)->keys && second->ticks == game_of(play)->ticks);

    pm_play_restart(play);
    pm_play_press(play, 0, ANY_KEY, pm_vec(1, 0));
    pass(play, 5);
    g_assert_cmpuint(pm_result_get_facts(pm_play_get_result(play))->winners, ==, 3);
    pm_jobs_finish();
    g_assert_cmpuint(count_files("data/records"), ==, 0);
}

/* Crediting nothing is a way to read what a player has. */
static PmStars stars_of(const char *player, const char *fingerprint)
{
    PmScore score = {0};
    g_assert_true(
        pm_players_credit(scratch("data"), player, fingerprint, (PmScore){0}, &score, NULL));
    return score.stars;
}

static void stars_are_stored_after_moving_on_and_go_with_the_name(void)
{
    PmMaze *maze = straight_maze();
    add_thing(maze, "gem", 30, 170);
    g_autofree char *key = pm_maze_fingerprint(maze);
    g_autoptr(PmPlay) play = play_maze(maze);
    g_object_set(play, "player", "Ann", NULL);
    hold(play, pm_vec(1, 0), 3);
    g_autoptr(PmResult) result = g_object_ref(pm_play_get_result(play));
    open_maze(play, straight_maze());
    WAIT_FOR(pm_result_get_facts(result)->par > 0);
    g_assert_cmpfloat_with_epsilon(pm_result_get_facts(result)->best_distance, 300, 1e-6);
    g_assert_cmpfloat_with_epsilon(pm_result_get_facts(result)->distance, 300, 1e-6);
    pm_jobs_finish();
    g_assert_cmpuint(stars_of("Ann", key), ==, PM_STAR_FINISH | PM_STAR_TIME);
    pm_result_set_player(result, "Bo");
    pm_jobs_finish();
    g_assert_cmpuint(stars_of("Ann", key), ==, 0);
    g_assert_cmpuint(stars_of("Bo", key), ==, PM_STAR_FINISH | PM_STAR_TIME);
}

static void first_person_turns_and_walks_and_replays_exactly(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    g_object_set(play, "first-person", TRUE, NULL);
    const PmPilot *pilot = pm_play_get_pilot(play, 0);
    g_assert_cmpfloat(pilot->heading, ==, 0);
    hold(play, pm_vec(1, 0), 0.3);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_READY);
    g_assert_cmpfloat(pilot->heading, >, 0.5);
    hold(play, pm_vec(0, -1), 0.2);
    PmVec way = pm_sub(game_of(play)->position, game_of(play)->home);
    g_assert_cmpfloat_with_epsilon(pm_angle(way), pilot->heading, 0.01);
    hold(play, pm_vec(-1, 1), 0.3);

    g_autofree char *text = pm_replay_print(pm_play_get_run(play, 0)->replay);
    g_autoptr(PmGhost) ghost = pm_ghost_new(game_of(play)->maze, pm_replay_parse(text, NULL));
    pm_ghost_play_to(ghost, game_of(play)->ticks);
    g_assert_true(pm_vec_equal(ghost->game->position, game_of(play)->position));
}

static void a_gamepad_starts_steers_pauses_and_goes_on(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    g_assert_cmpstr(pm_gamepad_press(play, 0, PM_BUTTON_SOUTH), ==, "play.start");
    pm_gamepad_lean(play, 0, pm_vec(0.2, 0.1));
    pass(play, 0.1);
    g_assert_cmpint(pm_play_get_state(play), ==, PM_PLAY_READY);
    g_assert_null(pm_gamepad_press(play, 1, PM_BUTTON_LEFT));
    pass(play, 0.1);
    pm_gamepad_release(play, 1, PM_BUTTON_LEFT);
    g_assert_cmpfloat(game_of(play)->position.x, <, 100);
    g_assert_cmpstr(pm_gamepad_press(play, 0, PM_BUTTON_START), ==, "play.pause");
    pm_gamepad_lean(play, 0, pm_vec(0.9, 0.05));
    pass(play, 3);
    g_assert_cmpstr(pm_gamepad_press(play, 0, PM_BUTTON_SOUTH), ==, "play.go-on");
}

static void a_run_after_the_solution_was_seen_is_helped_even_in_the_reopened_maze(void)
{
    g_autoptr(PmPlay) play = play_maze(straight_maze());
    PmDocument *document = pm_play_get_document(play);
    char *const ids[] = {"seen", "other", "seen"};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        pm_document_replace(document, straight_maze(), &(PmHome){ids[i]}, FALSE);
        if (i == 0)
            pm_peeks_note(document);
        g_assert_cmpint(win(play)->assisted, ==, i != 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/play/clock", the_clock_starts_at_the_first_move_and_stops_in_a_pause);
    g_test_add_func("/play/stall", a_stall_costs_time_but_makes_no_leap);
    g_test_add_func("/play/hidden", a_hidden_run_waits_and_an_edit_ends_it);
    g_test_add_func("/play/table", a_table_outlasts_a_rename_but_not_a_new_wall);
    g_test_add_func("/play/name", a_name_typed_before_the_record_is_stored_gets_on_it);
    g_test_add_func("/play/unstored", a_record_that_cannot_be_stored_is_reported);
    g_test_add_func("/play/hint", a_hint_starts_the_clock_fades_and_marks_the_run);
    g_test_add_func("/play/hint-goes-on", a_hint_starts_from_the_present_state_of_play);
    g_test_add_func("/play/no-hint", a_hint_without_a_way_says_so_and_costs_nothing);
    g_test_add_func("/play/random", only_the_first_run_of_a_random_maze_counts_as_random);
    g_test_add_func("/play/countdown", start_counts_down_in_the_maze_on_screen);
    g_test_add_func("/play/two", two_players_start_together_and_keep_their_own_keys);
    g_test_add_func("/play/stars", stars_are_stored_after_moving_on_and_go_with_the_name);
    g_test_add_func("/play/first-person", first_person_turns_and_walks_and_replays_exactly);
    g_test_add_func("/play/gamepad", a_gamepad_starts_steers_pauses_and_goes_on);
    g_test_add_func("/play/peek",
                    a_run_after_the_solution_was_seen_is_helped_even_in_the_reopened_maze);
    int status = run_with_scratch();
    pm_jobs_finish();
    return status;
}
