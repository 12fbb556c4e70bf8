#include "support/oracle.h"

#include "game/mover.h"

enum { SIDE = 600, WALLS = 24 };
/* Touching, and the rounding of the oracle at the largest coordinates. */
#define SLACK (1.2 * PM_TOUCH)

static PmSegment random_wall(PmRandom *random, const PmMaze *maze, PmVec corner)
{
    PmVec a = pm_add(corner, random_place(random, 0, SIDE));
    PmSegment fresh = {a, pm_add(a, random_step(random, 5, 400))};
    if (maze->walls->len == 0)
        return fresh;
    PmSegment other = pm_maze_walls(maze)[pm_random_below(random, maze->walls->len)];
    PmVec on_grid = pm_vec(50 * round(a.x / 50), 50 * round(a.y / 50));
    switch (pm_random_below(random, 8)) {
    case 0:
        return (PmSegment){a, a};
    case 1:
        return other;
    case 2: /* meeting sharply */
        return (PmSegment){other.a, pm_add(other.b, random_step(random, 1e-6, 80))};
    case 3: /* going on in line */
        return (PmSegment){other.b, pm_lerp(other.a, other.b, 1.5)};
    case 4:
        return (PmSegment){on_grid, pm_add(on_grid, pm_vec(100, 0))};
    case 5:
        return (PmSegment){on_grid, pm_add(on_grid, pm_vec(0, 100))};
    default:
        return fresh;
    }
}

static void assert_leg_is_clear(const PmMaze *maze, PmSegment leg)
{
    double reach = maze->token_radius + maze->wall_width / 2;
    PmBox near = pm_box_grow(pm_segment_box(leg), reach);
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        if (pm_boxes_meet(near, pm_segment_box(wall)))
            g_assert_cmpfloat(segment_distance(leg, wall), >=, reach - SLACK);
    }
    g_assert_true(
        pm_box_contains(pm_box_grow(pm_maze_bounds(maze), SLACK - maze->token_radius), leg.b));
}

static void assert_sweep_agrees(const PmMaze *maze, PmVec centre, PmVec move)
{
    double reach = maze->token_radius + maze->wall_width / 2;
    PmWallHit expected = {PM_NO_IMPACT};
    for (guint i = 0; i < maze->walls->len; i++) {
        PmImpact impact = pm_sweep_circle(centre, move, reach, pm_maze_walls(maze)[i]);
        if (impact.hit && (!expected.impact.hit || impact.time < expected.impact.time))
            expected = (PmWallHit){impact, i};
    }
    PmWallHit hit =
        pm_wall_index_sweep(pm_maze_index(maze), pm_maze_walls(maze), centre, move, reach);
    g_assert_cmpint(hit.impact.hit, ==, expected.impact.hit);
    g_assert_cmpfloat(hit.impact.time, ==, expected.impact.time);
    g_assert_cmpuint(hit.wall, ==, expected.wall);
}

/* Returns how many moves met something. */
static guint roam(PmRandom *random, const PmMaze *maze, PmVec centre, int moves)
{
    guint bumps = 0;
    PmVec move = {0, 0};
    for (int i = 0; i < moves; i++) {
        /* Keeping a move for a while presses the token into corners. */
        if (pm_random_below(random, 4) == 0) {
            move = i % 8 ? random_step(random, 0.5, 500) : random_step(random, 1e-9, 1e7);
            if (i % 5 == 0)
                move = i % 2 ? pm_vec(move.x, 0) : pm_vec(0, move.y);
            assert_sweep_agrees(maze, centre, move);
        }
        PmMotion motion = pm_move_circle(maze, centre, move, maze->token_radius);
        g_assert_true(pm_vec_equal(motion.path[0], centre));
        g_assert_true(pm_vec_equal(motion.path[motion.corners - 1], motion.end));
        for (int leg = 1; leg < motion.corners; leg++)
            assert_leg_is_clear(maze, (PmSegment){motion.path[leg - 1], motion.path[leg]});
        g_assert_cmpfloat(pm_distance(centre, motion.end), <=, pm_length(move) + 10 * PM_TOUCH);
        bumps += (guint)motion.bump.happened;
        centre = motion.end;
    }
    return bumps;
}

