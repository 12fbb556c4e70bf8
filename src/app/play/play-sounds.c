#include "app/play/play-sounds.h"

#include "app/common/widgets.h"
#include "app/play/speaker.h"

struct PmPlaySounds {
    PmPlay *play;
    PmSpeaker *speaker;
    gboolean counting;
};

static void sound(PmPlaySounds *self, PmCue cue)
{
    if (!g_settings_get_boolean(pm_settings(), "muted"))
        pm_speaker_play(self->speaker, cue);
}

static void hear(PmPlaySounds *self, const PmGame *game, const PmEvent *event)
{
    PmCue cue = pm_cue_for_event(game, event);
    if (cue.sound != PM_SOUND_NONE)
        sound(self, cue);
}

static void count(PmPlaySounds *self)
{
    PmPlayState state = pm_play_get_state(self->play);
    if (state == PM_PLAY_COUNTDOWN || (state == PM_PLAY_RUNNING && self->counting))
        sound(self, (PmCue){state == PM_PLAY_COUNTDOWN ? PM_SOUND_COUNT : PM_SOUND_GO, 1});
    self->counting = state == PM_PLAY_COUNTDOWN;
}

/* Loading the plug-ins takes a moment, by which the first sound should not be late. */
static void get_ready(PmPlaySounds *self)
{
    if (pm_play_get_state(self->play) == PM_PLAY_RUNNING)
        sound(self, (PmCue){PM_SOUND_NONE});
}

PmPlaySounds *pm_play_sounds_new(PmPlay *play)
{
    PmPlaySounds *self = g_new(PmPlaySounds, 1);
    *self = (PmPlaySounds){play, pm_speaker_new()};
    g_signal_connect_swapped(play, "event", G_CALLBACK(hear), self);
    g_signal_connect_swapped(play, "notify::count", G_CALLBACK(count), self);
    g_signal_connect_swapped(play, "notify::state", G_CALLBACK(get_ready), self);
    return self;
}

void pm_play_sounds_free(PmPlaySounds *self)
{
    g_signal_handlers_disconnect_by_data(self->play, self);
    pm_speaker_free(self->speaker);
    g_free(self);
}

void pm_play_sounds_star(PmPlaySounds *self, guint number)
{
    static const int chord[PM_N_STARS] = {0, 4, 7};
    sound(self, (PmCue){PM_SOUND_STAR, 1, chord[number % PM_N_STARS]});
}
