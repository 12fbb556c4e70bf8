/* Every star of every maze that comes with the program can be earned, through the game's inputs. */
#include "game/stars.h"
#include "maze/solution.h"
#include "store/shipped.h"
#include "support/bot.h"

/* A skater rounds a corner without stopping on it. */
static double near_enough(const PmGame *game)
{
    return game->grip > 0 ? game->maze->token_radius / 2 : PM_TOUCH / 100;
}

/* FALSE when sent back on the way. */
static gboolean go_to(Bot *bot, PmVec corner)
{
    PmGame *game = bot->game;
    guint setbacks = game->setbacks;
    while (!game->won && game->setbacks == setbacks) {
        const PmThingState *target = pm_game_target(game);
        if (target && target->thing->kind == &pm_monster_kind) {
            bot_press(bot);
        } else if (pm_distance(game->position, corner) <= near_enough(game)) {
            break;
        } else {
            gboolean wait = bot_should_wait(bot, corner);
            bot_tick(bot, (PmInput){wait ? PM_STEER_NONE : PM_STEER_TOWARDS, corner});
        }
    }
    return game->setbacks == setbacks;
}

static void follow(Bot *bot, const PmSolution *solution)
{
    const PmStop *stop = (const PmStop *)solution->stops->data;
    guint stops_left = solution->stops->len;
    for (guint i = 0; i < solution->points->len && !bot->game->won; i++) {
        if (!go_to(bot, g_array_index(solution->points, PmVec, i)))
            return;
        for (; stops_left > 0 && stop->corner == i; stop++, stops_left--) {
            if (stop->act == PM_ACT_TAKE)
                continue;
            bot_press(bot);
            while (pm_game_player_is_away(bot->game))
                bot_wait(bot, 1);
        }
    }
}

/* In one go, with no setback. */
static Bot win(const PmMaze *maze, const PmSolution *solution)
{
    g_assert_nonnull(solution);
    Bot bot = bot_new(maze, 1);
    follow(&bot, solution);
    g_assert_cmpuint(bot.game->setbacks, ==, 0);
    g_assert_true(bot.game->won);
    return bot;
}

static void test_every_star_can_be_earned(const void *id)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PmMaze) maze = pm_shipped_load(id, NULL, NULL, &error);
    g_assert_no_error(error);

    g_autoptr(PmSolution) best = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    g_auto(Bot) racer = win(maze, best);
    guint par = pm_par_ticks(maze, best->length);
    g_test_message("%s: %u of %u ticks", maze->name, racer.game->ticks, par);
    g_assert_cmpuint(racer.game->ticks, <=, par);

    if (pm_maze_count_gems(maze) > 0) {
        g_autoptr(PmSolution) tour = pm_solution_find(maze, NULL, PM_AIM_ALL_PRIZES, NULL);
        g_auto(Bot) collector = win(maze, tour);
        g_assert_cmpuint(collector.game->gems, ==, pm_maze_count_gems(maze));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_nonnull(pm_shipped_id(0));
    for (guint number = 0; pm_shipped_id(number); number++) {
        g_autofree char *path = g_strconcat("/winning/", pm_shipped_id(number), NULL);
        g_test_add_data_func(path, pm_shipped_id(number), test_every_star_can_be_earned);
    }
    return g_test_run();
}
