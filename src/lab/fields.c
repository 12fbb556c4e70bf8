#include "lab/fields.h"

#include <glib/gi18n.h>

#define LARGEST 1e6
#define DEGREE (G_PI / 180)

static const struct {
    const char *symbol, *word;
    double least, most;
} kinds[] = {
    [PM_FIELD_X] = {"x", "x", -LARGEST, LARGEST},
    [PM_FIELD_Y] = {"y", "y", -LARGEST, LARGEST},
    [PM_FIELD_WIDTH] = {"w", N_("width"), 0, LARGEST},
    [PM_FIELD_HEIGHT] = {"h", N_("height"), 0, LARGEST},
    [PM_FIELD_RADIUS] = {"r", N_("radius"), 0, LARGEST},
    [PM_FIELD_START_X] = {"Sx", N_("start x"), -LARGEST, LARGEST},
    [PM_FIELD_START_Y] = {"Sy", N_("start y"), -LARGEST, LARGEST},
    [PM_FIELD_END_X] = {"Fx", N_("end x"), -LARGEST, LARGEST},
    [PM_FIELD_END_Y] = {"Fy", N_("end y"), -LARGEST, LARGEST},
    /* A polygon of no size would forget its form. */
    [PM_FIELD_SIZE] = {NULL, N_("size"), 1, LARGEST},
    [PM_FIELD_ANGLE] = {NULL, N_("angle"), -360, 360},
};

static const struct {
    const char *titles[PM_N_SHAPES];
    int count;
    PmFieldKind kinds[PM_MOST_FIELDS];
} shapes[] = {
    [PM_SHAPE_POINT] = {{N_("Point A"), N_("Point B")}, 2, {PM_FIELD_X, PM_FIELD_Y}},
    [PM_SHAPE_SEGMENT] = {{N_("Wall A"), N_("Wall B")},
                          4,
                          {PM_FIELD_START_X, PM_FIELD_START_Y, PM_FIELD_END_X, PM_FIELD_END_Y}},
    [PM_SHAPE_BOX] = {{N_("Box A"), N_("Box B")},
                      4,
                      {PM_FIELD_X, PM_FIELD_Y, PM_FIELD_WIDTH, PM_FIELD_HEIGHT}},
    [PM_SHAPE_CIRCLE] = {{N_("Circle A"), N_("Circle B")},
                         3,
                         {PM_FIELD_X, PM_FIELD_Y, PM_FIELD_RADIUS}},
    [PM_SHAPE_POLYGON] = {{N_("Polygon A"), N_("Polygon B")},
                          4,
                          {PM_FIELD_X, PM_FIELD_Y, PM_FIELD_SIZE, PM_FIELD_ANGLE}},
};

int pm_fields_list(const PmScene *scene, int group, PmField fields[PM_MOST_FIELDS])
{
    const PmParameter *parameter =
        group < PM_N_SHAPES ? NULL : pm_lesson_parameter(scene->lesson, group - PM_N_SHAPES);
    if (!parameter && group >= pm_scene_count_shapes(scene))
        return 0;
    if (parameter && parameter->type != PM_PARAMETER_ARROW) {
        fields[0] = (PmField){group, PM_FIELD_NUMBER, parameter};
        return 1;
    }
    PmShapeKind kind = parameter ? PM_SHAPE_POINT : scene->shapes[group].kind;
    for (int i = 0; i < shapes[kind].count; i++)
        fields[i] = (PmField){group, shapes[kind].kinds[i], parameter};
    return shapes[kind].count;
}

static double get_of_shape(const PmShape *shape, PmFieldKind kind)
{
    const PmVec *corners = shape->corners;
    PmVec place = shape->kind == PM_SHAPE_POLYGON ? pm_shape_centre(shape) : corners[0];
    switch (kind) {
    case PM_FIELD_X:
    case PM_FIELD_START_X:
        return place.x;
    case PM_FIELD_Y:
    case PM_FIELD_START_Y:
        return place.y;
    case PM_FIELD_WIDTH:
        return corners[2].x - place.x;
    case PM_FIELD_HEIGHT:
        return corners[2].y - place.y;
    case PM_FIELD_END_X:
        return corners[1].x;
    case PM_FIELD_END_Y:
        return corners[1].y;
    case PM_FIELD_SIZE:
        return pm_distance(place, corners[0]);
    case PM_FIELD_ANGLE:
        return pm_angle(pm_sub(corners[0], place)) / DEGREE;
    default:
        return shape->radius;
    }
}

double pm_field_get(const PmScene *scene, PmField field)
{
    if (field.kind == PM_FIELD_NUMBER)
        return pm_scene_number(scene, field.parameter);
    if (field.parameter) {
        PmVec arrow = pm_scene_arrow(scene, field.parameter);
        return field.kind == PM_FIELD_X ? arrow.x : arrow.y;
    }
    return get_of_shape(&scene->shapes[field.group], field.kind);
}

