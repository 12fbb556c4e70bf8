#include "formats/picture/survey.h"

#include <string.h>

enum { LINES = 150, FAINTEST = 10, WIDEST = 1024, EDGE_BINS = 4 /* to a pixel */ };

typedef struct {
    int from, to; /* the light */
    double place; /* where it is half-way */
    double width;
} Slope;

typedef struct {
    double depths[256], bottoms[256], tops[256], edges[256];
    double widths[2][WIDEST]; /* of the dark and of the light */
} Tally;

static Slope slope_between(const guint8 *line, gsize stride, guint first, guint last)
{
    Slope slope = {line[first * stride], line[last * stride], last};
    int steepest = 1;
    for (guint i = first; i < last; i++) {
        int here = line[i * stride], next = line[(i + 1) * stride];
        if ((2 * here < slope.from + slope.to) != (2 * next < slope.from + slope.to))
            slope.place = i + ((slope.from + slope.to) / 2.0 - here) / (next - here);
        steepest = MAX(steepest, ABS(next - here));
    }
    slope.width = (double)ABS(slope.to - slope.from) / steepest;
    return slope;
}

static void count_pair(Tally *tally, Slope before, Slope after)
{
    gboolean dip = before.to < before.from;
    int depth = MIN(ABS(before.to - before.from), ABS(after.to - after.from));
    /* The deep ones are the drawing, however many more the grain of the paper makes. */
    double weight = (double)depth * depth * depth;
    tally->widths[!dip][MIN(WIDEST - 1, lround(after.place - before.place))] += weight;
    if (!dip)
        return;
    tally->depths[depth] += weight;
    tally->bottoms[before.to] += weight;
    tally->tops[before.to + depth] += weight;
    tally->edges[MIN(255, lround(before.width * EDGE_BINS))] += weight;
}

/* A turn of the light counts once it has come back by `least`. */
static void survey_line(Tally *tally, const guint8 *line, gsize stride, guint length, int least)
{
    Slope before = {0};
    guint turn = 0, furthest = 0;
    for (guint i = 1, falling = TRUE; i <= length; i++) {
        int back =
            i == length ? least : (line[i * stride] - line[furthest * stride]) * (falling ? 1 : -1);
        if (back < 0)
            furthest = i;
        if (back < least)
            continue;
        Slope slope = slope_between(line, stride, turn, furthest);
        if (ABS(before.to - before.from) >= least && ABS(slope.to - slope.from) >= least)
            count_pair(tally, before, slope);
        before = slope;
        turn = furthest;
        furthest = i;
        falling = !falling;
    }
}

PmSurvey pm_survey_lines(const PmBitmap *light)
{
    g_autofree Tally *tally = g_new(Tally, 1);
    guint least = FAINTEST;
    for (int round = 0; round < 3; round++) {
        memset(tally, 0, sizeof *tally);
        for (guint y = 0; y < light->height; y += light->height / LINES | 1)
            survey_line(tally, pm_bitmap_row(light, y), 1, light->width, (int)least);
        for (guint x = 0; x < light->width; x += light->width / LINES | 1)
            survey_line(tally, light->pixels + x, light->width, light->height, (int)least);
        least = MAX(FAINTEST, 2 * pm_percentile(tally->depths, 256, 0.5) / 5);
    }
    return (PmSurvey){pm_percentile(tally->bottoms, 256, 0.5), pm_percentile(tally->tops, 256, 0.5),
                      pm_percentile(tally->widths[0], WIDEST, 0.5),
                      pm_percentile(tally->widths[1], WIDEST, 0.5),
                      (double)pm_percentile(tally->edges, 256, 0.5) / EDGE_BINS};
}
