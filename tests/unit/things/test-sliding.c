#include "corridor.h"

#include "geometry/distance.h"

static void test_on_ice_the_token_coasts_and_still_steers(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_ice_kind, 550);
    pm_maze_thing(maze, 0)->radius = 440;
    g_autoptr(PmGame) game = pm_game_new(maze);
    play(game, RIGHT, 60);
    double let_go = game->position.x;
    play(game, REST, 200);
    g_assert_cmpfloat(game->position.x, >, let_go + 5 * maze->token_radius);
    g_assert_cmpfloat(pm_length(game->velocity), ==, 0);
    walk_to(game, 700);
    g_assert_cmpfloat_with_epsilon(game->position.x, 700, 1e-6);
}

static void test_a_bumper_mirrors_the_move(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(1000, 1000);
    maze->start = pm_vec(100, 500);
    /* It is met at 45°, so the token turns by a right angle. */
    pm_maze_add_thing(maze, &pm_bumper_kind, pm_vec(300, 500 + 200 / G_SQRT2))->radius = 180;
    g_autoptr(PmGame) game = pm_game_new(maze);
    for (int i = 0; i < 200 && !pm_game_latest(game, PM_EVENT_BOUNCED); i++)
        pm_game_tick(game, RIGHT);
    g_assert_cmpfloat_with_epsilon(pm_angle(game->velocity), -G_PI / 2, 0.03);
    play(game, REST, 100);
    g_assert_cmpfloat(game->position.y, <, 500 - 3 * maze->token_radius);
}

static PmVec somewhere(PmRandom *random)
{
    double x = pm_random_range(random, 0, 400);
    return pm_vec(x, pm_random_range(random, 0, 400));
}

static PmMaze *pinball(PmRandom *random)
{
    const PmKind *kinds[] = {&pm_bumper_kind, &pm_bumper_kind, &pm_ice_kind,       &pm_gem_kind,
                             &pm_door_kind,   &pm_gate_kind,   &pm_switch_kind,    &pm_gem_kind,
                             &pm_lava_kind,   &pm_tunnel_kind, &pm_checkpoint_kind};
    PmMaze *maze = pm_maze_new(400, 400);
    maze->token_radius = 8;
    maze->wall_width = pm_random_below(random, 2) * 3;
    for (guint i = 0; i < 6 * G_N_ELEMENTS(kinds); i++) {
        PmVec place = somewhere(random);
        PmVec end = pm_lerp(place, somewhere(random), 0.15);
        pm_thing_lay(pm_maze_add_thing(maze, kinds[i % G_N_ELEMENTS(kinds)], place),
                     (PmSegment){place, end});
        if (i % 8 == 0)
            pm_maze_add_wall(maze, (PmSegment){end, pm_lerp(end, somewhere(random), 0.2)});
    }
    g_autoptr(PmGame) empty = pm_game_new(maze);
    do
        maze->start = somewhere(random);
    while (!pm_game_has_room(empty, maze->start));
    return maze;
}

static void assert_sound(const PmGame *game)
{
    double radius = game->maze->token_radius;
    g_assert_cmpfloat(pm_maze_clearance(game->maze, game->position, radius, NULL), >,
                      radius - 1e-5);
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        PmObstacle body = pm_thing_obstacle(game->maze, state->thing, state->position);
        if (pm_thing_is_in_the_way(state))
            g_assert_cmpfloat(sqrt(pm_nearest_on_segment(game->position, body.line).distance_sq), >,
                              radius + body.half_width - 1e-5);
    }
    /* A move shorter than the token's width can't have crossed what it doesn't overlap. */
    g_assert_cmpfloat(pm_distance(game->previous, game->position), <, radius);
}

static void test_nothing_is_passed_through_and_replays_are_exact(void)
{
    guint bounces = 0;
    for (guint64 seed = 0; seed < 30; seed++) {
        PmRandom random = pm_random_seeded(seed);
        g_autoptr(PmMaze) maze = pinball(&random);
        g_autoptr(PmRun) run = pm_run_new(maze, seed);
        const PmGame *game = run->game;
        pm_game_start(run->game);
        for (int turn = 0; turn < 60; turn++) {
            PmInput input = {(PmSteering)pm_random_below(&random, 3), .button = turn % 2};
            input.vector = pm_sub(somewhere(&random), pm_vec(100, 100));
            for (int i = 0; i < 40; i++) {
                gboolean was_away = pm_game_player_is_away(game);
                pm_run_tick(run, input);
                if (!was_away && !pm_game_player_is_away(game))
                    assert_sound(game);
            }
            bounces += pm_game_latest(game, PM_EVENT_BOUNCED) != NULL;
        }
        g_autofree char *text = pm_replay_print(run->replay);
        g_autoptr(PmGhost) ghost = pm_ghost_new(maze, pm_replay_parse(text, NULL));
        pm_ghost_play_to(ghost, G_MAXUINT);
        g_assert_true(pm_vec_equal(ghost->game->position, game->position));
        g_assert_cmpuint(ghost->game->gems, ==, game->gems);
        g_assert_cmpuint(ghost->game->flips, ==, game->flips);
    }
    g_assert_cmpuint(bounces, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sliding/ice", test_on_ice_the_token_coasts_and_still_steers);
    g_test_add_func("/sliding/bumper", test_a_bumper_mirrors_the_move);
    g_test_add_func("/sliding/swept", test_nothing_is_passed_through_and_replays_are_exact);
    return g_test_run();
}
