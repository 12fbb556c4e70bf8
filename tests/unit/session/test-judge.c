#include "support/editing.h"

#include "session/edit/judge.h"
#include "session/edit/reworker.h"

static const PmFinding *wait_for(PmJudge *judge)
{
    while (pm_jobs_are_running())
        g_main_context_iteration(NULL, TRUE);
    return pm_judge_get_finding(judge);
}

static void test_the_verdict_follows_a_puzzle_as_it_is_drawn(Desk *desk, const void *unused)
{
    g_autoptr(PmJudge) judge = pm_judge_new(desk->document);
    g_assert_null(wait_for(judge)->verdict);
    g_object_set(judge, "active", TRUE, NULL);
    g_assert_cmpint(wait_for(judge)->verdict->way, ==, PM_WAY_OPEN);

    stroke(desk, 450, 0, 450, 600);
    g_assert_cmpint(wait_for(judge)->verdict->way, ==, PM_WAY_BLOCKED);
    g_assert_null(wait_for(judge)->solution);
    take(desk, "door");
    stroke(desk, 450, 200, 450, 300);
    g_assert_cmpint(wait_for(judge)->verdict->cause.kind, ==, PM_REMARK_NO_OPENER);
    take(desk, "key");
    tap(desk, 600, 100);
    g_assert_nonnull(strstr(wait_for(judge)->sentence, "The red key is behind the red door"));

    /* In mid-drag. */
    pm_editor_press(desk->editor, pm_vec(600, 100));
    pm_editor_move(desk->editor, pm_vec(200, 500));
    g_assert_cmpuint(wait_for(judge)->solution->stops->len, ==, 1);
    pm_editor_release(desk->editor);
    g_assert_null(wait_for(judge)->notes);

    take(desk, "erase");
    stroke(desk, 450, 400, 450, 500);
    g_assert_nonnull(wait_for(judge)->notes);
    g_assert_cmpint(g_array_index(wait_for(judge)->verdict->notes, PmRemark, 0).kind, ==,
                    PM_REMARK_WAY_ROUND);
}

static void test_a_fix_is_one_step_and_an_edit_calls_it_off(Desk *desk, const void *unused)
{
    g_autoptr(PmJudge) judge = pm_judge_new(desk->document);
    g_autoptr(PmReworker) reworker = pm_reworker_new(desk->document);
    g_object_set(judge, "active", TRUE, NULL);
    stroke(desk, 450, 0, 450, 600);
    pm_reworker_start(reworker, PM_REWORK_FIX);
    stroke(desk, 600, 0, 600, 600);
    g_assert_false(wait_for(judge)->is_rated);
    g_assert_cmpuint(desk->maze->walls->len, ==, 2);

    pm_reworker_start(reworker, PM_REWORK_FIX);
    g_assert_cmpint(wait_for(judge)->verdict->way, ==, PM_WAY_OPEN);
    g_assert_true(wait_for(judge)->is_rated);
    pm_document_undo(desk->document);
    g_assert_cmpuint(desk->maze->walls->len, ==, 2);
    g_assert_cmpint(wait_for(judge)->verdict->way, ==, PM_WAY_BLOCKED);
}

static void test_a_verdict_never_outlives_its_maze(Desk *desk, const void *unused)
{
    g_autoptr(PmJudge) judge = pm_judge_new(desk->document);
    g_object_set(judge, "active", TRUE, NULL);
    wait_for(judge);
    stroke(desk, 450, 0, 450, 600);
    put_on_desk(desk, pm_maze_new(300, 300));
    g_assert_null(pm_judge_get_finding(judge)->verdict);
    g_assert_cmpint(wait_for(judge)->verdict->way, ==, PM_WAY_START_IN_WALL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/judge/follows-edits", test_the_verdict_follows_a_puzzle_as_it_is_drawn);
    add_desk_test("/judge/other-maze", test_a_verdict_never_outlives_its_maze);
    add_desk_test("/judge/fix-it", test_a_fix_is_one_step_and_an_edit_calls_it_off);
    return run_with_scratch();
}
