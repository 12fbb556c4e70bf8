/* Practice problems: scenes with numbers that can be worked by hand. */
#pragma once

#include "lab/lesson.h"

#define PM_PRACTICE_STAGE ((PmBox){{0, 0}, {16, 12}})

enum { PM_MOST_PROBLEMS = 60 };

typedef enum {
    PM_PRACTICE_EASY,     /* mostly level or upright */
    PM_PRACTICE_MEDIUM,   /* slanted, and closer */
    PM_PRACTICE_HARD,     /* with halves and negative numbers, and closer still */
    PM_PRACTICE_ORIGINAL, /* what a seed without a level has always given */
} PmPracticeLevel;

typedef struct {
    guint lessons; /* a bit for each lesson's number, taken in turn */
    PmPracticeLevel level;
    guint64 seed;
    int count;
} PmPractice;

gboolean pm_practice_suits(const PmLesson *lesson);
/* The lesson's bit; for NULL or one that doesn't suit, those of the six basic lessons. */
guint pm_practice_lessons(const PmLesson *lesson);

/* The level and the seed as they are printed on a sheet: "M482913", or a bare number. */
char *pm_practice_print_seed(const PmPractice *practice);
/* Ignores letter case and spaces. A failure leaves `practice` alone. */
gboolean pm_practice_parse_seed(const char *text, PmPractice *practice);

/* `count` different scenes, fixed by the seed; more of them begin with the same ones. Apart,
 * touching and overlapping come equally often, in no order that could be guessed. Free with
 * g_free(). */
PmScene *pm_practice_scenes(const PmPractice *practice);

/* One more scene (PmScene) of each of its lessons, to be worked as an example. Free the array. */
GArray *pm_practice_examples(const PmPractice *practice);
