/* One value of a thing, described so that loading, saving, comparing, the fingerprint, Tiled's
 * properties and the editor's panel need no code for any one kind. */
#pragma once

#include "maze/thing.h"

/* In the order of the editor's panel, which leaves out the places. */
typedef enum {
    PM_VALUE_NAME,   /* char *, of one line */
    PM_VALUE_SPRITE, /* char * */
    PM_VALUE_HUE,    /* PmHue */
    PM_VALUE_FLAG,   /* gboolean */
    PM_VALUE_NUMBER, /* double */
    PM_VALUE_WHOLE,  /* int */
    PM_VALUE_LINES,  /* char * */
    PM_VALUE_POINT,  /* PmVec */
    PM_VALUE_LINE,   /* `position` and `end` */
} PmValueType;

/* Texts for users are marked with N_(). */
typedef struct {
    const char *key;        /* in files, and in lower case as a Tiled property */
    const char *aliases[4]; /* other Tiled properties, tried in turn after it */
    PmValueType type;
    gsize offset;      /* in PmThing */
    gboolean required; /* in files */
    gboolean cosmetic; /* it can't change a run, and so is no part of the fingerprint */
    double least, most;
    const char *label;
    const char *tip;      /* or NULL */
    const char *off, *on; /* what a flag's two values are called; `off` also an empty sprite */
} PmThingField;

extern const PmThingField pm_position_field, pm_line_field, pm_to_field, pm_radius_field,
    pm_hue_field, pm_name_field, pm_sprite_field, pm_weapon_field, pm_life_field, pm_attack_field,
    pm_defence_field;

/* The value itself, as an lvalue of the C type that goes with the field's. */
#define PM_THING_VALUE(type, thing, field) G_STRUCT_MEMBER(type, thing, (field)->offset)

gboolean pm_thing_field_is_text(const PmThingField *field);
gboolean pm_thing_field_is_place(const PmThingField *field);
gboolean pm_thing_field_equal(const PmThingField *field, const PmThing *a, const PmThing *b);

/* For numbers, whole numbers, flags and hues alike. Setting keeps within the field's range. */
double pm_thing_get_number(const PmThing *thing, const PmThingField *field);
void pm_thing_set_number(PmThing *thing, const PmThingField *field, double value);
