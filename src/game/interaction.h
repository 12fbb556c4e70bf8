/* What goes on between the player and the things: touching, the action key, and setbacks. */
#pragma once

#include "game/contacts.h"

/* Where the action key takes effect: ahead, in the direction faced. */
PmZone pm_game_hit_zone(const PmGame *game);
/* The thing that the action key would use now, or NULL. */
const PmThingState *pm_game_target(const PmGame *game);
/* Whether any thing of the maze answers to the action key. */
gboolean pm_game_has_use_for_action(const PmGame *game);

/* For the kinds' rules. */
void pm_game_destroy(PmGame *game, PmThingState *state);
/* The player vanishes in an explosion, and will come back at the checkpoint or the start. */
void pm_game_set_back(PmGame *game, PmThingState *cause);

/* Reports a journey between the ends of a pair, and gives the far one. If the token has no room at
 * either end, so that it could not come back, reports a refusal and returns FALSE. */
gboolean pm_game_set_out(PmGame *game, PmThingState *pair, PmVec *far_end);

/* The two halves of a tick after the token's motion; the win is judged between them. */
void pm_game_touch_things(PmGame *game, const PmMotion *motion);
void pm_game_play_things(PmGame *game, gboolean button);
