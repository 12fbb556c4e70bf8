/* What the methods share: the cells that wait, in the order of the method's keeping. */
#pragma once

#include "maze/search.h"

void pm_frontier_add(PmSearch *search, guint cell, guint from, guint g);
/* Drops what is out of date at the front. */
gboolean pm_frontier_is_empty(PmSearch *search);
/* After pm_frontier_is_empty() said no. The cell becomes the current one, and is done. */
guint pm_frontier_take(PmSearch *search);

void pm_search_visit(PmSearch *search, guint cell);
/* Ends the search with the route that `from` leads back along. */
void pm_search_arrive(PmSearch *search, guint goal);
