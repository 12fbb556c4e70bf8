/* Where two lines cross, and the steps that find it, for the lessons on segments and on rays. The
 * first line is S_A + t·a and the second S_B + u·b, and c leads from S_A to S_B. */
#pragma once

#include "lab/working.h"

typedef struct {
    PmVec a, b, c;
    gboolean parallel; /* or one has no length; then there are no t and u */
    double t, u;
} PmCrossing;

PmCrossing pm_crossing_of(PmVec start, PmVec along, PmSegment second);
/* Whether a share of a vector lies from 0 to 1, or is within touching distance of that. */
gboolean pm_share_is_within(double share, PmVec of);

/* The steps to b, c and the determinant. `start` is the symbol for S_A. */
void pm_steps_to_determinant(PmWorking *w, const PmCrossing *crossing, const char *start,
                             PmSegment second);
/* The steps to t and u. The lines must not be parallel. */
void pm_steps_to_shares(PmWorking *w, const PmCrossing *crossing, PmSegment second);
/* Asks whether the share that has this symbol lies from 0 to 1. */
void pm_step_within(PmWorking *w, const char *title, const char *symbol, double share, PmVec of);
