/* One run through a maze, in fixed steps of time. The state depends on the maze and the inputs
 * alone, never on the frame rate. Stored replays rely on every rule and number in this folder. */
#pragma once

#include "game/troupe.h"

enum { PM_TICKS_A_SECOND = 120 };
/* The token is as fast, for its size, in every maze. */
#define PM_RADII_A_TICK (16.0 / PM_TICKS_A_SECOND)

typedef enum {
    PM_STEER_NONE,
    PM_STEER_DIRECTION, /* held keys: `vector` is a direction */
    PM_STEER_TOWARDS,   /* a held pointer: `vector` is a place to head for */
} PmSteering;

/* What the player asks for during one tick. */
typedef struct {
    PmSteering steering;
    PmVec vector;
    gboolean button; /* the action key is down */
} PmInput;

struct PmGame {
    const PmMaze *maze;
    guint64 seed; /* all chance in the run comes from it */
    PmVec home;   /* the start, or the nearest free place if the start lies in a wall */
    PmVec position;
    PmVec previous; /* the position one tick ago, for drawing between ticks */
    PmVec facing;   /* of length 1 */
    double speed;   /* units a tick */
    gboolean started;
    guint ticks;     /* since the start */
    double distance; /* travelled */
    gboolean won;
    PmBump bump; /* the latest one */
    PmTroupe *troupe;
};

/* The maze is borrowed, and must not change while the game lasts. */
PmGame *pm_game_new(const PmMaze *maze);
/* Starts the clock without waiting for the first input. */
void pm_game_start(PmGame *game);
void pm_game_free(PmGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGame, pm_game_free)

/* The first input starts the run; after the win, ticks do nothing. */
void pm_game_tick(PmGame *game, PmInput input);
