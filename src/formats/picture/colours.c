#include "formats/picture/colours.h"

#include <string.h>

/* In 255ths of the paper's light. A camera washes colours out. */
enum { VIVID_IN_A_FILE = 64, VIVID_IN_A_PHOTO = 44, GREY = 8, DARKEST_GROUND = 48 };
enum { NEARLY_BLACK = 80 };
enum { MOST_SPOTS = 200, PALEST_PEN = 16 /* in hundredths */, SAME_HUE = 35 /* degrees */ };
/* Of a pixel that is only a little coloured: the rim of a spot or a line, if it lies beside one. */
enum { FAINT = 0x80 };

/* How much of each colour of the paper's light a pixel takes away. */
typedef struct {
    int parts[3];
} Loss;

static Loss loss_at(const PmRaster *raster, const PmGround *ground, guint x, guint y)
{
    Loss loss;
    for (int c = 0; c < 3; c++) {
        int paper =
            pm_bitmap_row(&ground->colours.channels[c], y / ground->factor)[x / ground->factor];
        loss.parts[c] =
            255 * (paper - pm_bitmap_row(&raster->channels[c], y)[x]) / MAX(paper, DARKEST_GROUND);
    }
    return loss;
}

static int mean_of(Loss loss)
{
    return (loss.parts[0] + loss.parts[1] + loss.parts[2]) / 3;
}

static int vividness(Loss loss)
{
    const int *p = loss.parts;
    return MAX(p[0], MAX(p[1], p[2])) - MIN(p[0], MIN(p[1], p[2]));
}

/* In degrees from red towards green. */
static double hue_of(Loss loss, gboolean inverted)
{
    const int *p = loss.parts;
    double sign = inverted ? 1 : -1;
    return atan2(sign * sqrt(3) * (p[1] - p[2]), sign * (2 * p[0] - p[1] - p[2])) * 180 / G_PI;
}

static PmTint tint_of(Loss loss, gboolean inverted)
{
    double hue = hue_of(loss, inverted);
    return hue < -98   ? PM_TINT_BLUE
           : hue < -30 ? PM_TINT_PURPLE
           : hue < 17  ? PM_TINT_RED
           : hue < 72  ? PM_TINT_YELLOW
                       : PM_TINT_GREEN;
}

PmTint pm_tint_of(const guint8 colour[3])
{
    Loss loss = {{255 - colour[0], 255 - colour[1], 255 - colour[2]}};
    return vividness(loss) < VIVID_IN_A_FILE ? PM_TINT_NONE : tint_of(loss, FALSE);
}

/* Edges are counted rather than pixels, so that a fat line weighs no more than a thin one. */
static GArray *losses_at_edges(const PmRaster *raster, const PmInk *ink, const PmBitmap *inked,
                               PmBox box)
{
    GArray *losses = g_array_new(FALSE, FALSE, sizeof(Loss));
    guint step = (guint)(box.max.y - box.min.y) / 300 | 1;
    for (guint y = (guint)box.min.y; y < box.max.y; y += step)
        for (guint x = (guint)box.min.x; x < box.max.x; x++) {
            const guint8 *p = pm_bitmap_row(inked, y) + x;
            if (*p && (x == 0 || y == 0 || !p[-1] || !p[-(gssize)inked->width]))
                g_array_append_vals(losses, (Loss[]){loss_at(raster, &ink->ground, x, y)}, 1);
        }
    return losses;
}

/* The loss of the walls' ink, at a mean of 100. */
static Loss pigment_of(const GArray *losses, gboolean flat)
{
    enum { BINS = 301 };
    double counts[3][BINS] = {0};
    guint grey = 0;
    for (guint i = 0; i < losses->len; i++) {
        Loss loss = g_array_index(losses, Loss, i);
        grey += vividness(loss) < GREY;
        for (int c = 0; c < 3; c++)
            counts[c][CLAMP(100 * loss.parts[c] / MAX(1, mean_of(loss)), 0, BINS - 1)]++;
    }
    Loss pigment = {{100, 100, 100}};
    for (int c = 0; c < 3 && !(flat && 3 * grey > losses->len); c++)
        pigment.parts[c] = (int)pm_percentile(counts[c], BINS, 0.5);
    return pigment;
}

