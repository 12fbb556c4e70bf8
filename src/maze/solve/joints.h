/* A quick start on a large maze's clusters. Both calls leave crowded places to links.h. */
#pragma once

#include "maze/solve/clusters.h"

/* Joins the clusters of walls that touch. It closes no loops, and may miss some. */
void pm_link_joints(PmClusters *clusters);

/* Fills `members` (guint) with the obstacles, but for most of those that have nothing but their own
 * side of their own cluster within `reach` of their centre lines: no link of theirs tells anything.
 * Nor does one between two members whose `names`, by obstacle, are the same and not 0. */
void pm_list_unsettled(PmClusters *clusters, double reach, GArray *members, guint64 *names);
