#include "render/wall-mask.h"
#include "support/oracle.h"

enum { SIDE = 48 };

/* Level, upright and slanting walls and posts, some of which reach past the mask. */
static PmMaze *random_maze(PmRandom *random)
{
    PmMaze *maze = pm_maze_new(1000, 1000);
    maze->wall_width = pm_random_range(random, 2, 9);
    for (int i = 0; i < 12; i++) {
        PmVec a = random_place(random, 80, 170);
        PmVec b = random_place(random, 80, 170);
        pm_maze_add_wall(maze, (PmSegment){a, {i % 2 ? a.x : b.x, i / 2 % 2 ? a.y : b.y}});
    }
    return maze;
}

static void assert_covers_by_distance(cairo_surface_t *mask, const PmMaze *maze, PmVec corner,
                                      double scale)
{
    const guint8 *row = cairo_image_surface_get_data(mask);
    for (int y = 0; y < SIDE; y++, row += cairo_image_surface_get_stride(mask)) {
        for (int x = 0; x < SIDE; x++) {
            PmVec place = pm_scale(pm_add(corner, pm_vec(x + 0.5, y + 0.5)), 1 / scale);
            double nearest = INFINITY;
            for (guint i = 0; i < maze->walls->len; i++)
                nearest = fmin(nearest, point_distance(place, pm_maze_walls(maze)[i]));
            double share = (maze->wall_width / 2 - nearest) * scale + 0.5;
            g_assert_cmpfloat_with_epsilon(row[x], 255 * CLAMP(share, 0, 1), 1.01);
        }
    }
}

static void test_pixels_are_covered_by_distance_also_after_an_edit(void)
{
    for (guint64 seed = 0; seed < 100; seed++) {
        PmRandom random = pm_random_seeded(seed);
        g_autoptr(PmMaze) maze = random_maze(&random);
        double scale = pm_random_range(&random, 0.5, 2);
        PmVec corner = pm_vec(round(100 * scale), round(105 * scale));
        cairo_surface_t *mask = pm_wall_mask_new(maze, corner, scale, SIDE, SIDE);
        assert_covers_by_distance(mask, maze, corner, scale);

        guint number = pm_random_below(&random, maze->walls->len);
        PmBox damage = pm_segment_box(pm_maze_walls(maze)[number]);
        pm_maze_remove_wall(maze, number);
        pm_wall_mask_redraw(mask, maze, corner, scale, damage);
        assert_covers_by_distance(mask, maze, corner, scale);
        cairo_surface_destroy(mask);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/masks/pixels-are-covered-by-distance-also-after-an-edit",
                    test_pixels_are_covered_by_distance_also_after_an_edit);
    return g_test_run();
}
