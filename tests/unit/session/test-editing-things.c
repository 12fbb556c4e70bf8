#include "support/editing.h"

#include "things/table.h"

static const PmThing *thing(Desk *desk, guint number)
{
    g_assert_cmpuint(number, <, desk->maze->things->len);
    return pm_maze_thing(desk->maze, number);
}

static void test_every_kind_is_placed_and_can_be_saved(Desk *desk, const void *unused)
{
    for (const PmKind *const *kind = pm_kinds; *kind; kind++) {
        take(desk, (*kind)->key);
        g_object_set(desk->editor, "hue", PM_HUE_BLUE, NULL);
        stroke(desk, 200, 200, 300, 260);
        g_assert_cmpuint(desk->maze->things->len, ==, 1);
        g_assert_true(thing(desk, 0)->kind == *kind);
        g_assert_cmpint(thing(desk, 0)->hue == PM_HUE_BLUE, ==, pm_kind_uses(*kind, &pm_hue_field));
        if (pm_thing_has_end(thing(desk, 0))) {
            assert_place(thing(desk, 0)->position, 200, 200);
            assert_place(thing(desk, 0)->end, 300, 260);
        }
        g_autoptr(GBytes) file = pm_maze_file_print(desk->maze);
        g_autoptr(PmMaze) read = pm_maze_file_parse(file, NULL, NULL);
        g_assert_true(pm_maze_equal(read, desk->maze));
        pm_editor_undo(desk->editor);
    }
}

static void test_a_click_gives_a_pair_and_a_drag_a_size(Desk *desk, const void *unused)
{
    take(desk, "teleporter");
    tap(desk, 800, 100);
    assert_place(thing(desk, 0)->end, 720, 100);
    take(desk, "ice");
    stroke(desk, 400, 300, 490, 420);
    g_assert_cmpfloat(thing(desk, 1)->radius, ==, 150);
    take(desk, "gem");
    tap(desk, 400, 300);
    g_assert_true(thing(desk, 2)->kind == &pm_gem_kind);
    take(desk, "erase");
    tap(desk, 450, 300);
    g_assert_cmpuint(desk->maze->things->len, ==, 3);
}

static void test_a_door_takes_the_place_of_the_wall_under_it(Desk *desk, const void *unused)
{
    stroke(desk, 400, 0, 400, 600);
    stroke(desk, 300, 250, 500, 250);
    take(desk, "door");
    stroke(desk, 404, 200, 395, 300);
    assert_place(thing(desk, 0)->position, 400, 200);
    assert_place(thing(desk, 0)->end, 400, 300);
    assert_walls(desk, "300+250+500+250;400+0+400+200;400+300+400+600;");
    pm_editor_undo(desk->editor);
    assert_walls(desk, "400+0+400+600;300+250+500+250;");
    g_assert_cmpuint(desk->maze->things->len, ==, 0);
}

static void test_a_click_turns_a_wall_between_its_joints(Desk *desk, const void *unused)
{
    stroke(desk, 100, 100, 700, 400);
    stroke(desk, 300, 100, 300, 300);
    stroke(desk, 500, 300, 500, 500);
    take(desk, "gate");
    tap(desk, 400, 252);
    assert_place(thing(desk, 0)->position, 300, 200);
    assert_place(thing(desk, 0)->end, 500, 300);
    assert_walls(desk, "500+300+500+500;300+100+300+300;100+100+300+200;500+300+700+400;");

    tap(desk, 400, 252);
    g_assert_cmpint(pm_editor_get_chosen(desk->editor), ==, 0);
    take(desk, "lava");
    tap(desk, 400, 252);
    g_assert_cmpuint(desk->maze->things->len, ==, 1);
    g_assert_true(thing(desk, 0)->kind == &pm_lava_kind);
}

static void test_a_click_turns_one_cell_of_a_long_wall(Desk *desk, const void *unused)
{
    PmMaze *maze = pm_maze_new_blank();
    maze->layout = (PmLayout){.kind = PM_GRID_SQUARE, .columns = 15, .rows = 10, .cell = 60};
    pm_maze_add_wall(maze, (PmSegment){{60, 180}, {600, 180}});
    put_on_desk(desk, maze);
    take(desk, "door");
    tap(desk, 250, 180);
    assert_walls(desk, "60+180+240+180;300+180+600+180;");
}

