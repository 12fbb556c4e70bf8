#include "game/mover.h"

static PmImpact first_impact(const PmMaze *maze, const PmObstacle *bodies, guint count,
                             PmVec centre, PmVec move, double radius, PmObstacle *obstacle)
{
    PmWallHit hit = pm_maze_sweep(maze, centre, move, radius);
    if (hit.impact.hit)
        *obstacle = pm_maze_obstacle(maze, hit.wall);
    for (guint i = 0; i < count; i++) {
        PmImpact impact =
            pm_sweep_circle(centre, move, radius + bodies[i].half_width, bodies[i].line);
        if (impact.hit && (!hit.impact.hit || impact.time < hit.impact.time)) {
            hit.impact = impact;
            *obstacle = bodies[i];
        }
    }
    return hit.impact;
}

PmMotion pm_move_circle(const PmMaze *maze, PmVec centre, PmVec move, double radius)
{
    return pm_move_among(maze, NULL, 0, centre, move, radius);
}

PmMotion pm_move_among(const PmMaze *maze, const PmObstacle *bodies, guint count, PmVec centre,
                       PmVec move, double radius)
{
    PmMotion motion = {.end = centre, .path = {centre}, .corners = 1};
    PmVec wanted = move; /* what is left of the move, in its first direction */
    PmVec attempt = move;
    PmVec last_normal = {0, 0};

    for (int slide = 0; slide < PM_MAX_SLIDES && pm_length(attempt) > PM_TOUCH / 4; slide++) {
        PmObstacle obstacle = {0};
        PmImpact impact = first_impact(maze, bodies, count, motion.end, attempt, radius, &obstacle);
        motion.tries[slide] = attempt;
        motion.end = pm_advance(motion.end, attempt, impact.time);
        motion.path[motion.corners++] = motion.end;
        if (!impact.hit)
            break;
        if (slide == 0)
            motion.bump = (PmBump){TRUE, motion.end, move, obstacle};

        /* Projecting the wanted move, never the previous slide, can't turn the circle back. */
        wanted = pm_scale(wanted, 1 - impact.time);
        attempt = pm_slide(wanted, impact.normal);
        gboolean wedged =
            pm_dot(attempt, last_normal) < -PM_TOUCH || pm_dot(wanted, impact.normal) > 0;
        if (wedged)
            break;
        last_normal = impact.normal;

        /* Lean out by what the circle has sunk in, so that rounding can't add up to a snag. */
        if (impact.time == 0) {
            double sunk = radius - pm_maze_clearance(maze, motion.end, radius, NULL);
            if (sunk > PM_TOUCH / 2)
                attempt = pm_advance(attempt, impact.normal, MIN(sunk, PM_TOUCH));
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
