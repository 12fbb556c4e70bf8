#include "session/play/pilot.h"
#include "support/playing.h"

/* Returns whether there was anything to click. */
static gboolean click(PmGame *game, double x, double y)
{
    PmPilot pilot = {0};
    PmErrand errand = pm_errand_to_thing(game, pm_vec(x, y), 0);
    pm_pilot_send(&pilot, errand, 1);
    for (guint i = 0; pm_pilot_is_busy(&pilot); i++) {
        g_assert_cmpuint(i, <, 10 * PM_TICKS_A_SECOND);
        pm_game_tick(game, pm_pilot_read(&pilot, game));
    }
    do
        pm_game_tick(game, (PmInput){0});
    while (pm_game_player_is_away(game) || game->stance.pose == PM_STRIKE);
    return errand.active;
}

static void a_click_walks_to_a_switch_and_uses_it_once_even_on_ice(void)
{
    for (int icy = 0; icy < 2; icy++) {
        g_autoptr(PmMaze) maze = straight_maze();
        PmHues hue = pm_hues_of(add_thing(maze, "switch", 300, 150)->hue);
        if (icy)
            add_thing(maze, "ice", 250, 100)->radius = 300;
        g_autoptr(PmGame) game = pm_game_new(maze);
        g_assert_true(click(game, 310, 155));
        g_assert_cmpuint(game->flips, ==, hue);
        g_assert_true(click(game, 300, 150));
        g_assert_cmpuint(game->flips, ==, 0);
    }
}

static void either_end_of_a_link_is_used_but_not_from_behind_a_wall(void)
{
    const char *const kinds[] = {"teleporter", "tunnel"};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(PmMaze) maze = straight_maze();
        pm_maze_add_wall(maze, (PmSegment){{250, 0}, {250, 200}});
        add_thing(maze, kinds[i], 320, 160)->end = pm_vec(150, 160);
        g_autoptr(PmGame) game = pm_game_new(maze);
        g_assert_false(click(game, 320, 160));
        g_assert_true(click(game, 150, 160));
        g_assert_cmpfloat(pm_distance(game->position, pm_vec(320, 160)), <, 1);
        g_assert_true(click(game, 320, 160));
        g_assert_cmpfloat(pm_distance(game->position, pm_vec(150, 160)), <, 1);
    }
}

static void clicks_talk_and_strike_whichever_way_the_token_faces(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    pm_set_text(&add_thing(maze, "character", 30, 100)->text, "One\nTwo");
    add_thing(maze, "monster", 470, 170)->strength = (PmStrength){1, -9, -9};
    g_array_set_size(maze->goals, 0);
    g_autoptr(PmGame) game = pm_game_new(maze);
    click(game, 30, 100);
    g_assert_nonnull(game->talk.speaker);
    click(game, 30, 100);
    g_assert_cmpuint(game->talk.line, ==, 1);
    click(game, game->things[1].position.x, game->things[1].position.y);
    g_assert_true(game->things[1].gone);
}

static void an_errand_through_too_narrow_a_gap_is_given_up(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    pm_maze_add_wall(maze, (PmSegment){{250, 0}, {250, 90}});
    pm_maze_add_wall(maze, (PmSegment){{250, 110}, {250, 200}});
    add_thing(maze, "switch", 320, 100);
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_assert_true(click(game, 320, 100));
    g_assert_cmpuint(game->flips, ==, 0);
}

static void a_click_walks_to_a_place_in_sight_but_not_into_lava(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    add_thing(maze, "lava", 300, 165)->end = pm_vec(300, 200);
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_assert_false(pm_errand_to_place(game, pm_vec(220, 10)).active);
    const PmVec places[] = {{150, 150}, {450, 150}};
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        PmErrand errand = pm_errand_to_place(game, places[i]);
        while (errand.active)
            pm_game_tick(game, pm_errand_next(&errand, game));
        g_assert_cmpint(pm_distance(game->position, places[i]) < 1, ==, i == 0);
    }
    g_assert_cmpfloat(game->position.x, >, 250);
    g_assert_cmpuint(game->setbacks, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/errand/switch", a_click_walks_to_a_switch_and_uses_it_once_even_on_ice);
    g_test_add_func("/errand/link", either_end_of_a_link_is_used_but_not_from_behind_a_wall);
    g_test_add_func("/errand/figures", clicks_talk_and_strike_whichever_way_the_token_faces);
    g_test_add_func("/errand/narrow", an_errand_through_too_narrow_a_gap_is_given_up);
    g_test_add_func("/errand/place", a_click_walks_to_a_place_in_sight_but_not_into_lava);
    return g_test_run();
}
