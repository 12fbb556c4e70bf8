/* A black-and-white picture whose dark part gives a generated maze its shape. It is shared by
 * reference, and doesn't change once it is filled in. */
#pragma once

#include <glib.h>

typedef struct {
    guint width, height;
    guint8 dark[]; /* row by row; not 0 where the maze is */
} PmMask;

/* All light. */
static inline PmMask *pm_mask_new(guint width, guint height)
{
    PmMask *mask = g_atomic_rc_box_alloc0(sizeof(PmMask) + (gsize)width * height);
    mask->width = width;
    mask->height = height;
    return mask;
}
static inline PmMask *pm_mask_ref(PmMask *mask)
{
    return g_atomic_rc_box_acquire(mask);
}
static inline void pm_mask_unref(PmMask *mask)
{
    g_atomic_rc_box_release(mask);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmMask, pm_mask_unref)
