#include "session/play/sounds.h"

typedef enum {
    PURE,
    BELL,  /* overtones that die away first */
    REED,  /* hollow, like a soft square wave */
    NOISE, /* the higher its pitch, the brighter */
} Voice;

/* Pitches are MIDI's numbers: 60 is middle C, and 12 more are an octave. */
typedef struct {
    double start, length; /* seconds */
    double pitch, slide;  /* it ends `slide` higher */
    Voice voice;
    double volume;
} Note;

enum { MOST_NOTES = 8 };

/* All tunes are in C major, so that sounds which overlap agree. */
static const Note scores[PM_N_SOUNDS][MOST_NOTES] = {
    [PM_SOUND_COUNT] = {{0, 0.22, 67, 0, REED, 0.4}},
    [PM_SOUND_GO] = {{0, 0.5, 79, 0, REED, 0.35}, {0, 0.5, 72, 0, BELL, 0.25}},
    [PM_SOUND_BUMP] = {{0, 0.1, 55, -12, PURE, 0.4}, {0, 0.03, 80, 0, NOISE, 0.1}},
    [PM_SOUND_BOUNCE] = {{0, 0.28, 52, 22, REED, 0.45}},
    [PM_SOUND_GEM] = {{0, 0.12, 72, 0, BELL, 0.3}, {0.06, 0.38, 79, 0, BELL, 0.35}},
    [PM_SOUND_KEY] = {{0, 0.2, 76, 0, BELL, 0.3},
                      {0.07, 0.2, 79, 0, BELL, 0.3},
                      {0.14, 0.2, 84, 0, BELL, 0.3},
                      {0.21, 0.5, 88, 0, BELL, 0.3}},
    [PM_SOUND_CHIME] = {{0, 0.25, 72, 0, PURE, 0.3}, {0.1, 0.4, 76, 0, PURE, 0.3}},
    [PM_SOUND_OPEN] = {{0.05, 0.35, 48, 12, REED, 0.25}, {0.05, 0.3, 78, 8, NOISE, 0.1}},
    [PM_SOUND_SHUT] = {{0.05, 0.2, 55, -12, REED, 0.25}, {0.2, 0.12, 76, -8, NOISE, 0.25}},
    [PM_SOUND_CLICK] = {{0, 0.03, 108, 0, NOISE, 0.25}, {0.05, 0.06, 79, -5, PURE, 0.35}},
    [PM_SOUND_REFUSAL] = {{0, 0.12, 52, 0, REED, 0.35}, {0.14, 0.2, 48, 0, REED, 0.35}},
    [PM_SOUND_JUMP] = {{0, 0.35, 60, 31, PURE, 0.3}, {0.08, 0.35, 67, 29, BELL, 0.18}},
    [PM_SOUND_SPEECH] = {{0, 0.07, 67, 2, REED, 0.25},
                         {0.08, 0.07, 72, -3, REED, 0.25},
                         {0.16, 0.09, 69, 3, REED, 0.25}},
    [PM_SOUND_BLOW] = {{0, 0.12, 100, -20, NOISE, 0.35}, {0, 0.12, 57, -14, PURE, 0.35}},
    [PM_SOUND_BLAST] = {{0, 0.5, 92, -30, NOISE, 0.5}},
    [PM_SOUND_SETBACK] = {{0, 0.3, 90, -24, NOISE, 0.3},
                          {0.1, 0.18, 67, -1, REED, 0.3},
                          {0.26, 0.18, 64, -1, REED, 0.3},
                          {0.42, 0.3, 60, -4, REED, 0.3}},
    [PM_SOUND_RETURN] = {{0, 0.16, 60, 12, PURE, 0.35}},
    [PM_SOUND_WIN] = {{0, 0.18, 67, 0, REED, 0.3},
                      {0.1, 0.18, 72, 0, REED, 0.3},
                      {0.2, 0.18, 76, 0, REED, 0.3},
                      {0.3, 0.25, 79, 0, REED, 0.3},
                      {0.48, 0.9, 84, 0, BELL, 0.3},
                      {0.48, 0.9, 76, 0, REED, 0.15},
                      {0.48, 0.9, 67, 0, REED, 0.15},
                      {0.48, 0.9, 60, 0, PURE, 0.2}},
    [PM_SOUND_STAR] = {{0, 0.6, 84, 0, BELL, 0.3}},
};

