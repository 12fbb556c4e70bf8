/* What has happened in a run, in order. The rules never read events: they are for effects, sounds
 * and messages, which so need to know no kind of thing. */
#pragma once

#include "game/thing-state.h"

typedef enum {
    PM_EVENT_TOUCHED, /* a thing that stays was reached, and took notice */
    PM_EVENT_COLLECTED,
    PM_EVENT_OPENED,
    PM_EVENT_SHUT,
    PM_EVENT_USED,
    PM_EVENT_REFUSED,   /* using it now would trap the token */
    PM_EVENT_TRAVELLED, /* from `place` to the thing's other end */
    PM_EVENT_BUMPED,    /* into a wall or a thing, after a tick without */
    PM_EVENT_BOUNCED,
    PM_EVENT_SPOKE,
    PM_EVENT_STRUCK, /* a blow, by or on that thing; `place` is whoever took it */
    PM_EVENT_DESTROYED,
    PM_EVENT_SET_BACK, /* by that thing; the player vanishes at `place` */
    PM_EVENT_RETURNED,
    PM_EVENT_WON,
} PmEventType;

typedef struct {
    PmEventType type;
    guint time;
    const PmThingState *source; /* NULL for a wall, or for nothing */
    PmVec place;
    /* For a bump or a bounce: into the obstacle, and of length 1 when head on at top speed. */
    PmVec impact;
} PmEvent;

/* The events of the latest tick. Those of the last second are all in the game's `events`. */
const PmEvent *pm_game_news(const PmGame *game, guint *count);
/* The latest of that type within the last second, or NULL. */
const PmEvent *pm_game_latest(const PmGame *game, PmEventType type);

/* For the rules. `source` may be NULL. The result is valid until the next report. */
PmEvent *pm_game_report(PmGame *game, PmEventType type, PmThingState *source, PmVec place);
/* Begins a tick's news, and drops what is too old. */
void pm_game_age_events(PmGame *game);
