/* What the tools that grow a maze have in common: their options, and trying again. */
#pragma once

#include "maze/fill.h"
#include "session/edit/bench.h"

extern const PmOption pm_fill_grid_option, pm_corridor_option;

typedef PmFilling *(*PmFillFunc)(const PmBench *bench, PmFillStyle style, GError **error);

/* Makes a filling with a fresh seed, as one step of undo. If the latest step is a filling that
 * covers `place`, the new one takes its place. A failure is reported as a refused edit. */
void pm_bench_fill(PmBench *bench, PmVec place, PmFillFunc func);
