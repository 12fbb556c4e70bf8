#include "maze/decal.h"

void pm_decal_clear(PmDecal *decal)
{
    g_clear_pointer(&decal->text, g_free);
    g_clear_pointer(&decal->image, pm_image_unref);
}

GArray *pm_decal_array_new(void)
{
    GArray *decals = g_array_new(FALSE, FALSE, sizeof(PmDecal));
    g_array_set_clear_func(decals, (GDestroyNotify)pm_decal_clear);
    return decals;
}

PmDecal *pm_decals_add(GArray *decals, const PmDecal *decal)
{
    PmDecal copy = *decal;
    copy.text = g_strdup(decal->text);
    copy.image = decal->image ? pm_image_ref(decal->image) : NULL;
    g_array_append_val(decals, copy);
    return &g_array_index(decals, PmDecal, decals->len - 1);
}

void pm_decals_add_all(GArray *decals, const GArray *others)
{
    for (guint i = 0; i < others->len; i++)
        pm_decals_add(decals, &g_array_index(others, PmDecal, i));
}

static gboolean decal_equal(const PmDecal *a, const PmDecal *b)
{
    return a->type == b->type && pm_vec_equal(a->centre, b->centre) && a->size == b->size &&
           a->angle == b->angle && a->mirrored == b->mirrored && g_strcmp0(a->text, b->text) == 0 &&
           a->coloured == b->coloured && (!a->coloured || a->hue == b->hue) &&
           (a->image == b->image ||
            (a->image && b->image && g_bytes_equal(a->image->encoded, b->image->encoded)));
}

gboolean pm_decals_equal(const GArray *a, const GArray *b)
{
    gboolean equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = decal_equal(&g_array_index(a, PmDecal, i), &g_array_index(b, PmDecal, i));
    return equal;
}

int pm_decals_find(const GArray *decals, PmDecalType type)
{
    for (guint i = 0; i < decals->len; i++)
        if (g_array_index(decals, PmDecal, i).type == type)
            return (int)i;
    return -1;
}

void pm_decal_reshape(PmDecal *decal, PmVec x_axis, PmVec y_axis)
{
    PmVec was = pm_from_angle(decal->angle * G_PI / 180);
    PmVec across = pm_advance(pm_scale(x_axis, was.x), y_axis, was.y);
    double area = pm_cross(x_axis, y_axis);
    if (area < 0 && (decal->type != PM_DECAL_LABEL || across.x < 0))
        across = pm_scale(across, -1);
    if (area < 0 && decal->type != PM_DECAL_LABEL)
        decal->mirrored = !decal->mirrored;
    decal->angle = round(pm_angle(across) * 18000 / G_PI) / 100 + 0.0;
    decal->size = fmax(PM_SMALLEST_DECAL, decal->size * sqrt(fabs(area)));
}
