/* The one line that tells a player what to do. */
#pragma once

#include "session/play/play.h"

/* Translated, and static. */
const char *pm_advice_for(PmPlay *play, guint racer);
