/* Several mazes to print: a cover, one maze a page, the ending, and the answers at the back. */
#pragma once

#include "render/paper.h"

typedef struct {
    const char *title;
    const char *ending; /* gets a page, unless it is empty */
    gboolean themed, answers;
    PmPaper paper;
} PmBookletStyle;

/* Takes over the mazes (PmMaze), of which there is at least one. Slow with answers; NULL only when
 * cancelled. */
PmPages *pm_booklet_pages(GPtrArray *mazes, const PmBookletStyle *style, PmProgress *progress,
                          GError **error);
