#include "formats/picture/ranking.h"

#include "geometry/hull.h"

/* A patch that runs off a photo in more places is the grain of the table. */
enum { MOST_EXITS = 8 };

/* Whether there is ink all round the hull, with no opening. */
static gboolean is_closed(const GArray *hull, const PmBitmap *inked, double slack)
{
    for (guint i = 1; i < hull->len; i++) {
        PmVec from = g_array_index(hull, PmVec, i - 1), to = g_array_index(hull, PmVec, i);
        PmVec along = pm_unit(pm_sub(to, from));
        for (int step = 0, gap = 0; step < pm_distance(from, to); step++) {
            gboolean hit = FALSE;
            for (int depth = 0; depth < slack && !hit; depth++)
                hit = pm_bitmap_at(inked, pm_advance(pm_advance(from, along, step),
                                                     pm_perpendicular(along), depth + 0.5));
            gap = hit ? 0 : gap + 1;
            if (gap > 2)
                return FALSE;
        }
    }
    return TRUE;
}

/* A closed oblong with nothing attached, round something else. */
static gboolean is_frame(const PmRanking *page, const PmPatch *patch, const GArray *hull,
                         const PmBitmap *inked)
{
    double length = 0, size = sqrt(pm_hull_area(hull));
    for (guint i = 1; i < hull->len; i++)
        length += pm_distance(g_array_index(hull, PmVec, i - 1), g_array_index(hull, PmVec, i));
    /* A circle's rim is 3.54 times the root of its area, and a square's 4 times. */
    if (length < 3.8 * size || patch->perimeter > 2.8 * length ||
        pm_patch_share_within(patch, hull, 0.08 * size) > 0.02 ||
        !is_closed(hull, inked, 2 + size / 100))
        return FALSE;
    /* A few walls in a box need it as their outline. */
    for (guint i = 0; i < MIN(page->ink.count, PM_CANDIDATES); i++) {
        const PmPatch *other = &page->ink.patches[i];
        PmVec sides = pm_sub(other->box.max, other->box.min);
        if (other != patch && other->perimeter > 2.6 * (sides.x + sides.y) &&
            sides.x + sides.y > size / 2 && pm_box_contains(patch->box, other->box.min) &&
            pm_box_contains(patch->box, other->box.max))
            return TRUE;
    }
    return FALSE;
}

/* A maze has much line deep within its own hull, which a frame, a rule or a blot has not. */
PmRanking pm_ranking_new(const PmBitmap *inked, gboolean photo)
{
    PmRanking page = {pm_patches_find(inked, 1, TRUE)};
    for (guint i = 0; i < MIN(page.ink.count, PM_CANDIDATES); i++) {
        const PmPatch *patch = &page.ink.patches[i];
        g_autoptr(GArray) hull = pm_patch_hull(patch);
        if (is_frame(&page, patch, hull, inked)) {
            page.frames[i] = TRUE;
            continue;
        }
        double size = sqrt(pm_hull_area(hull));
        double deep = pm_patch_share_within(patch, hull,
                                            fmax(0.08 * size, 3 * patch->area / patch->perimeter));
        /* A mesh of a few pixels is the grain of a table. */
        double mesh = fmin(1, size * size / patch->perimeter / 2.5);
        page.scores[i] = sqrt(patch->perimeter * size) * (0.25 + deep) * pow(mesh, 3);
        if (photo && pm_patch_count_exits(patch, inked) > MOST_EXITS)
            page.scores[i] /= 20;
        page.seed = page.scores[i] > page.scores[page.seed] ? i : page.seed;
    }
    return page;
}

PmBox pm_guess_maze_box(const PmBitmap *inked, gboolean photo)
{
    PmRanking page = pm_ranking_new(inked, photo);
    const PmBox seed = page.ink.patches[page.seed].box;
    PmBox box = seed;
    for (guint i = 0; i < MIN(page.ink.count, PM_CANDIDATES); i++) {
        PmBox other = page.ink.patches[i].box;
        if (page.scores[i] > page.scores[page.seed] / 10 &&
            pm_box_longer_side(other) > 0.6 * pm_box_longer_side(seed) &&
            pm_boxes_meet(other, pm_box_grow(seed, pm_box_longer_side(seed) / 3)))
            box = pm_box_union(box, other);
    }
    pm_patches_clear(&page.ink);
    return box;
}
