#include "game/mover.h"

PmMotion pm_move_circle(const PmMaze *maze, PmVec centre, PmVec move, double radius)
{
    PmMotion motion = {.end = centre, .path = {centre}, .corners = 1};
    PmVec wanted = move; /* what is left of the move, in its first direction */
    PmVec attempt = move;
    PmVec last_normal = {0, 0};

    for (int slide = 0; slide < PM_MAX_SLIDES && pm_length(attempt) > PM_TOUCH / 4; slide++) {
        PmWallHit hit = pm_maze_sweep(maze, motion.end, attempt, radius);
        motion.end = pm_advance(motion.end, attempt, hit.impact.time);
        motion.path[motion.corners++] = motion.end;
        if (!hit.impact.hit)
            break;
        if (slide == 0)
            motion.bump = (PmBump){TRUE, motion.end, move, pm_maze_obstacle(maze, hit.wall)};

        /* Projecting the wanted move, never the previous slide, can't turn the circle back. */
        wanted = pm_scale(wanted, 1 - hit.impact.time);
        attempt = pm_slide(wanted, hit.impact.normal);
        gboolean wedged =
            pm_dot(attempt, last_normal) < -PM_TOUCH || pm_dot(wanted, hit.impact.normal) > 0;
        if (wedged)
            break;
        last_normal = hit.impact.normal;

        /* Lean out by what the circle has sunk in, so that rounding can't add up to a snag. */
        if (hit.impact.time == 0) {
            double sunk = radius - pm_maze_clearance(maze, motion.end, radius, NULL);
            if (sunk > PM_TOUCH / 2)
                attempt = pm_advance(attempt, hit.impact.normal, MIN(sunk, PM_TOUCH));
        }
    }
    return motion;
}

/* In radii: how far to look aside, and how far ahead an opening must let the circle go. */
#define LOOK_ASIDE 1.25
#define LOOK_AHEAD 1.5
enum { LOOKS = 10 };

static gboolean leads_on(const PmMaze *maze, PmVec centre, PmVec aside, PmVec direction,
                         double radius)
{
    PmVec beside = pm_move_circle(maze, centre, aside, radius).end;
    PmVec end = pm_move_circle(maze, beside, pm_scale(direction, LOOK_AHEAD * radius), radius).end;
    /* Two thirds is more than sliding along a wall at 45° gives, so a slope is no opening. */
    return pm_dot(pm_sub(end, beside), direction) > LOOK_AHEAD * radius * 2 / 3;
}

PmVec pm_find_side_opening(const PmMaze *maze, PmVec centre, PmVec direction, double radius)
{
    for (int look = 1; look <= LOOKS; look++) {
        PmVec aside = pm_scale(pm_perpendicular(direction), LOOK_ASIDE * radius * look / LOOKS);
        if (leads_on(maze, centre, aside, direction, radius))
            return aside;
        aside = pm_scale(aside, -1);
        if (leads_on(maze, centre, aside, direction, radius))
            return aside;
    }
    return pm_vec(0, 0);
}
