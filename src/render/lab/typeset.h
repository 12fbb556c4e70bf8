/* Typesets a formula of lab/formula.h on one endless line, cut into runs between which it may be
 * broken. Lengths are in ems, with y down from the baseline. A formula stays in its own thread. */
#pragma once

#include "lab/figure.h"
#include "render/palette.h"

typedef struct {
    double left, right, ascent, descent;
    guint first, end;  /* its glyphs and strokes */
    int cost;          /* of a break before it: more within brackets, least at a relation */
    gboolean forced;   /* it comes after a newline */
    gboolean relation; /* it begins with one */
} PmTypeRun;

typedef struct {
    GArray *runs; /* of PmTypeRun; never empty */
    GArray *pieces;
} PmTypeset;

PmTypeset *pm_typeset(const char *formula, gboolean bold);
void pm_typeset_free(PmTypeset *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTypeset, pm_typeset_free)

/* Paints a run where it lies on the endless line, with `plain` for what has no colour. */
void pm_paint_run(cairo_t *cr, const PmTypeset *set, const PmTypeRun *run, PmInk plain,
                  const PmPalette *palette);

/* Strokes ✓ or ✗, about `size` across, in the present colour. */
void pm_paint_check(cairo_t *cr, gboolean tick, PmVec centre, double size);
