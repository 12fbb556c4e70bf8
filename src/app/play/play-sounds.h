/* Sounds a run's events and its countdown, unless the setting "muted" is on. */
#pragma once

#include "session/play/play.h"

typedef struct PmPlaySounds PmPlaySounds;

/* Borrows `play`. */
PmPlaySounds *pm_play_sounds_new(PmPlay *play);
void pm_play_sounds_free(PmPlaySounds *self);

/* As the finish card shows the first, second or third star that was earned. */
void pm_play_sounds_star(PmPlaySounds *self, guint number);
