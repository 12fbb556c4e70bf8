#include "formats/picture/ink.h"

#include "formats/picture/patches.h"

/* The ground is worked out on about so many squares a side, and no wall or spot spans more than
 * twice GROUND_REACH of them. */
enum { GROUND_SQUARES = 96, GROUND_REACH = 8 };
/* A square with less of the light round it is all wall. */
#define WALL_SQUARE 0.8
/* Lines that take less of the light than this are a paper's watermark or its other side. */
#define FAINTEST_DRAWING 0.08
/* How far JPEG's ripples reach from a line, in pixels, and how dark they get beside it. */
enum { RIPPLE_REACH = 3 };
#define RIPPLE 0.4

/* Beside coloured walls, JPEG bleaches a coloured paper. So where a file's paper is nearly all one
 * colour, whatever is about as light gets that colour. */
static void unbleach(PmGround *ground, const PmRaster *raster, const PmInk *ink)
{
    enum { AS_LIGHT = 40, ALIKE = 24, STRIDE = 7 };
    double counts[3][256] = {0}, all = 0;
    for (gsize at = 0; at < pm_bitmap_size(&ink->light); at += STRIDE) {
        if (ABS(ink->light.pixels[at] - (int)ink->survey.top) > AS_LIGHT)
            continue;
        all++;
        for (int c = 0; c < 3; c++)
            counts[c][raster->channels[c].pixels[at]]++;
    }
    guint paper[3];
    for (int c = 0; c < 3; c++) {
        if (all == 0 ||
            pm_percentile(counts[c], 256, 0.75) - pm_percentile(counts[c], 256, 0.25) > ALIKE)
            return;
        paper[c] = pm_percentile(counts[c], 256, 0.5);
    }
    g_auto(PmBitmap) light = pm_raster_light(&ground->colours);
    for (gsize at = 0; at < pm_bitmap_size(&light); at++)
        for (int c = 0; c < 3; c++)
            if (ABS(light.pixels[at] - pm_light_of(paper[0], paper[1], paper[2])) <= AS_LIGHT)
                ground->colours.channels[c].pixels[at] = (guint8)paper[c];
}

/* Each square takes the colour of its lightest pixel. */
static PmGround find_ground(const PmRaster *raster, const PmInk *ink)
{
    const PmBitmap *light = &ink->light;
    guint factor = (MAX(light->width, light->height) - 1) / GROUND_SQUARES + 1;
    guint width = (light->width - 1) / factor + 1, height = (light->height - 1) / factor + 1;
    PmGround ground = {.factor = factor};
    PmBitmap *channels = ground.colours.channels;
    g_auto(PmBitmap) lightest = pm_bitmap_new(width, height);
    for (int c = 0; c < 3; c++)
        channels[c] = pm_bitmap_new(width, height);
    for (guint y = 0; y < light->height; y++)
        for (guint x = 0; x < light->width; x++) {
            gsize at = (gsize)y * light->width + x, to = (gsize)(y / factor) * width + x / factor;
            if (light->pixels[at] <= lightest.pixels[to])
                continue;
            lightest.pixels[to] = light->pixels[at];
            for (int c = 0; c < 3; c++)
                channels[c].pixels[to] = raster->channels[c].pixels[at];
        }
    if (ink->flat)
        unbleach(&ground, raster, ink);
    /* A wall that fills a square may have more of one colour than a coloured paper has. */
    g_auto(PmBitmap) around = pm_bitmap_copy(&lightest);
    pm_bitmap_close(&around, GROUND_REACH);
    for (int c = 0; c < 3; c++) {
        for (gsize at = 0; at < pm_bitmap_size(&around); at++)
            if (lightest.pixels[at] < WALL_SQUARE * around.pixels[at])
                channels[c].pixels[at] = 0;
        pm_bitmap_close(&channels[c], GROUND_REACH);
    }
    return ground;
}

static guint closing_radius(const PmSurvey *survey)
{
    return (guint)fmax(4, 1.5 * survey->dark_width + survey->edge);
}