/* A note that began at full strength would click. */
#define ATTACK_SECONDS 0.004
/* Brushing a wall makes no sound, or a narrow corridor would rattle. */
#define SOFTEST_BUMP 0.45

/* Each gem sounds one step higher than the last, round a scale of five notes. */
static int gem_step(guint gems)
{
    static const int scale[] = {0, 2, 5, 7, 9, 12, 14, 17};
    return scale[(gems - 1) % G_N_ELEMENTS(scale)];
}

PmCue pm_cue_for_event(const PmGame *game, const PmEvent *event)
{
    static const PmSound sounds[] = {
        [PM_EVENT_TOUCHED] = PM_SOUND_CHIME,    [PM_EVENT_COLLECTED] = PM_SOUND_KEY,
        [PM_EVENT_OPENED] = PM_SOUND_OPEN,      [PM_EVENT_SHUT] = PM_SOUND_SHUT,
        [PM_EVENT_USED] = PM_SOUND_CLICK,       [PM_EVENT_REFUSED] = PM_SOUND_REFUSAL,
        [PM_EVENT_TRAVELLED] = PM_SOUND_JUMP,   [PM_EVENT_BUMPED] = PM_SOUND_BUMP,
        [PM_EVENT_BOUNCED] = PM_SOUND_BOUNCE,   [PM_EVENT_SPOKE] = PM_SOUND_SPEECH,
        [PM_EVENT_STRUCK] = PM_SOUND_BLOW,      [PM_EVENT_DESTROYED] = PM_SOUND_BLAST,
        [PM_EVENT_SET_BACK] = PM_SOUND_SETBACK, [PM_EVENT_RETURNED] = PM_SOUND_RETURN,
        [PM_EVENT_WON] = PM_SOUND_WIN,
    };
    if (event->type == PM_EVENT_COLLECTED && event->source->thing->kind->role == PM_ROLE_PRIZE)
        return (PmCue){PM_SOUND_GEM, 1, gem_step(game->gems)};
    double force = event->type == PM_EVENT_BUMPED ? fmin(1, pm_length(event->impact)) : 1;
    if (force < SOFTEST_BUMP || event->type >= G_N_ELEMENTS(sounds))
        return (PmCue){PM_SOUND_NONE};
    return (PmCue){sounds[event->type], force};
}

double pm_sound_seconds(PmSound sound)
{
    double end = 0;
    for (guint i = 0; i < MOST_NOTES; i++)
        end = fmax(end, scores[sound][i].start + scores[sound][i].length);
    return end;
}

/* The same number in -1…1 for the same step. */
static double scatter(guint32 step)
{
    step = (step ^ step >> 15) * 0x2c1b3c6dU;
    step = (step ^ step >> 12) * 0x297a2d39U;
    return (double)(step ^ step >> 15) / G_MAXINT32 - 1;
}

static double wave(Voice voice, double cycles, double left)
{
    double angle = 2 * G_PI * cycles;
    if (voice == BELL)
        return (sin(angle) + left * (0.4 * sin(2 * angle) + 0.15 * left * sin(4 * angle))) / 1.4;
    if (voice == REED)
        return sin(angle) + sin(3 * angle) / 4 + sin(5 * angle) / 12;
    if (voice == PURE)
        return sin(angle);
    guint32 step = (guint32)(2 * cycles);
    return scatter(step) + (scatter(step + 1) - scatter(step)) * (2 * cycles - step);
}

static double note_sample(const Note *note, int semitones, double seconds)
{
    double hertz = 440 * exp2((note->pitch + semitones - 69) / 12);
    /* The cycles so far are the integral of a frequency that slides evenly in pitch. */
    double rate = note->slide / 12 * G_LN2 / note->length;
    double cycles = hertz * (rate == 0 ? seconds : expm1(rate * seconds) / rate);
    double left = 1 - seconds / note->length;
    return note->volume * fmin(1, seconds / ATTACK_SECONDS) * left * left *
           wave(note->voice, cycles, left);
}

double pm_cue_sample(PmCue cue, double seconds)
{
    double sum = 0;
    for (guint i = 0; i < MOST_NOTES; i++) {
        const Note *note = &scores[cue.sound][i];
        if (seconds >= note->start && seconds < note->start + note->length)
            sum += note_sample(note, cue.semitones, seconds - note->start);
    }
    return cue.volume * sum;
}
