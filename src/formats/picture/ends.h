/* Decides where a picture's maze starts and ends, from its marks and its openings. */
#pragma once

#include "formats/picture/marks.h"

typedef struct {
    PmVec place; /* where one stands in it */
    PmVec inwards;
} PmOpening;

typedef struct {
    gboolean has_start;
    PmVec start;
    GArray *goals;           /* PmVec */
    gboolean guessed_middle; /* there is only one end, so the goal is the middle */
} PmEnds;

/* `marks` are PmMark, and `openings` PmOpening in reading order. */
PmEnds pm_ends_choose(const GArray *marks, const GArray *openings, double corridor, PmVec middle);
void pm_ends_clear(PmEnds *ends);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmEnds, pm_ends_clear)

/* The opening that a place outside the maze stands for, or NULL if none is near. */
const PmOpening *pm_opening_near(const GArray *openings, PmVec place, double corridor);
