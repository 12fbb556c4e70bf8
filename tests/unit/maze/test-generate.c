#include "geometry/distance.h"
#include "maze/cells.h"
#include "support/recipes.h"

typedef struct {
    guint cells, passages;
    guint dead_ends, junctions;
    guint goal_depth, most_depth;
} Tour;

/* Goes wherever the arrow keys lead, so it sees only the walls and the token. */
static Tour tour(const PmMaze *maze)
{
    static const PmVec keys[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const PmLayout *layout = &maze->layout;
    g_autofree guint *depths = g_new0(guint, pm_layout_count(layout));
    g_autofree guint *queue = g_new0(guint, pm_layout_count(layout));
    guint goal = pm_layout_cell_at(layout, pm_maze_goal(maze, 0));
    Tour found = {.cells = 1};
    queue[0] = pm_layout_cell_at(layout, maze->start);
    depths[queue[0]] = 1;
    for (guint i = 0; i < found.cells; i++) {
        PmVec centre = pm_layout_centre(layout, queue[i]), target;
        g_assert_true(pm_maze_token_fits(maze, centre));
        g_autoptr(GHashTable) ways = g_hash_table_new(NULL, NULL);
        for (guint key = 0; key < G_N_ELEMENTS(keys); key++) {
            g_assert_true(pm_cells_step(maze, centre, keys[key], &target));
            guint next = pm_layout_cell_at(layout, target);
            if (next != queue[i])
                g_hash_table_add(ways, GUINT_TO_POINTER(next));
            if (!depths[next]) {
                depths[next] = found.most_depth = depths[queue[i]] + 1;
                queue[found.cells++] = next;
            }
        }
        found.passages += g_hash_table_size(ways);
        found.dead_ends += g_hash_table_size(ways) == 1 && i > 0 && queue[i] != goal;
        found.junctions += g_hash_table_size(ways) > 2;
    }
    found.passages /= 2;
    found.goal_depth = depths[goal];
    return found;
}

static void assert_spanning_tree(const PmRecipe *recipe)
{
    g_autoptr(PmPassages) passages = carve(recipe, NULL);
    guint cells = 0, dead_ends, junctions;
    for (guint cell = 0; cell < passages->count; cell++)
        cells += pm_passages_has(passages, cell);
    g_autoptr(PmMaze) maze = generate(recipe);
    Tour found = tour(maze);
    g_assert_cmpuint(found.cells, ==, cells);
    if (recipe->algorithm == PM_ALGORITHM_CAVE) /* which has open caverns besides */
        g_assert_cmpuint(found.passages, >=, cells - 1);
    else
        g_assert_cmpuint(found.passages, ==, cells - 1);
    if (recipe->algorithm == PM_ALGORITHM_LABYRINTH)
        g_assert_cmpuint(found.goal_depth, ==, cells > 1 ? cells : 1);
    g_assert_cmpuint(found.goal_depth, >, cells > 2);
    g_assert_true(pm_cells_count(maze, &dead_ends, &junctions, NULL));
    g_assert_cmpuint(dead_ends, ==, found.dead_ends);
    g_assert_cmpuint(junctions, ==, found.junctions);
}

static void check_sizes(PmRecipe recipe)
{
    static const guint sizes[][2] = {{1, 1}, {1, 2}, {1, 9}, {9, 1}, {2, 2}, {3, 4}, {18, 11}};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++, recipe.seed++) {
        recipe.columns = sizes[i][0];
        recipe.rows = sizes[i][1];
        assert_spanning_tree(&recipe);
    }
}

static void test_token_travels_a_spanning_tree(void)
{
    for_each_pairing(check_sizes);
}

static void test_a_labyrinth_of_squares_misses_no_cell(void)
{
    for (guint i = 0; i < 144; i++) {
        PmRecipe recipe = {PM_ALGORITHM_LABYRINTH, PM_GRID_SQUARE, 1 + i % 12, 1 + i / 12, i};
        g_autoptr(PmPassages) passages = carve(&recipe, NULL);
        for (guint cell = 0; cell < passages->count; cell++)
            g_assert_cmpint(__builtin_popcount(passages->open[cell]), ==, 2);
    }
}