/* The light that the paper would have under each pixel. Lines are closed over; a mass of wall that
 * is too wide for that is known by being nearly as dark as they are. */
static PmBitmap find_paper(const PmInk *ink)
{
    const PmSurvey *survey = &ink->survey;
    PmBitmap paper = pm_bitmap_copy(&ink->light);
    pm_bitmap_close(&paper, closing_radius(survey));
    g_auto(PmBitmap) ground = pm_raster_light(&ink->ground.colours);
    guint solid = (guint)fmin(115, 255 - 0.8 * ink->usual);
    for (guint y = 0; y < paper.height; y++) {
        guint8 *row = pm_bitmap_row(&paper, y);
        const guint8 *squares = pm_bitmap_row(&ground, y / ink->ground.factor);
        for (guint x = 0; x < paper.width; x++) {
            guint around = ink->flat ? survey->top : squares[x / ink->ground.factor];
            if (ink->flat ? 2U * row[x] < survey->top + survey->bottom
                          : 255U * row[x] < solid * around)
                row[x] = (guint8)around;
        }
    }
    return paper;
}

/* Closing lifts the paper to the crests of the noise, so how far it lies above most pixels tells
 * how strong the noise is. */
static guint measure_noise(const PmBitmap *light, const PmBitmap *paper, const PmSurvey *survey)
{
    double counts[256] = {0};
    for (gsize at = 0; at < pm_bitmap_size(light); at += 7)
        counts[MAX(0, paper->pixels[at] - light->pixels[at])] += light->pixels[at] < 255;
    /* Between blurred lines that lie close, hardly any paper shows. */
    guint usual = pm_percentile(counts, 256, 0.3), least = pm_percentile(counts, 256, 0.08);
    return MIN(MIN(usual, 3 * least + 2), (survey->top - survey->bottom) / 5);
}

static PmBitmap find_peaks(const PmBitmap *darkness, double edge)
{
    PmBitmap peak = pm_bitmap_copy(darkness);
    pm_bitmap_spread(&peak, (guint)fmax(1, round(0.8 * edge)));
    g_auto(PmBitmap) further = pm_bitmap_copy(&peak);
    pm_bitmap_spread(&further, RIPPLE_REACH);
    for (gsize at = 0, size = pm_bitmap_size(&peak); at < size; at++)
        peak.pixels[at] = MAX(peak.pixels[at], (guint8)(RIPPLE * further.pixels[at]));
    return peak;
}

PmInk pm_ink_measure(const PmRaster *raster, gboolean flat)
{
    PmInk ink = {flat, .light = pm_raster_light(raster)};
    ink.survey = pm_survey_lines(&ink.light);
    /* Against noise, unless the lines are too close for it or blurred enough already. */
    if (!flat && ink.survey.light_width >= 10 && ink.survey.edge < 6) {
        pm_bitmap_blur(&ink.light);
        ink.survey = pm_survey_lines(&ink.light);
    }
    ink.usual = 255.0 * (ink.survey.top - ink.survey.bottom) / MAX(1, ink.survey.top);
    ink.ground = find_ground(raster, &ink);
    g_auto(PmBitmap) paper = find_paper(&ink);
    int noise = flat ? 0 : (int)measure_noise(&ink.light, &paper, &ink.survey);
    ink.darkness = pm_bitmap_new(paper.width, paper.height);
    ink.grain = pm_bitmap_new(paper.width, paper.height);
    for (gsize at = 0, size = pm_bitmap_size(&paper); at < size; at++) {
        int white = MAX(1, paper.pixels[at] - noise);
        ink.darkness.pixels[at] = (guint8)(255 * MAX(0, white - ink.light.pixels[at]) / white);
        ink.grain.pixels[at] = (guint8)MIN(255, 255 * (2 * noise + 4) / white);
    }
    ink.peak = find_peaks(&ink.darkness, ink.survey.edge);
    return ink;
}