/* Turns and scales about the centre, so that the x axis's unit becomes `unit`. */
static void transform(PmShape *shape, PmVec unit)
{
    PmVec centre = pm_shape_centre(shape);
    for (int i = 0; i < shape->count; i++) {
        PmVec arm = pm_sub(shape->corners[i], centre);
        shape->corners[i] =
            pm_advance(pm_advance(centre, unit, arm.x), pm_perpendicular(unit), arm.y);
    }
}

static void set_of_shape(PmShape *shape, PmFieldKind kind, double value)
{
    PmVec *corners = shape->corners;
    double old = get_of_shape(shape, kind);
    switch (kind) {
    case PM_FIELD_X:
        for (int i = 0; i < shape->count; i++)
            corners[i].x = value + (corners[i].x - old);
        break;
    case PM_FIELD_Y:
        for (int i = 0; i < shape->count; i++)
            corners[i].y = value + (corners[i].y - old);
        break;
    case PM_FIELD_WIDTH:
        corners[1].x = corners[2].x = corners[0].x + value;
        break;
    case PM_FIELD_HEIGHT:
        corners[2].y = corners[3].y = corners[0].y + value;
        break;
    case PM_FIELD_START_X:
    case PM_FIELD_END_X:
        corners[kind == PM_FIELD_END_X].x = value;
        break;
    case PM_FIELD_START_Y:
    case PM_FIELD_END_Y:
        corners[kind == PM_FIELD_END_Y].y = value;
        break;
    case PM_FIELD_SIZE:
        transform(shape, pm_vec(value / old, 0));
        break;
    case PM_FIELD_ANGLE:
        transform(shape, pm_from_angle((value - old) * DEGREE));
        break;
    default:
        shape->radius = value;
    }
}

gboolean pm_field_set(PmScene *scene, PmField field, double value)
{
    if (field.kind == PM_FIELD_NUMBER
            ? !pm_parameter_allows(field.parameter, value)
            : !(value >= kinds[field.kind].least && value <= kinds[field.kind].most))
        return FALSE;
    if (field.kind == PM_FIELD_NUMBER) {
        pm_scene_set_number(scene, field.parameter, value);
    } else if (field.parameter) {
        PmVec arrow = pm_scene_arrow(scene, field.parameter);
        *(field.kind == PM_FIELD_X ? &arrow.x : &arrow.y) = value;
        pm_scene_set_arrow(scene, field.parameter, arrow);
    } else if (value != pm_field_get(scene, field)) {
        set_of_shape(&scene->shapes[field.group], field.kind, value);
    }
    return TRUE;
}

const char *pm_field_title(PmField field)
{
    return field.parameter ? _(field.parameter->label) : field.group == PM_GREEN ? "A" : "B";
}

const char *pm_field_symbol(PmField field)
{
    if (field.kind == PM_FIELD_NUMBER)
        return field.parameter->symbol ? field.parameter->symbol : "";
    return kinds[field.kind].symbol ? kinds[field.kind].symbol : _(kinds[field.kind].word);
}

char *pm_field_name(PmField field)
{
    if (field.kind == PM_FIELD_NUMBER)
        return g_strdup(pm_field_title(field));
    /* Translators: a shape and one of its measures, as in "A width". */
    return g_strdup_printf(C_("lab field", "%s %s"), pm_field_title(field),
                           _(kinds[field.kind].word));
}

char *pm_field_advice(PmField field)
{
    const PmParameter *number = field.kind == PM_FIELD_NUMBER ? field.parameter : NULL;
    return g_strdup_printf(number && number->type == PM_PARAMETER_WHOLE
                               ? _("Type a whole number from %.10g to %.10g")
                               : _("Type a number from %.10g to %.10g"),
                           number ? number->least : kinds[field.kind].least,
                           number ? number->most : kinds[field.kind].most);
}

char *pm_field_text(const PmScene *scene, PmField field)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    /* Adding 0 turns -0 into 0. */
    double value = round(pm_field_get(scene, field) * 100) / 100 + 0.0;
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.12g", value));
}

char *pm_scene_describe(const PmScene *scene)
{
    GString *text = g_string_new(NULL);
    for (int group = 0; group < PM_N_GROUPS; group++) {
        PmField fields[PM_MOST_FIELDS];
        int count = pm_fields_list(scene, group, fields);
        if (count == 0)
            continue;
        g_string_append_printf(text, "%s%s:", text->len ? " " : "",
                               group < PM_N_SHAPES
                                   ? _(shapes[scene->shapes[group].kind].titles[group])
                                   : pm_field_title(fields[0]));
        for (int i = 0; i < count; i++) {
            g_autofree char *value = pm_field_text(scene, fields[i]);
            if (fields[i].kind != PM_FIELD_NUMBER)
                g_string_append_printf(text, " %s", _(kinds[fields[i].kind].word));
            g_string_append_printf(text, " %s%c", value, i + 1 < count ? ',' : '.');
        }
    }
    return g_string_free(text, FALSE);
}
