/* Which of a page's large patches of ink is most like a maze. */
#pragma once

#include "formats/picture/patches.h"

enum { PM_CANDIDATES = 60 };

typedef struct {
    PmPatches ink; /* for the caller to clear */
    double scores[PM_CANDIDATES];
    gboolean frames[PM_CANDIDATES]; /* a page's border */
    guint seed;                     /* has the best score */
} PmRanking;

/* `inked` is 1 or 0. */
PmRanking pm_ranking_new(const PmBitmap *inked, gboolean photo);

/* The box round the best patch and its like beside it. */
PmBox pm_guess_maze_box(const PmBitmap *inked, gboolean photo);
