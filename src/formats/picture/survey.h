/* What a picture's lines are like, judged before any threshold is known: from the dips of the light
 * along some rows and columns. */
#pragma once

#include "formats/picture/bitmap.h"

typedef struct {
    guint bottom, top;              /* the usual light in a dip, and beside it */
    double dark_width, light_width; /* of a dip, and from one to the next */
    double edge;                    /* the pixels that the light takes to drop */
} PmSurvey;

/* All 0 if there are no dips. */
PmSurvey pm_survey_lines(const PmBitmap *light);
