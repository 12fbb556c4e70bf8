/* The shapes of the grids' cells, and what files keep of them. */
#include "base/random.h"
#include "formats/maze-file.h"
#include "geometry/distance.h"
#include "maze/generate/outline.h"
#include "support/recipes.h"

static PmSegment side_of(const PmLayout *layout, guint cell, guint side)
{
    PmVec points[PM_MOST_SIDE_POINTS];
    guint count = pm_layout_side(layout, cell, side, points);
    return (PmSegment){points[0], points[count - 1]};
}

static void test_neighbours_share_a_side(void)
{
    for (int grid = PM_GRID_SQUARE; grid < PM_N_GRID_KINDS; grid++) {
        PmLayout layout = pm_recipe_layout(&(PmRecipe){0, grid, 13, 10, 7});
        for (guint cell = 0; cell < pm_layout_count(&layout); cell++) {
            PmVec centre = pm_layout_centre(&layout, cell);
            g_assert_cmpuint(pm_layout_cell_at(&layout, centre), ==, cell);
            guint around[PM_MOST_SIDES], back[PM_MOST_SIDES];
            for (guint side = pm_layout_neighbours(&layout, cell, around); side-- > 0;) {
                PmVec middle = pm_layout_side_middle(&layout, cell, side);
                g_assert_cmpuint(pm_layout_cell_at(&layout, pm_lerp(centre, middle, 0.97)), ==,
                                 cell);
                g_assert_cmpuint(pm_layout_cell_at(&layout, pm_lerp(centre, middle, 1.03)), ==,
                                 around[side]);
                if (around[side] == PM_NO_CELL)
                    continue;
                guint facing = pm_layout_facing(&layout, cell, side);
                pm_layout_neighbours(&layout, around[side], back);
                g_assert_cmpuint(back[facing], ==, cell);
                PmSegment ours = side_of(&layout, cell, side),
                          theirs = side_of(&layout, around[side], facing);
                g_assert_cmpfloat(pm_distance(ours.a, theirs.b) + pm_distance(ours.b, theirs.a), <,
                                  1e-9);
            }
        }
    }
}

/* From the centre to the middle of each side, past all the other sides. */
static void test_token_fits_through_every_organic_side(void)
{
    const double room = PM_GENERATED_TOKEN_RADIUS + PM_GENERATED_WALL_WIDTH / 2;
    guint side_count = g_test_thorough() ? 2000 : 120, tally[PM_MOST_SIDES + 1] = {0};
    PmLayout layout = pm_recipe_layout(&(PmRecipe){0, PM_GRID_VORONOI, side_count, side_count, 1});
    double tightest = INFINITY;
    for (guint cell = 0; cell < pm_layout_count(&layout); cell++) {
        guint around[PM_MOST_SIDES], sides = pm_layout_neighbours(&layout, cell, around);
        PmSegment walls[PM_MOST_SIDES];
        PmVec centre = pm_layout_centre(&layout, cell);
        tally[sides]++;
        for (guint side = 0; side < sides; side++)
            walls[side] = side_of(&layout, cell, side);
        for (guint side = 0; side < sides; side++) {
            PmSegment way = {centre, pm_lerp(walls[side].a, walls[side].b, 0.5)};
            for (guint other = 1; other < sides; other++)
                tightest =
                    fmin(tightest, pm_segment_gap(way, walls[(side + other) % sides]).distance);
        }
    }
    g_test_message("tightest: %g", tightest);
    g_assert_cmpfloat(tightest, >, room + 0.1);
    for (guint sides = 4; sides <= 8; sides++)
        g_assert_cmpuint(tally[sides], >, 0);
}

static void test_organic_cells_fill_their_rectangle(void)
{
    PmLayout layout = pm_recipe_layout(&(PmRecipe){0, PM_GRID_VORONOI, 9, 6, 3});
    PmVec extent = pm_layout_bounds(&layout).max;
    PmRandom random = pm_random_seeded(1);
    for (guint i = 0; i < 20000; i++) {
        PmVec point = {pm_random_range(&random, 0, extent.x),
                       pm_random_range(&random, 0, extent.y)};
        g_assert_cmpuint(pm_layout_cell_at(&layout, point), !=, PM_NO_CELL);
    }
}

static PmMaze *load_fixture(const char *name)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "tests", "fixtures", name, NULL));
    g_autoptr(GError) error = NULL;
    PmMaze *maze = pm_maze_file_load(file, NULL, NULL, &error);
    g_assert_no_error(error);
    return maze;
}

static void test_stored_organic_maze_keeps_its_cells(void)
{
    g_autoptr(PmMaze) stored = load_fixture("version-1-tiling.maze");
    PmRecipe recipe;
    g_assert_true(pm_recipe_parse_code(stored->code, &recipe, NULL));
    g_autoptr(PmMaze) fresh = generate(&recipe);
    g_assert_cmpint(stored->layout.kind, ==, PM_GRID_VORONOI);
    g_assert_true(pm_layout_equal(&stored->layout, &fresh->layout));
    g_assert_cmpmem(stored->walls->data, stored->walls->len * sizeof(PmSegment), fresh->walls->data,
                    fresh->walls->len * sizeof(PmSegment));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grids/neighbours-share-a-side", test_neighbours_share_a_side);
    g_test_add_func("/grids/token-fits-through-every-organic-side",
                    test_token_fits_through_every_organic_side);
    g_test_add_func("/grids/organic-cells-fill-their-rectangle",
                    test_organic_cells_fill_their_rectangle);
    g_test_add_func("/grids/stored-organic-maze-keeps-its-cells",
                    test_stored_organic_maze_keeps_its_cells);
    return g_test_run();
}
