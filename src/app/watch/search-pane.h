/* One search of a contest: its method, its picture, what it just did, and the cells that wait.
 * Emits "edited" when the user has changed the maze or the method. */
#pragma once

#include "session/watch/contest.h"

#include <adwaita.h>

#define PM_TYPE_SEARCH_PANE (pm_search_pane_get_type())
G_DECLARE_FINAL_TYPE(PmSearchPane, pm_search_pane, PM, SEARCH_PANE, GtkBox)

/* Borrows the contest. */
void pm_search_pane_set_contest(PmSearchPane *self, PmContest *contest, guint who);
void pm_search_pane_refresh(PmSearchPane *self);
