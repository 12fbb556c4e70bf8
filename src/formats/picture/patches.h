/* The connected patches of equal pixels in a bitmap, each a chain of spans. */
#pragma once

#include "formats/picture/bitmap.h"

typedef struct PmSpan PmSpan;
struct PmSpan {
    const PmSpan *next;
    guint16 y, from, to; /* `to` is just past the end */
};

typedef struct {
    const PmSpan *spans; /* from the top down */
    PmBox box;
    PmVec middle; /* the centre of mass */
    double area, perimeter;
} PmPatch;

typedef struct {
    GArray *spans;
    PmPatch *patches; /* the largest first */
    guint count;
} PmPatches;

/* With `corners`, pixels that meet only at a corner are connected too. */
PmPatches pm_patches_find(const PmBitmap *bitmap, guint8 value, gboolean corners);
void pm_patches_clear(PmPatches *patches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmPatches, pm_patches_clear)

void pm_patch_paint(const PmPatch *patch, PmBitmap *bitmap, guint8 value);
/* As geometry/hull.h has it, round the pixels' corners. */
GArray *pm_patch_hull(const PmPatch *patch);

static inline double pm_box_longer_side(PmBox box)
{
    return fmax(box.max.x - box.min.x, box.max.y - box.min.y);
}

/* The width of the narrowest strip that holds it, over the length of that strip: 0 for a line, 1
 * for a disc or a square. */
double pm_patch_roundness(const PmPatch *patch);

/* The share of its spans' ends that lie deeper than `depth` within a hull. */
double pm_patch_share_within(const PmPatch *patch, const GArray *hull, double depth);
/* In how many places it runs off the bitmap. */
guint pm_patch_count_exits(const PmPatch *patch, const PmBitmap *inked);
/* Whether it is the outline of a long, winding shape, with as much edge within as without. */
gboolean pm_patch_is_hollow(const PmPatch *patch);
