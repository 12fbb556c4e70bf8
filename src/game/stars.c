#include "game/stars.h"

#include "maze/kind.h"

/* The best route hugs every corner at top speed. A child who knows the way steers with eight
 * directions, and needs a moment to get going. */
#define PAR_FACTOR 1.75
#define PAR_GRACE_SECONDS 3
#define PAR_SECONDS_A_FIGHT 4

guint pm_stars_count(PmStars stars)
{
    return !!(stars & PM_STAR_FINISH) + !!(stars & PM_STAR_GEMS) + !!(stars & PM_STAR_TIME);
}

guint pm_maze_count_gems(const PmMaze *maze)
{
    guint count = 0;
    for (guint i = 0; i < maze->things->len; i++)
        count += pm_maze_thing(maze, i)->kind->role == PM_ROLE_PRIZE;
    return count;
}

guint pm_par_ticks(const PmMaze *maze, double best_length)
{
    double at_top_speed = best_length / (maze->token_radius * PM_RADII_A_TICK * PM_TICKS_A_SECOND);
    double seconds = ceil(PAR_FACTOR * at_top_speed) + PAR_GRACE_SECONDS;
    for (guint i = 0; i < maze->things->len; i++)
        if (pm_maze_thing(maze, i)->kind->used_by == PM_USE_STRIKING)
            seconds += PAR_SECONDS_A_FIGHT;
    return (guint)fmin(seconds * PM_TICKS_A_SECOND, G_MAXUINT);
}

gboolean pm_beats_par(guint ticks, gboolean assisted, guint par)
{
    return !assisted && ticks <= par;
}

PmStars pm_stars_of_run(const PmRun *run, guint par)
{
    const PmGame *game = run->game;
    if (!game->won)
        return 0;
    return PM_STAR_FINISH | (game->gems >= pm_maze_count_gems(game->maze) ? PM_STAR_GEMS : 0) |
           (pm_beats_par(game->ticks, run->assisted, par) ? PM_STAR_TIME : 0);
}
