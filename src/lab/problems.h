/* How a practice problem of each lesson is made: scenes are drawn from small numbers until one is
 * friendly and has the wanted answer. A seed must keep its problems for ever, so neither the rolls
 * nor their order may change. */
#pragma once

#include "base/random.h"
#include "lab/practice.h"

typedef struct {
    PmPracticeLevel level;
    gboolean slanted; /* the harder sort of problem */
    PmContactState wanted;
    double close_call; /* shapes further apart or deeper in than this would need no working */
} PmWish;

typedef struct {
    const char *lesson;
    /* Returns whether the numbers are friendly. */
    gboolean (*draw)(PmRandom *random, PmWish wish, PmScene *scene);
    gboolean (*has_answer)(const PmScene *scene, PmWish wish); /* NULL if `draw` sees to that */
} PmProblemKind;

/* In the order in which a sheet takes them. It ends with an empty row. */
extern const PmProblemKind pm_problem_kinds[];
