/* Show the Math: the shapes and numbers behind a game in progress. */
#pragma once

#include "game/game.h"
#include "render/camera.h"
#include "render/palette.h"

/* In view coordinates: the hit circle at `centre`, the nearest wall and its nearest point, t and d.
 */
void pm_paint_game_math(cairo_t *cr, const PmCamera *camera, const PmGame *game, PmVec centre,
                        const PmPalette *palette);
