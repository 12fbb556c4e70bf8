#include "support/editing.h"

#include "base/limits.h"
#include "session/edit/sizes.h"

static void test_every_tool_can_be_offered(void)
{
    for (guint i = 0; i < pm_tool_count(); i++) {
        const PmTool *tool = pm_tool_get(i);
        g_assert_true(tool->label && tool->hint && (tool->icon || tool->kind));
        g_assert_true(pm_tool_find(tool->id) == tool);
        for (guint other = 0; other < i && tool->key; other++)
            g_assert_cmpstr(pm_tool_get(other)->key, !=, tool->key);
    }
}

static void test_walls_snap_cancel_and_undo(Desk *desk, const void *unused)
{
    tap(desk, 400, 100);
    pm_editor_press(desk->editor, pm_vec(500, 100));
    pm_editor_move(desk->editor, pm_vec(700, 200));
    assert_walls(desk, "500+100+700+200;");
    g_assert_true(pm_editor_cancel(desk->editor));
    g_assert_false(pm_document_is_modified(desk->document));

    stroke(desk, 200, 100, 310, 300);
    stroke(desk, 314, 303, 895, 250);
    assert_walls(desk, "200+100+310+300;310+300+900+250;");
    hold_shift(desk, TRUE);
    stroke(desk, 200, 400, 400, 296);
    hold_shift(desk, FALSE);
    PmSegment slanted = pm_maze_walls(desk->maze)[2];
    g_assert_cmpfloat_with_epsilon(pm_angle(pm_sub(slanted.b, slanted.a)), -G_PI / 6, 1e-6);

    for (int i = 0; i < 3; i++)
        pm_editor_undo(desk->editor);
    pm_editor_redo(desk->editor);
    g_object_set(desk->editor, "snap-to-grid", TRUE, "grid-spacing", 50.0, NULL);
    stroke(desk, 507, 94, 594, 206);
    assert_walls(desk, "200+100+310+300;500+100+600+200;");
}

static void test_pen_and_eraser(Desk *desk, const void *unused)
{
    take(desk, "pen");
    const PmVec path[] = {{300, 200}, {400, 200}, {400, 300}};
    pm_editor_press(desk->editor, pm_vec(200, 200));
    for (guint i = 0; i < G_N_ELEMENTS(path); i++)
        pm_editor_move(desk->editor, path[i]);
    pm_editor_release(desk->editor);
    assert_walls(desk, "200+200+400+200;400+200+400+300;");

    take(desk, "erase");
    hold_shift(desk, TRUE);
    tap(desk, 400, 260);
    assert_walls(desk, "");
    hold_shift(desk, FALSE);
    take(desk, "wall");
    stroke(desk, 200, 200, 400, 200);
    take(desk, "erase");
    stroke(desk, 300, 100, 300, 350);
    g_assert_cmpuint(desk->maze->walls->len, ==, 2);
    assert_place(pm_maze_walls(desk->maze)[0].b, 287, 200);
    assert_place(pm_maze_walls(desk->maze)[1].b, 313, 200);
    tap(desk, 825, 512); /* the rim of a goal counts */
    g_assert_cmpuint(desk->maze->goals->len, ==, 0);
}

static void test_walls_are_moved_copied_and_deleted(Desk *desk, const void *unused)
{
    stroke(desk, 200, 100, 200, 400);
    take(desk, "select");
    stroke(desk, 200, 250, 300, 250);
    stroke(desk, 300, 400, 400, 400);
    assert_walls(desk, "300+100+400+400;");
    g_autofree char *copied = pm_editor_copy(desk->editor);
    pm_editor_move(desk->editor, pm_vec(650, 250));
    g_assert_false(pm_editor_paste(desk->editor, "a shopping list"));
    g_assert_true(pm_editor_paste(desk->editor, copied));
    assert_walls(desk, "300+100+400+400;600+100+700+400;");
    stroke(desk, 650, 250, 650, 0);
    assert_walls(desk, "300+100+400+400;600+0+700+300;");
    stroke(desk, 250, 50, 800, 200);
    pm_editor_delete(desk->editor);
    assert_walls(desk, "");
}

static void test_start_and_goals(Desk *desk, const void *unused)
{
    take(desk, "start");
    tap(desk, 100, 300);
    assert_place(desk->maze->start, 100, 300);
    take(desk, "goal");
    tap(desk, 600, 100);
    stroke(desk, 600, 100, 700, 100);
    tap(desk, 825, 525);
    g_assert_cmpuint(desk->maze->goals->len, ==, 1);
    assert_place(pm_maze_goal(desk->maze, 0), 700, 100);
    pm_sizes_set(desk->document, PM_SIZE_WIDTH, 500);
    assert_place(pm_maze_goal(desk->maze, 0), 484, 100);
}

