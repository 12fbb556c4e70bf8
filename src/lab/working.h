/* A lesson applied to a scene: the steps of the working, the figure that goes with them, and the
 * verdict. It is only data; render/ paints it. All texts are translated. */
#pragma once

#include "lab/figure.h"
#include "lab/numerals.h"

typedef struct {
    const char *title; /* plain text: what this step finds out, in a few words */
    /* Formulas in the notation of lab/formula.h, each shown on lines of its own; any may be NULL.
     */
    const char *symbols, *numbers, *result;
    const char *note;    /* a plain sentence, or NULL */
    gboolean mistake;    /* part of the tempting wrong method; such steps come last */
    gboolean follows_on; /* its numbers hold an earlier step's result */
    gboolean tells;      /* it is there only for some verdicts, and so gives them away */
} PmStep;

/* The squared distance to the points of a wall, a·t² + b·t + c, to be plotted under a step. */
typedef struct {
    int step; /* -1 when there is no plot */
    double a, b, c;
    double free_t, t; /* its lowest point, and that clamped to 0…1 */
    double reach_sq;
    gboolean concealed; /* only the curve is to be shown */
} PmParabola;

typedef struct {
    GArray *steps; /* of PmStep */
    GArray *marks; /* of PmMark, back to front */
    PmParabola parabola;
    PmContactState state;
    const char *verdict; /* a word or two: "Apart", "Touching", "Overlapping", "Hits at t = 0.4"… */
    /* With a mistake shown: what the wrong method answers, and whether that differs. */
    const char *wrong_verdict;
    gboolean mistake_differs;
    const char *caption; /* what is happening at this time of a motion, or NULL */

    /* Private: see lab/compose.h. */
    GStringChunk *strings;
    PmNumerals *numerals;
} PmWorking;

void pm_working_free(PmWorking *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmWorking, pm_working_free)

/* For Predict mode. Results and the verdict become "?", and the numbers, steps and colours that
 * would give them away go. Only `state` still holds the answer. The first `known` steps stay whole.
 */
void pm_working_conceal(PmWorking *working, int known);

/* How much of a working is on show. */
typedef struct {
    int steps;       /* only the first so many, with their parts of the figure */
    int highlight;   /* the step that is pointed at, or -1 */
    gboolean hidden; /* the working is concealed */
    gboolean y_up;
    int known; /* while it is hidden: the first so many steps have been revealed */
} PmReveal;

#define PM_REVEAL_ALL ((PmReveal){G_MAXINT, -1, FALSE, FALSE})
