#include "session/jobs.h"
#include "session/play/narrator.h"
#include "support/playing.h"

static void act(PmPlay *play)
{
    pm_play_act(play, 0);
    pass(play, 0.04);
}

static void a_talk_is_paged_and_its_speaker_takes_one_line(void)
{
    PmMaze *maze = straight_maze();
    PmThing *owl = add_thing(maze, "character", 200, 100);
    pm_set_text(&owl->name, "Wise\nOwl");
    pm_set_text(&owl->text, "Who?\nYou!");
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play, 0);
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
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play, 0);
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
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play, 0);
    hold(play, pm_vec(1, 0), 0.02);
    test_time += 3 * (gint64)G_USEC_PER_SEC;
    pm_play_frame(play, test_time);
    g_assert_cmpstr(pm_narrator_get_story(narrator)->lines[0], ==, drone->kind->setback);
}

/* Every line that is said, in turn, parted by newlines. */
static void write_down(GString *log, PmNarrator *narrator)
{
    const char *line = pm_narrator_get_story(narrator)->lines[0];
    if (line)
        g_string_append_printf(log, "%s\n", line);
}

static void every_kind_is_explained_when_first_met_and_only_then(void)
{
    for (const PmKind *const *kind = pm_kinds; *kind; kind++) {
        PmMaze *maze = straight_maze();
        PmThing *thing = pm_maze_add_thing(maze, *kind, pm_vec(60, 180));
        pm_thing_lay(thing, (PmSegment){{60, 180}, {20, 180}});
        g_autoptr(PmPlay) play = play_maze(maze);
        g_autoptr(PmNarrator) narrator = pm_narrator_new(play, 0);
        const PmStory *story = pm_narrator_get_story(narrator);
        hold(play, pm_vec(0, -1), 0.02);
        g_assert_cmpstr(story->lines[0], ==, (*kind)->explanation);
        g_assert_true(story->subject == thing);
        if ((*kind)->used_by == PM_USE_STRIKING)
            continue; /* It attacks before the line is read, and so is explained again. */
        pass(play, 4);
        pm_play_restart(play);
        hold(play, pm_vec(0, -1), 0.02);
        g_assert_null(story->lines[0]);
    }
}

static void dangers_come_first_and_hidden_things_wait(void)
{
    PmMaze *maze = straight_maze();
    pm_maze_add_wall(maze, (PmSegment){{140, 0}, {140, 200}});
    add_thing(maze, "key", 165, 100);
    add_thing(maze, "gem", 60, 100);
    add_thing(maze, "lava", 20, 20)->end = pm_vec(20, 180);
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play, 0);
    g_autoptr(GString) log = g_string_new(NULL);
    g_signal_connect_swapped(narrator, "changed", G_CALLBACK(write_down), log);
    hold(play, pm_vec(0, -1), 0.02);
    pass(play, 20);
    g_autofree char *expected =
        g_strdup_printf("%s\n%s\n", pm_lava_kind.explanation, pm_gem_kind.explanation);
    g_assert_cmpstr(log->str, ==, expected);
}

static void a_sign_is_read_and_a_door_is_called_locked_only_while_it_is(void)
{
    PmMaze *maze = straight_maze();
    pm_set_text(&add_thing(maze, "sign", 100, 100)->text, "Go\n<east>");
    add_thing(maze, "door", 300, 0)->end = pm_vec(300, 200);
    add_thing(maze, "key", 270, 170);
    g_autoptr(PmPlay) play = play_maze(maze);
    g_autoptr(PmNarrator) narrator = pm_narrator_new(play, 0);
    const PmStory *story = pm_narrator_get_story(narrator);
    hold(play, pm_vec(1, 0), 0.02);
    g_assert_cmpstr(story->lines[0], ==, "Go <east>");
    hold(play, pm_vec(1, 0), 1);
    g_assert_cmpstr(story->lines[0], ==, pm_door_kind.explanation);
    hold(play, pm_vec(0, 1), 0.5);
    g_assert_cmpstr(story->lines[0], ==, pm_key_kind.explanation);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/narrator/talk", a_talk_is_paged_and_its_speaker_takes_one_line);
    g_test_add_func("/narrator/fight", a_fight_gives_both_blows_and_then_fades);
    g_test_add_func("/narrator/setback", a_setback_is_told_in_its_kinds_words_even_after_a_stall);
    g_test_add_func("/narrator/kinds", every_kind_is_explained_when_first_met_and_only_then);
    g_test_add_func("/narrator/order", dangers_come_first_and_hidden_things_wait);
    g_test_add_func("/narrator/door", a_sign_is_read_and_a_door_is_called_locked_only_while_it_is);
    int status = run_with_scratch();
    pm_jobs_finish();
    return status;
}
