/* The walls grow from one patch of ink. Another joins if it lies within their hull, or runs beside
 * them at a corridor's width, as the two halves of a maze do along its way. */
#include "formats/picture/drawing.h"

#include "formats/picture/quad.h"
#include "formats/picture/ranking.h"
#include "geometry/hull.h"

enum { MOST_ROUNDS = 12, FEW_SIGNS = 8, MOST_MARKS = 400 };
/* In corridors: a patch that is nearer to the walls than this runs beside them. */
#define BESIDE 1.4
/* And two that are nearer than this were meant to meet. */
#define CRACK 0.16

typedef enum { LOOSE, FRAME, WALL } Role;

typedef struct {
    PmRanking ranking;
    guint8 *roles;
    guint8 *figures; /* by patch, or NULL: those that nearly touch share a number above 0 */
} Page;

static void page_clear(Page *page)
{
    pm_patches_clear(&page->ranking.ink);
    g_free(page->roles);
    g_free(page->figures);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, page_clear)

static double corridor_within(const PmBitmap *inked, PmBox box, gboolean hollow)
{
    g_auto(PmBitmap) part = pm_bitmap_cut(inked, pm_box_grow(box, hollow ? 2 : 1));
    g_auto(PmPatches) floors = hollow ? pm_patches_find(&part, 0, FALSE) : (PmPatches){0};
    for (guint i = 1; i < floors.count; i++)
        if (floors.patches[i].area / floors.patches[i].perimeter <
            0.7 * floors.patches->area / floors.patches->perimeter)
            pm_patch_paint(&floors.patches[i], &part, 1);
    return pm_bitmap_usual_width(&part, 0);
}

static void take(PmDrawing *drawing, Page *page, guint number)
{
    const PmPatch *patch = &page->ranking.ink.patches[number];
    page->roles[number] = WALL;
    pm_patch_paint(patch, &drawing->walls, 1);
    g_autoptr(GArray) corners = pm_patch_hull(patch);
    drawing->box = drawing->hull ? pm_box_union(drawing->box, patch->box) : patch->box;
    if (drawing->hull) {
        g_array_append_vals(corners, drawing->hull->data, drawing->hull->len);
        g_array_unref(drawing->hull);
    }
    drawing->hull = pm_hull_of(corners);
}

static void find_figures(Page *page, const PmBitmap *inked, double corridor)
{
    g_auto(PmBitmap) fat = pm_bitmap_copy(inked);
    pm_bitmap_spread(&fat, (guint)(CRACK * corridor / 2));
    g_auto(PmPatches) figures = pm_patches_find(&fat, 1, TRUE);
    memset(fat.pixels, 0, pm_bitmap_size(&fat));
    for (guint i = 0; i < MIN(figures.count, G_MAXUINT8); i++)
        pm_patch_paint(&figures.patches[i], &fat, (guint8)(i + 1));
    page->figures = g_new(guint8, page->ranking.ink.count);
    for (guint i = 0; i < page->ranking.ink.count; i++) {
        const PmSpan *span = page->ranking.ink.patches[i].spans;
        page->figures[i] = pm_bitmap_row(&fat, span->y)[span->from];
    }
}

/* As against a word or a picture. */
static gboolean is_plain_stroke(const PmDrawing *drawing, const PmPatch *patch)
{
    PmVec sides = pm_sub(patch->box.max, patch->box.min);
    return patch->area <= 1.6 * (drawing->stroke + 1) * (sides.x + sides.y) &&
           patch->perimeter < 3.3 * (sides.x + sides.y);
}

/* A letter, a blot or an arrow, as against a post or a short wall. */
static gboolean is_sign(const PmDrawing *drawing, const PmPatch *patch)
{
    double size = pm_box_longer_side(patch->box);
    return size < fmin(1.05 * drawing->corridor, pm_box_longer_side(drawing->box) / 5) &&
           size > fmax(1.7 * drawing->stroke, drawing->corridor / 6) &&
           pm_patch_roundness(patch) > 0.45;
}