/* How far a pixel is from being grey, and from being the walls' colour. */
static int strangeness(Loss loss, Loss pigment)
{
    /* A pen's colour is stronger here and weaker there. */
    if (vividness(pigment) > PALEST_PEN &&
        fabs(remainder(hue_of(loss, FALSE) - hue_of(pigment, FALSE), 360)) < SAME_HUE)
        return 0;
    Loss rest = loss;
    for (int c = 0; c < 3; c++)
        rest.parts[c] -= pigment.parts[c] * mean_of(loss) / 100;
    return MIN(vividness(loss), vividness(rest));
}

/* The ground as it would be if its light varied, but not its colour. Where shade meets a table, the
 * ground that was found is a mix of the two. */
static PmGround even_ground(const PmGround *ground, PmBox box)
{
    g_auto(PmBitmap) light = pm_raster_light(&ground->colours);
    PmBox squares = {pm_scale(box.min, 1.0 / ground->factor),
                     pm_scale(box.max, 1.0 / ground->factor)};
    PmGround even = {.factor = ground->factor};
    for (int c = 0; c < 3; c++) {
        const PmBitmap *channel = &ground->colours.channels[c];
        double counts[256] = {0}; /* in 128ths of the light */
        for (gsize at = 0; at < pm_bitmap_size(&light); at++)
            counts[MIN(255, 128 * channel->pixels[at] / MAX(1, light.pixels[at]))] +=
                pm_box_contains(squares, pm_bitmap_place(&light, at));
        guint share = pm_percentile(counts, 256, 0.5);
        even.colours.channels[c] = pm_bitmap_copy(&light);
        for (gsize at = 0; at < pm_bitmap_size(&light); at++)
            even.colours.channels[c].pixels[at] = (guint8)MIN(255, light.pixels[at] * share / 128);
    }
    return even;
}

/* A faint pixel beside a vivid one of its tint joins it, and the others are dropped. */
static void settle_rims(PmBitmap *tints)
{
    gssize width = tints->width, size = (gssize)pm_bitmap_size(tints);
    for (int round = 0; round < 2; round++) {
        g_auto(PmBitmap) before = pm_bitmap_copy(tints);
        for (gssize at = 0; at < size; at++) {
            const guint8 *p = before.pixels + at;
            guint8 tint = *p & ~FAINT;
            if (*p & FAINT &&
                ((at > 0 && p[-1] == tint) || (at + 1 < size && p[1] == tint) ||
                 (at >= width && p[-width] == tint) || (at + width < size && p[width] == tint)))
                tints->pixels[at] = tint;
        }
    }
    for (gssize at = 0; at < size; at++)
        tints->pixels[at] = tints->pixels[at] & FAINT ? PM_TINT_NONE : tints->pixels[at];
}

/* Against a coloured paper, a slight cast would seem vivid. */
static gboolean is_black(const PmRaster *raster, guint x, guint y)
{
    gboolean black = !raster->inverted;
    for (int c = 0; c < 3; c++)
        black &= pm_bitmap_row(&raster->channels[c], y)[x] < NEARLY_BLACK;
    return black;
}

