/* Blows between the player and a thing, settled by dice. */
#pragma once

#include "base/random.h"
#include "game/thing-state.h"

typedef struct {
    guint number; /* counts the run's blows from 1; 0 before the first */
    guint time;
    const PmThingState *foe;
    gboolean by_player;
    int attack_die, attack, defence_die, defence, damage;
} PmBlow;

typedef struct {
    PmRandom dice;
    PmBlow blows[2]; /* the latest on the player, and by the player */
} PmFight;

PmBlow pm_fight_roll(PmFight *fight, PmStrength player, const PmThingState *foe, gboolean by_player,
                     guint now);

/* The rolls and the damage, as a translated sentence. */
char *pm_blow_describe(const PmBlow *blow);
