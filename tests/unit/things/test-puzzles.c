#include "corridor.h"

/* Where the token stops against a line at x: its radius and half a wall's width before it. */
static void assert_held_at(const PmGame *game, double x)
{
    g_assert_cmpfloat_with_epsilon(fabs(game->position.x - x), 22.5, 1e-6);
}

static void test_a_gem_is_collected_once_and_not_through_a_wall(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_gem_kind, 200);
    maze->wall_width = 0;
    put(maze, &pm_gem_kind, 400);
    pm_maze_add_wall(maze, (PmSegment){{400, 0}, {400, 44}});
    put(maze, &pm_gem_kind, 390); /* within a radius, but the token can't get to it */
    g_autoptr(PmGame) game = pm_game_new(maze);
    walk_to(game, 600);
    walk_to(game, 50);
    g_assert_cmpuint(game->gems, ==, 1);
    g_assert_true(game->things[0].gone);
}

static void test_only_its_own_key_opens_a_door(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_key_kind, 150);
    put(maze, &pm_door_kind, 300);
    put(maze, &pm_door_kind, 500)->hue = PM_HUE_BLUE;
    g_autoptr(PmGame) game = pm_game_new(maze);
    while (game->keys == 0)
        pm_game_tick(game, RIGHT);
    guint count;
    const PmEvent *news = pm_game_news(game, &count);
    g_assert_cmpuint(count, ==, 2);
    g_assert_true(news[0].type == PM_EVENT_COLLECTED && news[0].source == &game->things[0]);
    g_assert_true(news[1].type == PM_EVENT_OPENED && news[1].source == &game->things[1]);
    walk_to(game, 900);
    assert_held_at(game, 500);
}

static void test_a_bump_is_told_once(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_door_kind, 200);
    g_autoptr(PmGame) game = pm_game_new(maze);
    play(game, RIGHT, 100);
    g_assert_cmpuint(game->events->len, ==, 1);
    const PmEvent *bump = pm_game_latest(game, PM_EVENT_BUMPED);
    g_assert_true(bump->source == &game->things[0]);
    g_assert_cmpfloat_with_epsilon(bump->impact.x, 1, 1e-9);
}

static void test_a_switch_flips_its_gates_only_when_used(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_switch_kind, 300);
    put(maze, &pm_gate_kind, 150)->open = TRUE;
    put(maze, &pm_gate_kind, 500);
    put(maze, &pm_gate_kind, 700)->hue = PM_HUE_GREEN;
    g_autoptr(PmGame) game = pm_game_new(maze);
    walk_to(game, 900);
    assert_held_at(game, 500);
    tap(game);
    g_assert_cmpuint(game->flips, ==, 0);
    walk_to(game, 310);
    tap(game);
    walk_to(game, 900);
    assert_held_at(game, 700);
    walk_to(game, 0);
    assert_held_at(game, 150);
}

static void test_no_gate_shuts_on_the_token(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_switch_kind, 300);
    put(maze, &pm_gate_kind, 330)->open = TRUE;
    g_autoptr(PmGame) game = pm_game_new(maze);
    walk_to(game, 315);
    tap(game);
    g_assert_true(game->things[1].open);
    g_assert_nonnull(pm_game_latest(game, PM_EVENT_REFUSED));
    walk_to(game, 300);
    tap(game);
    g_assert_false(game->things[1].open);
}

static void test_pads_lead_both_ways_unless_blocked(void)
{
    const PmKind *kinds[] = {&pm_teleporter_kind, &pm_tunnel_kind};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(PmMaze) maze = corridor(kinds[i], 200);
        pm_maze_thing(maze, 0)->end = pm_vec(600, 22);
        pm_maze_add_wall(maze, (PmSegment){{400, 0}, {400, 44}});
        put(maze, &pm_gem_kind, 300);
        put(maze, &pm_door_kind, 610);
        put(maze, &pm_key_kind, 25);
        g_autoptr(PmGame) game = pm_game_new(maze);
        const double stops[] = {200, 600, 200};
        for (guint use = 0; use < G_N_ELEMENTS(stops); use++) {
            if (use == 1)
                walk_to(game, 25);
            if (use < 2)
                walk_to(game, 200);
            tap(game);
            play(game, REST, PM_TICKS_A_SECOND);
            g_assert_cmpfloat_with_epsilon(game->position.x, stops[use], 1e-9);
        }
        g_assert_cmpuint(game->gems, ==, 0);
    }
}

static void test_pushing_on_enters_a_tunnel(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_tunnel_kind, 370);
    pm_maze_thing(maze, 0)->end = pm_vec(500, 22);
    pm_maze_add_wall(maze, (PmSegment){{400, 0}, {400, 44}});
    g_autoptr(PmGame) game = pm_game_new(maze);
    play(game, RIGHT, 300);
    g_assert_cmpfloat(game->position.x, >, 600);
}

static void test_lava_sends_back_to_the_checkpoint_with_its_gates(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_checkpoint_kind, 200);
    put(maze, &pm_key_kind, 260);
    put(maze, &pm_switch_kind, 320);
    put(maze, &pm_gate_kind, 400);
    put(maze, &pm_lava_kind, 600);
    pm_maze_add_wall(maze, (PmSegment){{600, 0}, {600, 44}}); /* which doesn't shield it */
    g_autoptr(PmGame) game = pm_game_new(maze);
    walk_to(game, 320);
    tap(game);
    for (int i = 0; i < 500 && game->setbacks == 0; i++)
        pm_game_tick(game, RIGHT);
    assert_held_at(game, 600);
    play(game, RIGHT, PM_BLAST_TICKS);
    g_assert_cmpuint(game->setbacks, ==, 1);
    g_assert_cmpfloat(game->position.x, ==, 200);
    g_assert_cmpuint(game->keys, ==, pm_hues_of(PM_HUE_RED));
    g_assert_false(game->things[3].open);
}

static void test_a_sign_is_read_until_one_walks_off(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_sign_kind, 200);
    g_autoptr(PmGame) game = pm_game_new(maze);
    walk_to(game, 170);
    g_assert_null(game->reading);
    walk_to(game, 240);
    g_assert_true(game->reading == &game->things[0]);
    walk_to(game, 400);
    g_assert_null(game->reading);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzles/gem", test_a_gem_is_collected_once_and_not_through_a_wall);
    g_test_add_func("/puzzles/door", test_only_its_own_key_opens_a_door);
    g_test_add_func("/puzzles/bump", test_a_bump_is_told_once);
    g_test_add_func("/puzzles/switch", test_a_switch_flips_its_gates_only_when_used);
    g_test_add_func("/puzzles/gate", test_no_gate_shuts_on_the_token);
    g_test_add_func("/puzzles/pads", test_pads_lead_both_ways_unless_blocked);
    g_test_add_func("/puzzles/tunnel", test_pushing_on_enters_a_tunnel);
    g_test_add_func("/puzzles/lava", test_lava_sends_back_to_the_checkpoint_with_its_gates);
    g_test_add_func("/puzzles/sign", test_a_sign_is_read_until_one_walks_off);
    return g_test_run();
}
