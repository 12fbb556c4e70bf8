/* What one click or tap asks for: to walk up to a thing and use it. It turns that into the game's
 * input, so replays need nothing new. */
#pragma once

#include "game/game.h"

/* All zero is no errand. */
typedef struct {
    gboolean active;
    const PmThingState *thing;
    PmVec place;    /* the end of it that was meant */
    double nearest; /* that the token has come */
    guint stalled;  /* ticks since it last came nearer */
} PmErrand;

/* The errand to the usable thing at a place, if there is one in the token's sight. A thing counts
 * as at least `slack` in radius, so that a finger can hit a small one. */
PmErrand pm_errand_to_thing(const PmGame *game, PmVec place, double slack);

/* The input for the next tick. The errand ends with a press of the button, or when it is held up.
 */
PmInput pm_errand_next(PmErrand *errand, const PmGame *game);