static void test_things_are_placed_moved_and_removed(Desk *desk, const void *unused)
{
    stroke(desk, 300, 400, 300, 600);
    take(desk, "drone");
    stroke(desk, 200, 100, 400, 100);
    stroke(desk, 400, 100, 400, 200);
    tap(desk, 100, 300);
    take(desk, "monster");
    tap(desk, 304, 500);
    const PmMaze *maze = desk->maze;
    g_assert_cmpuint(maze->things->len, ==, 3);
    assert_place(pm_maze_thing(maze, 0)->position, 200, 100);
    assert_place(pm_maze_thing(maze, 0)->end, 400, 200);
    g_assert_true(!pm_maze_thing(maze, 0)->falls && pm_maze_thing(maze, 1)->falls);
    g_assert_cmpfloat(pm_maze_thing(maze, 2)->position.x, >=, 319);

    g_assert_cmpint(pm_editor_get_chosen(desk->editor), ==, 2);
    pm_editor_delete(desk->editor);
    take(desk, "erase");
    tap(desk, 100, 300);
    g_assert_cmpuint(maze->things->len, ==, 1);

    g_assert_nonnull(pm_editor_choose_next(desk->editor));
    pm_editor_press(desk->editor, pm_editor_get_bench(desk->editor)->pointer);
    pm_editor_nudge(desk->editor, pm_vec(0, 1), FALSE);
    pm_editor_release(desk->editor);
    assert_place(pm_maze_thing(maze, 0)->position, 200, 110);
    pm_editor_undo(desk->editor);
    g_assert_cmpint(pm_editor_get_chosen(desk->editor), ==, 0);
}

static void assert_refused(Desk *desk, const char *limit)
{
    g_assert_nonnull(desk->refusal);
    g_assert_nonnull(strstr(desk->refusal, limit));
    g_clear_pointer(&desk->refusal, g_free);
    g_assert_false(pm_document_is_modified(desk->document));
    g_assert_cmpuint(pm_selection_count(&pm_editor_get_bench(desk->editor)->selection), ==, 0);
}

static void test_an_edit_past_a_limit_is_refused_by_name(Desk *desk, const void *unused)
{
    PmMaze *full = pm_maze_new_blank();
    while (full->goals->len < PM_MAX_GOALS)
        g_array_append_vals(full->goals, &(PmVec){825, 525}, 1);
    while (full->things->len < PM_MAX_THINGS)
        pm_maze_add_thing(full, pm_tool_find("gem")->kind, pm_vec(800, 100));
    put_on_desk(desk, full);

    take(desk, "goal");
    tap(desk, 300, 300);
    assert_refused(desk, "10000 goals");
    take(desk, "monster");
    tap(desk, 300, 300);
    assert_refused(desk, "2000 things");
    g_assert_true(pm_editor_paste(desk->editor, "1+2+3+4;0+0+20000000+0;"));
    assert_refused(desk, "10000000");
    assert_walls(desk, "");
}

static void count(int *calls)
{
    (*calls)++;
}

static void test_a_place_is_asked_for(Desk *desk, const void *unused)
{
    int placed = 0;
    g_signal_connect_swapped(desk->editor, "placed", G_CALLBACK(count), &placed);
    pm_editor_ask_for(desk->editor, &pm_start_tool);
    pm_editor_press(desk->editor, pm_vec(200, 200));
    pm_editor_cancel(desk->editor);
    g_assert_cmpint(placed, ==, 0);
    tap(desk, 200, 200);
    take(desk, "goal");
    tap(desk, 400, 200);
    g_assert_cmpint(placed, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editor/table", test_every_tool_can_be_offered);
    add_desk_test("/editor/walls", test_walls_snap_cancel_and_undo);
    add_desk_test("/editor/pen-and-eraser", test_pen_and_eraser);
    add_desk_test("/editor/selection", test_walls_are_moved_copied_and_deleted);
    add_desk_test("/editor/start-and-goals", test_start_and_goals);
    add_desk_test("/editor/things", test_things_are_placed_moved_and_removed);
    add_desk_test("/editor/limits", test_an_edit_past_a_limit_is_refused_by_name);
    add_desk_test("/editor/asked-for", test_a_place_is_asked_for);
    return run_with_scratch();
}
