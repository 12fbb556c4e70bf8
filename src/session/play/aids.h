/* The ghost and the hint of one run. Both are looked for off the main thread, until it is freed.
 *
 * Signals:
 *   found-ghost   the run has got its ghost, or lost it
 *   found-hint    gives whether there is a way; if so the hint is on show and the run is assisted
 */
#pragma once

#include "game/run.h"
#include "maze/solution.h"

#include <glib-object.h>

#define PM_TYPE_AIDS (pm_aids_get_type())
G_DECLARE_FINAL_TYPE(PmAids, pm_aids, PM, AIDS, GObject)

/* Borrows the run. */
PmAids *pm_aids_new(PmRun *run);

/* Looks up the best run of this maze in a data folder. */
void pm_aids_fetch_ghost(PmAids *self, const char *folder);

/* Finds the way on from the token, with the keys held and the gates as they are. */
void pm_aids_ask_hint(PmAids *self);
/* Forgets a hint that is asked for and not yet found. */
void pm_aids_cancel_hint(PmAids *self);
/* NULL unless one is on show, which lasts some seconds of the run's clock. */
const PmSolution *pm_aids_get_hint(PmAids *self);
