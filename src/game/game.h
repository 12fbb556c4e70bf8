/* One run through a maze, in fixed steps of time. The state depends on the maze and the inputs
 * alone, never on the frame rate. Stored replays rely on every rule and number in this folder and
 * in src/things. */
#pragma once

#include "game/events.h"
#include "game/fight.h"
#include "game/mover.h"
#include "game/talk.h"

enum { PM_TICKS_A_SECOND = 120 };
enum { PM_BLAST_TICKS = 84 }; /* an explosion lasts this long, and the player is away meanwhile */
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

/* A journey beneath the floor, during which the player is away. */
typedef struct {
    PmSegment way;
    guint since, until;
} PmPassage;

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
    PmBump bump;       /* the latest one */
    gboolean pressing; /* against an obstacle, in the latest tick */

    PmVec velocity; /* units a tick; it carries over only while the token slides */
    /* While it slides: how much of the top speed steering can change in the next tick. Else 0. */
    double grip;
    guint reeling_until; /* after a bounce */
    PmPassage passage;   /* the latest */

    PmThingState *things; /* as many as the maze has, and numbered alike */
    guint thing_count;
    GArray *events; /* of PmEvent: those of the last second, oldest first */
    guint news;     /* how many of them the latest tick added */

    /* The player. */
    guint gems;                     /* collected */
    PmHues keys;                    /* held */
    PmHues flips;                   /* whose gates are the other way than at the start */
    const PmThingState *checkpoint; /* where a setback ends; NULL for the start */
    PmHues checkpoint_flips;
    const PmThingState *reading; /* whose text is on show, or NULL */
    int life;
    PmStance stance;
    gboolean button;  /* was down in the last tick */
    guint away_until; /* while the clock is below this the player has vanished */
    guint safe_until;
    guint setbacks;
    PmTalk talk;
    PmFight fight;
};

/* The maze is borrowed, and must not change while the game lasts. */
PmGame *pm_game_new(const PmMaze *maze);
/* Starts the clock without waiting for the first input. */
void pm_game_start(PmGame *game);
void pm_game_free(PmGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGame, pm_game_free)

/* The first input starts the run; after the win, ticks do nothing. */
void pm_game_tick(PmGame *game, PmInput input);

static inline gboolean pm_game_player_is_beneath(const PmGame *game)
{
    return game->ticks < game->passage.until;
}

/* Out of sight and not to be steered: beneath the floor, or in a setback. */
static inline gboolean pm_game_player_is_away(const PmGame *game)
{
    return game->ticks < game->away_until || pm_game_player_is_beneath(game);
}

/* Where the player can next be steered from, and the flips that will then hold. */
PmVec pm_game_next_footing(const PmGame *game, PmHues *flips);

/* How many of the maze's things have that role. */
guint pm_game_count(const PmGame *game, PmRole role);
