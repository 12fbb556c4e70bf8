/* Turning, flipping and scaling; mirrors; and walls on grids. */
#include "support/editing.h"

#include "geometry/distance.h"
#include "maze/generate/recipe.h"
#include "session/edit/frame.h"
#include "session/edit/grid-walls.h"
#include "session/edit/symmetry.h"

enum { BOTTOM_RIGHT = 2, RIGHT_SIDE = 5 };

static void press_button(Desk *desk, const char *label)
{
    const PmOption *const *option = pm_select_tool.options;
    while (!g_str_equal((*option)->label, label))
        option++;
    pm_editor_act(desk->editor, *option);
}

static PmVec handle(Desk *desk, int number)
{
    PmVec place;
    g_assert_true(pm_frame_handle_place(pm_editor_get_bench(desk->editor), number, &place));
    return place;
}

static void drag_handle(Desk *desk, int number, double dx, double dy)
{
    PmVec place = handle(desk, number);
    stroke(desk, place.x, place.y, place.x + dx, place.y + dy);
}

static void assert_wall(Desk *desk, guint number, PmSegment wanted)
{
    assert_place(pm_maze_walls(desk->maze)[number].a, wanted.a.x, wanted.a.y);
    assert_place(pm_maze_walls(desk->maze)[number].b, wanted.b.x, wanted.b.y);
}

/* An L in the box from 300,200 to 500,300, with a bumper in the middle. */
static void select_an_l(Desk *desk)
{
    stroke(desk, 300, 200, 300, 300);
    stroke(desk, 300, 300, 500, 300);
    take(desk, "bumper");
    tap(desk, 400, 250);
    take(desk, "select");
    stroke(desk, 250, 150, 550, 350);
}

static void test_handles_scale_stretch_and_flip(Desk *desk, const void *unused)
{
    select_an_l(desk);
    double radius = pm_maze_thing(desk->maze, 0)->radius;
    drag_handle(desk, BOTTOM_RIGHT, 200, 100);
    assert_wall(desk, 1, (PmSegment){{300, 400}, {700, 400}});
    assert_place(pm_maze_thing(desk->maze, 0)->position, 500, 300);
    g_assert_cmpfloat(pm_maze_thing(desk->maze, 0)->radius, ==, 2 * radius);
    drag_handle(desk, RIGHT_SIDE, -600, 30);
    assert_wall(desk, 1, (PmSegment){{300, 400}, {100, 400}});
    pm_editor_undo(desk->editor);
    pm_editor_undo(desk->editor);
    assert_wall(desk, 1, (PmSegment){{300, 300}, {500, 300}});
    g_assert_cmpfloat(pm_maze_thing(desk->maze, 0)->radius, ==, radius);
}

static void test_nothing_is_squashed_flat(Desk *desk, const void *unused)
{
    select_an_l(desk);
    drag_handle(desk, RIGHT_SIDE, -200, 0);
    g_assert_cmpfloat(pm_maze_walls(desk->maze)[1].b.x, >, 305);
}

static void test_the_knob_sticks_at_a_quarter_turn(Desk *desk, const void *unused)
{
    select_an_l(desk);
    PmVec knob = handle(desk, PM_TURNING_HANDLE);
    stroke(desk, knob.x, knob.y, 600, 254);
    assert_wall(desk, 0, (PmSegment){{450, 150}, {350, 150}});
    assert_wall(desk, 1, (PmSegment){{350, 150}, {350, 350}});
}

static void test_buttons_flip_and_keep_all_inside(Desk *desk, const void *unused)
{
    select_an_l(desk);
    press_button(desk, "Flip Left to Right");
    press_button(desk, "Flip Upside Down");
    assert_wall(desk, 1, (PmSegment){{500, 200}, {300, 200}});
    for (int i = 0; i < 24; i++) {
        press_button(desk, i % 2 ? "Bigger" : "Turn Right");
        const PmSegment *walls = pm_maze_walls(desk->maze);
        g_assert_true(pm_vec_equal(walls[0].b, walls[1].a));
        g_assert_true(pm_box_contains(pm_maze_bounds(desk->maze), walls[0].a));
        g_assert_cmpfloat_with_epsilon(pm_distance(walls[1].a, walls[1].b),
                                       2 * pm_distance(walls[0].a, walls[0].b), 0.1);
    }
}

