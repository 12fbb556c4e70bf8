#include "session/play/mixer.h"
#include "support/playing.h"

enum { LONGEST = 2 * PM_SAMPLE_RATE };

static int loudest(const gint16 *samples, guint from, guint to)
{
    int most = 0;
    for (guint i = from; i < to; i++)
        most = MAX(most, ABS(samples[i]));
    return most;
}

static void every_sound_is_short_audible_and_begins_and_ends_without_a_click(void)
{
    g_autofree gint16 *samples = g_new(gint16, LONGEST);
    for (guint sound = PM_SOUND_NONE + 1; sound < PM_N_SOUNDS; sound++) {
        PmMixer mixer = {0};
        pm_mixer_add(&mixer, (PmCue){sound, 1});
        guint length = (guint)(pm_sound_seconds(sound) * PM_SAMPLE_RATE);
        g_assert_cmpuint(length, <, LONGEST);
        pm_mixer_fill(&mixer, samples, LONGEST);
        g_assert_cmpint(loudest(samples, 0, length), >, G_MAXINT16 / 10);
        g_assert_cmpint(loudest(samples, 0, 3), <, G_MAXINT16 / 100);
        g_assert_cmpint(loudest(samples, length - 10, LONGEST), <, G_MAXINT16 / 100);
        g_assert_cmpuint(mixer.count, ==, 0);
    }
}

static void a_note_has_its_pitch(void)
{
    /* The G above middle C, two semitones up, is the A of 440 Hz. */
    PmCue cue = {PM_SOUND_COUNT, 1, 2};
    int rises = 0;
    for (int i = 1; i < PM_SAMPLE_RATE / 5; i++)
        rises += pm_cue_sample(cue, (double)i / PM_SAMPLE_RATE) < 0 &&
                 pm_cue_sample(cue, (i + 1.0) / PM_SAMPLE_RATE) >= 0;
    g_assert_cmpfloat_with_epsilon(5 * rises, 440, 6);
}

static void twenty_doors_sound_as_one_and_the_newest_sound_is_always_heard(void)
{
    PmMixer mixer = {0};
    for (int i = 0; i < 20; i++)
        pm_mixer_add(&mixer, (PmCue){PM_SOUND_OPEN, 1});
    g_assert_cmpuint(mixer.count, ==, 1);
    for (guint sound = PM_SOUND_NONE + 1; sound < PM_N_SOUNDS; sound++)
        pm_mixer_add(&mixer, (PmCue){sound, 1});
    g_assert_cmpint(mixer.voices[PM_MOST_VOICES - 1].cue.sound, ==, PM_N_SOUNDS - 1);
}

static void every_event_has_a_sound_but_brushing_a_wall(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    add_thing(maze, "gem", 300, 100);
    g_autoptr(PmGame) game = pm_game_new(maze);
    game->gems = 1;
    for (guint type = 0; type <= PM_EVENT_WON; type++) {
        PmEvent event = {type, .source = game->things, .impact = {1, 0}};
        g_assert_cmpint(pm_cue_for_event(game, &event).sound, !=, PM_SOUND_NONE);
    }
    PmEvent brush = {PM_EVENT_BUMPED, .impact = {0.2, 0}};
    g_assert_cmpint(pm_cue_for_event(game, &brush).sound, ==, PM_SOUND_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sounds/shape",
                    every_sound_is_short_audible_and_begins_and_ends_without_a_click);
    g_test_add_func("/sounds/pitch", a_note_has_its_pitch);
    g_test_add_func("/sounds/many", twenty_doors_sound_as_one_and_the_newest_sound_is_always_heard);
    g_test_add_func("/sounds/events", every_event_has_a_sound_but_brushing_a_wall);
    return g_test_run();
}
