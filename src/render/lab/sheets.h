/* The lab on paper and in files. */
#pragma once

#include "lab/practice.h"
#include "render/pages.h"

/* One page with the stage, the working and the verdict. */
PmPages *pm_lab_figure_pages(const PmScene *scene, PmReveal reveal);

typedef struct {
    PmPractice practice;
    const PmScene *own; /* further problems, which come after those */
    int n_own;
    gboolean examples; /* a worked one of each lesson comes first */
    gboolean compact;
    gboolean y_up;
    PmPaper paper;
} PmPracticeSheet;

/* The problems, of which there must be at least one, and then their worked answers. */
PmPages *pm_lab_practice_pages(const PmPracticeSheet *order);
