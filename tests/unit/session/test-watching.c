#include "session/watch/commentary.h"
#include "session/watch/construction.h"
#include "session/watch/contest.h"

static void assert_said(const PmSearch *search, const char *expected)
{
    g_autofree char *said = pm_search_describe(search);
    g_assert_cmpstr(said, ==, expected);
}

static void test_an_edit_changes_both_searches_and_not_the_maze(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(150, 100);
    maze->layout = (PmLayout){PM_GRID_SQUARE, 3, 2, 50};
    maze->start = pm_vec(25, 25);
    g_array_append_vals(maze->goals, (&(PmVec){125, 25}), 1);
    g_autoptr(PmContest) contest = pm_contest_new(maze, NULL);
    pm_contest_seek(contest, 1);
    assert_said(contest->searches[0], "Takes (0, 0) and adds 2 neighbours.");
    g_autoptr(GArray) frontier = pm_search_list_frontier(contest->searches[1]);
    g_autofree char *next =
        pm_search_describe_waiting(contest->searches[1], (PmWaiting *)frontier->data);
    g_assert_cmpstr(next, ==, "(1, 0)\nf = 1 + 1 = 2");

    pm_contest_seek(contest, 100);
    pm_contest_click(contest, pm_vec(75, 25));
    assert_said(contest->searches[0], "Found a way of 2 steps that costs 6.");
    assert_said(contest->searches[1], "Found a way of 4 steps.");
    pm_contest_click(contest, pm_vec(98, 25));
    assert_said(contest->searches[0], "Found a way of 4 steps that costs 8.");
    pm_contest_click(contest, pm_vec(102, 75));
    assert_said(contest->searches[1], "No cell is left to try: there is no way.");
    pm_contest_move_goal(contest, 3);
    assert_said(contest->searches[1], "Found a way of 1 step.");
    g_assert_cmpuint(maze->walls->len, ==, 0);
}

static void test_a_drawn_maze_gets_squares_and_a_huge_one_is_refused(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    pm_maze_add_wall(maze, (PmSegment){{300, 0}, {500, 500}});
    g_autoptr(PmContest) contest = pm_contest_new(maze, NULL);
    pm_contest_seek(contest, G_MAXUINT);
    g_assert_cmpint(contest->searches[0]->end, ==, PM_SEARCH_FOUND);

    g_autoptr(GError) error = NULL;
    maze->layout = (PmLayout){PM_GRID_SQUARE, 129, 128, 1};
    g_assert_null(pm_contest_new(maze, &error));
    g_assert_nonnull(strstr(error->message, "16384"));
}

static void test_kruskals_sets_join_one_by_one_and_part_again(void)
{
    PmRecipe recipe = {PM_ALGORITHM_KRUSKAL, PM_GRID_SQUARE, 4, 3, 1};
    g_autoptr(PmMaze) maze = pm_generate(&recipe, NULL, NULL, NULL);
    PmConstruction *construction = pm_construction_new(&recipe, maze, NULL);
    static const guint steps[] = {10, 3, 1};
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        pm_construction_seek(construction, steps[i]);
        g_autofree char *said = pm_construction_describe(construction);
        g_autofree char *expected = g_strdup_printf("Joins two sets: %u are left", 12 - steps[i]);
        g_assert_cmpstr(said, ==, expected);
    }
    pm_construction_free(construction);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/watching/an-edit-changes-both-searches-and-not-the-maze",
                    test_an_edit_changes_both_searches_and_not_the_maze);
    g_test_add_func("/watching/a-drawn-maze-gets-squares-and-a-huge-one-is-refused",
                    test_a_drawn_maze_gets_squares_and_a_huge_one_is_refused);
    g_test_add_func("/watching/kruskals-sets-join-one-by-one-and-part-again",
                    test_kruskals_sets_join_one_by_one_and_part_again);
    return g_test_run();
}
