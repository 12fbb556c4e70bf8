/* A set of different mazes for a class, with an answer key. See docs/worksheets.md. */
#pragma once

#include "maze/generate/recipe.h"
#include "render/pages.h"

enum {
    PM_MAX_WORKSHEET_MAZES = 1000,
    PM_MAX_WORKSHEET_MAZE_CELLS = 100000, /* no pencil could follow more on one page */
    PM_MAX_WORKSHEET_CELLS = 2000000,     /* in all the mazes together */
};

typedef struct {
    PmRecipe recipe; /* of the first maze; the others differ in their seeds */
    int count;       /* from 1 to PM_MAX_WORKSHEET_MAZES */
    int per_page;
    gboolean answers;
    const char *title;          /* NULL or blank for the usual one */
    double line_weight;         /* as in PmPaperStyle */
    PmPaper paper;              /* upright; it is turned if that makes the mazes much larger */
    const PmKind *const *kinds; /* as for pm_generate() */
} PmWorksheet;

/* Whether a page can have this many mazes: 1, 2, 4 or 6. */
gboolean pm_worksheet_has_layout(guint64 per_page);

/* Keeps only the seeds: each maze is made when its page is painted. Fails past a limit, and when
 * the recipe doesn't give enough different mazes. Slow for a large set. */
PmPages *pm_worksheet_pages(const PmWorksheet *worksheet, PmProgress *progress, GError **error);