void pm_ink_clear(PmInk *ink)
{
    pm_raster_clear(&ink->ground.colours);
    pm_bitmap_clear(&ink->light);
    pm_bitmap_clear(&ink->darkness);
    pm_bitmap_clear(&ink->peak);
    pm_bitmap_clear(&ink->grain);
}

PmBitmap pm_cover_inked(const PmBitmap *cover)
{
    PmBitmap inked = pm_bitmap_copy(cover);
    for (guint8 *p = inked.pixels, *end = p + pm_bitmap_size(cover); p < end; p++)
        *p = *p >= PM_INKED;
    return inked;
}

/* Closing with a square cuts slivers off a round patch of shade or tint. Unlike a line, they have
 * paper as dark as themselves on one side. */
static gboolean is_sliver(const PmInk *ink, const PmPatch *patch)
{
    static const PmVec steps[] = {{2, 0}, {-2, 0}, {0, 2}, {0, -2}};
    PmBox bounds = {{0, 0}, {ink->light.width - 1, ink->light.height - 1}};
    guint beside = 0, as_dark = 0;
    for (const PmSpan *span = patch->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++)
            for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
                PmVec here = {x, span->y}, there = pm_box_clamp(bounds, pm_add(here, steps[i]));
                int darkness = pm_bitmap_at(&ink->darkness, here),
                    light = pm_bitmap_at(&ink->light, here);
                if (3 * pm_bitmap_at(&ink->darkness, there) > darkness)
                    continue;
                beside++;
                as_dark += 255 * (pm_bitmap_at(&ink->light, there) - light) < darkness * light / 3;
            }
    return 4 * as_dark > beside;
}

/* A patch stays if it holds as much ink as a short piece of the faintest line that counts. */
static void wipe_specks(const PmInk *ink, PmBitmap *cover, guint least)
{
    g_auto(PmBitmap) inked = pm_cover_inked(cover);
    g_auto(PmPatches) found = pm_patches_find(&inked, 1, TRUE);
    double enough = fmin(0.6 * ink->usual * fmin(9, pow(ink->survey.dark_width, 2)), 8.0 * least);
    for (const PmPatch *patch = found.patches; patch < found.patches + found.count; patch++) {
        double held = 0;
        for (const PmSpan *span = patch->spans; span && held < enough; span = span->next)
            for (guint x = span->from; x < span->to; x++) {
                guint darkness = pm_bitmap_row(&ink->darkness, span->y)[x];
                guint grain = pm_bitmap_row(&ink->grain, span->y)[x];
                held += darkness > 1.2 * MAX(least, grain) ? darkness : 0;
            }
        if (held < enough || (pm_box_longer_side(patch->box) < 4 * closing_radius(&ink->survey) &&
                              is_sliver(ink, patch)))
            pm_patch_paint(patch, cover, 0);
    }
}

PmBitmap pm_ink_cover(const PmInk *ink, double faintest)
{
    PmBitmap cover = pm_bitmap_new(ink->light.width, ink->light.height);
    if (ink->usual < 255 * FAINTEST_DRAWING)
        return cover;
    guint least = (guint)(faintest * ink->usual);
    for (gsize at = 0, size = pm_bitmap_size(&cover); at < size; at++) {
        guint darkness = ink->darkness.pixels[at];
        guint floor = MAX(least, ink->grain.pixels[at]);
        guint full = MAX(ink->peak.pixels[at], 2 * floor);
        if (darkness > 0)
            cover.pixels[at] = (guint8)(255 * darkness / full);
    }
    wipe_specks(ink, &cover, least);
    return cover;
}

PmBitmap pm_ink_cover_below(const PmInk *ink, int threshold)
{
    PmBitmap cover = pm_bitmap_new(ink->light.width, ink->light.height);
    for (gsize at = 0, size = pm_bitmap_size(&cover); at < size; at++) {
        int light = ink->flat ? ink->light.pixels[at] : 255 - ink->darkness.pixels[at];
        cover.pixels[at] = light < threshold ? 255 : 0;
    }
    return cover;
}
