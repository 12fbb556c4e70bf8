#include "session/play/pilot.h"
#include "support/straight.h"

enum { LEFT = 1, RIGHT, DOWN, OTHER_RIGHT };

static PmGame *game;

static void assert_steers(PmPilot *pilot, double x, double y)
{
    PmInput input = pm_pilot_read(pilot, game);
    g_assert_cmpint(input.steering, ==, x || y ? PM_STEER_DIRECTION : PM_STEER_NONE);
    g_assert_true(pm_vec_equal(input.vector, pm_vec(x, y)));
}

static void held_keys_combine(void)
{
    PmPilot pilot = {0};
    pm_pilot_press(&pilot, RIGHT, pm_vec(1, 0));
    pm_pilot_press(&pilot, OTHER_RIGHT, pm_vec(1, 0));
    pm_pilot_press(&pilot, DOWN, pm_vec(0, 1));
    assert_steers(&pilot, 1, 1);
    pm_pilot_release(&pilot, RIGHT);
    assert_steers(&pilot, 1, 1);
    pm_pilot_press(&pilot, LEFT, pm_vec(-1, 0));
    assert_steers(&pilot, 0, 1);
    pm_pilot_let_go(&pilot);
    g_assert_false(pm_pilot_is_busy(&pilot));
}

static void a_tap_between_two_ticks_counts_once(void)
{
    PmPilot pilot = {0};
    pm_pilot_press(&pilot, DOWN, pm_vec(0, 1));
    pm_pilot_release(&pilot, DOWN);
    g_assert_true(pm_pilot_is_busy(&pilot));
    assert_steers(&pilot, 0, 1);
    assert_steers(&pilot, 0, 0);
}

static void the_keyboards_repeats_make_no_steps(void)
{
    g_autoptr(PmGame) own = pm_game_new(game->maze);
    PmPilot pilot = {.stepping = TRUE};
    for (int i = 0; i < 3; i++)
        pm_pilot_press(&pilot, RIGHT, pm_vec(1, 0));
    while (pm_pilot_is_busy(&pilot))
        pm_game_tick(own, pm_pilot_read(&pilot, own));
    g_assert_cmpfloat_with_epsilon(own->position.x, 100 + 2 * own->maze->token_radius, 0.1);
}

static void the_button_comes_up_between_two_presses(void)
{
    PmPilot pilot = {0};
    pm_pilot_act(&pilot);
    g_assert_true(pm_pilot_read(&pilot, game).button);
    pm_pilot_act(&pilot);
    g_assert_false(pm_pilot_read(&pilot, game).button);
    g_assert_true(pm_pilot_read(&pilot, game).button);
    g_assert_false(pm_pilot_is_busy(&pilot));
}

static void keys_come_before_the_pointer(void)
{
    PmPilot pilot = {0};
    pm_pilot_point(&pilot, pm_vec(12.3456, 7), 2);
    PmInput input = pm_pilot_read(&pilot, game);
    g_assert_cmpint(input.steering, ==, PM_STEER_TOWARDS);
    g_assert_true(pm_vec_equal(input.vector, pm_vec(12.3, 7)));
    pm_pilot_press(&pilot, LEFT, pm_vec(-1, 0));
    assert_steers(&pilot, -1, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(PmMaze) maze = straight_maze();
    game = pm_game_new(maze);
    g_test_add_func("/pilot/held-keys-combine", held_keys_combine);
    g_test_add_func("/pilot/a-tap-counts-once", a_tap_between_two_ticks_counts_once);
    g_test_add_func("/pilot/repeats-make-no-steps", the_keyboards_repeats_make_no_steps);
    g_test_add_func("/pilot/the-button-comes-up", the_button_comes_up_between_two_presses);
    g_test_add_func("/pilot/keys-come-before-the-pointer", keys_come_before_the_pointer);
    int status = g_test_run();
    pm_game_free(game);
    return status;
}
