#include "base/error.h"
#include "game/fingerprint.h"
#include "game/run.h"
#include "game/stepper.h"
#include "maze/generate/recipe.h"
#include "support/straight.h"

static PmInput random_input(GRand *rand)
{
    PmInput input = {g_rand_int_range(rand, 0, 3), .button = g_rand_boolean(rand)};
    if (input.steering == PM_STEER_DIRECTION)
        input.vector =
            pm_scale(pm_vec(g_rand_int_range(rand, -1, 2), g_rand_int_range(rand, -1, 2)), -1);
    else
        input.vector =
            pm_vec(g_rand_double_range(rand, -99, 600), g_rand_double_range(rand, -99, 300));
    return input;
}

static void a_stored_replay_gives_the_same_run_to_the_bit(void)
{
    for (guint seed = 0; seed < 30; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(PmMaze) maze = straight_maze();
        for (int i = 0; i < 12; i++) {
            PmVec end = {g_rand_double_range(rand, 0, 500), g_rand_double_range(rand, 0, 200)};
            pm_maze_add_wall(maze, (PmSegment){end, pm_advance(end, pm_from_angle(i), 50)});
        }
        g_autoptr(PmRun) run = pm_run_new(maze, G_MAXUINT64 - seed);
        g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(PmVec));
        PmInput input = {0};
        pm_game_start(run->game);
        while (run->game->ticks < 2000 && !run->game->won) {
            if (g_rand_int_range(rand, 0, 20) == 0)
                input = random_input(rand);
            pm_run_tick(run, input);
            g_array_append_val(places, run->game->position);
        }
        g_autofree char *text = pm_replay_print(run->replay);
        g_autoptr(PmGhost) ghost = pm_ghost_new(maze, pm_replay_parse(text, NULL));
        for (guint i = 0; i < places->len; i++) {
            pm_ghost_play_to(ghost, i + 1);
            g_assert_cmpmem(&ghost->game->position, sizeof(PmVec), &g_array_index(places, PmVec, i),
                            sizeof(PmVec));
        }
        g_assert_true(pm_ghost_is_done(ghost));
        g_assert_cmpfloat(run->game->distance, >, 0);
        g_assert_cmpfloat(ghost->game->distance, ==, run->game->distance);
        g_assert_cmpint(ghost->game->won, ==, run->game->won);
        g_assert_cmpuint(ghost->game->seed, ==, G_MAXUINT64 - seed);
        g_autofree char *again = pm_replay_print(ghost->replay);
        g_assert_cmpstr(again, ==, text);
    }
}

static void a_replay_begins_at_the_first_move_and_joins_equal_ticks(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    g_autoptr(PmRun) run = pm_run_new(maze, 5);
    pm_run_tick(run, (PmInput){0});
    for (int i = 0; i < 30; i++)
        pm_run_tick(run, (PmInput){PM_STEER_DIRECTION, {1, 0}});
    pm_run_tick(run, (PmInput){0});
    pm_run_tick(run, (PmInput){PM_STEER_TOWARDS, {2.5, -3}, TRUE});
    g_autofree char *text = pm_replay_print(run->replay);
    g_assert_cmpstr(text, ==, "5:30d1+0;1w;1t2.5+-3!;");
}

static void damaged_replays_are_refused(void)
{
    const char *const texts[] = {"",           "1",    "1:0w;", "1:2x;",          "1:2d1;",
                                 "1:2d1+nan;", "1:2w", "1:2",   "1:99999999999w;"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(pm_replay_parse(texts[i], &error));
        g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
    }
}

static void the_clock_shows_hours_minutes_and_seconds(void)
{
    g_autofree char *time = pm_time_text((3600 + 120 + 3) * PM_TICKS_A_SECOND + 60);
    g_assert_cmpstr(time, ==, "01:02:03.50");
}

static gboolean same_race(const PmMaze *a, const PmMaze *b)
{
    g_autofree char *first = pm_maze_fingerprint(a);
    g_autofree char *second = pm_maze_fingerprint(b);
    return g_str_equal(first, second);
}

static void only_what_affects_play_changes_the_fingerprint(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    pm_maze_add_wall(maze, (PmSegment){{1, 2}, {3, 4}});
    g_autoptr(PmMaze) other = pm_maze_copy(maze);
    pm_maze_set_name(other, "Renamed");
    other->difficulty = PM_HARD;
    pm_maze_remove_wall(other, 0);
    g_assert_false(same_race(maze, other));
    pm_maze_add_wall(other, (PmSegment){{200, 50}, {200, -0.0}});
    g_assert_true(same_race(maze, other));
    double *numbers[] = {&other->width,        &other->height,
                         &other->token_radius, &other->wall_width,
                         &other->start.y,      &g_array_index(other->goals, PmVec, 0).x};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        *numbers[i] += 1;
        g_assert_false(same_race(maze, other));
        *numbers[i] -= 1;
    }
}

static void step(PmGame *game, PmVec direction, int presses)
{
    PmStepper stepper = {0};
    for (int i = 0; i < presses; i++)
        pm_stepper_press(&stepper, direction);
    while (pm_stepper_is_busy(&stepper))
        pm_game_tick(game, pm_stepper_next(&stepper, game));
}

static void a_step_in_a_drawn_maze_is_one_token_wide_and_stops_at_walls(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    g_autoptr(PmGame) game = pm_game_new(maze);
    step(game, pm_vec(1, 0), 1);
    g_assert_cmpfloat_with_epsilon(game->position.x, 140, 0.05);
    step(game, pm_vec(0, 1), 4);
    g_assert_cmpfloat_with_epsilon(game->position.y, 180, 0.05);
    step(game, pm_vec(0, -1), 2);
    step(game, pm_vec(1, 0), 7);
    g_assert_true(game->won);
}

static void a_step_in_a_generated_maze_is_one_cell(void)
{
    PmRecipe recipe = pm_recipe_for_difficulty(PM_HARD, 1);
    g_autoptr(PmMaze) maze = pm_generate(&recipe, NULL, NULL, NULL);
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    const PmVec directions[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double cell = 0;
    int moves = 0;
    step(game, directions[1], 1);
    for (int i = 0; i < 100; i++) {
        PmVec before = game->position;
        step(game, directions[g_rand_int_range(rand, 0, 4)], 1);
        double length = pm_distance(before, game->position);
        if (length < 0.05)
            continue;
        cell = moves++ ? cell : length;
        g_assert_cmpfloat_with_epsilon(length, cell, 0.05);
    }
    g_assert_cmpint(moves, >, 20);
    g_assert_cmpfloat(cell, >, 2 * maze->token_radius);
}

#define ADD(test) g_test_add_func("/run/" #test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_stored_replay_gives_the_same_run_to_the_bit);
    ADD(a_replay_begins_at_the_first_move_and_joins_equal_ticks);
    ADD(damaged_replays_are_refused);
    ADD(the_clock_shows_hours_minutes_and_seconds);
    ADD(only_what_affects_play_changes_the_fingerprint);
    ADD(a_step_in_a_drawn_maze_is_one_token_wide_and_stops_at_walls);
    ADD(a_step_in_a_generated_maze_is_one_cell);
    return g_test_run();
}
