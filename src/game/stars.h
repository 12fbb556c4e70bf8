/* The three stars of a maze. A player keeps each one, whichever run earned it. */
#pragma once

#include "game/run.h"

typedef enum {
    PM_STAR_FINISH = 1 << 0,
    PM_STAR_GEMS = 1 << 1, /* comes with the finish in a maze that has none */
    PM_STAR_TIME = 1 << 2, /* not for an assisted run */
} PmStar;
enum { PM_N_STARS = 3 };

/* Any of PmStar. */
typedef guint PmStars;

guint pm_stars_count(PmStars stars);
guint pm_maze_count_gems(const PmMaze *maze);

/* The time to beat, in whole seconds' worth of ticks. `best_length` is that of the best solution
 * from the start to a goal. */
guint pm_par_ticks(const PmMaze *maze, double best_length);
gboolean pm_beats_par(guint ticks, gboolean assisted, guint par);
/* `par` may be 0 while it is unknown. */
PmStars pm_stars_of_run(const PmRun *run, guint par);
