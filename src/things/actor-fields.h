/* The fields that only actors have: the drones, characters and monsters of [Actor N] groups. */
#pragma once

#include "maze/kind.h"

extern const PmThingField pm_speed_field, pm_falls_field, pm_patrol_end_field, pm_lines_field;

/* All that such a group may hold. Stored records depend on this order, through the fingerprint. */
extern const PmThingField *const pm_actor_fields[];
