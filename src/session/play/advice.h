/* The one line that tells a player what to do. */
#pragma once

#include "game/run.h"

/* Translated, and static. */
const char *pm_advice_for(const PmRun *run, gboolean stepping);
