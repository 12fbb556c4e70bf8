/* Plays sounds through GStreamer, from a thread of its own. Without a sound server or the plug-ins
 * it is silent, and says nothing about it. It lets go of the device when there is nothing to play.
 */
#pragma once

#include "session/play/sounds.h"

typedef struct PmSpeaker PmSpeaker;

/* Loads nothing until the first sound. */
PmSpeaker *pm_speaker_new(void);
void pm_speaker_free(PmSpeaker *speaker);

/* Never waits. PM_SOUND_NONE only gets the device ready. */
void pm_speaker_play(PmSpeaker *speaker, PmCue cue);
