/* A black-and-white picture whose dark part gives a generated maze its shape. It is shared by
 * reference, and doesn't change once it is filled in. */
#pragma once

#include "geometry/shapes.h"

typedef struct {
    guint width, height;
    /* For words: the width of their strokes, which cells must not exceed, and what to call the
     * maze. Else 0 and empty. */
    double stroke;
    char title[64];
    guint8 dark[]; /* row by row; not 0 where the maze is */
} PmMask;

/* All light. */
PmMask *pm_mask_new(guint width, guint height);
PmMask *pm_mask_ref(PmMask *mask);
void pm_mask_unref(PmMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmMask, pm_mask_unref)

static inline gboolean pm_mask_is_dark(const PmMask *mask, PmVec pixel)
{
    return pixel.x >= 0 && pixel.x < mask->width && pixel.y >= 0 && pixel.y < mask->height &&
           mask->dark[(gsize)pixel.y * mask->width + (gsize)pixel.x];
}

/* Draws or rubs out a line with round ends. */
void pm_mask_stroke(PmMask *mask, PmSegment line, double radius, gboolean dark);
/* A new mask of the box around the dark, or NULL if there is none. */
PmMask *pm_mask_trim(const PmMask *mask);
/* A new mask of only the dark that is connected with a dark pixel. */
PmMask *pm_mask_part_at(const PmMask *mask, PmVec pixel);