/* A pen's strokes don't always meet. */
static void take_figure(PmDrawing *drawing, Page *page, guint number)
{
    guint8 figure = page->figures ? page->figures[number] : 0;
    take(drawing, page, number);
    for (guint i = 0; figure && i < page->ranking.ink.count; i++) {
        const PmPatch *patch = &page->ranking.ink.patches[i];
        double size = pm_box_longer_side(patch->box);
        if (page->figures[i] == figure && page->roles[i] == LOOSE && size > drawing->corridor / 3 &&
            !is_sign(drawing, patch) && pm_patch_count_exits(patch, &drawing->walls) == 0 &&
            patch->area > drawing->stroke * drawing->corridor / 2 &&
            (size > 3 * drawing->corridor || is_plain_stroke(drawing, patch)) &&
            (size > drawing->corridor || pm_patch_roundness(patch) * size < 1.5 * drawing->stroke))
            take(drawing, page, i);
    }
}

/* The line for a name, or under a title. A side of the maze would be longer. */
static gboolean is_rule(const PmDrawing *drawing, const PmPatch *patch)
{
    PmVec sides = pm_sub(drawing->box.max, drawing->box.min);
    double size = pm_box_longer_side(patch->box);
    return fmin(sides.x, sides.y) > 3 * drawing->corridor && size < 0.75 * sides.x &&
           size > 2 * (patch->box.max.y - patch->box.min.y) &&
           pm_patch_roundness(patch) * size < 2 * drawing->stroke + 2 &&
           pm_patch_share_within(patch, drawing->hull, -drawing->corridor / 4) == 0;
}

/* A short straight thing that sticks out of the outline. */
static gboolean is_pointer(const PmDrawing *drawing, const PmPatch *patch)
{
    double size = pm_box_longer_side(patch->box), least = INFINITY, most = -INFINITY;
    if (size > 4 * drawing->corridor ||
        pm_patch_roundness(patch) * size > 0.85 * drawing->corridor ||
        pm_box_longer_side(drawing->box) < 4 * drawing->corridor)
        return FALSE;
    g_autoptr(GArray) corners = pm_patch_hull(patch);
    for (guint i = 0; i < corners->len; i++) {
        double depth = pm_hull_depth(drawing->hull, g_array_index(corners, PmVec, i));
        least = fmin(least, depth);
        most = fmax(most, depth);
    }
    return least < -drawing->corridor / 2 && most - least > 0.7 * size;
}

static gboolean meets_the_edge(const PmDrawing *drawing, PmBox box)
{
    return box.min.x < 1 || box.min.y < 1 || box.max.x >= drawing->walls.width ||
           box.max.y >= drawing->walls.height;
}

/* Where the way is straight and wide, a maze's halves come close only at its openings. */
static gboolean is_other_half(const PmDrawing *drawing, const PmPatch *patch)
{
    double size = pm_box_longer_side(patch->box);
    return size > 0.7 * pm_box_longer_side(drawing->box) &&
           size * pm_patch_roundness(patch) > 1.5 * drawing->corridor &&
           patch->area < drawing->stroke * patch->perimeter &&
           pm_patch_count_exits(patch, &drawing->walls) == 0;
}

static gboolean runs_beside(const PmDrawing *drawing, const PmPatch *patch,
                            const guint16 *distances)
{
    double size = pm_box_longer_side(patch->box), whole = pm_box_longer_side(drawing->box);
    /* The rim of a table or a scanner's lid, where the maze itself has a margin. */
    if (meets_the_edge(drawing, patch->box) &&
        !meets_the_edge(drawing, pm_box_grow(drawing->box, 2)) &&
        pm_patch_share_within(patch, drawing->hull, 0) < 0.1)
        return FALSE;
    if ((size < whole / 3 && !is_plain_stroke(drawing, patch)) || is_rule(drawing, patch) ||
        is_pointer(drawing, patch))
        return FALSE;
    PmBox near = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const PmSpan *span = patch->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++)
            if (distances[(gsize)span->y * drawing->walls.width + x] <
                PM_STEP * (BESIDE * drawing->corridor + 1))
                near = pm_box_union(near, pm_box_around(pm_vec(x, span->y), 0.5));
    return pm_box_longer_side(near) > 0.45 * fmin(size, whole) ||
           pm_patch_share_within(patch, drawing->hull, 0) > 0.3 ||
           (!pm_box_is_empty(near) && is_other_half(drawing, patch));
}

