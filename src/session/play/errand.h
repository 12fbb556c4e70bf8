/* What one click or tap asks for: to walk to a place, or up to a thing and use it. It turns that
 * into the game's input, so replays need nothing new. */
#pragma once

#include "game/game.h"

/* All zero is no errand. */
typedef struct {
    gboolean active;
    const PmThingState *thing; /* or NULL */
    PmVec place;               /* where to go: for a pair, the end that was meant */
    double nearest;            /* that the token has come */
    guint stalled;             /* ticks since it last came nearer */
} PmErrand;

/* The errand to the usable thing at a place, if there is one in the token's sight. A thing counts
 * as at least `slack` in radius, so that a finger can hit a small one. */
PmErrand pm_errand_to_thing(const PmGame *game, PmVec place, double slack);

/* The errand to a place, if that is in the token's sight. */
PmErrand pm_errand_to_place(const PmGame *game, PmVec place);

/* The input for the next tick. The errand ends on arrival, with a press of the button if it is to a
 * thing; or when it is held up, or would lead into a hazard. */
PmInput pm_errand_next(PmErrand *errand, const PmGame *game);
