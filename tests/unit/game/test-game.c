#include "support/oracle.h"

#include "game/game.h"

/* A new maze's token has a radius of 20, and its walls are 5 wide. */
#define REACH 22.5
#define MIDDLE ((PmVec){2000, 2000})
#define RIGHT ((PmVec){1, 0})

/* Scenes are laid out from the middle of a large maze, and turned about it. */
static PmVec turned(double angle, double x, double y)
{
    PmVec along = pm_from_angle(angle);
    return pm_advance(pm_advance(MIDDLE, along, x), pm_perpendicular(along), y);
}

static PmMaze *scene(double angle, double x, double y)
{
    PmMaze *maze = pm_maze_new(4000, 4000);
    maze->start = turned(angle, x, y);
    return maze;
}

static void wall(PmMaze *maze, double angle, double x1, double y1, double x2, double y2)
{
    pm_maze_add_wall(maze, (PmSegment){turned(angle, x1, y1), turned(angle, x2, y2)});
}

static void steer(PmGame *game, PmInput input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        pm_game_tick(game, input);
        g_assert_true(pm_maze_token_fits(game->maze, game->position));
    }
}

static void hold(PmGame *game, PmVec direction, int ticks)
{
    steer(game, (PmInput){PM_STEER_DIRECTION, direction}, ticks);
}

static void assert_comes_to_rest(const PmMaze *maze, PmInput input, int ticks)
{
    g_autoptr(PmGame) game = pm_game_new(maze);
    steer(game, input, ticks);
    double before = game->distance;
    steer(game, input, 20);
    g_assert_cmpfloat(game->distance - before, <, 1e-3);
}

static void test_seams_do_not_catch(void)
{
    for (int degrees = 0; degrees < 360; degrees += 5) {
        double angle = degrees * G_PI / 180;
        g_autoptr(PmMaze) whole = scene(angle, 0, -REACH);
        g_autoptr(PmMaze) pieces = scene(angle, 0, -REACH);
        wall(whole, angle, -130, 0, 1300, 0);
        for (int x = -130; x < 1300; x += 13)
            wall(pieces, angle, x, 0, x + 13, 0);
        for (int into = 0; into <= 80; into += 20) {
            g_autoptr(PmGame) smooth = pm_game_new(whole);
            g_autoptr(PmGame) seamed = pm_game_new(pieces);
            hold(smooth, pm_from_angle(angle + into * G_PI / 180), 300);
            hold(seamed, pm_from_angle(angle + into * G_PI / 180), 300);
            g_assert_cmpfloat(smooth->distance, >, 750 * cos(into * G_PI / 180));
            g_assert_cmpfloat(pm_distance(smooth->position, seamed->position), <, 0.01);
        }
    }
}

static void test_corners_do_not_jitter(void)
{
    for (int opening = 10; opening < 180; opening += 10) {
        for (int degrees = -80; degrees <= 80; degrees += 8) {
            double angle = degrees * G_PI / 180;
            PmVec arm = pm_scale(pm_from_angle(opening * G_PI / 360), 900);
            if (ABS(degrees) + opening / 2 >= 90) /* the key would lead out along one arm */
                continue;
            g_autoptr(PmMaze) maze = scene(angle, -2 - REACH * 900 / arm.y, 0);
            wall(maze, angle, 0, 0, -arm.x, arm.y);
            wall(maze, angle, 0, 0, -arm.x, -arm.y);
            assert_comes_to_rest(maze, (PmInput){PM_STEER_DIRECTION, RIGHT}, 100);
            assert_comes_to_rest(maze, (PmInput){PM_STEER_TOWARDS, turned(angle, 200, 10)}, 100);
        }
    }
}

/* Among any walls, a held key either gets the token on or leaves it still. */
static void test_held_key_never_shakes(void)
{
    PmRandom random = pm_random_seeded(3);
    for (int round = 0; round < 400; round++) {
        g_autoptr(PmMaze) maze = pm_maze_new(500, 500);
        maze->start = pm_vec(250, 250);
        for (int i = 0; i < 25; i++) {
            PmVec a = random_place(&random, 0, 500);
            pm_maze_add_wall(maze, (PmSegment){a, pm_add(a, random_step(&random, 5, 200))});
        }
        PmVec direction = pm_from_angle(round * G_PI / 4);
        g_autoptr(PmGame) game = pm_game_new(maze);
        hold(game, direction, 200);
        PmGame before = *game;
        hold(game, direction, 20);
        g_assert_cmpfloat(game->distance - before.distance, <=,
                          2 * pm_distance(before.position, game->position) + 1e-3);
    }
}

static void test_dead_ends_do_not_jitter(void)
{
    for (int half = 23; half < 60; half += 6) {
        for (int degrees = -45; degrees <= 45; degrees += 15) {
            double angle = degrees * G_PI / 180;
            g_autoptr(PmMaze) maze = scene(angle, -100, 0);
            wall(maze, angle, -300, -half, 0, -half);
            wall(maze, angle, -300, half, 0, half);
            wall(maze, angle, 0, -half, 0, half);
            assert_comes_to_rest(maze, (PmInput){PM_STEER_DIRECTION, RIGHT}, 100);
        }
    }
}