static double gap_to_walls(const PmMaze *maze, PmVec place)
{
    double nearest = INFINITY;
    for (guint i = 0; i < maze->walls->len; i++)
        nearest = fmin(nearest, pm_nearest_on_segment(place, pm_maze_walls(maze)[i]).distance_sq);
    return sqrt(nearest);
}

static void test_a_mirror_joins_a_line_to_its_image(Desk *desk, const void *unused)
{
    pm_editor_set_number(desk->editor, &pm_mirror_option, 1);
    stroke(desk, 300, 200, 446, 100);
    assert_wall(desk, 0, (PmSegment){{300, 200}, {450, 100}});
    assert_wall(desk, 1, (PmSegment){{600, 200}, {450, 100}});
    stroke(desk, 450, 200, 450, 400);
    g_assert_cmpuint(desk->maze->walls->len, ==, 3);
    pm_editor_set_number(desk->editor, &pm_mirror_option, 2);
    stroke(desk, 100, 200, 200, 250);
    assert_wall(desk, 4, (PmSegment){{100, 400}, {200, 350}});
}

static void test_every_drawing_tool_has_the_kaleidoscope(Desk *desk, const void *unused)
{
    const char *tools[] = {"wall", "pen",     "rectangle", "ellipse",
                           "arc",  "polygon", "spiral",    "heart"};
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        guint fold = 2 + i % 7;
        pm_editor_set_number(desk->editor, &pm_mirror_option, fold + 1);
        take(desk, tools[i]);
        stroke(desk, 490, 170, 530, 195);
        g_assert_cmpuint(desk->maze->walls->len, >=, fold);
        for (guint k = 0; k < desk->maze->walls->len; k += 7) {
            PmVec end = pm_maze_walls(desk->maze)[k].a;
            PmVec arm = pm_sub(end, pm_vec(450, 300));
            PmVec turned = pm_advance(
                pm_vec(450, 300), pm_from_angle(pm_angle(arm) + 2 * G_PI / fold), pm_length(arm));
            g_assert_cmpfloat(gap_to_walls(desk->maze, turned), <, 0.2);
            g_assert_cmpfloat(gap_to_walls(desk->maze, pm_vec(900 - end.x, end.y)), <, 0.2);
        }
        pm_editor_undo(desk->editor);
        g_assert_cmpuint(desk->maze->walls->len, ==, 0);
    }
}

static guint count_walled_sides(const PmMaze *maze)
{
    guint count = 0;
    guint neighbours[PM_MOST_SIDES];
    for (guint cell = 0; cell < pm_layout_count(&maze->layout); cell++)
        for (guint side = pm_layout_neighbours(&maze->layout, cell, neighbours); side-- > 0;)
            count += neighbours[side] > cell &&
                     gap_to_walls(maze, pm_layout_side_middle(&maze->layout, cell, side)) <
                         maze->layout.cell / 20;
    return count;
}

static void test_a_click_changes_one_side_on_every_grid(Desk *desk, const void *unused)
{
    take(desk, "grid");
    for (int kind = PM_GRID_SQUARE; kind < PM_N_GRID_KINDS; kind++) {
        PmRecipe recipe = {.grid = (PmGridKind)kind,
                           .columns = 4,
                           .rows = kind == PM_GRID_CIRCLE ? 1 : 4,
                           .seed = 7};
        put_on_desk(desk, pm_generate(&recipe, NULL, NULL, NULL));
        const PmLayout *layout = &desk->maze->layout;
        guint neighbours[PM_MOST_SIDES];
        for (guint cell = 0; cell < pm_layout_count(layout); cell += 3) {
            for (guint side = pm_layout_neighbours(layout, cell, neighbours); side-- > 0;) {
                PmVec middle = pm_layout_side_middle(layout, cell, side);
                gboolean was_up = gap_to_walls(desk->maze, middle) < layout->cell / 20;
                g_test_message("grid %d, cell %u, side %u", kind, cell, side);
                guint before = count_walled_sides(desk->maze);
                tap(desk, middle.x, middle.y);
                g_assert_cmpuint(count_walled_sides(desk->maze), ==,
                                 was_up ? before - 1 : before + 1);
                if (was_up && neighbours[side] != PM_NO_CELL)
                    g_assert_cmpfloat(gap_to_walls(desk->maze, middle), >,
                                      kind <= PM_GRID_CIRCLE ? desk->maze->token_radius : 0.001);
            }
        }
    }
}

