/* Adds up the sounds that are playing, as 16-bit samples. It does no locking. */
#pragma once

#include "session/play/sounds.h"

enum { PM_MOST_VOICES = 8 };

/* All zero is silent. */
typedef struct {
    struct {
        PmCue cue;
        guint played; /* samples */
    } voices[PM_MOST_VOICES];
    guint count;
} PmMixer;

/* Leaves out a sound that has only just begun, as when one key opens twenty doors. With no voice
 * free, the oldest gives way. */
void pm_mixer_add(PmMixer *mixer, PmCue cue);
void pm_mixer_fill(PmMixer *mixer, gint16 *samples, guint count);
