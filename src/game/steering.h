/* How the token moves: walking, sliding, and being carried. Every move through the maze is swept.
 */
#pragma once

#include "game/game.h"

/* One tick, of a player who is there, and of one who is away. */
PmMotion pm_game_steer(PmGame *game, PmInput input);
void pm_game_carry(PmGame *game);

/* For the kinds' rules. */
/* It slides in the next tick, with that grip or less. */
void pm_game_slip(PmGame *game, double grip);
/* It flies off, and can't be steered well for a moment. */
void pm_game_fling(PmGame *game, PmVec direction, double top_speeds);
/* It stands there at once, or after a passage beneath the floor. */
void pm_game_put(PmGame *game, PmVec place);
void pm_game_go_beneath(PmGame *game, PmVec place);
