/* A thing as it is now, in a run. Times are on the game's clock, in ticks. */
#pragma once

#include "maze/space.h"

enum { PM_STRIKE_TICKS = 36 }; /* a swing */

/* What a sprite needs to know. */
typedef struct {
    PmPose pose;
    guint since;
} PmStance;

/* A swing is finished before any other pose is taken. */
void pm_stance_take(PmStance *stance, PmPose pose, guint now);

struct PmThingState {
    const PmThing *thing;
    PmVec position, previous, facing;
    PmStance stance;
    int life;
    gboolean gone;    /* collected or destroyed */
    gboolean open;    /* and so not in the way */
    guint acted;      /* the time of its latest event; 0 before the first */
    double travelled; /* along its course */
    guint ready;      /* when it can strike next */
};

/* As it is before the run starts. */
PmThingState pm_thing_at_rest(const PmThing *thing);

static inline gboolean pm_thing_is_in_the_way(const PmThingState *state)
{
    return state->thing->kind->solid && !state->gone && !state->open;
}

/* For a pair, the way from the end that is nearer to `place` to the other. For any other thing both
 * ends are its position. */
PmSegment pm_thing_ends_from(const PmThingState *state, PmVec place);

typedef struct {
    PmVec centre;
    double radius;
} PmZone;

gboolean pm_zone_meets(PmZone zone, PmVec centre, double radius);
