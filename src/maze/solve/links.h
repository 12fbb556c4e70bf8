/* Finds the narrow gaps between obstacles and links them, narrowest first. */
#pragma once

#include "base/progress.h"
#include "maze/solve/clusters.h"

/* Given that all gaps narrower than `done` are linked, links those narrower than `wanted`, or as
 * many of them as fit in memory. Returns the width that it got to. It stops early, with the rest
 * unlinked, when no goal is open or when cancelled. */
double pm_link_gaps(PmClusters *clusters, double done, double wanted, PmProgress *progress);
