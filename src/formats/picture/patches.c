#include "formats/picture/patches.h"

#include "geometry/hull.h"

#include <stdlib.h>
#include <string.h>

static GArray *find_spans(const PmBitmap *bitmap, guint8 value)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(PmSpan));
    for (guint y = 0; y < bitmap->height; y++) {
        const guint8 *row = pm_bitmap_row(bitmap, y);
        const guint8 *end = row + bitmap->width;
        for (const guint8 *p = row; (p = memchr(p, value, end - p));) {
            PmSpan span = {NULL, (guint16)y, (guint16)(p - row)};
            while (p < end && *p == value)
                p++;
            span.to = (guint16)(p - row);
            g_array_append_val(spans, span);
        }
    }
    return spans;
}

static guint root_of(guint *parents, guint span)
{
    while (parents[span] != span)
        span = parents[span] = parents[parents[span]];
    return span;
}

/* Joins each span to those that it touches in the row above, and notes for how long it does. A
 * patch's root is its last span. */
static void join(const PmSpan *spans, guint count, int reach, guint *parents, guint16 *shared)
{
    for (guint i = 0, above = 0; i < count; i++) {
        parents[i] = i;
        while (spans[above].y + 1 < spans[i].y ||
               (spans[above].y < spans[i].y && spans[above].to + reach <= spans[i].from))
            above++;
        for (guint j = above; spans[j].y < spans[i].y && spans[j].from < spans[i].to + reach; j++) {
            parents[root_of(parents, j)] = i;
            shared[i] += MIN(spans[i].to, spans[j].to) - MAX(spans[i].from, spans[j].from);
        }
    }
}

static void add_span(PmPatch *patch, PmSpan *span, guint shared)
{
    PmBox box = {{span->from, span->y}, {span->to, span->y + 1}};
    double length = span->to - span->from;
    patch->box = patch->spans ? pm_box_union(patch->box, box) : box;
    patch->area += length;
    patch->perimeter += 2 + 2 * (length - shared);
    patch->middle = pm_lerp(patch->middle, pm_box_at(box, pm_vec(0.5, 0.5)), length / patch->area);
    span->next = patch->spans;
    patch->spans = span;
}

static int compare_areas(const void *first, const void *second)
{
    const PmPatch *a = first;
    const PmPatch *b = second;
    return a->area != b->area ? (a->area < b->area) - (a->area > b->area)
                              : (a->spans > b->spans) - (a->spans < b->spans);
}

PmPatches pm_patches_find(const PmBitmap *bitmap, guint8 value, gboolean corners)
{
    PmPatches found = {find_spans(bitmap, value)};
    PmSpan *spans = (PmSpan *)found.spans->data;
    guint count = found.spans->len;
    g_autofree guint *parents = g_new0(guint, count + 1);
    g_autofree guint16 *shared = g_new0(guint16, count + 1);
    join(spans, count, corners != FALSE, parents, shared);
    for (guint i = 0; i < count; i++)
        found.count += parents[i] == i;
    found.patches = g_new0(PmPatch, found.count + 1);
    /* A parent comes after its child, and by then holds the number of their patch. */
    for (guint i = count, next = 0; i-- > 0;) {
        parents[i] = parents[i] == i ? next++ : parents[parents[i]];
        add_span(&found.patches[parents[i]], &spans[i], shared[i]);
    }
    qsort(found.patches, found.count, sizeof(PmPatch), compare_areas);
    return found;
}

void pm_patches_clear(PmPatches *patches)
{
    g_clear_pointer(&patches->spans, g_array_unref);
    g_clear_pointer(&patches->patches, g_free);
}

void pm_patch_paint(const PmPatch *patch, PmBitmap *bitmap, guint8 value)
{
    for (const PmSpan *span = patch->spans; span; span = span->next)
        memset(pm_bitmap_row(bitmap, span->y) + span->from, value, span->to - span->from);
}

GArray *pm_patch_hull(const PmPatch *patch)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (const PmSpan *span = patch->spans; span; span = span->next) {
        double left = span->from;
        while (span->next && span->next->y == span->y)
            span = span->next;
        const PmVec corners[] = {
            {left, span->y}, {span->to, span->y}, {left, span->y + 1}, {span->to, span->y + 1}};
        g_array_append_vals(points, corners, G_N_ELEMENTS(corners));
    }
    return pm_hull_of(points);
}

double pm_patch_roundness(const PmPatch *patch)
{
    g_autoptr(GArray) hull = pm_patch_hull(patch);
    const PmVec *corners = (const PmVec *)hull->data;
    double narrowest = INFINITY, roundness = 1;
    for (guint i = 1; i < hull->len; i++) {
        PmVec along = pm_unit(pm_sub(corners[i], corners[i - 1]));
        double width = 0, first = 0, last = 0;
        for (guint j = 0; j < hull->len; j++) {
            PmVec offset = pm_sub(corners[j], corners[i]);
            width = fmax(width, pm_cross(along, offset));
            first = fmin(first, pm_dot(along, offset));
            last = fmax(last, pm_dot(along, offset));
        }
        if (width < narrowest) {
            narrowest = width;
            roundness = fmin(1, width / (last - first));
        }
    }
    return roundness;
}

double pm_patch_share_within(const PmPatch *patch, const GArray *hull, double depth)
{
    guint step = (guint)(patch->perimeter / 4000) | 1, all = 0, within = 0, i = 0;
    for (const PmSpan *span = patch->spans; span; span = span->next)
        if (i++ % step == 0) {
            all += 2;
            within += pm_hull_depth(hull, pm_vec(span->from + 0.5, span->y + 0.5)) > depth;
            within += pm_hull_depth(hull, pm_vec(span->to - 0.5, span->y + 0.5)) > depth;
        }
    return (double)within / all;
}

guint pm_patch_count_exits(const PmPatch *patch, const PmBitmap *inked)
{
    guint exits = 0;
    int last[2] = {-2, -2}; /* rows on the left and on the right */
    for (const PmSpan *span = patch->spans; span; span = span->next) {
        exits += span->y == 0 || span->y == inked->height - 1;
        for (int side = 0; side < 2; side++)
            if (side ? span->to == inked->width : span->from == 0) {
                exits += span->y > last[side] + 1;
                last[side] = span->y;
            }
    }
    return exits;
}

gboolean pm_patch_is_hollow(const PmPatch *patch)
{
    g_auto(PmBitmap) alone = pm_bitmap_new((guint)patch->box.max.x, (guint)patch->box.max.y);
    pm_patch_paint(patch, &alone, 1);
    g_auto(PmBitmap) part = pm_bitmap_cut(&alone, pm_box_grow(patch->box, 1));
    g_auto(PmPatches) floors = pm_patches_find(&part, 0, FALSE);
    double within = 0;
    for (guint i = 0; i < floors.count; i++)
        within += floors.patches[i].box.min.x > 0 ? floors.patches[i].perimeter : 0;
    return fabs(within / patch->perimeter - 0.5) < 0.04 &&
           patch->perimeter > 8 * (part.width + part.height);
}
