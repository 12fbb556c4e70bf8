/* Says what a judge finds, and has it judge while the bar is shown. The whole of a long verdict,
 * and the maze's figures, are one click away. So are Fix It, and the level with Easier and Harder.
 */
#pragma once

#include "session/edit/judge.h"
#include "session/edit/reworker.h"

#include <adwaita.h>

#define PM_TYPE_VERDICT_BAR (pm_verdict_bar_get_type())
G_DECLARE_FINAL_TYPE(PmVerdictBar, pm_verdict_bar, PM, VERDICT_BAR, AdwBin)

/* Call it once. */
void pm_verdict_bar_set_judge(PmVerdictBar *self, PmJudge *judge, PmReworker *reworker);
