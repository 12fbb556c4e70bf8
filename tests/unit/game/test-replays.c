/* Records keep their meaning only while the fingerprint and the rules of play stay as they are. */
#include "formats/maze-file.h"
#include "game/fingerprint.h"
#include "game/replay.h"

static const char *fixture(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "tests", "fixtures", name, NULL);
}

static PmMaze *load_course(void)
{
    g_autoptr(GFile) file = g_file_new_for_path(fixture("replays.maze"));
    g_autoptr(GError) error = NULL;
    PmMaze *maze = pm_maze_file_load(file, NULL, NULL, &error);
    g_assert_no_error(error);
    return maze;
}

static char *outcome_of(const PmGame *game)
{
    GString *text = g_string_new(game->won ? "won" : "open");
    g_string_append_printf(
        text, " ticks %u at %.6f,%.6f distance %.6f life %d setbacks %u blows %u", game->ticks,
        game->position.x, game->position.y, game->distance, game->life, game->setbacks,
        MAX(game->fight.blows[0].number, game->fight.blows[1].number));
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        g_string_append_printf(text, " [%.3f,%.3f %d]", state->position.x, state->position.y,
                               state->gone ? 0 : state->life);
    }
    return g_string_free(text, FALSE);
}

/* The lines are in pairs: a replay, and how it ends. */
static void test_stored_replays_end_as_they_did(void)
{
    g_autoptr(PmMaze) maze = load_course();
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(fixture("replays.txt"), &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_nonnull(lines[0]);
    for (char **line = lines; *line; line += 2) {
        PmReplay *replay = pm_replay_parse(line[0], NULL);
        g_assert_nonnull(replay);
        g_autoptr(PmGhost) ghost = pm_ghost_new(maze, replay);
        pm_ghost_play_to(ghost, G_MAXUINT);
        g_autofree char *outcome = outcome_of(ghost->game);
        g_assert_cmpstr(outcome, ==, line[1]);
    }
}

static void test_an_adventure_keeps_its_fingerprint(void)
{
    g_autoptr(PmMaze) maze = load_course();
    g_autofree char *fingerprint = pm_maze_fingerprint(maze);
    g_assert_cmpstr(fingerprint, ==, "a427ab6fa647d099c9bb6f0ba40d40e7");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/replays/stored-replays-end-as-they-did", test_stored_replays_end_as_they_did);
    g_test_add_func("/replays/an-adventure-keeps-its-fingerprint",
                    test_an_adventure_keeps_its_fingerprint);
    return g_test_run();
}