static void test_slides_round_an_end(void)
{
    for (int offset = -20; offset <= 20; offset += 5) {
        g_autoptr(PmMaze) maze = scene(0, -100, offset);
        wall(maze, 0, 0, 0, 300, 0);
        g_autoptr(PmGame) game = pm_game_new(maze);
        hold(game, RIGHT, 120);
        g_assert_cmpfloat(game->position.x, >, MIDDLE.x + 100);
        g_assert_cmpfloat(fabs(game->position.y - MIDDLE.y), <, REACH + 2);
    }
}

/* How far a token gets that heads for a corridor's mouth from `offset` beside its middle. */
static double enter_corridor(double angle, double half_width, double offset)
{
    g_autoptr(PmMaze) maze = scene(angle, -60, offset);
    for (int side = -1; side <= 1; side += 2) {
        wall(maze, angle, 0, side * half_width, 0, side * 400);
        for (int x = 0; x < 600; x += 50)
            wall(maze, angle, x, side * half_width, x + 50, side * half_width);
    }
    g_autoptr(PmGame) game = pm_game_new(maze);
    hold(game, pm_from_angle(angle), 150);
    return pm_dot(pm_sub(game->position, MIDDLE), pm_from_angle(angle));
}

static void test_slips_into_a_side_corridor(void)
{
    for (int eighth = 0; eighth < 8; eighth++) {
        for (int offset = -30; offset <= 30; offset += 3)
            g_assert_cmpfloat(enter_corridor(eighth * G_PI / 4, 25, offset), >, 200);
        g_assert_cmpfloat_with_epsilon(enter_corridor(eighth * G_PI / 4, 25, 80), -REACH, 1e-6);
    }
}

static void test_exact_fit_passes(void)
{
    for (int degrees = 0; degrees < 360; degrees += 15) {
        for (int offset = -14; offset <= 14; offset += 7) {
            g_assert_cmpfloat(enter_corridor(degrees * G_PI / 180, REACH, offset), >, 200);
            g_assert_cmpfloat(enter_corridor(degrees * G_PI / 180, REACH - 0.01, offset), <, 0);
        }
    }
}

static void test_wins_only_with_a_clear_way(void)
{
    g_autoptr(PmMaze) maze = scene(0, -100, 0);
    PmVec goal = turned(0, 8, 0);
    g_array_append_val(maze->goals, goal);
    g_autoptr(PmGame) open = pm_game_new(maze);
    hold(open, RIGHT, 120);
    g_assert_true(open->won);
    g_assert_cmpuint(open->ticks, <, 60);

    /* The token's nose pokes through the gap and covers the goal, but it can't get there. */
    wall(maze, 0, 0, 22, 0, 400);
    wall(maze, 0, 0, -22, 0, -400);
    g_autoptr(PmGame) shut = pm_game_new(maze);
    hold(shut, RIGHT, 120);
    g_assert_cmpfloat(pm_distance(shut->position, goal), <, maze->token_radius);
    g_assert_false(shut->won);
}

static void test_bad_start_is_moved(void)
{
    const PmVec starts[] = {MIDDLE, {2003, 2010}, {-500, 100}, {0, 0}, {9e6, 9e6}};
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(PmMaze) maze = scene(0, 0, 0);
        wall(maze, 0, 0, -400, 0, 400);
        maze->start = starts[i];
        g_autoptr(PmGame) game = pm_game_new(maze);
        g_assert_true(pm_maze_token_fits(maze, game->position));
        g_assert_cmpfloat(
            pm_distance(game->position, pm_box_clamp(pm_maze_bounds(maze), starts[i])), <,
            1.5 * REACH);
    }
}

static void test_pointer_is_reached_exactly(void)
{
    g_autoptr(PmMaze) maze = scene(0, 0, 0);
    g_autoptr(PmGame) game = pm_game_new(maze);
    steer(game, (PmInput){PM_STEER_NONE}, 10);
    g_assert_cmpuint(game->ticks, ==, 0);
    steer(game, (PmInput){PM_STEER_TOWARDS, turned(0, 30, 40)}, 120);
    g_assert_cmpfloat(pm_distance(game->position, turned(0, 30, 40)), <, 1e-6);
    g_assert_cmpfloat_with_epsilon(game->distance, 50, 1e-6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/seams-do-not-catch", test_seams_do_not_catch);
    g_test_add_func("/game/corners-do-not-jitter", test_corners_do_not_jitter);
    g_test_add_func("/game/dead-ends-do-not-jitter", test_dead_ends_do_not_jitter);
    g_test_add_func("/game/held-key-never-shakes", test_held_key_never_shakes);
    g_test_add_func("/game/slides-round-an-end", test_slides_round_an_end);
    g_test_add_func("/game/slips-into-a-side-corridor", test_slips_into_a_side_corridor);
    g_test_add_func("/game/exact-fit-passes", test_exact_fit_passes);
    g_test_add_func("/game/wins-only-with-a-clear-way", test_wins_only_with_a_clear_way);
    g_test_add_func("/game/bad-start-is-moved", test_bad_start_is_moved);
    g_test_add_func("/game/pointer-is-reached-exactly", test_pointer_is_reached_exactly);
    return g_test_run();
}
