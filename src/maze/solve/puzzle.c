#include "maze/solve/puzzle.h"

/* In the token's radii: room for a walk that isn't exact. */
#define GOAL_POST 0.02

static gboolean is_body(PmRole role)
{
    return role == PM_ROLE_DOOR || role == PM_ROLE_GATE || role == PM_ROLE_HAZARD ||
           role == PM_ROLE_POST;
}

gboolean pm_things_change_the_way(const PmMaze *maze)
{
    for (guint i = 0; i < maze->things->len; i++) {
        PmRole role = pm_maze_thing(maze, i)->kind->role;
        if (is_body(role) || role == PM_ROLE_LINK)
            return TRUE;
    }
    return FALSE;
}

static guint add_place(PmPuzzle *puzzle, PmPlace place, PmVec point)
{
    g_array_append_val(puzzle->places, place);
    g_array_append_val(puzzle->points, point);
    return puzzle->places->len - 1;
}

guint pm_puzzle_add_probe(PmPuzzle *puzzle, PmVec point)
{
    return add_place(puzzle, (PmPlace){PM_NOBODY, PM_ROLE_NONE}, point);
}

static void add_thing(PmPuzzle *puzzle, int number, const PmThing *thing)
{
    PmRole role = thing->kind->role;
    PmHues hue = pm_hues_of(thing->hue);
    guint next = puzzle->places->len;
    if (is_body(role)) {
        PmBody body = {pm_thing_obstacle(puzzle->maze, thing, thing->position), number, role, hue,
                       thing->open};
        g_array_append_val(puzzle->bodies, body);
    } else if (role != PM_ROLE_NONE) {
        add_place(puzzle, (PmPlace){number, role, hue, next + 1}, thing->position);
    }
    if (role == PM_ROLE_LINK)
        add_place(puzzle, (PmPlace){number, role, hue, next}, thing->end);
    puzzle->doors |= role == PM_ROLE_DOOR ? hue : 0;
    puzzle->gates |= role == PM_ROLE_GATE ? hue : 0;
    puzzle->keys |= role == PM_ROLE_KEY ? hue : 0;
    puzzle->switches |= role == PM_ROLE_SWITCH ? hue : 0;
}

PmPuzzle *pm_puzzle_new(const PmMaze *maze, PmVec outset)
{
    PmPuzzle *puzzle = g_new(PmPuzzle, 1);
    *puzzle = (PmPuzzle){maze, g_array_new(FALSE, FALSE, sizeof(PmBody)),
                         g_array_new(FALSE, FALSE, sizeof(PmPlace)),
                         g_array_new(FALSE, FALSE, sizeof(PmVec))};
    pm_puzzle_add_probe(puzzle, outset);
    for (guint i = 0; i < maze->goals->len; i++)
        pm_puzzle_add_probe(puzzle, pm_maze_goal(maze, i));
    for (guint i = 0; i < maze->things->len; i++)
        add_thing(puzzle, (int)i, pm_maze_thing(maze, i));
    return puzzle;
}

void pm_puzzle_free(PmPuzzle *puzzle)
{
    g_array_unref(puzzle->bodies);
    g_array_unref(puzzle->places);
    g_array_unref(puzzle->points);
    g_free(puzzle);
}

void pm_puzzle_fence_off_goals(PmPuzzle *puzzle)
{
    const PmMaze *maze = puzzle->maze;
    for (guint i = 0; i < maze->goals->len; i++) {
        PmVec goal = pm_maze_goal(maze, i);
        PmBody post = {{{goal, goal}, GOAL_POST * maze->token_radius}, PM_NOBODY, PM_ROLE_POST};
        g_array_append_val(puzzle->bodies, post);
    }
}

GArray *pm_puzzle_list_goals(const PmPuzzle *puzzle)
{
    GArray *goals = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint place = PM_OUTSET + 1; place <= puzzle->maze->goals->len; place++)
        g_array_append_val(goals, place);
    return goals;
}

GArray *pm_puzzle_find_places(const PmPuzzle *puzzle, PmRole role, PmHues hues)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < puzzle->places->len; i++)
        if (pm_puzzle_place(puzzle, i)->role == role && pm_puzzle_place(puzzle, i)->hue & hues)
            g_array_append_val(found, i);
    return found;
}
