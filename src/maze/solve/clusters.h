/* Obstacles joined into clusters by links, and the loops that those links close.
 *
 * This is union-find that carries a parity for each goal: how often, mod 2, the way from an
 * obstacle to its cluster's root crosses the straight line from the start to that goal. A link
 * within a cluster closes a loop, and a loop of odd parity parts the start from the goal. */
#pragma once

#include "maze/solve/rays.h"
#include "maze/space.h"

enum { PM_GOALS_AT_ONCE = 64 };
typedef guint64 PmGoalSet;

typedef struct {
    guint first, second; /* obstacles */
    PmSegment span;      /* between their centre lines */
    double width;        /* between their surfaces; 0 or less where they touch */
} PmLink;

typedef struct {
    guint first, second;
} PmPair;

typedef struct {
    const PmMaze *maze;
    const PmVec *goals;
    guint n_goals;
    guint *parent;
    PmGoalSet *parity;
    PmPair *forest; /* without rays: the obstacles of the links that joined two clusters */
    guint n_joined;
    PmGoalSet open;                /* the goals that no loop has cut off */
    PmLink cuts[PM_GOALS_AT_ONCE]; /* the link that closed each other goal's loop */
    const PmRays *rays;
    GArray *links;     /* with rays: PmLink */
    GHashTable *loops; /* with rays: the parities of the loops so far */
} PmClusters;

/* Borrows the maze and the goals. */
PmClusters *pm_clusters_new(const PmMaze *maze, const PmVec *goals, guint n_goals);
/* Among any number of places, with the parities of their rays. No goal is ever cut off; instead
 * `links` gets each that joins two clusters, or closes a loop round other places than any before
 * it. */
PmClusters *pm_clusters_new_for_rays(const PmMaze *maze, const PmVec *places, guint count,
                                     const PmRays *rays);
void pm_clusters_free(PmClusters *clusters);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmClusters, pm_clusters_free)

void pm_clusters_link(PmClusters *clusters, const PmLink *link);

/* Whether the parity changes along the line. */
gboolean pm_clusters_is_counted(const PmClusters *clusters, PmSegment line);
gboolean pm_clusters_are_joined(PmClusters *clusters, guint first, guint second);

/* Whether the link would neither join two clusters nor cut a goal off, now or later. */
gboolean pm_clusters_is_idle(PmClusters *clusters, const PmLink *link);

/* A word that is the same for two ways from one point to the first ends of obstacles,
 * just if linking both would close a loop round nothing. `crossed` is what the way crosses. */
guint64 pm_clusters_name_side(PmClusters *clusters, guint obstacle, guint64 crossed);

/* Appends the stretches of wall (PmSegment) on the loops that cut goals off. */
void pm_clusters_trace_barrier(const PmClusters *clusters, GArray *barrier);
