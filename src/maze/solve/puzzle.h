/* A maze's things as the verdict sees them, by their roles alone: bodies that may be in the way,
 * and places that the token may get to. */
#pragma once

#include "maze/space.h"

#define PM_NO_PLACE G_MAXUINT
enum { PM_OUTSET = 0 }; /* the first place; the goals follow it */
enum { PM_ALL_HUES = (1 << PM_N_HUES) - 1 };

/* What decides which doors and gates are shut. */
typedef struct {
    PmHues keys, flips;
} PmLocks;

enum { PM_N_LOCKS = 1 << 2 * PM_N_HUES };

static inline guint pm_locks_number(PmLocks locks)
{
    return locks.keys << PM_N_HUES | locks.flips;
}

typedef struct {
    PmObstacle shape;
    int thing; /* or PM_NOBODY */
    PmRole role;
    PmHues hue;
    gboolean open; /* at the start of a run */
} PmBody;

typedef struct {
    int thing; /* or PM_NOBODY */
    PmRole role;
    PmHues hue;
    guint partner; /* the other end of a link */
} PmPlace;

typedef struct {
    const PmMaze *maze;
    GArray *bodies;                      /* PmBody */
    GArray *places;                      /* PmPlace */
    GArray *points;                      /* PmVec: where each place is */
    PmHues doors, gates, keys, switches; /* the hues that there are any of */
} PmPuzzle;

/* Whether any thing can hinder or help the token on its way. */
gboolean pm_things_change_the_way(const PmMaze *maze);

/* Borrows the maze. */
PmPuzzle *pm_puzzle_new(const PmMaze *maze, PmVec outset);
void pm_puzzle_free(PmPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPuzzle, pm_puzzle_free)

/* Adds a place that does nothing, and returns its number. */
guint pm_puzzle_add_probe(PmPuzzle *puzzle, PmVec point);
/* Puts a post on each goal, just large enough that the token can't win by passing it. */
void pm_puzzle_fence_off_goals(PmPuzzle *puzzle);

/* Both return numbers of places (guint). */
GArray *pm_puzzle_list_goals(const PmPuzzle *puzzle);
GArray *pm_puzzle_find_places(const PmPuzzle *puzzle, PmRole role, PmHues hues);

static inline const PmBody *pm_puzzle_body(const PmPuzzle *puzzle, guint number)
{
    return &g_array_index(puzzle->bodies, PmBody, number);
}
static inline const PmPlace *pm_puzzle_place(const PmPuzzle *puzzle, guint number)
{
    return &g_array_index(puzzle->places, PmPlace, number);
}
static inline PmVec pm_puzzle_point(const PmPuzzle *puzzle, guint place)
{
    return g_array_index(puzzle->points, PmVec, place);
}

/* Obstacles are numbered as in maze/space.h, with the bodies after the edges. */
static inline guint pm_puzzle_first_body(const PmPuzzle *puzzle)
{
    return puzzle->maze->walls->len + PM_N_EDGES;
}
static inline PmObstacle pm_puzzle_obstacle(const PmPuzzle *puzzle, guint number)
{
    guint first = pm_puzzle_first_body(puzzle);
    return number < first ? pm_maze_obstacle(puzzle->maze, number)
                          : pm_puzzle_body(puzzle, number - first)->shape;
}

static inline gboolean pm_body_is_lock(const PmBody *body)
{
    return body->role == PM_ROLE_DOOR || body->role == PM_ROLE_GATE;
}

static inline gboolean pm_body_is_in_the_way(const PmBody *body, PmLocks locks)
{
    if (body->role == PM_ROLE_DOOR)
        return !(locks.keys & body->hue);
    return body->role != PM_ROLE_GATE || !body->open == !(locks.flips & body->hue);
}
