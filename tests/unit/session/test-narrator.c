#include "session/jobs.h"
#include "session/play/narrator.h"
#include "support/playing.h"

static void act(PmPlay *play)
{
    pm_play_act(play);
    pass(play, 0.04);
}

static void a_talk_is_paged_and_its_speaker_takes_one_line(void)
{
    PmMaze *maze = straight_maze();
    PmThing *owl = add_thing(maze, "character", 200, 100);
    pm_set_text(&owl->name, "Wise\nOwl");
    pm_set_text(&owl->text, "Who?\nYou!");
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play);
    const PmStory *story = pm_narrator_get_story(narrator);
    hold(play, pm_vec(1, 0), 0.5);
    act(play);
    g_assert_cmpstr(story->lines[0], ==, "Wise Owl: Who?");
    g_assert_true(story->talking && story->subject == owl);
    act(play);
    g_assert_cmpstr(story->lines[0], ==, "Wise Owl: You!");
    pm_play_restart(play);
    g_assert_false(story->talking);
}

static void a_fight_gives_both_blows_and_then_fades(void)
{
    PmMaze *maze = straight_maze();
    PmThing *slime = add_thing(maze, "monster", 200, 100);
    pm_set_text(&slime->name, "Slime");
    slime->strength = (PmStrength){3, -9, -9};
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play);
    const PmStory *story = pm_narrator_get_story(narrator);
    hold(play, pm_vec(1, 0), 2);
    act(play);
    assert_mentions(story->lines[0], "Slime is beaten!");
    assert_mentions(story->lines[1], "Slime strikes you");
    g_assert_cmpint(story->life, ==, maze->player.strength.life);
    pass(play, 10);
    g_assert_true(!story->lines[0] && !story->lines[1]);
}

static void a_setback_is_told_in_its_kinds_words_even_after_a_stall(void)
{
    PmMaze *maze = straight_maze();
    PmThing *drone = add_thing(maze, "drone", 300, 100);
    pm_thing_lay(drone, (PmSegment){{300, 100}, {100, 100}});
    drone->speed = 8;
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play);
    hold(play, pm_vec(1, 0), 0.02);
    test_time += 3 * (gint64)G_USEC_PER_SEC;
    pm_play_frame(play, test_time);
    g_assert_cmpstr(pm_narrator_get_story(narrator)->lines[0], ==, drone->kind->setback);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/narrator/talk", a_talk_is_paged_and_its_speaker_takes_one_line);
    g_test_add_func("/narrator/fight", a_fight_gives_both_blows_and_then_fades);
    g_test_add_func("/narrator/setback", a_setback_is_told_in_its_kinds_words_even_after_a_stall);
    int status = run_with_scratch();
    pm_jobs_finish();
    return status;
}
