/* Turns real time into whole ticks of the game. Times are in microseconds. */
#pragma once

#include "game/game.h"

typedef struct {
    gint64 time; /* up to which ticks have been given out */
    double due;  /* what is left over: a share of a tick */
} PmPace;

/* Lets the time up to `now` go by unplayed. */
void pm_pace_skip_to(PmPace *pace, gint64 now);
/* The ticks that are owed at `now`, but no more than `most`: the rest are dropped. */
guint pm_pace_take(PmPace *pace, gint64 now, guint most);
