#include "support/editing.h"

#include "maze/verdict.h"

static const PmOption *option_of(const char *tool, const char *label)
{
    const PmOption *const *option = pm_tool_find(tool)->options;
    while (*option && !g_str_equal((*option)->label, label))
        option++;
    g_assert_nonnull(*option);
    return *option;
}

static guint count_selected(Desk *desk)
{
    return pm_selection_count(&pm_editor_get_bench(desk->editor)->selection);
}

static PmBox box_of_walls(const PmMaze *maze)
{
    PmBox box = PM_BOX_EMPTY;
    for (guint i = 0; i < maze->walls->len; i++)
        box = pm_box_union(box, pm_segment_box(pm_maze_walls(maze)[i]));
    return box;
}

/* How far the walls' ends and middles stray from a circle. */
static double stray(const PmMaze *maze, PmVec centre, double radius)
{
    double most = 0;
    for (guint i = 0; i < 2 * maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i / 2];
        most = fmax(most, fabs(pm_distance(i % 2 ? wall.b : pm_lerp(wall.a, wall.b, 0.5), centre) -
                               radius));
    }
    return most;
}

static void assert_closed(const PmMaze *maze)
{
    const PmSegment *walls = pm_maze_walls(maze);
    g_assert_cmpuint(maze->walls->len, >, 2);
    for (guint i = 0; i < maze->walls->len; i++)
        g_assert_true(pm_vec_equal(walls[i].b, walls[(i + 1) % maze->walls->len].a));
}

static void test_boxed_shapes_are_closed_and_fill_their_box(Desk *desk, const void *unused)
{
    const char *tools[] = {"rectangle", "ellipse", "heart"};
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        take(desk, tools[i]);
        tap(desk, 300, 300);
        stroke(desk, 600, 400, 200, 100);
        assert_closed(desk->maze);
        PmBox box = box_of_walls(desk->maze);
        g_assert_cmpfloat(pm_distance(box.min, pm_vec(200, 100)) +
                              pm_distance(box.max, pm_vec(600, 400)),
                          <, 0.15);
        pm_editor_undo(desk->editor);
        g_assert_false(pm_document_is_modified(desk->document));
    }
}

static void test_circles_and_arcs_are_true(Desk *desk, const void *unused)
{
    take(desk, "ellipse");
    hold_shift(desk, TRUE);
    stroke(desk, 200, 100, 700, 500);
    hold_shift(desk, FALSE);
    g_assert_cmpfloat(stray(desk->maze, pm_vec(400, 300), 200), <, 0.045);
    g_assert_cmpuint(desk->maze->walls->len, <=, 256);
    pm_editor_undo(desk->editor);

    take(desk, "arc");
    pm_editor_set_number(desk->editor, option_of("arc", "Bend"), 90);
    stroke(desk, 300, 300, 500, 300);
    g_assert_cmpfloat(stray(desk->maze, pm_vec(400, 400), 100 * G_SQRT2), <, 0.045);
    assert_place(pm_maze_walls(desk->maze)[0].a, 300, 300);
    assert_place(pm_maze_walls(desk->maze)[desk->maze->walls->len - 1].b, 500, 300);
}

static void test_polygons_and_spirals_follow_their_options(Desk *desk, const void *unused)
{
    take(desk, "polygon");
    pm_editor_set_number(desk->editor, option_of("polygon", "Corners"), 1);
    stroke(desk, 400, 300, 400, 200);
    g_assert_cmpuint(desk->maze->walls->len, ==, 3);
    pm_editor_undo(desk->editor);
    pm_editor_set_number(desk->editor, option_of("polygon", "Corners"), 4);
    stroke(desk, 400, 300, 400, 200);
    assert_walls(desk, "400+200+500+300;500+300+400+400;400+400+300+300;300+300+400+200;");
    pm_editor_undo(desk->editor);
    pm_editor_set_number(desk->editor, option_of("polygon", "Star"), 1);
    stroke(desk, 400, 300, 400, 200);
    g_assert_cmpuint(desk->maze->walls->len, ==, 8);
    pm_editor_undo(desk->editor);

    take(desk, "goal");
    stroke(desk, 825, 525, 450, 300);
    take(desk, "spiral");
    stroke(desk, 450, 300, 660, 300);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(desk->maze, NULL);
    /* Three and a half turns in 210 are 60 apart, less a wall. */
    g_assert_cmpfloat_with_epsilon(verdict->widest_token, 54, 3);
}

static void test_a_small_shaky_circle_comes_out_round(Desk *desk, const void *unused)
{
    take(desk, "pen");
    for (int events = 9; events <= 120; events += 37) {
        pm_editor_press(desk->editor, pm_vec(425, 300));
        for (int i = 1; i <= events; i++) {
            PmVec exact = pm_advance(pm_vec(400, 300), pm_from_angle(2 * G_PI * i / events), 25);
            pm_editor_move(desk->editor, pm_vec(round(exact.x), round(exact.y)));
        }
        pm_editor_release(desk->editor);
        assert_closed(desk->maze);
        g_assert_cmpfloat(stray(desk->maze, pm_vec(400, 300), 25), <, 0.7);
        /* It has no dent, and no corner of more than ten degrees. */
        for (guint i = 0; i < desk->maze->walls->len; i++) {
            PmSegment in = pm_maze_walls(desk->maze)[i];
            PmSegment out = pm_maze_walls(desk->maze)[(i + 1) % desk->maze->walls->len];
            double turn = pm_cross(pm_unit(pm_sub(in.b, in.a)), pm_unit(pm_sub(out.b, out.a)));
            g_assert_true(turn > 0 && turn < sin(G_PI / 18));
        }
        pm_editor_undo(desk->editor);
    }
}

