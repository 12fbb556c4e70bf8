#include "maze/kind.h"

#include "base/limits.h"

#include <glib/gi18n.h>

#define AT(member) .offset = G_STRUCT_OFFSET(PmThing, member)

const PmThingField pm_position_field = {
    .key = "Position", .type = PM_VALUE_POINT, AT(position), .required = TRUE};
const PmThingField pm_to_field = {.key = "To", .type = PM_VALUE_POINT, AT(end), .required = TRUE};
const PmThingField pm_line_field = {
    .key = "Line", .type = PM_VALUE_LINE, AT(position), .required = TRUE};

const PmThingField pm_radius_field = {
    .key = "Radius",
    .type = PM_VALUE_NUMBER,
    AT(radius),
    .least = PM_MIN_TOKEN_RADIUS,
    .most = PM_MAX_COORDINATE,
    .label = N_("Size"),
};

const PmThingField pm_hue_field = {
    .key = "Colour",
    .aliases = {"color"},
    .type = PM_VALUE_HUE,
    AT(hue),
    .required = TRUE,
    .most = PM_N_HUES - 1,
    .label = N_("Colour"),
};

const PmThingField pm_name_field = {
    .key = "Name",
    .type = PM_VALUE_NAME,
    AT(name),
    .cosmetic = TRUE,
    .label = N_("Name"),
};

const PmThingField pm_sprite_field = {
    .key = "Sprite",
    .type = PM_VALUE_SPRITE,
    AT(sprite),
    .cosmetic = TRUE,
    .label = N_("Look"),
    .off = N_("Default"),
};

const PmThingField pm_weapon_field = {
    .key = "Weapon",
    .type = PM_VALUE_SPRITE,
    AT(weapon),
    .cosmetic = TRUE,
    .label = N_("Weapon"),
    .off = N_("No weapon"),
};

const PmThingField pm_life_field = {
    .key = "Life",
    .type = PM_VALUE_WHOLE,
    AT(strength.life),
    .least = 1,
    .most = PM_MAX_LIFE,
    .label = N_("Life"),
};

const PmThingField pm_attack_field = {
    .key = "Attack",
    .type = PM_VALUE_WHOLE,
    AT(strength.attack),
    .least = -PM_MAX_MODIFIER,
    .most = PM_MAX_MODIFIER,
    .label = N_("Attack"),
    .tip = N_("Added to the die when striking"),
};

const PmThingField pm_defence_field = {
    .key = "Defence",
    .aliases = {"defense"},
    .type = PM_VALUE_WHOLE,
    AT(strength.defence),
    .least = -PM_MAX_MODIFIER,
    .most = PM_MAX_MODIFIER,
    .label = N_("Defence"),
    .tip = N_("Added to the die when struck"),
};

static const PmThingField player_sprite_field = {
    .key = "Sprite",
    .type = PM_VALUE_SPRITE,
    AT(sprite),
    .cosmetic = TRUE,
    .label = N_("Look"),
    .off = N_("Pentagon"),
};

const PmKind pm_player_kind = {
    .key = "player",
    .label = N_("Player"),
    .form = PM_FORM_DISC,
    .fields = PM_FIELDS(&pm_life_field, &pm_attack_field, &pm_defence_field, &player_sprite_field,
                        &pm_weapon_field),
};

gboolean pm_thing_field_is_text(const PmThingField *field)
{
    return field->type == PM_VALUE_NAME || field->type == PM_VALUE_SPRITE ||
           field->type == PM_VALUE_LINES;
}

gboolean pm_thing_field_is_place(const PmThingField *field)
{
    return field->type == PM_VALUE_POINT || field->type == PM_VALUE_LINE;
}

gboolean pm_thing_field_equal(const PmThingField *field, const PmThing *a, const PmThing *b)
{
    if (pm_thing_field_is_text(field))
        return g_str_equal(PM_THING_VALUE(char *, a, field), PM_THING_VALUE(char *, b, field));
    if (!pm_thing_field_is_place(field))
        return pm_thing_get_number(a, field) == pm_thing_get_number(b, field);
    /* A place that the kind doesn't use means nothing, and isn't kept. */
    return !pm_kind_uses(a->kind, field) ||
           (pm_vec_equal(PM_THING_VALUE(PmVec, a, field), PM_THING_VALUE(PmVec, b, field)) &&
            (field->type != PM_VALUE_LINE || pm_vec_equal(a->end, b->end)));
}

double pm_thing_get_number(const PmThing *thing, const PmThingField *field)
{
    return field->type == PM_VALUE_NUMBER ? PM_THING_VALUE(double, thing, field)
           : field->type == PM_VALUE_HUE  ? (int)PM_THING_VALUE(PmHue, thing, field)
                                          : PM_THING_VALUE(int, thing, field);
}

void pm_thing_set_number(PmThing *thing, const PmThingField *field, double value)
{
    value = field->type == PM_VALUE_FLAG ? value != 0 : CLAMP(value, field->least, field->most);
    if (field->type == PM_VALUE_NUMBER)
        PM_THING_VALUE(double, thing, field) = value;
    else if (field->type == PM_VALUE_HUE)
        PM_THING_VALUE(PmHue, thing, field) = (PmHue)value;
    else
        PM_THING_VALUE(int, thing, field) = (int)round(value);
}