static void furnish(Desk *desk)
{
    stroke(desk, 100, 50, 100, 150);
    take(desk, "monster");
    tap(desk, 200, 100);
    take(desk, "door");
    stroke(desk, 100, 150, 200, 200);
    take(desk, "teleporter");
    stroke(desk, 150, 50, 250, 150);
    take(desk, "goal");
    stroke(desk, 825, 525, 250, 50);
}

static void test_everything_moves_together(Desk *desk, const void *unused)
{
    furnish(desk);
    pm_editor_select_all(desk->editor);
    stroke(desk, 200, 100, 500, 400);
    assert_walls(desk, "400+350+400+450;");
    assert_place(desk->maze->start, 375, 375);
    assert_place(pm_maze_goal(desk->maze, 0), 550, 350);
    assert_place(thing(desk, 0)->end, 500, 500);
    assert_place(thing(desk, 1)->end, 550, 450);
    assert_place(thing(desk, 2)->position, 500, 400);

    /* The corner that the wall and the door share stays one. */
    stroke(desk, 400, 450, 350, 500);
    assert_walls(desk, "400+350+350+500;");
    assert_place(thing(desk, 0)->position, 350, 500);

    g_object_set(desk->editor, "hue", PM_HUE_GREEN, NULL);
    g_assert_cmpint(thing(desk, 0)->hue, ==, PM_HUE_GREEN);
    pm_editor_delete(desk->editor);
    g_assert_cmpuint(desk->maze->walls->len + desk->maze->things->len + desk->maze->goals->len, ==,
                     0);
}

static void test_everything_is_copied_together(Desk *desk, const void *unused)
{
    furnish(desk);
    g_autoptr(PmMaze) before = pm_maze_copy(desk->maze);
    take(desk, "select");
    stroke(desk, 300, 10, 95, 300);
    g_autofree char *copied = pm_editor_copy(desk->editor);
    pm_editor_move(desk->editor, pm_vec(575, 425));
    g_assert_true(pm_editor_paste(desk->editor, copied));
    assert_walls(desk, "100+50+100+150;500+350+500+450;");
    assert_place(desk->maze->start, 75, 75);
    assert_place(pm_maze_goal(desk->maze, 1), 650, 350);
    assert_place(thing(desk, 2)->end, 600, 500);
    assert_place(thing(desk, 4)->position, 200, 100);
    assert_place(thing(desk, 5)->position, 600, 400);
    pm_editor_delete(desk->editor);
    g_assert_true(pm_maze_equal(desk->maze, before));

    pm_editor_select_all(desk->editor);
    g_autofree char *all = pm_editor_copy(desk->editor);
    put_on_desk(desk, pm_maze_new_blank());
    pm_editor_move(desk->editor, pm_vec(262.5, 325));
    g_assert_true(pm_editor_paste(desk->editor, all));
    assert_place(desk->maze->start, 175, 275);
}

static void test_a_copied_monster_brings_its_own_sprite(Desk *desk, const void *unused)
{
    g_autoptr(GFile) file = g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "tests", "fixtures", "version-1-adventure.maze", NULL));
    put_on_desk(desk, pm_maze_file_load(file, NULL, NULL, NULL));
    pm_editor_choose(desk->editor, 2);
    g_autofree char *copied = pm_editor_copy(desk->editor);
    put_on_desk(desk, pm_maze_new_blank());
    g_assert_true(pm_editor_paste(desk->editor, copied));
    g_assert_nonnull(pm_maze_find_sprite(desk->maze, thing(desk, 0)->sprite));

    g_assert_true(pm_editor_paste(desk->editor, "# Pentamaze selection\n[Maze]\nVersion=1\n"));
    g_assert_nonnull(desk->refusal);
    g_assert_cmpuint(desk->maze->things->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/editing-things/every-kind", test_every_kind_is_placed_and_can_be_saved);
    add_desk_test("/editing-things/pairs-and-sizes", test_a_click_gives_a_pair_and_a_drag_a_size);
    add_desk_test("/editing-things/door-in-wall", test_a_door_takes_the_place_of_the_wall_under_it);
    add_desk_test("/editing-things/wall-to-gate", test_a_click_turns_a_wall_between_its_joints);
    add_desk_test("/editing-things/one-cell", test_a_click_turns_one_cell_of_a_long_wall);
    add_desk_test("/editing-things/move", test_everything_moves_together);
    add_desk_test("/editing-things/copy", test_everything_is_copied_together);
    add_desk_test("/editing-things/sprites", test_a_copied_monster_brings_its_own_sprite);
    return run_with_scratch();
}
