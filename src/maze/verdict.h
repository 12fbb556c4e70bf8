/* Whether the token can reach a goal: exact, for walls at any angle and the token's real size.
 * docs/solving.md explains the method. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef enum {
    PM_WAY_OPEN,
    PM_WAY_TIGHT, /* open, with less than a tenth of the token's width to spare */
    PM_WAY_BLOCKED,
    PM_WAY_NO_GOAL,
    PM_WAY_START_IN_WALL,
    PM_WAY_GOAL_IN_WALL, /* every goal is */
} PmWay;

typedef struct {
    PmWay way;
    /* The diameter of the largest token that gets from the start to a goal; 0 if none does. */
    double widest_token;
    /* When tight, the narrowest place; when blocked, the barrier's widest gap. It reaches from
     * surface to surface, and its width is 0 where the barrier has no gap at all. */
    PmSegment gap;
    double gap_width;
    GArray *barrier; /* PmSegment: when blocked, the stretches of wall that cut the goals off */
} PmVerdict;

/* NULL when cancelled. */
PmVerdict *pm_verdict_new(const PmMaze *maze, PmProgress *progress);
void pm_verdict_free(PmVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmVerdict, pm_verdict_free)

static inline gboolean pm_verdict_is_solvable(const PmVerdict *verdict)
{
    return verdict->way == PM_WAY_OPEN || verdict->way == PM_WAY_TIGHT;
}

/* The verdict in a translated sentence or two. */
char *pm_verdict_describe(const PmVerdict *verdict, const PmMaze *maze);
