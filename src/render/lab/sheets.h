/* The lab on paper and in files. */
#pragma once

#include "lab/lesson.h"
#include "render/pages.h"

/* One page with the stage, the working and the verdict. */
PmPages *pm_lab_figure_pages(const PmScene *scene, PmReveal reveal);

/* `count` practice problems with friendly numbers from one lesson, or with NULL from all that suit,
 * and then their worked answers. The seed fixes them. */
PmPages *pm_lab_practice_pages(const PmLesson *lesson, int count, guint64 seed, gboolean y_up,
                               PmPaper paper);
