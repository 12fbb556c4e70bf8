/* Keeps judging a document's maze in the background: first the verdict and then, if the maze is
 * still the same, the solution and the figures.
 *
 * Properties:
 *   active         it judges only while this is set, and catches up when it is set again
 *   solution       the solution is wanted, even in a maze so large that it takes long
 * Signal "changed": there is a new finding. */
#pragma once

#include "maze/rework/rating.h"
#include "maze/verdict.h"
#include "session/document.h"

#define PM_TYPE_JUDGE (pm_judge_get_type())
G_DECLARE_FINAL_TYPE(PmJudge, pm_judge, PM, JUDGE, GObject)

/* During an edit it is about the maze as it was a moment ago. */
typedef struct {
    PmVerdict *verdict; /* NULL until there is one, and so are the texts */
    char *sentence;     /* the verdict in words */
    char *notes;        /* what else is amiss, or NULL */
    double player_width;
    PmSolution *solution; /* or NULL */
    gboolean has_cells;   /* or else it has neither of these: */
    guint dead_ends, junctions;
    gboolean is_rated;
    PmRating rating;
} PmFinding;

PmJudge *pm_judge_new(PmDocument *document);
/* Valid until the next "changed". */
const PmFinding *pm_judge_get_finding(PmJudge *self);
