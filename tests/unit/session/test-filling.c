#include "session/edit/filling.h"
#include "support/editing.h"

static void test_another_click_gives_another_maze_and_one_undo_takes_it_away(Desk *desk,
                                                                             const void *unused)
{
    stroke(desk, 450, 0, 450, 600);
    take(desk, "fill");
    tap(desk, 200, 300);
    g_autofree char *first = walls_of(desk->maze);
    guint count = desk->maze->walls->len;
    g_assert_cmpuint(count, >, 50);
    tap(desk, 200, 300);
    g_autofree char *second = walls_of(desk->maze);
    g_assert_cmpstr(first, !=, second);
    g_assert_cmpuint(desk->maze->walls->len, <, count * 5 / 4);

    tap(desk, 700, 300);
    g_assert_cmpuint(desk->maze->walls->len, >, count * 3 / 2);
    pm_editor_undo(desk->editor);
    assert_walls(desk, second);
    pm_editor_undo(desk->editor);
    assert_walls(desk, "450+0+450+600;");
}

static void test_a_failed_try_keeps_the_maze_before_it(Desk *desk, const void *unused)
{
    take(desk, "solution");
    stroke(desk, 100, 500, 800, 100);
    g_assert_cmpfloat(pm_distance(desk->maze->start, pm_vec(100, 500)), <, 40);
    g_assert_cmpfloat(pm_distance(pm_maze_goal(desk->maze, 0), pm_vec(800, 100)), <, 40);
    g_autofree char *walls = walls_of(desk->maze);
    stroke(desk, 400, 310, 410, 310);
    g_assert_cmpstr(desk->refusal, ==, "Draw a longer line");
    assert_walls(desk, walls);
}

static void test_fine_corridors_shrink_the_token_until_undone(Desk *desk, const void *unused)
{
    take(desk, "secret");
    pm_editor_set_text(desk->editor, pm_editor_get_tool(desk->editor)->options[0], "Mia");
    tap(desk, 400, 300);
    g_assert_cmpfloat(desk->maze->token_radius, <, 16);
    pm_editor_undo(desk->editor);
    g_assert_cmpfloat(desk->maze->token_radius, ==, 16);
    assert_walls(desk, "");
}

static void test_the_grids_are_offered_in_their_order(Desk *desk, const void *unused)
{
    for (guint i = 0; pm_fill_grid_option.choices[i]; i++)
        g_assert_cmpstr(pm_fill_grid_option.choices[i], ==, pm_grid_label(PM_GRID_SQUARE + i));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/filling/another-click-gives-another-maze-and-one-undo-takes-it-away",
                  test_another_click_gives_another_maze_and_one_undo_takes_it_away);
    add_desk_test("/filling/a-failed-try-keeps-the-maze-before-it",
                  test_a_failed_try_keeps_the_maze_before_it);
    add_desk_test("/filling/fine-corridors-shrink-the-token-until-undone",
                  test_fine_corridors_shrink_the_token_until_undone);
    add_desk_test("/filling/the-grids-are-offered-in-their-order",
                  test_the_grids_are_offered_in_their_order);
    return run_with_scratch();
}
