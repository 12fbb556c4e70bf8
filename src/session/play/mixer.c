#include "session/play/mixer.h"

enum { LEAST_GAP = PM_SAMPLE_RATE / 12 };
#define LOUDNESS 0.6

static void drop_voice(PmMixer *mixer, guint voice)
{
    mixer->count--;
    for (guint i = voice; i < mixer->count; i++)
        mixer->voices[i] = mixer->voices[i + 1];
}

void pm_mixer_add(PmMixer *mixer, PmCue cue)
{
    for (guint i = 0; i < mixer->count; i++)
        if (mixer->voices[i].cue.sound == cue.sound &&
            mixer->voices[i].cue.semitones == cue.semitones && mixer->voices[i].played < LEAST_GAP)
            return;
    if (mixer->count == PM_MOST_VOICES)
        drop_voice(mixer, 0);
    mixer->voices[mixer->count].cue = cue;
    mixer->voices[mixer->count++].played = 0;
}

void pm_mixer_fill(PmMixer *mixer, gint16 *samples, guint count)
{
    for (guint i = 0; i < count; i++) {
        double sum = 0;
        for (guint voice = 0; voice < mixer->count; voice++)
            sum += pm_cue_sample(mixer->voices[voice].cue,
                                 (double)mixer->voices[voice].played++ / PM_SAMPLE_RATE);
        /* Many sounds at once are squeezed and not cut off, which would crackle. */
        samples[i] = (gint16)lround(tanh(sum) * LOUDNESS * G_MAXINT16);
    }
    for (guint voice = mixer->count; voice-- > 0;)
        if (mixer->voices[voice].played >=
            pm_sound_seconds(mixer->voices[voice].cue.sound) * PM_SAMPLE_RATE)
            drop_voice(mixer, voice);
}
