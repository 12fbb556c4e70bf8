#include "game/thing-state.h"

#include "geometry/collide.h"

void pm_stance_take(PmStance *stance, PmPose pose, guint now)
{
    gboolean swinging = stance->pose == PM_STRIKE && now < stance->since + PM_STRIKE_TICKS;
    if (pose == PM_STRIKE || (pose != stance->pose && !swinging))
        *stance = (PmStance){pose, now};
}

PmThingState pm_thing_at_rest(const PmThing *thing)
{
    return (PmThingState){thing,
                          thing->position,
                          thing->position,
                          {0, 1},
                          .life = thing->strength.life,
                          .open = thing->open};
}

PmSegment pm_thing_ends_from(const PmThingState *state, PmVec place)
{
    PmVec a = state->position;
    PmVec b = state->thing->kind->form == PM_FORM_PAIR ? state->thing->end : a;
    return pm_distance(place, b) < pm_distance(place, a) ? (PmSegment){b, a} : (PmSegment){a, b};
}

gboolean pm_zone_meets(PmZone zone, PmVec centre, double radius)
{
    return pm_reach_state(pm_length_sq(pm_sub(centre, zone.centre)), zone.radius + radius) !=
           PM_APART;
}
