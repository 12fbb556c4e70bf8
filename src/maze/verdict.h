/* Whether the token can reach a goal: exact, for walls at any angle and the token's real size, and
 * through doors, gates and pads. Things count by their roles (maze/kind.h).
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
    PM_WAY_STOPPED,      /* by things; the walls alone would let the token through */
} PmWay;

typedef enum {
    PM_REMARK_BEHIND,     /* a key or switch lies behind `other`, which it is needed to open */
    PM_REMARK_NO_OPENER,  /* a door has no key, or a gate no switch */
    PM_REMARK_NEVER_OPEN, /* a gate, whatever is done with the switches */
    PM_REMARK_IN_THE_WAY, /* a post or a hazard; on the way to `other`, if not to the goal */
    PM_REMARK_ON_THE_START,
    PM_REMARK_OUT_OF_REACH,
    PM_REMARK_PAST_THE_GOAL, /* a prize that the run ends before */
    PM_REMARK_WAY_ROUND,     /* both sides of a door can be reached without its key */
} PmRemarkKind;

typedef struct {
    PmRemarkKind kind;
    int thing;
    int other; /* or PM_NOBODY */
} PmRemark;

/* A place to point out: all that is within `radius` of a line or a point. */
typedef struct {
    PmSegment place;
    double radius;
    gboolean fatal; /* it is why there is no way */
} PmRing;

typedef struct {
    PmWay way;
    /* The diameter of the largest token that gets from the start to a goal; 0 if none does. */
    double widest_token;
    /* When tight, the narrowest place; when blocked, the barrier's widest gap. It reaches from
     * surface to surface, and its width is 0 where the barrier has no gap at all. */
    PmSegment gap;
    double gap_width;
    GArray *barrier;     /* PmSegment: when blocked, the stretches of wall that cut the goals off */
    PmRemark cause;      /* when stopped */
    GArray *notes;       /* PmRemark: what is amiss, even if there is a way */
    GArray *rings;       /* PmRing: the things that the cause and the notes are about */
    GArray *unreachable; /* guint, rising: the things whose `position` the token can't get to */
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
/* The same for a child, without figures. */
char *pm_verdict_summarize(const PmVerdict *verdict, const PmMaze *maze);
/* The notes, each said once; NULL if there are none. */
char *pm_verdict_describe_notes(const PmVerdict *verdict, const PmMaze *maze);
char *pm_remark_describe(const PmRemark *remark, const PmMaze *maze);