static void grow_walls(PmDrawing *drawing, Page *page)
{
    double shortest = fmin(1.7 * drawing->corridor, pm_box_longer_side(drawing->box) / 2);
    for (int round = 0, grown = TRUE; round < MOST_ROUNDS && grown; round++) {
        g_autofree guint16 *distances = NULL;
        grown = FALSE;
        for (guint i = 0; i < page->ranking.ink.count; i++) {
            const PmPatch *patch = &page->ranking.ink.patches[i];
            if (page->roles[i] != LOOSE || pm_box_longer_side(patch->box) < shortest ||
                !pm_boxes_meet(patch->box,
                               pm_box_grow(drawing->box, BESIDE * drawing->corridor + 1)))
                continue;
            if (pm_patch_share_within(patch, drawing->hull, 0) < 0.9) {
                distances = distances ? distances : pm_bitmap_distances(&drawing->walls, 0);
                if (!runs_beside(drawing, patch, distances))
                    continue;
            }
            take_figure(drawing, page, i);
            grown = TRUE;
        }
    }
}

/* Of an arrow that reaches into an opening, most lies outside. */
static gboolean lies_within(const PmDrawing *drawing, const PmPatch *patch)
{
    return pm_box_contains(drawing->box, patch->middle) &&
           pm_patch_share_within(patch, drawing->hull, -drawing->stroke) > 0.8;
}

/* Crumbs of the ring or the tint round a sign. */
static gboolean is_halo(const PmDrawing *drawing, const PmPatch *patch, const PmPatch **signs,
                        guint count)
{
    for (guint i = 0; i < count && pm_box_longer_side(patch->box) < drawing->corridor; i++)
        if (pm_distance(patch->middle, signs[i]->middle) < 0.9 * drawing->corridor &&
            (pm_distance(patch->middle, signs[i]->middle) < 0.55 * drawing->corridor ||
             patch->area < 0.6 * drawing->stroke * drawing->corridor))
            return TRUE;
    return FALSE;
}

static guint find_signs_within(const PmDrawing *drawing, const Page *page,
                               const PmPatch *inner[MOST_MARKS])
{
    guint signs = 0;
    for (guint i = 0; i < page->ranking.ink.count && signs < MOST_MARKS; i++) {
        const PmPatch *patch = &page->ranking.ink.patches[i];
        if (page->roles[i] == LOOSE && is_sign(drawing, patch) && lies_within(drawing, patch) &&
            !is_halo(drawing, patch, inner, signs))
            inner[signs++] = patch;
    }
    return signs;
}

/* Pictures stand at most one to a cell, and made the corridors seem narrower than they are. Pillars
 * stand many to a room, and make its corridors. */
static gboolean look_past_pictures(PmDrawing *drawing, guint signs, gboolean hollow)
{
    double room = corridor_within(&drawing->walls, drawing->box, hollow);
    if (room == 0 || signs * room * room > 1.5 * pm_hull_area(drawing->hull))
        return FALSE;
    drawing->corridor = room;
    return TRUE;
}

static void sort_the_rest(PmDrawing *drawing, Page *page, gboolean photo, gboolean hollow)
{
    const PmPatch *inner[MOST_MARKS];
    guint signs = find_signs_within(drawing, page, inner);
    drawing->has_pictures = signs > FEW_SIGNS && look_past_pictures(drawing, signs, hollow);
    gboolean pillars = signs > FEW_SIGNS && !drawing->has_pictures;
    if (drawing->has_pictures)
        signs = find_signs_within(drawing, page, inner);
    drawing->crumbs = photo && drawing->has_pictures ? signs : 0;
    for (guint i = 0; i < page->ranking.ink.count; i++) {
        const PmPatch *patch = &page->ranking.ink.patches[i];
        double size = pm_box_longer_side(patch->box);
        gboolean within = page->roles[i] == LOOSE && lies_within(drawing, patch);
        if (page->roles[i] != LOOSE)
            continue;
        if (within && (pillars || !is_sign(drawing, patch))) {
            if ((!photo || size > drawing->corridor / 3) &&
                (pillars || !is_halo(drawing, patch, inner, signs))) {
                pm_patch_paint(patch, &drawing->walls, 1);
                drawing->crumbs += photo;
            }
        } else if (size > drawing->corridor / 6 && size < pm_box_longer_side(drawing->box) / 3 &&
                   drawing->marks->len < MOST_MARKS &&
                   pm_hull_depth(drawing->hull, patch->middle) > -3 * drawing->corridor - size) {
            pm_marks_add(drawing->marks, patch, PM_TINT_NONE, within ? 0.6 * drawing->corridor : 0);
        }
        drawing->has_rival |=
            !within && i < PM_CANDIDATES &&
            page->ranking.scores[i] > 0.6 * page->ranking.scores[page->ranking.seed];
    }
}

