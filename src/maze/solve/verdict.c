/* Puts the verdict together, from the walls alone where no thing matters. */
#include "maze/verdict.h"

#include "maze/solve/blame.h"
#include "maze/solve/notes.h"
#include "maze/solve/walls-verdict.h"

static PmVerdict *verdict_new(void)
{
    PmVerdict *verdict = g_new0(PmVerdict, 1);
    verdict->barrier = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    verdict->unreachable = g_array_new(FALSE, FALSE, sizeof(guint));
    verdict->notes = g_array_new(FALSE, FALSE, sizeof(PmRemark));
    verdict->rings = g_array_new(FALSE, FALSE, sizeof(PmRing));
    return verdict;
}

void pm_verdict_free(PmVerdict *verdict)
{
    g_array_unref(verdict->barrier);
    g_array_unref(verdict->unreachable);
    g_array_unref(verdict->notes);
    g_array_unref(verdict->rings);
    g_free(verdict);
}

static gboolean can_be_won(const PmPinches *pinches, guint count, const GArray *goals,
                           PmProgress *progress)
{
    g_autoptr(PmRegions) regions = pm_regions_new(pinches, count);
    g_auto(PmReach) reach = pm_reach_search(regions, 0, progress);
    return pm_reach_has_any(&reach, goals);
}

/* The pinch that makes the puzzle impossible, given a count that is known to be too few for that
 * and one that is enough. */
static const PmPinch *find_last_straw(const PmPinches *pinches, guint too_few, guint enough,
                                      const GArray *goals, PmProgress *progress)
{
    while (enough - too_few > 1 && pm_progress_check(progress, NULL)) {
        guint count = too_few + (enough - too_few) / 2;
        *(can_be_won(pinches, count, goals, progress) ? &too_few : &enough) = count;
    }
    return pm_pinch_at(pinches, enough - 1);
}

static void note_gap(PmVerdict *verdict, const PmPuzzle *puzzle, const PmPinch *pinch)
{
    const PmLink *link = &pinch->link;
    verdict->widest_token = fmax(0, link->width);
    if (pinch->at_place)
        return;
    verdict->gap = pm_between_surfaces(link->span, pm_puzzle_obstacle(puzzle, link->first),
                                       pm_puzzle_obstacle(puzzle, link->second));
    verdict->gap_width = verdict->widest_token;
}

/* Lets the token grow until the puzzle can't be won. */
static void measure_open_way(PmVerdict *verdict, PmPinches *pinches, const GArray *goals,
                             PmProgress *progress)
{
    const PmMaze *maze = pinches->puzzle->maze;
    double room = pm_room_at(maze, maze->start, INFINITY);
    verdict->way = PM_WAY_OPEN;
    verdict->widest_token = room;
    guint passed = pm_pinches_count_too_narrow(pinches);
    while (passed == pinches->all->len || can_be_won(pinches, pinches->all->len, goals, progress)) {
        passed = pinches->all->len;
        if (pinches->done >= room ||
            !pm_pinches_widen(pinches, fmin(room, 2 * pinches->done), progress))
            return;
    }
    const PmPinch *last = find_last_straw(pinches, passed, pinches->all->len, goals, progress);
    note_gap(verdict, pinches->puzzle, last);
    if (!last->at_place && last->link.width < PM_TIGHT * 2 * maze->token_radius)
        verdict->way = PM_WAY_TIGHT;
}

static void measure_shut_way(PmVerdict *verdict, const PmPinches *pinches, const GArray *goals,
                             PmProgress *progress)
{
    guint count = pm_pinches_count_too_narrow(pinches);
    guint closed = 0;
    while (closed < count && pm_pinch_at(pinches, closed)->link.width <= 0)
        closed++;
    if (closed < count && can_be_won(pinches, closed, goals, progress))
        note_gap(verdict, pinches->puzzle,
                 find_last_straw(pinches, closed, count, goals, progress));
}

/* Pads may take the token past some barriers, so the one to show is sought from the place nearest
 * to a goal that it gets to. */
