/* Chooses which kind of thing to explain: each one the first time that the token comes near it, one
 * at a time and for long enough to be read. What has been explained stays so from run to run. */
#pragma once

#include "game/game.h"

typedef struct PmTutor PmTutor;

PmTutor *pm_tutor_new(void);
void pm_tutor_free(PmTutor *tutor);

/* For a new run: forgets the things of the old one. */
void pm_tutor_begin(PmTutor *tutor);
/* Tells that the player has used the thing, and so needs no word about its kind. */
void pm_tutor_skip(PmTutor *tutor, const PmThingState *state);

/* Looks round, and returns the thing to explain now, or NULL. While the player is `busy` reading
 * something else, an explanation's time doesn't run. */
const PmThingState *pm_tutor_update(PmTutor *tutor, const PmGame *game, gboolean busy);