static gboolean has_strays(const PmDrawing *drawing, const Page *page)
{
    double length = 0;
    for (guint i = 0; i < MIN(page->ranking.ink.count, PM_CANDIDATES); i++) {
        const PmPatch *patch = &page->ranking.ink.patches[i];
        double size = pm_box_longer_side(patch->box);
        if (page->roles[i] == LOOSE && size > 1.5 * drawing->corridor &&
            patch->area < drawing->stroke * patch->perimeter && !lies_within(drawing, patch) &&
            !is_rule(drawing, patch) && !is_pointer(drawing, patch) &&
            pm_patch_count_exits(patch, &drawing->walls) == 0 &&
            (size > pm_box_longer_side(drawing->box) / 3 || is_plain_stroke(drawing, patch)) &&
            pm_patch_share_within(patch, drawing->hull, -0.8 * drawing->corridor) > 0)
            length += size;
    }
    return length > 2 * drawing->corridor;
}

gboolean pm_drawing_find(PmDrawing *drawing, const PmBitmap *inked, gboolean photo)
{
    g_auto(Page) page = {pm_ranking_new(inked, photo)};
    page.roles = g_new0(guint8, page.ranking.ink.count + 1);
    for (guint i = 0; i < MIN(page.ranking.ink.count, PM_CANDIDATES); i++)
        page.roles[i] = page.ranking.frames[i] ? FRAME : LOOSE;
    const PmPatch *seed = &page.ranking.ink.patches[page.ranking.seed];
    PmBox bounds = {{0, 0}, {inked->width, inked->height}};
    if (pm_box_longer_side(seed->box) < pm_box_longer_side(bounds) / 12)
        return FALSE;
    *drawing = (PmDrawing){pm_bitmap_new(inked->width, inked->height),
                           .marks = g_array_new(FALSE, FALSE, sizeof(PmMark))};
    take(drawing, &page, page.ranking.seed);
    drawing->stroke = fmax(1, 2.2 * seed->area / seed->perimeter);
    gboolean hollow = pm_patch_is_hollow(seed);
    drawing->corridor = corridor_within(inked, seed->box, hollow);
    if (drawing->corridor == 0)
        drawing->corridor = corridor_within(inked, bounds, hollow);
    if (photo) {
        find_figures(&page, inked, drawing->corridor);
        take_figure(drawing, &page, page.ranking.seed);
    }
    grow_walls(drawing, &page);
    sort_the_rest(drawing, &page, photo, hollow);
    drawing->has_strays = has_strays(drawing, &page);
    drawing->corridor = corridor_within(&drawing->walls, drawing->box, hollow);
    return drawing->corridor > 0;
}

void pm_drawing_clear(PmDrawing *drawing)
{
    pm_bitmap_clear(&drawing->walls);
    g_clear_pointer(&drawing->hull, g_array_unref);
    g_clear_pointer(&drawing->marks, g_array_unref);
}

gboolean pm_drawing_find_quad(const PmDrawing *drawing, PmQuad *quad)
{
    double slack = fmax(1.2, fmin(drawing->corridor / 5, pm_box_longer_side(drawing->box) / 70));
    return pm_bitmap_find_quad(&drawing->walls, drawing->box, slack, FALSE, quad);
}

double pm_drawing_wholeness(const PmDrawing *drawing)
{
    g_auto(PmBitmap) part = pm_bitmap_cut(&drawing->walls, drawing->box);
    /* A faint line fades out just before it meets a dark one. */
    pm_bitmap_spread(&part, (guint)fmin(3, drawing->corridor / 5));
    for (guint y = 0; y < part.height; y++) {
        double from, to;
        pm_hull_span(drawing->hull, drawing->box.min.y + y + 0.5, &from, &to);
        for (guint x = 0; x < part.width; x++)
            pm_bitmap_row(&part, y)[x] |=
                drawing->box.min.x + x < from || drawing->box.min.x + x > to;
    }
    g_auto(PmPatches) floors = pm_patches_find(&part, 0, FALSE);
    double all = 1, largest = 1;
    for (guint i = 0; i < floors.count; i++) {
        /* The dents in an outline are no part of the floor. */
        const PmPatch *floor = &floors.patches[i];
        gboolean dent = floor->area < 2 * pow(drawing->corridor, 2) &&
                        pm_hull_depth(drawing->hull, pm_add(floor->middle, drawing->box.min)) <
                            drawing->corridor / 2;
        all += dent ? 0 : floor->area;
        largest += dent || i >= 3 ? 0 : floor->area;
    }
    return largest / all;
}
