/* Paints the player: the pentagon, or the sprites that the maze gives it. */
#pragma once

#include "render/things.h"

/* At the start when at rest, and not at all while away. */
void pm_paint_player(const PmThingBrush *brush);
/* A picture of a token that fills a square of `side`. */
void pm_paint_token_icon(cairo_t *cr, PmToken token, PmVec centre, double side,
                         const PmPalette *palette);

/* How the pentagon takes what has just happened. When calm it only looks where it goes. */
PmExpression pm_player_expression(const PmMoment *moment);
/* Whether it is in mid-squash or mid-blink, so that the frames must go on. */
gboolean pm_player_is_astir(const PmGame *game);

/* Only in play. */
void pm_paint_player_marks(const PmThingBrush *brush);
void pm_paint_player_zones(const PmThingBrush *brush);
