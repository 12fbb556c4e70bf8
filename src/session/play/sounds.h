/* The game's sounds. Each is a few notes, worked out sample by sample, so there are no files. */
#pragma once

#include "game/game.h"

/* Samples a second, of one channel. */
enum { PM_SAMPLE_RATE = 44100 };

typedef enum {
    PM_SOUND_NONE,
    PM_SOUND_COUNT,
    PM_SOUND_GO,
    PM_SOUND_BUMP,
    PM_SOUND_BOUNCE,
    PM_SOUND_GEM,
    PM_SOUND_KEY,
    PM_SOUND_CHIME,
    PM_SOUND_OPEN,
    PM_SOUND_SHUT,
    PM_SOUND_CLICK,
    PM_SOUND_REFUSAL,
    PM_SOUND_JUMP,
    PM_SOUND_SPEECH,
    PM_SOUND_BLOW,
    PM_SOUND_BLAST,
    PM_SOUND_SETBACK,
    PM_SOUND_RETURN,
    PM_SOUND_WIN,
    PM_SOUND_STAR,
} PmSound;
enum { PM_N_SOUNDS = PM_SOUND_STAR + 1 };

/* A sound to be played. */
typedef struct {
    PmSound sound;
    double volume; /* 0…1 */
    int semitones; /* higher than it is written */
} PmCue;

/* Its sound is PM_SOUND_NONE for an event that makes none. */
PmCue pm_cue_for_event(const PmGame *game, const PmEvent *event);

double pm_sound_seconds(PmSound sound);
/* In -1…1. */
double pm_cue_sample(PmCue cue, double seconds);
