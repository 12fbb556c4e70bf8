/* Why a puzzle can't be won, as one thing that its maker can mend. */
#pragma once

#include "maze/solve/reach.h"
#include "maze/verdict.h"

/* For a puzzle whose search gave `reach` and no goal. FALSE if the walls are to blame, and would be
 * without any body. */
gboolean pm_blame(PmRegions *regions, const PmReach *reach, PmRemark *cause, PmProgress *progress);