static void test_a_million_moves(void)
{
    enum { MAZES = 1000, MOVES = 1000 };
    PmRandom random = pm_random_seeded(1);
    guint bumps = 0;
    for (int round = 0; round < MAZES; round++) {
        PmVec corner = round % 10 == 0 ? pm_vec(9990000, 9990000) : pm_vec(0, 0);
        g_autoptr(PmMaze) maze = pm_maze_new(corner.x + SIDE, corner.y + SIDE);
        maze->token_radius = round % 7 == 0 ? 0.001 : pm_random_range(&random, 1, 25);
        maze->wall_width = round % 3 == 0 ? 0 : pm_random_range(&random, 0, 10);
        for (int i = 0; i < WALLS; i++)
            pm_maze_add_wall(maze, random_wall(&random, maze, corner));
        PmVec centre;
        do
            centre = pm_add(corner, random_place(&random, 0, SIDE));
        while (!pm_maze_token_fits(maze, centre));
        bumps += roam(&random, maze, centre, MOVES);
    }
    g_assert_cmpuint(bumps, >, MAZES * MOVES / 4);
}

static void assert_query_agrees(const PmMaze *maze, PmBox box)
{
    g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(guint));
    PmSegment falling = {box.min, box.max};
    PmSegment rising = {{box.min.x, box.max.y}, {box.max.x, box.min.y}};
    for (guint i = 0; i < maze->walls->len; i++) {
        /* A segment with both ends outside a box meets it only by crossing a diagonal. */
        PmSegment wall = pm_maze_walls(maze)[i];
        if (pm_box_contains(box, wall.a) || pm_box_contains(box, wall.b) ||
            segment_distance(wall, falling) == 0 || segment_distance(wall, rising) == 0)
            g_array_append_val(expected, i);
    }
    g_autoptr(GArray) found = pm_maze_walls_in(maze, box);
    g_assert_cmpmem(found->data, found->len * sizeof(guint), expected->data,
                    expected->len * sizeof(guint));
}

static void test_index_follows_edits(void)
{
    PmRandom random = pm_random_seeded(2);
    for (int round = 0; round < 30; round++) {
        g_autoptr(PmMaze) maze = pm_maze_new(SIDE, SIDE);
        maze->token_radius = pm_random_range(&random, 0.5, 30);
        double spread = round % 2 ? 9e6 : 300;
        for (int edit = 0; edit < 400; edit++) {
            PmVec corner = edit % 3 ? pm_vec(0, 0) : random_place(&random, -spread, spread);
            PmSegment wall = random_wall(&random, maze, corner);
            if (edit % 50 == 49)
                wall.b = random_place(&random, -spread, spread);
            guint kind = maze->walls->len > 0 ? pm_random_below(&random, 4) : 2;
            if (kind == 0)
                pm_maze_remove_wall(maze, pm_random_below(&random, maze->walls->len));
            else if (kind == 1)
                pm_maze_set_wall(maze, pm_random_below(&random, maze->walls->len), wall);
            else
                pm_maze_add_wall(maze, wall);

            PmVec place = pm_add(wall.a, random_step(&random, 1, 200));
            PmVec step = random_step(&random, 1, 10 * spread);
            assert_query_agrees(maze, pm_box_spanning(place, pm_add(place, step)));
            assert_sweep_agrees(maze, place, step);
        }
    }
}

static void test_worked_contacts(void)
{
    PmSegment wall = {{10, 0}, {10, 10}};
    PmImpact side = pm_sweep_circle(pm_vec(0, 5), pm_vec(20, 0), 5, wall);
    g_assert_cmpfloat_with_epsilon(side.time, 0.25, 1e-12);
    g_assert_cmpfloat_with_epsilon(side.normal.x, -1, 1e-12);
    PmImpact end = pm_sweep_circle(pm_vec(0, 13), pm_vec(20, 0), 5, wall); /* a 3-4-5 triangle */
    g_assert_cmpfloat_with_epsilon(end.time, 0.3, 1e-12);
    g_assert_cmpfloat_with_epsilon(end.normal.y, 0.6, 1e-12);
    g_assert_false(pm_sweep_circle(pm_vec(0, 15), pm_vec(20, 0), 5, wall).hit);
    g_assert_true(pm_first_contact(pm_vec(0, 15), pm_vec(20, 0), 5, wall).hit);
    g_assert_false(pm_sweep_circle(pm_vec(8, 5), pm_vec(-20, 0), 5, wall).hit);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/collision/worked-contacts", test_worked_contacts);
    g_test_add_func("/collision/index-follows-edits", test_index_follows_edits);
    g_test_add_func("/collision/a-million-moves", test_a_million_moves);
    return g_test_run();
}
