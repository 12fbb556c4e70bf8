/* What the solid things of a game, as they are now, put in the way besides the walls. */
#pragma once

#include "game/game.h"

/* Appends to `bodies` (PmObstacle) the solid things within `reach` of `centre`, but for `except`,
 * which may be NULL. */
void pm_game_find_bodies(const PmGame *game, PmVec centre, double reach, const PmThingState *except,
                         GArray *bodies);

/* The first wall or shut line that a moving circle would run into. Figures and posts don't count.
 */
PmImpact pm_game_sweep_barriers(const PmGame *game, PmVec centre, PmVec move, double radius);
/* Whether no such barrier stands between two places. */
gboolean pm_game_can_see(const PmGame *game, PmVec from, PmVec to);

/* Whether a token at `from` has reached a place: it is within one radius, with a clear straight
 * way. Actors are no hindrance to that, as the first release's replays need. */
gboolean pm_game_reaches(const PmGame *game, PmVec from, PmVec place);
/* Whether it did so anywhere along a motion. */
gboolean pm_game_passes(const PmGame *game, const PmMotion *motion, PmVec place);

/* Whether the token could stand there, clear of the walls and of the things that stay put. */
gboolean pm_game_has_room(const PmGame *game, PmVec place);

/* Whether the motion ran into that solid thing, and if so how. Grazing it is no hit. */
PmImpact pm_game_runs_into(const PmGame *game, const PmMotion *motion, const PmThingState *state);
