#include "support/oracle.h"

#include "base/error.h"
#include "base/limits.h"
#include "maze/history.h"

static void edit_at_random(PmRandom *random, PmHistory *history, const PmMaze *maze)
{
    PmVec place = random_place(random, 0, 500);
    PmSegment wall = {place, pm_add(place, random_step(random, 1, 300))};
    guint kind = maze->walls->len > 0 ? pm_random_below(random, 8) : 7;
    if (kind == 0) {
        g_autoptr(GArray) numbers = pm_maze_walls_in(maze, pm_box_around(place, 40));
        pm_history_remove_walls(history, numbers);
    } else if (kind == 1) {
        pm_history_set_wall(history, pm_random_below(random, maze->walls->len), wall);
    } else if (kind == 2) {
        g_array_append_val(pm_history_edit_details(history)->goals, place);
    } else if (kind == 3) {
        PmMaze *details = pm_history_edit_details(history);
        details->start = place;
        details->width = 500 + place.x;
        details->token_radius = 1 + place.y / 20;
    } else {
        pm_history_add_wall(history, wall);
    }
}

static void assert_same(const PmMaze *maze, const PmMaze *expected)
{
    g_assert_true(pm_maze_equal(maze, expected));
    PmBox box = {{100, 100}, {300, 250}};
    g_autoptr(GArray) kept = pm_maze_walls_in(maze, box);
    g_autoptr(GArray) fresh = pm_maze_walls_in(expected, box);
    g_assert_cmpmem(kept->data, kept->len * sizeof(guint), fresh->data, fresh->len * sizeof(guint));
}

static void free_maze(void *maze)
{
    pm_maze_free(maze);
}

static void test_undo_and_redo_visit_every_state(void)
{
    PmRandom random = pm_random_seeded(1);
    g_autoptr(PmMaze) maze = pm_maze_new(500, 500);
    pm_maze_add_wall(maze, (PmSegment){{0, 0}, {500, 500}});
    g_autoptr(PmHistory) history = pm_history_new(maze);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(free_maze);
    g_ptr_array_add(states, pm_maze_copy(maze));

    for (int step = 1; step <= 2000; step++) {
        for (guint edits = pm_random_below(&random, 5); edits > 0; edits--)
            edit_at_random(&random, history, maze);
        if (step % 7 == 0)
            pm_history_rollback(history);
        else if (step % 11 == 0 && pm_history_undo(history))
            g_ptr_array_set_size(states, (int)states->len - 1);
        else if (pm_history_commit(history, NULL))
            g_ptr_array_add(states, pm_maze_copy(maze));
        assert_same(maze, states->pdata[states->len - 1]);
    }

    for (guint i = states->len - 1; i-- > 0;) {
        g_assert_true(pm_history_undo(history));
        assert_same(maze, states->pdata[i]);
    }
    g_assert_false(pm_history_undo(history));
    g_assert_cmpuint(pm_history_get_state(history), ==, 0);
    for (guint i = 1; i < states->len; i++) {
        g_assert_true(pm_history_redo(history));
        assert_same(maze, states->pdata[i]);
    }
    g_assert_false(pm_history_redo(history));
}

static void test_empty_step_keeps_redo(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(500, 500);
    g_autoptr(PmHistory) history = pm_history_new(maze);
    pm_history_add_wall(history, (PmSegment){{1, 4}, {3, 2}});
    g_assert_true(pm_history_commit(history, NULL));
    guint64 first = pm_history_get_state(history);
    PmBox damage = pm_history_take_damage(history);
    g_assert_true(pm_vec_equal(damage.min, pm_vec(1, 2)) && pm_vec_equal(damage.max, pm_vec(3, 4)));

    pm_history_undo(history);
    pm_history_edit_details(history)->width = 500;
    g_assert_false(pm_history_commit(history, NULL));
    g_assert_true(pm_history_can_redo(history));
    pm_history_edit_details(history)->width = 600;
    g_assert_true(pm_history_commit(history, NULL));
    g_assert_false(pm_history_can_redo(history));
    g_assert_cmpuint(pm_history_get_state(history), !=, first);
}

static void assert_refused(PmHistory *history, const PmMaze *maze, const PmMaze *before,
                           const char *limit)
{
    g_autoptr(GError) error = NULL;
    guint64 state = pm_history_get_state(history);
    g_assert_false(pm_history_commit(history, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_TOO_LARGE);
    g_assert_nonnull(strstr(error->message, limit));
    g_assert_true(pm_maze_equal(maze, before));
    g_assert_cmpuint(pm_history_get_state(history), ==, state);
}

static void test_walls_past_the_limit_are_refused_whole(void)
{
    const PmSegment walls[] = {{{1, 2}, {3, 4}}, {{5, 6}, {7, 8}}};
    g_autoptr(PmMaze) maze = pm_maze_new(500, 500);
    while (maze->walls->len < PM_MAX_WALLS - 1)
        pm_maze_add_wall(maze, walls[0]);
    g_autoptr(PmMaze) before = pm_maze_copy(maze);
    g_autoptr(PmHistory) history = pm_history_new(maze);

    pm_history_add_walls(history, walls, 2);
    assert_refused(history, maze, before, "2000000 walls");
    pm_history_set_wall(history, 0, walls[1]);
    pm_history_add_wall(history, walls[0]);
    pm_history_add_wall(history, walls[1]);
    assert_refused(history, maze, before, "2000000 walls");
    pm_history_add_wall(history, walls[1]);
    g_assert_true(pm_history_commit(history, NULL));
}

static void test_every_other_limit_is_named(void)
{
    const PmVec far = {1, -2 * PM_MAX_COORDINATE};
    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    g_autoptr(PmMaze) before = pm_maze_copy(maze);
    g_autoptr(PmHistory) history = pm_history_new(maze);

    pm_history_add_wall(history, (PmSegment){{1, 2}, {3, 4}});
    pm_history_add_wall(history, (PmSegment){{1, 2}, far});
    assert_refused(history, maze, before, "±10000000");
    pm_history_edit_details(history)->start = far;
    assert_refused(history, maze, before, "±10000000");
    g_array_append_val(pm_history_edit_details(history)->goals, far);
    assert_refused(history, maze, before, "±10000000");
    pm_history_edit_details(history)->token_radius = 0;
    assert_refused(history, maze, before, "0.001");
    while (maze->goals->len <= PM_MAX_GOALS)
        g_array_append_val(pm_history_edit_details(history)->goals, before->start);
    assert_refused(history, maze, before, "10000 goals");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/visits-every-state", test_undo_and_redo_visit_every_state);
    g_test_add_func("/history/empty-step-keeps-redo", test_empty_step_keeps_redo);
    g_test_add_func("/history/limit-of-walls", test_walls_past_the_limit_are_refused_whole);
    g_test_add_func("/history/other-limits", test_every_other_limit_is_named);
    return g_test_run();
}
