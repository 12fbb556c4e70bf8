/* What is drawn in or beside a maze to show its ends: a coloured spot, a letter, an arrow. */
#pragma once

#include "formats/picture/patches.h"

typedef enum {
    PM_TINT_NONE,
    PM_TINT_RED,
    PM_TINT_GREEN,
    PM_TINT_BLUE,
    PM_TINT_YELLOW,
    PM_TINT_PURPLE,
    PM_N_TINTS
} PmTint;

typedef struct {
    PmVec place;
    PmTint tint;
    double area, size, width; /* the size is its longer side */
    PmVec pointing;           /* of length 1 for an arrow, else 0 */
    gboolean outside;         /* of the maze's outline */
} PmMark;

/* Adds the patch to an array of PmMark: as a part of a mark of its tint that lies within `reach`,
 * or as a new one. */
void pm_marks_add(GArray *marks, const PmPatch *patch, PmTint tint, double reach);
