/* Shared by the files that play the actors. */
#pragma once

#include "game/game.h"

void pm_stance_take(PmStance *stance, PmPose pose, guint now);
gboolean pm_zone_meets(PmZone zone, PmVec centre, double radius);
/* Whether no wall stands between two places. */
gboolean pm_can_see(const PmMaze *maze, PmVec from, PmVec to);
void pm_troupe_explode(PmGame *game, PmActorState *state);
/* The player vanishes in an explosion, and will come back at the start. */
void pm_troupe_send_back(PmGame *game);

void pm_drone_tick(PmGame *game, PmActorState *drone);
void pm_monster_tick(PmGame *game, PmActorState *monster);
void pm_player_strike(PmGame *game, PmActorState *monster);
