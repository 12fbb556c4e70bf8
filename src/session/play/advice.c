#include "session/play/advice.h"

#include "game/interaction.h"

#include <glib/gi18n.h>

static const char *trouble_with(const PmGame *game)
{
    if (!pm_maze_token_fits(game->maze, game->home))
        return _("There is no room for the pentagon at the start. Move the start or make the "
                 "pentagon smaller in Edit.");
    if (!pm_vec_equal(game->home, game->maze->start))
        return _("The start is inside a wall, so the pentagon begins beside it. You can move the "
                 "start in Edit.");
    if (game->maze->goals->len == 0)
        return _(
            "This maze has no goal yet. Roam it with the arrow keys, or place a goal in Edit.");
    return NULL;
}

static char *keys_of(guint racer, gboolean with_action, const PmKeyNames *keys)
{
    if (racer > 0)
        return g_strdup(with_action ? _("Orange: the arrow keys and Enter")
                                    : _("Orange: the arrow keys"));
    return g_strdup_printf(with_action ? _("Blue: %s, %s, %s, %s and Space")
                                       : _("Blue: %s, %s, %s and %s"),
                           keys->up, keys->left, keys->down, keys->right);
}

static const char *how_to_steer(const PmPilot *pilot, const PmGame *game)
{
    if (pilot->stepping)
        return _("An arrow key moves one step. Home, End, Page Up and Page Down go diagonally.");
    if (pm_game_has_use_for_action(game))
        return _("Steer with the arrow keys or the mouse. Space or a click talks, strikes or uses "
                 "a thing.");
    return _("Find the way to the goal! Use the arrow keys, or click where you want to go.");
}

char *pm_advice_for(PmPlay *play, guint racer, const PmKeyNames *keys)
{
    const PmRun *run = pm_play_get_run(play, racer);
    if (!run)
        return g_strdup("");
    const PmPilot *pilot = pm_play_get_pilot(play, racer);
    const char *trouble = racer == 0 ? trouble_with(run->game) : NULL;
    if (trouble)
        return g_strdup(trouble);
    if (pm_play_count_racers(play) > 1)
        return keys_of(racer, pm_game_has_use_for_action(run->game), keys);
    if (pm_play_get_hint(play))
        return g_strdup(
            _("Follow the arrow! To win the star for speed, play again without a hint."));
    if (pilot->first_person)
        return g_strdup_printf(
            _("Left and right turn, up and down walk. Press %s to look from above."),
            keys->first_person);
    return g_strdup(how_to_steer(pilot, run->game));
}
