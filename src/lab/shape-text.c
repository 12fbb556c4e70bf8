#include "lab/shape-text.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *form;
    guint numbers;
} kinds[] = {
    [PM_SHAPE_POINT] = {"point", "point X Y", 2},
    [PM_SHAPE_SEGMENT] = {"segment", "segment X1 Y1 X2 Y2", 4},
    [PM_SHAPE_BOX] = {"box", "box X Y W H", 4},
    [PM_SHAPE_CIRCLE] = {"circle", "circle X Y R", 3},
    [PM_SHAPE_POLYGON] = {"polygon", "polygon X1 Y1 X2 Y2 X3 Y3 …", 6},
};

static gboolean read_numbers(char **words, GArray *numbers, GError **error)
{
    for (; *words; words++) {
        double value;
        if (!**words)
            continue;
        if (!pm_number_parse(*words, &value))
            return pm_fail(error, PM_ERROR_INVALID, _("“%s” is not a number"), *words);
        if (fabs(value) > PM_MAX_COORDINATE)
            return pm_fail(error, PM_ERROR_TOO_LARGE, _("%s is past the limit of ±%.0f"), *words,
                           PM_MAX_COORDINATE);
        g_array_append_val(numbers, value);
    }
    return TRUE;
}

static gboolean make_polygon(const GArray *numbers, PmShape *shape, GError **error)
{
    switch (pm_shape_polygon(shape, (const PmVec *)numbers->data, (int)numbers->len / 2)) {
    case PM_POLYGON_FLAT:
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The polygon has no area: its corners lie on one line"));
    case PM_POLYGON_CONCAVE:
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The polygon is concave or crosses itself; it must be convex"));
    case PM_POLYGON_TOO_MANY:
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("The polygon is past the limit of %d corners"),
                       PM_MAX_CORNERS);
    default:
        return TRUE;
    }
}

static gboolean make_shape(PmShapeKind kind, const GArray *numbers, PmShape *shape, GError **error)
{
    gboolean complete = kind == PM_SHAPE_POLYGON
                            ? numbers->len >= kinds[kind].numbers && numbers->len % 2 == 0
                            : numbers->len == kinds[kind].numbers;
    if (!complete)
        return pm_fail(error, PM_ERROR_INVALID, _("The wrong count of numbers; expected “%s”"),
                       kinds[kind].form);
    const double *n = (const double *)numbers->data;
    PmVec first = {n[0], n[1]};
    if ((kind == PM_SHAPE_BOX && MIN(n[2], n[3]) < 0) || (kind == PM_SHAPE_CIRCLE && n[2] < 0))
        return pm_fail(error, PM_ERROR_INVALID, _("A size can’t be negative"));
    if (kind == PM_SHAPE_POLYGON)
        return make_polygon(numbers, shape, error);
    if (kind == PM_SHAPE_POINT)
        *shape = pm_shape_point(first);
    else if (kind == PM_SHAPE_SEGMENT)
        *shape = pm_shape_segment((PmSegment){first, {n[2], n[3]}});
    else if (kind == PM_SHAPE_BOX)
        *shape = pm_shape_box((PmBox){first, {n[0] + n[2], n[1] + n[3]}});
    else
        *shape = pm_shape_circle(first, n[2]);
    return TRUE;
}

gboolean pm_shape_parse(const char *text, PmShape *shape, GError **error)
{
    g_autofree char *clean = g_strstrip(g_utf8_make_valid(text, -1));
    g_auto(GStrv) words = g_strsplit_set(clean, " \t\r\n", -1);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint kind = 0; words[0] && kind < G_N_ELEMENTS(kinds); kind++)
        if (g_ascii_strcasecmp(words[0], kinds[kind].name) == 0)
            return read_numbers(words + 1, numbers, error) &&
                   make_shape(kind, numbers, shape, error);
    return pm_fail(error, PM_ERROR_INVALID,
                   _("A shape starts with point, segment, box, circle or polygon"));
}

static void append_pair(GString *text, PmVec pair)
{
    pm_number_append(g_string_append_c(text, ' '), pair.x);
    pm_number_append(g_string_append_c(text, ' '), pair.y);
}

char *pm_shape_print(const PmShape *shape)
{
    GString *text = g_string_new(kinds[shape->kind].name);
    for (int i = 0; i < (shape->kind == PM_SHAPE_BOX ? 1 : shape->count); i++)
        append_pair(text, shape->corners[i]);
    if (shape->kind == PM_SHAPE_BOX)
        append_pair(text, pm_sub(shape->corners[2], shape->corners[0]));
    if (shape->kind == PM_SHAPE_CIRCLE)
        pm_number_append(g_string_append_c(text, ' '), shape->radius);
    return g_string_free(text, FALSE);
}
