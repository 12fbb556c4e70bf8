/* Tells ink from paper. A pixel is measured against the paper right round it, so shade doesn't
 * count, and against the darkest pixel near it, so a faint line counts as much as a black one. */
#pragma once

#include "formats/picture/raster.h"
#include "formats/picture/survey.h"

/* The colour of the paper, in squares of `factor` pixels. */
typedef struct {
    PmRaster colours;
    guint factor;
} PmGround;

typedef struct {
    gboolean flat;
    PmSurvey survey;
    PmGround ground;
    PmBitmap light;
    PmBitmap darkness; /* the share of the paper's light that is missing, in 255ths */
    PmBitmap peak;     /* the darkness of the line that a pixel may be the edge of */
    PmBitmap grain;    /* the darkness that noise can reach */
    double usual;      /* the darkness of the usual line */
} PmInk;

/* `flat` is as pm_picture_is_flat() has it. */
PmInk pm_ink_measure(const PmRaster *raster, gboolean flat);
void pm_ink_clear(PmInk *ink);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmInk, pm_ink_clear)

/* How much of each pixel is ink; from PM_INKED up, the pixel counts as ink. */
enum { PM_INKED = 128 };
/* Leaves out lines with less than `faintest` of the usual line's darkness. */
PmBitmap pm_ink_cover(const PmInk *ink, double faintest);
/* Takes whatever is darker than `threshold`; in a photo, as it would be on white paper. */
PmBitmap pm_ink_cover_below(const PmInk *ink, int threshold);

/* 1 where a cover counts as ink, else 0. */
PmBitmap pm_cover_inked(const PmBitmap *cover);