static void check_masks(PmRecipe recipe)
{
    for (guint i = 0; i < 6; i++) {
        g_autoptr(PmMask) mask = blotted_mask(6 * recipe.algorithm + i);
        recipe.mask = mask;
        assert_spanning_tree(&recipe);
    }
}

static void test_masks_give_a_spanning_tree(void)
{
    for_each_pairing(check_masks);
}

/* Floods a fine lattice over the whole rectangle. */
static gboolean goal_can_be_reached(const PmMaze *maze)
{
    const double pitch = 4;
    guint across = (guint)(maze->width / pitch) + 2, down = (guint)(maze->height / pitch) + 2;
    g_autofree guint8 *seen = g_new0(guint8, across * down);
    g_autofree guint *queue = g_new0(guint, 4 * across * down + 1);
    queue[0] = (guint)(maze->start.y / pitch) * across + (guint)(maze->start.x / pitch);
    for (guint i = 0, length = 1; i < length; i++) {
        guint spot = queue[i], y = spot / across;
        PmVec point = pm_scale(pm_vec(spot % across, y), pitch);
        if (seen[spot]++ || !pm_maze_token_fits(maze, point))
            continue;
        if (pm_distance(point, pm_maze_goal(maze, 0)) < 2 * pitch)
            return TRUE;
        const guint next[] = {spot - 1, spot + 1, spot - across, spot + across};
        memcpy(queue + length, next, sizeof next);
        length += G_N_ELEMENTS(next);
    }
    return FALSE;
}

static void test_no_way_round_the_outside(void)
{
    for (guint i = 0; i < 160; i++) {
        g_autoptr(PmMask) mask = i < 24 ? NULL : blotted_mask(i);
        guint size = mask ? 5 + i / 4 % 3 : 2 + i / 4;
        PmRecipe recipe = {0, PM_GRID_SQUARE + i % 4, size, size, i, .mask = mask};
        g_autoptr(PmPassages) passages = carve(&recipe, NULL);
        g_autoptr(PmMaze) whole = pm_passages_to_maze(passages, NULL, NULL);
        g_assert_true(goal_can_be_reached(whole));

        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, passages->goal, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (pm_passages_has(passages, neighbours[side]))
                pm_passages_set(passages, passages->goal, side, FALSE);
        }
        g_autoptr(PmMaze) cut = pm_passages_to_maze(passages, NULL, NULL);
        g_assert_false(goal_can_be_reached(cut));
    }
}

/* A 3×3 grid has 192 spanning trees. With 191 degrees of freedom, χ² passes 257 one time in a
 * thousand. */
static double chi_squared(PmAlgorithm algorithm)
{
    enum { TREES = 192, EACH = 100 };
    guint tally[1 << 12] = {0}, trees = 0;
    for (guint seed = 0; seed < TREES * EACH; seed++) {
        PmRecipe recipe = {algorithm, PM_GRID_SQUARE, 3, 3, seed};
        g_autoptr(PmPassages) passages = carve(&recipe, NULL);
        guint tree = 0;
        for (guint i = 0; i < 6; i++)
            tree = tree << 2 | pm_passages_is_open(passages, i, PM_SOUTH) << 1 |
                   pm_passages_is_open(passages, i + i / 2, PM_EAST);
        trees += tally[tree]++ == 0;
    }
    double sum = (TREES - trees) * EACH;
    for (guint i = 0; i < G_N_ELEMENTS(tally); i++)
        sum += tally[i] ? pow(tally[i] - (double)EACH, 2) / EACH : 0;
    return sum;
}

static void test_random_walks_are_uniform(void)
{
    g_assert_cmpfloat(chi_squared(PM_ALGORITHM_WILSON), <, 257);
    g_assert_cmpfloat(chi_squared(PM_ALGORITHM_ALDOUS_BRODER), <, 257);
    g_assert_cmpfloat(chi_squared(PM_ALGORITHM_PRIM), >, 257);
}

