/* A corridor that the token fills, and ways to play in it. */
#pragma once

#include "game/interaction.h"
#include "game/run.h"
#include "things/table.h"

#define REST ((PmInput){PM_STEER_NONE})
#define PRESS ((PmInput){PM_STEER_NONE, .button = TRUE})
#define RIGHT ((PmInput){PM_STEER_DIRECTION, {1, 0}})
#define LEFT ((PmInput){PM_STEER_DIRECTION, {-1, 0}})

/* On the middle line, or across the corridor. */
static inline PmThing *put(PmMaze *maze, const PmKind *kind, double x)
{
    PmThing *thing = pm_maze_add_thing(maze, kind, pm_vec(x, 22));
    if (kind->form == PM_FORM_LINE)
        pm_thing_lay(thing, (PmSegment){{x, 0}, {x, 44}});
    return thing;
}

/* With one thing in it. */
static inline PmMaze *corridor(const PmKind *kind, double x)
{
    PmMaze *maze = pm_maze_new(1000, 44);
    maze->start = pm_vec(50, 22);
    put(maze, kind, x);
    return maze;
}

static inline void play(PmGame *game, PmInput input, int ticks)
{
    for (int i = 0; i < ticks; i++)
        pm_game_tick(game, input);
}

static inline void tap(PmGame *game)
{
    play(game, PRESS, 3);
    play(game, REST, PM_STRIKE_TICKS);
}

static inline void walk_to(PmGame *game, double x)
{
    play(game, (PmInput){PM_STEER_TOWARDS, {x, 22}}, 500);
}
