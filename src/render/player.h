/* Paints the player: the pentagon, or the sprites that the maze gives it. */
#pragma once

#include "render/things.h"

/* At the start when at rest, and not at all while away. */
void pm_paint_player(const PmThingBrush *brush);
/* Only in play. */
void pm_paint_player_marks(const PmThingBrush *brush);
void pm_paint_player_zones(const PmThingBrush *brush);