static void find_barrier(PmVerdict *verdict, const PmPuzzle *puzzle, const PmReach *reach,
                         PmProgress *progress)
{
    pm_maze_index(puzzle->maze); /* so that the stand-in shares it, and builds none of its own */
    PmMaze stand_in = *puzzle->maze;
    PmVec goal = pm_maze_goal(&stand_in, 0);
    for (guint i = 0; i < puzzle->places->len; i++)
        if (pm_reach_has(reach, i) && pm_puzzle_place(puzzle, i)->role == PM_ROLE_LINK &&
            pm_distance(pm_puzzle_point(puzzle, i), goal) < pm_distance(stand_in.start, goal))
            stand_in.start = pm_puzzle_point(puzzle, i);
    double widest_token = verdict->widest_token;
    pm_judge_walls(verdict, &stand_in, progress);
    verdict->way = PM_WAY_BLOCKED;
    verdict->widest_token = widest_token;
}

static gboolean has_room_at_a_goal(const PmMaze *maze)
{
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_maze_token_fits(maze, pm_maze_goal(maze, i)))
            return TRUE;
    return FALSE;
}

static void judge_way(PmVerdict *verdict, PmPinches *pinches, PmRegions *regions,
                      const PmReach *reach, PmProgress *progress)
{
    const PmMaze *maze = pinches->puzzle->maze;
    g_autoptr(GArray) goals = pm_puzzle_list_goals(pinches->puzzle);
    if (pm_reach_has_any(reach, goals)) {
        measure_open_way(verdict, pinches, goals, progress);
        return;
    }
    measure_shut_way(verdict, pinches, goals, progress);
    if (!pm_maze_token_fits(maze, maze->start))
        verdict->way = PM_WAY_START_IN_WALL;
    else if (goals->len == 0)
        verdict->way = PM_WAY_NO_GOAL;
    else if (!has_room_at_a_goal(maze))
        verdict->way = PM_WAY_GOAL_IN_WALL;
    else if (pm_blame(regions, reach, &verdict->cause, progress))
        verdict->way = PM_WAY_STOPPED;
    else
        find_barrier(verdict, pinches->puzzle, reach, progress);
}

static void ring(PmVerdict *verdict, const PmMaze *maze, int number, gboolean fatal)
{
    if (number == PM_NOBODY)
        return;
    const PmThing *thing = pm_maze_thing(maze, (guint)number);
    PmRing ring = {{thing->position, thing->position}, maze->token_radius, fatal};
    if (thing->kind->solid) {
        PmObstacle shape = pm_thing_obstacle(maze, thing, thing->position);
        ring = (PmRing){shape.line, shape.half_width, fatal};
    }
    g_array_append_val(verdict->rings, ring);
}

static void judge_things(PmVerdict *verdict, const PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmPuzzle) puzzle = pm_puzzle_new(maze, maze->start);
    gboolean way_known = !pm_things_change_the_way(maze);
    if (way_known && puzzle->places->len == 1 + maze->goals->len)
        return;
    g_autofree guint *probes = pm_notes_add_probes(puzzle);
    g_autoptr(PmPinches) pinches = pm_pinches_new(puzzle);
    double needed = fmax(PM_TIGHT * 2 * maze->token_radius,
                         way_known ? 0 : pm_room_at(maze, maze->start, INFINITY));
    if (!pm_pinches_widen(pinches, pm_next_round(maze, 0, needed), progress))
        return;
    g_autoptr(PmRegions) regions = pm_regions_new(pinches, pm_pinches_count_too_narrow(pinches));
    g_auto(PmReach) reach = pm_reach_search(regions, 0, progress);
    if (!way_known)
        judge_way(verdict, pinches, regions, &reach, progress);
    pm_notes_take(verdict, regions, &reach, probes, progress);

    for (guint i = 0; i < verdict->notes->len; i++)
        ring(verdict, maze, g_array_index(verdict->notes, PmRemark, i).thing, FALSE);
    if (verdict->way == PM_WAY_STOPPED) {
        ring(verdict, maze, verdict->cause.other, TRUE);
        ring(verdict, maze, verdict->cause.thing, TRUE);
    }
}

PmVerdict *pm_verdict_new(const PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmVerdict) verdict = verdict_new();
    if (!pm_things_change_the_way(maze) && !pm_judge_walls(verdict, maze, progress))
        return NULL;
    judge_things(verdict, maze, progress);
    return pm_progress_check(progress, NULL) ? g_steal_pointer(&verdict) : NULL;
}
