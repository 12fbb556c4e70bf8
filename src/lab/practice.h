/* Practice problems: scenes with numbers that can be worked by hand. */
#pragma once

#include "lab/lesson.h"

#define PM_PRACTICE_STAGE ((PmBox){{0, 0}, {16, 12}})

enum { PM_MOST_PROBLEMS = 60 };

gboolean pm_practice_suits(const PmLesson *lesson);

/* `count` different scenes, fixed by the seed; more of them begin with the same ones. A lesson that
 * is NULL or doesn't suit stands for all that do, in turn. Apart, touching and overlapping come
 * equally often, in no order that could be guessed. Free with g_free(). */
PmScene *pm_practice_scenes(const PmLesson *lesson, int count, guint64 seed);

/* The problem in words, translated. */
char *pm_practice_question(const PmScene *scene);
