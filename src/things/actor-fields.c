#include "things/actor-fields.h"

#include <glib/gi18n.h>

const PmThingField pm_speed_field = {
    .key = "Speed",
    .type = PM_VALUE_NUMBER,
    .offset = G_STRUCT_OFFSET(PmThing, speed),
    .most = 50,
    .label = N_("Speed"),
    .tip = N_("The player’s speed is 16"),
};

const PmThingField pm_falls_field = {
    .key = "Falls",
    .type = PM_VALUE_FLAG,
    .offset = G_STRUCT_OFFSET(PmThing, falls),
    .label = N_("Course"),
    .off = N_("Patrols"),
    .on = N_("Falls"),
};

const PmThingField pm_patrol_end_field = {
    .key = "PatrolEnd",
    .type = PM_VALUE_POINT,
    .offset = G_STRUCT_OFFSET(PmThing, end),
};

const PmThingField pm_lines_field = {
    .key = "Lines",
    .aliases = {"dialogue", "dialog", "text"},
    .type = PM_VALUE_LINES,
    .offset = G_STRUCT_OFFSET(PmThing, text),
    .label = N_("What it says, one line at a time"),
};

const PmThingField *const pm_actor_fields[] = {
    &pm_position_field, &pm_patrol_end_field, &pm_radius_field, &pm_speed_field,
    &pm_falls_field,    &pm_lines_field,      &pm_life_field,   &pm_attack_field,
    &pm_defence_field,  &pm_name_field,       &pm_sprite_field, NULL,
};
