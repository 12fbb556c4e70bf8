/* What is said of a search while it is watched. All texts are translated. */
#pragma once

#include "maze/search.h"
#include "render/cell-art.h"

/* What its latest step did, or how it ended. */
char *pm_search_describe(const PmSearch *search);
/* "Visited: 12 · Queue: 3". */
char *pm_search_describe_counts(const PmSearch *search, guint waiting);
/* The cell's name, and on a second line the numbers by which the method chooses. */
char *pm_search_describe_waiting(const PmSearch *search, const PmWaiting *waiting);

void pm_search_fill_legend(const PmMethod *method, PmLegendEntry entries[PM_LONGEST_LEGEND]);