static void test_letters_fill_the_line_and_are_one_stroke(Desk *desk, const void *unused)
{
    take(desk, "text");
    pm_editor_set_text(desk->editor, option_of("text", "Words"), "  ");
    tap(desk, 400, 300);
    g_assert_false(pm_document_is_modified(desk->document));
    pm_editor_set_text(desk->editor, option_of("text", "Words"), "MIA");
    stroke(desk, 200, 300, 700, 300);
    PmBox box = box_of_walls(desk->maze);
    g_assert_cmpfloat_with_epsilon(box.min.x, 200, 0.1);
    g_assert_cmpfloat_with_epsilon(box.max.x, 700, 0.1);
    g_assert_cmpfloat_with_epsilon(box.min.y + box.max.y, 600, 0.1);
    take(desk, "select");
    stroke(desk, 150, 100, 220, 500);
    g_assert_cmpuint(count_selected(desk), ==, desk->maze->walls->len);
}

static void test_a_stroke_stays_one(Desk *desk, const void *unused)
{
    stroke(desk, 700, 100, 700, 200);
    take(desk, "ellipse");
    stroke(desk, 200, 100, 400, 300);
    take(desk, "rectangle");
    stroke(desk, 500, 400, 600, 500);
    take(desk, "erase");
    stroke(desk, 200, 180, 200, 220);
    take(desk, "door");
    tap(desk, 300, 100);
    const PmThing *door = pm_maze_thing(desk->maze, 0);
    g_assert_cmpfloat(pm_distance(door->position, door->end), >, 3 * desk->maze->token_radius);
    g_autoptr(GArray) left = pm_maze_walls_in(desk->maze, pm_box_around(pm_vec(300, 100), 20));
    g_assert_cmpuint(left->len, ==, 0);
    pm_editor_undo(desk->editor);

    g_autoptr(GBytes) file = pm_maze_file_print(desk->maze);
    put_on_desk(desk, pm_maze_file_parse(file, NULL, NULL));
    guint ring = desk->maze->walls->len - 5;
    take(desk, "select");
    stroke(desk, 400, 200, 403, 400);
    g_assert_cmpuint(count_selected(desk), ==, ring);
    g_assert_cmpfloat_with_epsilon(box_of_walls(desk->maze).max.y, 500, 0.05);

    g_autofree char *copied = pm_editor_copy(desk->editor);
    pm_editor_move(desk->editor, pm_vec(500, 150));
    pm_editor_paste(desk->editor, copied);
    pm_editor_choose(desk->editor, PM_NOBODY);
    tap(desk, 403, 400);
    g_assert_cmpuint(count_selected(desk), ==, ring);
    hold_shift(desk, TRUE);
    tap(desk, 550, 400);
    tap(desk, 403, 400);
    g_assert_cmpuint(count_selected(desk), ==, 4);
}

static PmMaze *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return pm_maze_file_parse(bytes, NULL, error);
}

static void test_strokes_in_files(Desk *desk, const void *unused)
{
    g_autofree char *text =
        contents(g_test_get_filename(G_TEST_DIST, "tests/fixtures/marked-strokes.maze", NULL));
    put_on_desk(desk, parse(text, NULL));
    take(desk, "select");
    tap(desk, 300, 400);
    g_assert_cmpuint(count_selected(desk), ==, 3);
    pm_editor_delete(desk->editor);
    pm_editor_undo(desk->editor);
    g_autoptr(GBytes) file = pm_maze_file_print(desk->maze);
    g_assert_cmpmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), text, strlen(text));

    g_autoptr(GString) changed = g_string_new(text);
    g_string_replace(changed, "600+0+600+300;", "", 1);
    g_autoptr(PmMaze) by_an_old_release = parse(changed->str, NULL);
    g_assert_cmpuint(pm_maze_stroke_of(by_an_old_release, 0), ==, PM_NO_STROKE);
    g_autoptr(GError) error = NULL;
    g_string_replace(changed, "2+2;", "-2+2.5;", 1);
    g_assert_null(parse(changed->str, &error));
    g_assert_nonnull(strstr(error->message, "Strokes"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/drawing/boxed-shapes", test_boxed_shapes_are_closed_and_fill_their_box);
    add_desk_test("/drawing/circles-and-arcs", test_circles_and_arcs_are_true);
    add_desk_test("/drawing/options", test_polygons_and_spirals_follow_their_options);
    add_desk_test("/drawing/pen", test_a_small_shaky_circle_comes_out_round);
    add_desk_test("/drawing/letters", test_letters_fill_the_line_and_are_one_stroke);
    add_desk_test("/drawing/strokes", test_a_stroke_stays_one);
    add_desk_test("/drawing/strokes-in-files", test_strokes_in_files);
    return run_with_scratch();
}