static void check_options(PmRecipe recipe)
{
    recipe.goal = PM_GOAL_FARTHEST;
    guint dead_ends = G_MAXUINT;
    for (recipe.braid = 0; recipe.braid <= 100; recipe.braid += 50) {
        g_autoptr(PmMaze) maze = generate(&recipe);
        Tour found = tour(maze);
        g_assert_cmpuint(found.goal_depth, ==, found.most_depth);
        g_assert_cmpuint(found.dead_ends, <=, dead_ends);
        g_assert_true(recipe.braid < 100 || found.passages >= found.cells);
        dead_ends = found.dead_ends;
    }
    /* A triangle in a corner has only one neighbour. */
    g_assert_cmpuint(dead_ends, <=, recipe.grid == PM_GRID_TRIANGLE ? 2 : 0);

    recipe.braid = 0;
    recipe.goal = PM_GOAL_CENTRE;
    g_autoptr(PmMaze) maze = generate(&recipe);
    g_assert_cmpfloat(pm_distance(pm_maze_goal(maze, 0), pm_vec(maze->width / 2, maze->height / 2)),
                      <, maze->layout.cell / 2);
}

static void test_loops_and_goals(void)
{
    for_each_pairing(check_options);
}

static void check_merged(PmRecipe recipe)
{
    g_autoptr(PmMaze) maze = generate(&recipe);
    const PmSegment *walls = pm_maze_walls(maze);
    for (guint i = 0; i < maze->walls->len; i++) {
        g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_segment_box(walls[i]));
        for (guint n = 0; n < near->len; n++) {
            PmSegment a = walls[i], b = walls[g_array_index(near, guint, n)];
            double sine = pm_cross(pm_unit(pm_sub(a.b, a.a)), pm_unit(pm_sub(b.b, b.a)));
            if (g_array_index(near, guint, n) != i && fabs(sine) < 0.01)
                g_assert_cmpfloat(pm_segment_gap(a, b).distance, >, 1);
        }
    }
}

static void test_walls_are_merged(void)
{
    for_each_pairing(check_merged);
}

static void test_cells_follow_edits(void)
{
    PmRecipe recipe = {0, PM_GRID_SQUARE, 3, 1};
    g_autoptr(PmMaze) maze = generate(&recipe);
    pm_maze_add_wall(maze, (PmSegment){{103, 0}, {103, 56}});
    guint dead_ends, junctions;
    g_assert_true(pm_cells_count(maze, &dead_ends, &junctions, NULL));
    g_assert_cmpuint(dead_ends, ==, 1);
    PmVec target;
    g_assert_true(pm_cells_step(maze, pm_vec(80, 30), pm_vec(1, 0), &target));
    g_assert_true(pm_vec_equal(target, pm_vec(78, 28)));

    g_autoptr(PmMaze) drawn = pm_maze_new_blank();
    g_assert_false(pm_cells_count(drawn, &dead_ends, &junctions, NULL));
    g_assert_false(pm_cells_step(drawn, drawn->start, pm_vec(1, 0), &target));
}

static void check_cancelled(PmRecipe recipe)
{
    PmProgress progress = {0};
    pm_progress_cancel(&progress);
    recipe.columns = recipe.rows = 400;
    recipe.goal = PM_GOAL_FARTHEST;
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_generate(&recipe, NULL, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_can_be_cancelled(void)
{
    for_each_pairing(check_cancelled);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generate/token-travels-a-spanning-tree", test_token_travels_a_spanning_tree);
    g_test_add_func("/generate/labyrinth", test_a_labyrinth_of_squares_misses_no_cell);
    g_test_add_func("/generate/masks-give-a-spanning-tree", test_masks_give_a_spanning_tree);
    g_test_add_func("/generate/no-way-round-the-outside", test_no_way_round_the_outside);
    g_test_add_func("/generate/random-walks-are-uniform", test_random_walks_are_uniform);
    g_test_add_func("/generate/loops-and-goals", test_loops_and_goals);
    g_test_add_func("/generate/walls-are-merged", test_walls_are_merged);
    g_test_add_func("/generate/cells-follow-edits", test_cells_follow_edits);
    g_test_add_func("/generate/can-be-cancelled", test_can_be_cancelled);
    return g_test_run();
}
