#include "formats/maze-file.h"
#include "formats/tiled.h"
#include "store/shipped.h"
#include "support/bot.h"

#define ADVENTURE "shipped-golden-star"

static PmMaze *load(const char *id)
{
    g_autoptr(GError) error = NULL;
    PmMaze *maze = pm_shipped_load(id, NULL, NULL, &error);
    g_assert_no_error(error);
    return maze;
}

static guint count_things(const PmGame *game, const PmKind *kind, const char *sprite, gboolean gone)
{
    guint count = 0;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        count += state->thing->kind == kind && state->gone == gone &&
                 (!sprite || g_str_equal(state->thing->sprite, sprite));
    }
    return count;
}

static void hear_out(Bot *bot, const PmThingState *character)
{
    g_assert_true(bot_walk(bot, character->position, character));
    g_auto(GStrv) lines = pm_thing_split_lines(character->thing);
    g_assert_nonnull(lines[0]);
    for (guint i = 0; lines[i]; i++) {
        bot_press(bot);
        g_autofree char *said = pm_talk_describe(&bot->game->talk);
        g_autofree char *expected = g_strconcat(character->thing->name, ": ", lines[i], NULL);
        g_assert_cmpstr(said, ==, expected);
    }
    bot_press(bot);
    g_assert_null(bot->game->talk.speaker);
}

static void check_replay(const Bot *bot)
{
    const PmGame *game = bot->game;
    g_autofree char *text = pm_replay_print(bot->replay);
    g_autoptr(PmGhost) ghost = pm_ghost_new(game->maze, pm_replay_parse(text, NULL));
    pm_ghost_play_to(ghost, G_MAXUINT);
    g_assert_true(ghost->game->won);
    g_assert_cmpuint(ghost->game->ticks, ==, game->ticks);
    g_assert_cmpfloat(ghost->game->distance, ==, game->distance);
    g_assert_cmpint(ghost->game->life, ==, game->life);
    for (guint i = 0; i < game->thing_count; i++) {
        g_assert_true(pm_vec_equal(ghost->game->things[i].position, game->things[i].position));
        g_assert_cmpint(ghost->game->things[i].life, ==, game->things[i].life);
    }
}

static void test_the_adventure_can_be_finished(void)
{
    g_autoptr(PmMaze) maze = load(ADVENTURE);
    for (guint64 seed = 1; seed <= 8; seed++) {
        g_auto(Bot) bot = bot_new(maze, seed);
        const PmGame *game = bot.game;
        g_assert_cmpuint(count_things(bot.game, &pm_character_kind, NULL, FALSE), ==, 2);
        for (guint i = 0; i < game->thing_count; i++)
            if (game->things[i].thing->kind == &pm_character_kind)
                hear_out(&bot, &game->things[i]);
        bot_win(&bot);
        g_test_message("Seed %u: %u s, %u setbacks, life %d, %u monsters beaten", (guint)seed,
                       bot.game->ticks / PM_TICKS_A_SECOND, game->setbacks, game->life,
                       count_things(bot.game, &pm_monster_kind, NULL, TRUE));
        g_assert_cmpuint(count_things(bot.game, &pm_monster_kind, "slime", TRUE), >, 0);
        g_assert_cmpuint(count_things(bot.game, &pm_monster_kind, "beetle", TRUE), >, 0);
        g_assert_cmpuint(game->setbacks, <=, 1);
        check_replay(&bot);
    }
}

static void test_the_adventure_matches_its_map(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) folder =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "data", "adventure", NULL));
    g_autoptr(GFile) file = g_file_get_child(folder, "golden-star.tmx");
    g_autofree char *text = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    g_autoptr(PmTiledMap) map = pm_tiled_read(text, folder, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(PmMaze) fresh = pm_tiled_map_to_maze(map, NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(PmMaze) shipped = load(ADVENTURE);
    g_autoptr(GBytes) expected = pm_maze_file_print(fresh);
    g_autoptr(GBytes) actual = pm_maze_file_print(shipped);
    g_assert_true(g_bytes_equal(actual, expected));
}

static void test_every_word_is_translatable(void)
{
    guint words = 0;
    for (guint number = 0; pm_shipped_id(number); number++) {
        g_autoptr(PmMaze) maze = load(pm_shipped_id(number));
        for (guint i = 0; i < maze->things->len; i++) {
            const PmThing *actor = pm_maze_thing(maze, i);
            if (*actor->name)
                g_assert_cmpstr(pm_shipped_translate(actor->name), ==, actor->name);
            g_auto(GStrv) lines = pm_thing_split_lines(actor);
            for (guint line = 0; lines[line]; line++, words++)
                g_assert_cmpstr(pm_shipped_translate(lines[line]), ==, lines[line]);
        }
    }
    g_assert_cmpuint(words, >, 0);
    g_assert_null(pm_shipped_translate("Nobody says this."));
}

/* Whenever the player sets off, waiting at the right places is enough, and not waiting is a risk.
 */
static void test_drones_can_be_avoided(const void *id)
{
    g_autoptr(PmMaze) maze = load(id);
    guint hits = 0;
    for (guint delay = 0; delay < 12; delay++) {
        g_auto(Bot) careful = bot_new(maze, 1);
        g_auto(Bot) careless = bot_new(maze, 1);
        careless.careless = TRUE;
        bot_wait(&careful, delay * 53);
        bot_wait(&careless, delay * 53);
        bot_win(&careful);
        g_assert_cmpuint(careful.game->setbacks, ==, 0);
        hits += !bot_walk(&careless, pm_maze_goal(maze, 0), NULL);
    }
    g_test_message("Hit in %u of 12 careless runs", hits);
    g_assert_cmpuint(hits, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shipped/the-adventure-matches-its-map", test_the_adventure_matches_its_map);
    g_test_add_func("/shipped/every-word-is-translatable", test_every_word_is_translatable);
    g_test_add_func("/shipped/the-adventure-can-be-finished", test_the_adventure_can_be_finished);
    g_test_add_data_func("/shipped/easy-drones-can-be-avoided", "shipped-snail-shell",
                         test_drones_can_be_avoided);
    g_test_add_data_func("/shipped/moderate-drones-can-be-avoided", "shipped-old-town",
                         test_drones_can_be_avoided);
    g_test_add_data_func("/shipped/hard-drones-can-be-avoided", "shipped-citadel",
                         test_drones_can_be_avoided);
    return g_test_run();
}