static void test_a_drag_builds_along_a_line_and_digs_across(Desk *desk, const void *unused)
{
    put_on_desk(desk, pm_maze_new(900, 600));
    take(desk, "grid");
    stroke(desk, 130, 183, 350, 176);
    g_assert_cmpuint(desk->maze->walls->len, ==, 4);
    assert_wall(desk, 0, (PmSegment){{120, 180}, {180, 180}});
    stroke(desk, 210, 150, 230, 270);
    g_assert_cmpuint(desk->maze->walls->len, ==, 3);
    g_assert_cmpfloat(gap_to_walls(desk->maze, pm_vec(210, 180)), ==, 30);
    stroke(desk, 140, 180, 350, 180);
    g_assert_cmpuint(desk->maze->walls->len, ==, 0);
    pm_editor_undo(desk->editor);
    g_assert_cmpuint(desk->maze->walls->len, ==, 3);
    stroke(desk, 122, 390, 350, 390);
    g_assert_cmpuint(desk->maze->walls->len, ==, 4);
}

static void test_a_click_takes_out_a_whole_block(Desk *desk, const void *unused)
{
    PmMaze *maze = pm_maze_new(200, 120);
    maze->layout = (PmLayout){.kind = PM_GRID_SQUARE, .columns = 5, .rows = 3, .cell = 40};
    maze->wall_width = 40;
    pm_maze_add_wall(maze, (PmSegment){{20, 60}, {180, 60}});
    put_on_desk(desk, maze);
    take(desk, "grid");
    tap(desk, 65, 50);
    g_assert_cmpfloat(gap_to_walls(maze, pm_vec(60, 60)), ==, 40);
    g_assert_cmpfloat(gap_to_walls(maze, pm_vec(20, 60)), ==, 0);
    g_assert_cmpfloat(gap_to_walls(maze, pm_vec(100, 60)), ==, 0);
    tap(desk, 65, 50);
    g_assert_cmpfloat(gap_to_walls(maze, pm_vec(40, 60)), ==, 0);
    g_assert_cmpfloat(gap_to_walls(maze, pm_vec(80, 60)), ==, 0);
}

static void test_a_grid_laid_over_a_maze_lets_the_token_through(Desk *desk, const void *unused)
{
    for (int kind = PM_GRID_SQUARE; kind <= PM_GRID_CIRCLE; kind++) {
        PmLayout layout = pm_grid_to_fit(desk->maze, (PmGridKind)kind);
        g_assert_cmpuint(pm_layout_count(&layout), >, 20);
        guint neighbours[PM_MOST_SIDES];
        PmVec points[PM_MOST_SIDE_POINTS];
        for (guint cell = 0; cell < pm_layout_count(&layout); cell++) {
            for (guint side = pm_layout_neighbours(&layout, cell, neighbours); side-- > 0;) {
                guint count = pm_layout_side(&layout, cell, side, points);
                g_assert_true(
                    pm_box_contains(pm_box_grow(pm_maze_bounds(desk->maze), 1e-6), points[0]));
                g_assert_cmpfloat(pm_distance(points[0], points[count - 1]), >,
                                  2 * desk->maze->token_radius + desk->maze->wall_width);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/reshaping/handles-scale-stretch-and-flip", test_handles_scale_stretch_and_flip);
    add_desk_test("/reshaping/nothing-is-squashed-flat", test_nothing_is_squashed_flat);
    add_desk_test("/reshaping/the-knob-sticks-at-a-quarter-turn",
                  test_the_knob_sticks_at_a_quarter_turn);
    add_desk_test("/reshaping/buttons-flip-and-keep-all-inside",
                  test_buttons_flip_and_keep_all_inside);
    add_desk_test("/reshaping/a-mirror-joins-a-line-to-its-image",
                  test_a_mirror_joins_a_line_to_its_image);
    add_desk_test("/reshaping/every-drawing-tool-has-the-kaleidoscope",
                  test_every_drawing_tool_has_the_kaleidoscope);
    add_desk_test("/reshaping/a-click-changes-one-side-on-every-grid",
                  test_a_click_changes_one_side_on_every_grid);
    add_desk_test("/reshaping/a-drag-builds-along-a-line-and-digs-across",
                  test_a_drag_builds_along_a_line_and_digs_across);
    add_desk_test("/reshaping/a-click-takes-out-a-whole-block",
                  test_a_click_takes_out_a_whole_block);
    add_desk_test("/reshaping/a-grid-laid-over-a-maze-lets-the-token-through",
                  test_a_grid_laid_over_a_maze_lets_the_token_through);
    return run_with_scratch();
}
