/* How hard a maze is, measured along its best route. Lengths are in widths of the token, so a
 * maze's scale doesn't matter. docs/solving.md has the formula. */
#pragma once

#include "maze/solution.h"

typedef struct {
    double length;
    guint choices;  /* wrong turns whose end can't be seen from the route */
    double deepest; /* of those */
    guint errands;  /* keys and switches that the route needs */
    double score;
    PmDifficulty level;
} PmRating;

typedef struct {
    PmSegment mouth; /* from a little way in, back to the route */
    double depth;
} PmWrongTurn;

/* `turns`, unless NULL, is given the wrong turns (PmWrongTurn). FALSE when cancelled. */
gboolean pm_rate_solution(const PmMaze *maze, const PmSolution *solution, PmRating *rating,
                          GArray *turns, PmProgress *progress);
/* Finds the route too. FALSE also if there is none. */
gboolean pm_rate(const PmMaze *maze, PmRating *rating, PmProgress *progress);

/* The score on a scale of 0…1, on which each level has a third. */
double pm_rating_get_share(const PmRating *rating);
/* Its figures for a child, a line each. */
char *pm_rating_describe(const PmRating *rating);

/* Places (PmVec) along a route, at most `step` apart but for its jumps. */
GArray *pm_solution_sample(const PmSolution *solution, double step);
