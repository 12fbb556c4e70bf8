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

gboolean pm_zone_meets(PmZone zone, PmVec centre, double radius)
{
    return pm_reach_state(pm_length_sq(pm_sub(centre, zone.centre)), zone.radius + radius) !=
           PM_APART;
}
