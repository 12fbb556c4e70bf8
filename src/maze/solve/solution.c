#include "maze/solution.h"

#include "maze/route.h"
#include "maze/solve/planner.h"

PmSolution *pm_solution_from_route(GArray *route)
{
    if (!route)
        return NULL;
    PmSolution *solution = g_atomic_rc_box_new(PmSolution);
    *solution =
        (PmSolution){route, g_array_new(FALSE, FALSE, sizeof(PmStop)), pm_route_length(route)};
    return solution;
}

PmSolution *pm_solution_ref(PmSolution *solution)
{
    return g_atomic_rc_box_acquire(solution);
}

static void clear(void *data)
{
    PmSolution *solution = data;
    g_array_unref(solution->points);
    g_array_unref(solution->stops);
}

void pm_solution_unref(PmSolution *solution)
{
    g_atomic_rc_box_release_full(solution, clear);
}

gboolean pm_solution_jumps_at(const PmSolution *solution, guint corner)
{
    for (guint i = 0; i < solution->stops->len; i++) {
        const PmStop *stop = &g_array_index(solution->stops, PmStop, i);
        if (stop->corner == corner && stop->act == PM_ACT_JUMP)
            return TRUE;
    }
    return FALSE;
}

/* Touching a goal would end the run, so the goals stand in the way meanwhile. */
static void gather_prizes(const PmMaze *maze, PmStanding *standing, PmSolution *solution,
                          PmProgress *progress)
{
    g_autoptr(PmPuzzle) puzzle = pm_puzzle_new(maze, standing->position);
    g_autoptr(GArray) left = pm_puzzle_find_places(puzzle, PM_ROLE_PRIZE, PM_ALL_HUES);
    if (left->len == 0)
        return;
    pm_puzzle_fence_off_goals(puzzle);
    g_autoptr(PmPlanner) planner = pm_planner_new(puzzle, *standing, progress);
    while (planner && left->len > 0 && pm_planner_go(planner, left, solution, progress))
        *standing = pm_planner_get_standing(planner);
}

static gboolean go_to_goal(const PmMaze *maze, PmStanding standing, PmSolution *solution,
                           PmProgress *progress)
{
    g_autoptr(PmPuzzle) puzzle = pm_puzzle_new(maze, standing.position);
    g_autoptr(GArray) goals = pm_puzzle_list_goals(puzzle);
    g_autoptr(PmPlanner) planner = pm_planner_new(puzzle, standing, progress);
    return planner && pm_planner_go(planner, goals, solution, progress);
}

PmSolution *pm_solution_find(const PmMaze *maze, const PmStanding *from, PmAim aim,
                             PmProgress *progress)
{
    if (aim == PM_AIM_GOAL && !pm_things_change_the_way(maze))
        return pm_solution_from_route(from ? pm_route_find(maze, from->position, progress)
                                           : pm_route_solve(maze, progress));

    PmStanding standing = from ? *from : (PmStanding){maze->start};
    g_autoptr(PmSolution) solution = pm_solution_from_route(
        g_array_append_val(g_array_new(FALSE, FALSE, sizeof(PmVec)), standing.position));
    if (aim == PM_AIM_ALL_PRIZES)
        gather_prizes(maze, &standing, solution, progress);
    if (!go_to_goal(maze, standing, solution, progress))
        return NULL;
    solution->is_estimate |= aim == PM_AIM_ALL_PRIZES;
    if (solution->points->len == 1)
        g_array_append_val(solution->points, standing.position);
    return g_steal_pointer(&solution);
}