PmBitmap pm_colours_find(const PmRaster *raster, const PmInk *ink, const PmBitmap *inked, PmBox box)
{
    PmBitmap tints = pm_bitmap_new(inked->width, inked->height);
    g_autoptr(GArray) losses = losses_at_edges(raster, ink, inked, box);
    Loss pigment = pigment_of(losses, ink->flat);
    int vivid = ink->flat ? VIVID_IN_A_FILE : VIVID_IN_A_PHOTO;
    guint strange = 0;
    for (guint i = 0; i < losses->len; i++)
        strange += strangeness(g_array_index(losses, Loss, i), pigment) >= vivid;
    if (strange > 0.62 * losses->len)
        return tints;
    PmGround even = even_ground(&ink->ground, box);
    for (guint y = 0; y < tints.height; y++)
        for (guint x = 0; x < tints.width; x++) {
            Loss loss = loss_at(raster, &ink->ground, x, y);
            if (2 * vividness(loss) < vivid || mean_of(loss) < vivid / 4 ||
                (ink->flat && is_black(raster, x, y)))
                continue;
            int own = strangeness(loss, pigment);
            if (!ink->flat)
                own = MIN(own, strangeness(loss_at(raster, &even, x, y), pigment));
            /* JPEG smears a colour over the black beside it. */
            if (2 * own >= vivid && 3 * own >= mean_of(loss))
                pm_bitmap_row(&tints, y)[x] =
                    tint_of(loss, raster->inverted) | (own < vivid ? FAINT : 0);
        }
    pm_raster_clear(&even.colours);
    settle_rims(&tints);
    return tints;
}

/* Where two colours meet, smoothing may mix a grey, which is no more a wall than they are. */
static gboolean is_seam(const PmBitmap *tints, gsize at)
{
    gsize row = tints->width;
    const gsize steps[] = {1, row - 1, row, row + 1};
    for (gsize i = 0; at > row && at + row + 1 < pm_bitmap_size(tints) && i < G_N_ELEMENTS(steps);
         i++) {
        guint8 before = tints->pixels[at - steps[i]], after = tints->pixels[at + steps[i]];
        if (before != PM_TINT_NONE && after != PM_TINT_NONE && before != after)
            return TRUE;
    }
    return FALSE;
}

void pm_colours_wipe(const PmBitmap *tints, const PmInk *ink, PmBitmap *cover)
{
    for (gsize at = 0, size = pm_bitmap_size(tints); at < size; at++)
        if (cover->pixels[at] &&
            (tints->pixels[at] != PM_TINT_NONE ||
             (ink->darkness.pixels[at] < 0.75 * ink->usual && is_seam(tints, at))))
            cover->pixels[at] = 0;
}

/* A solution keeps clear of the walls, or fills the corridor and touches them all along. */
static gboolean ends_on_walls(const PmPatch *line, const PmBitmap *walls)
{
    guint spans = 0, touching = 0;
    for (const PmSpan *span = line->spans; span; span = span->next, spans++) {
        double middle = (span->from + span->to) / 2.0;
        touching += pm_bitmap_at(walls, pm_vec(span->from - 1, span->y)) ||
                    pm_bitmap_at(walls, pm_vec(span->to, span->y)) ||
                    pm_bitmap_at(walls, pm_vec(middle, span->y - 1)) ||
                    pm_bitmap_at(walls, pm_vec(middle, span->y + 1));
    }
    PmVec size = pm_sub(line->box.max, line->box.min);
    return touching > 0 && (2 * touching < spans || size.y < size.x / 4);
}

gboolean pm_colours_mark(const PmBitmap *tints, const PmBitmap *walls, double corridor,
                         GArray *marks)
{
    gboolean doubtful = FALSE;
    for (PmTint tint = PM_TINT_RED; tint < PM_N_TINTS; tint++) {
        g_auto(PmPatches) found = pm_patches_find(tints, tint, TRUE);
        for (guint i = 0; i < MIN(found.count, MOST_SPOTS); i++) {
            const PmPatch *patch = &found.patches[i];
            double size = pm_box_longer_side(patch->box);
            gboolean compact = patch->perimeter < 9 * sqrt(patch->area);
            if (size > 0.8 * corridor && !compact && ends_on_walls(patch, walls) &&
                (size > 1.5 * corridor || pm_patch_roundness(patch) < 0.3))
                doubtful = TRUE;
            else if ((compact || (size < 3 * corridor && patch->perimeter < 6 * size) ||
                      size < 1.3 * corridor) &&
                     size >= corridor / 8 && patch->area >= corridor * corridor / 100 &&
                     size < pm_box_longer_side((PmBox){{0, 0}, {tints->width, tints->height}}) / 2)
                pm_marks_add(marks, patch, tint, 0.6 * corridor);
        }
    }
    return doubtful;
}
