/* The one line that tells a player what to do. */
#pragma once

#include "session/play/play.h"

/* What the user's keyboard calls these keys. */
typedef struct {
    const char *up, *left, *down, *right;
    const char *first_person;
} PmKeyNames;

/* Translated. The caller frees it. */
char *pm_advice_for(PmPlay *play, guint racer, const PmKeyNames *keys);
