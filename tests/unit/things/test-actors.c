#include "corridor.h"

static void assert_says(const PmGame *game, const char *expected)
{
    g_autofree char *said = pm_talk_describe(&game->talk);
    g_assert_cmpstr(said, ==, expected);
}

static void test_a_drone_sends_the_token_back(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_drone_kind, 400);
    pm_maze_thing(maze, 0)->end = pm_vec(200, 22);
    g_autoptr(PmGame) game = pm_game_new(maze);
    while (game->setbacks == 0 && game->ticks < 500)
        pm_game_tick(game, RIGHT);
    g_assert_true(game->things[0].gone && pm_game_player_is_away(game));
    g_assert_cmpfloat_with_epsilon(pm_distance(game->position, game->things[0].position), 38, 2);
    guint count;
    const PmEvent *news = pm_game_news(game, &count);
    g_assert_cmpuint(count, ==, 2);
    g_assert_true(news[0].type == PM_EVENT_DESTROYED && news[0].source == &game->things[0]);
    g_assert_true(news[1].type == PM_EVENT_SET_BACK && pm_vec_equal(news[1].place, game->position));
    guint hit = game->ticks;
    play(game, RIGHT, PM_BLAST_TICKS);
    g_assert_true(pm_vec_equal(game->position, maze->start));
    g_assert_cmpuint(game->ticks, ==, hit + PM_BLAST_TICKS);
    news = pm_game_news(game, &count);
    g_assert_true(count == 1 && news[0].type == PM_EVENT_RETURNED);
    play(game, REST, PM_TICKS_A_SECOND + 1);
    g_assert_cmpuint(game->events->len, ==, 0);
}

static void test_a_talk_ends_and_starts_over(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_character_kind, 200);
    pm_set_text(&pm_maze_thing(maze, 0)->name, "Owl");
    pm_set_text(&pm_maze_thing(maze, 0)->text, "Who?\n\nYou.");
    g_autoptr(PmGame) game = pm_game_new(maze);
    tap(game);
    assert_says(game, NULL);
    play(game, RIGHT, 200);
    g_assert_cmpfloat_with_epsilon(game->position.x, 160, 1e-6);
    const char *expected[] = {"Owl: Who?", "Owl: You.", NULL, "Owl: Who?"};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        tap(game);
        assert_says(game, expected[i]);
    }
}

static void test_nobody_acts_through_a_wall(void)
{
    const PmKind *kinds[] = {&pm_character_kind, &pm_monster_kind};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(PmMaze) maze = corridor(kinds[i], 200);
        maze->wall_width = 0;
        pm_maze_add_wall(maze, (PmSegment){{178, 0}, {178, 44}});
        g_autoptr(PmGame) game = pm_game_new(maze);
        play(game, RIGHT, 400);
        tap(game);
        assert_says(game, NULL);
        g_assert_cmpuint(game->fight.blows[0].number + game->fight.blows[1].number, ==, 0);
        g_assert_cmpfloat(game->things[0].position.x, ==, 200);
    }
}

static void test_dice_are_fair_and_the_excess_is_damage(void)
{
    enum { FIGHTS = 400 };
    g_autoptr(PmMaze) maze = corridor(&pm_monster_kind, 100);
    pm_maze_thing(maze, 0)->strength = (PmStrength){.life = 20, .attack = -99, .defence = 1};
    int faces[7] = {0};
    int rolls = 0;
    for (guint64 seed = 0; seed < FIGHTS; seed++) {
        g_autoptr(PmGame) game = pm_game_new(maze);
        game->seed = seed;
        play(game, RIGHT, 20);
        for (int life = 20; life > 0; rolls += 2) {
            g_assert_false(game->things[0].gone);
            tap(game);
            PmBlow blow = game->fight.blows[TRUE];
            life = MAX(0, life - MAX(0, blow.attack_die + maze->player.strength.attack -
                                            blow.defence_die - 1));
            g_assert_cmpint(game->things[0].life, ==, life);
            faces[blow.attack_die]++;
            faces[blow.defence_die]++;
        }
        play(game, RIGHT, 100);
        g_assert_cmpfloat(game->position.x, >, 200);
    }
    double chi_sq = 0;
    for (int face = 1; face <= 6; face++)
        chi_sq += pow(faces[face] - rolls / 6.0, 2) / (rolls / 6.0);
    g_assert_cmpfloat(chi_sq, <, 20.5); /* five degrees of freedom, one in a thousand */
}

static void test_a_monster_chases_and_beats_the_player(void)
{
    g_autoptr(PmMaze) maze = corridor(&pm_monster_kind, 400);
    pm_maze_thing(maze, 0)->strength.attack = 50;
    g_autoptr(PmGame) game = pm_game_new(maze);
    play(game, RIGHT, 80);
    double stood = game->position.x;
    while (game->setbacks == 0 && game->ticks < 1000)
        pm_game_tick(game, REST);
    g_assert_cmpint(game->life, ==, 0);
    g_assert_cmpfloat(game->things[0].position.x, <, stood + 53);
    play(game, REST, PM_BLAST_TICKS);
    g_assert_true(pm_vec_equal(game->position, maze->start));
    g_assert_cmpint(game->life, ==, maze->player.strength.life);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/actors/a-drone-sends-the-token-back", test_a_drone_sends_the_token_back);
    g_test_add_func("/actors/a-talk-ends-and-starts-over", test_a_talk_ends_and_starts_over);
    g_test_add_func("/actors/nobody-acts-through-a-wall", test_nobody_acts_through_a_wall);
    g_test_add_func("/actors/dice-are-fair", test_dice_are_fair_and_the_excess_is_damage);
    g_test_add_func("/actors/a-monster-beats-the-player",
                    test_a_monster_chases_and_beats_the_player);
    return g_test_run();
}
