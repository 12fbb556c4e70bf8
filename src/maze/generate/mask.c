#include "maze/generate/mask.h"

#include "geometry/distance.h"

PmMask *pm_mask_new(guint width, guint height)
{
    PmMask *mask = g_atomic_rc_box_alloc0(sizeof(PmMask) + (gsize)width * height);
    mask->width = width;
    mask->height = height;
    return mask;
}

PmMask *pm_mask_ref(PmMask *mask)
{
    return g_atomic_rc_box_acquire(mask);
}

void pm_mask_unref(PmMask *mask)
{
    g_atomic_rc_box_release(mask);
}

void pm_mask_stroke(PmMask *mask, PmSegment line, double radius, gboolean dark)
{
    PmBox whole = {{0, 0}, {mask->width, mask->height}};
    PmBox box = pm_box_grow(pm_segment_box(line), radius + 1);
    PmVec first = pm_box_clamp(whole, box.min), last = pm_box_clamp(whole, box.max);
    for (guint y = (guint)first.y; y < (guint)last.y; y++)
        for (guint x = (guint)first.x; x < (guint)last.x; x++)
            if (pm_nearest_on_segment(pm_vec(x + 0.5, y + 0.5), line).distance_sq <=
                radius * radius)
                mask->dark[(gsize)y * mask->width + x] = dark != FALSE;
}

PmMask *pm_mask_trim(const PmMask *mask)
{
    PmBox box = PM_BOX_EMPTY;
    for (guint y = 0; y < mask->height; y++)
        for (guint x = 0; x < mask->width; x++)
            if (mask->dark[(gsize)y * mask->width + x])
                box = pm_box_union(box, (PmBox){{x, y}, {x + 1, y + 1}});
    if (pm_box_is_empty(box))
        return NULL;
    PmMask *trimmed = pm_mask_new((guint)(box.max.x - box.min.x), (guint)(box.max.y - box.min.y));
    for (guint y = 0; y < trimmed->height; y++)
        memcpy(&trimmed->dark[(gsize)y * trimmed->width],
               &mask->dark[((gsize)box.min.y + y) * mask->width + (gsize)box.min.x],
               trimmed->width);
    return trimmed;
}

static gboolean awaits(const PmMask *mask, const PmMask *part, gsize pixel)
{
    return mask->dark[pixel] && !part->dark[pixel];
}

/* Run by run, so that little waits at any time. */
PmMask *pm_mask_part_at(const PmMask *mask, PmVec pixel)
{
    gsize width = mask->width;
    PmMask *part = pm_mask_new(mask->width, mask->height);
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(gsize));
    gsize seed = (gsize)pixel.y * width + (gsize)pixel.x;
    g_array_append_val(seeds, seed);
    while (seeds->len > 0) {
        seed = g_array_index(seeds, gsize, seeds->len - 1);
        g_array_set_size(seeds, seeds->len - 1);
        gsize row = seed - seed % width, first = seed, end = seed;
        while (end < row + width && awaits(mask, part, end))
            part->dark[end++] = TRUE;
        while (end > seed && first > row && awaits(mask, part, first - 1))
            part->dark[--first] = TRUE;
        for (int down = 0; down <= 1; down++) {
            if (down ? row + width == width * mask->height : row == 0)
                continue;
            for (gsize i = first; i < end; i++) {
                gsize beside = down ? i + width : i - width;
                if (awaits(mask, part, beside) && (i == first || !mask->dark[beside - 1]))
                    g_array_append_val(seeds, beside);
            }
        }
    }
    return part;
}
