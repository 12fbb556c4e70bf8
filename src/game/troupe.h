/* The actors of a game as they are now, and what goes on between them and the player. Times are
 * on the game's clock, in ticks. */
#pragma once

#include "base/random.h"
#include "game/mover.h"

enum {
    PM_BLAST_TICKS = 84,  /* an explosion lasts this long, and the player is away meanwhile */
    PM_STRIKE_TICKS = 36, /* a swing */
};

/* What a sprite needs to know. */
typedef struct {
    PmPose pose;
    guint since;
} PmStance;

typedef struct {
    const PmActor *actor;
    PmVec position, previous, facing;
    PmStance stance;
    int life;
    gboolean gone;
    double travelled; /* by a drone */
    guint ready;      /* when a monster can strike next */
} PmActorState;

typedef struct {
    PmVec centre;
    double radius;
    guint since;
} PmBlast;

typedef struct {
    guint number; /* counts the run's blows from 1; 0 before the first */
    guint time;
    guint monster;
    gboolean by_player;
    int attack_die, attack, defence_die, defence, damage;
} PmBlow;

typedef struct {
    PmActorState *actors; /* as many as the maze has */
    guint count;
    PmRandom dice;
    int life; /* the player's */
    PmStance stance;
    gboolean button;  /* was down in the last tick */
    guint away_until; /* while the clock is below this the player has vanished */
    guint safe_until;
    guint setbacks;  /* how often the player was sent back */
    GArray *blasts;  /* of PmBlast: those still playing */
    PmBlow blows[2]; /* the latest by a monster, and by the player */
    int speaker;     /* the character whose line is on show, or -1 */
    GStrv lines;
    guint line;
} PmTroupe;

typedef struct PmGame PmGame;

PmTroupe *pm_troupe_new(const PmMaze *maze);
void pm_troupe_free(PmTroupe *troupe);

/* Moves the actors by one tick, after the player has moved, and works the action key. */
void pm_troupe_tick(PmGame *game, gboolean button);

enum { PM_MOST_BODIES = 32 };
/* The characters and live monsters that a circle could reach within `reach` of `centre`, other
 * than `except`, as obstacles. Returns how many there are. */
guint pm_troupe_find_bodies(const PmTroupe *troupe, PmVec centre, double reach,
                            const PmActorState *except, PmObstacle bodies[PM_MOST_BODIES]);

typedef struct {
    PmVec centre;
    double radius;
} PmZone;

/* Where the player's action key takes effect: ahead, in the direction faced. */
PmZone pm_game_hit_zone(const PmGame *game);
/* How near the player's circle must come for a monster to give chase, and to strike. */
PmZone pm_game_chase_zone(const PmGame *game, const PmActorState *monster);
PmZone pm_game_strike_zone(const PmGame *game, const PmActorState *monster);

/* The character or monster that the action key would reach now, or NULL. */
const PmActorState *pm_game_target(const PmGame *game);
gboolean pm_game_player_is_away(const PmGame *game);

/* "Name: line", or NULL when nobody is talking. */
char *pm_game_dialogue(const PmGame *game);
/* The rolls and the damage, as a translated sentence. */
char *pm_blow_describe(const PmBlow *blow, const PmGame *game);
