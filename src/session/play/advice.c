#include "session/play/advice.h"

#include "game/interaction.h"

#include <glib/gi18n.h>

const char *pm_advice_for(const PmRun *run, gboolean stepping)
{
    const PmGame *game = run->game;
    if (!pm_maze_token_fits(game->maze, game->home))
        return _("There is no room for the pentagon at the start. Move the start or make the token "
                 "smaller in Edit.");
    if (!pm_vec_equal(game->home, game->maze->start))
        return _("The start is inside a wall, so the pentagon begins beside it. You can move the "
                 "start in Edit.");
    if (game->maze->goals->len == 0)
        return _(
            "This maze has no goal yet. Roam it with the arrow keys, or place a goal in Edit.");
    if (run->assisted)
        return _("You took a hint, so this run is marked as assisted.");
    if (pm_game_has_use_for_action(game))
        return _("Steer with the arrow keys or the mouse. Space or a click talks, strikes or uses "
                 "a thing.");
    if (stepping)
        return _("An arrow key moves one step. Home, End, Page Up and Page Down go diagonally.");
    return _("Hold the arrow keys, WASD or the mouse button to steer the pentagon to the flag.");
}
