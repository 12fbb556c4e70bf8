#include "render/theme.h"
#include "render/things.h"
#include "things/table.h"

enum { SIDE = 400, RADIUS = 20 };

/* How many pixels of the marks lie in a box. */
static int count_marked(const PmGame *game, PmBox box)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    pm_paint_thing_marks(
        &(PmThingBrush){cr, game->maze, &(PmMoment){game, 1}, pm_palette_for_paper()});
    cairo_surface_flush(surface);
    const guchar *pixels = cairo_image_surface_get_data(surface);
    int count = 0;
    for (int y = (int)box.min.y; y < (int)box.max.y; y++)
        for (int x = (int)box.min.x; x < (int)box.max.x; x++)
            count += pixels[y * cairo_image_surface_get_stride(surface) + x] > 0;
    return count;
}

static PmBox face_of(PmVec centre, double radius)
{
    return pm_box_around(pm_add(centre, pm_vec(0, -0.8 * radius)), 0.8 * radius);
}

static void test_no_bar_crosses_the_other_face(void)
{
    const PmBox all = {{0, 0}, {SIDE, SIDE}};
    for (int radius = RADIUS / 2; radius <= 2 * RADIUS; radius *= 2) {
        for (int turn = 0; turn < 24; turn++) {
            g_autoptr(PmMaze) maze = pm_maze_new(SIDE, SIDE);
            maze->token_radius = RADIUS;
            maze->start = pm_scale(all.max, 0.5);
            PmVec place = pm_advance(maze->start, pm_from_angle(turn * G_PI / 12), RADIUS + radius);
            pm_maze_add_thing(maze, &pm_monster_kind, place)->radius = radius;
            g_autoptr(PmGame) game = pm_game_new(maze);
            int monsters_bar = count_marked(game, all);
            g_assert_cmpint(monsters_bar, >, 0);
            g_assert_cmpint(count_marked(game, face_of(maze->start, RADIUS)), ==, 0);

            int own = count_marked(game, face_of(place, radius));
            game->life--;
            g_assert_cmpint(count_marked(game, all), >, monsters_bar);
            g_assert_cmpint(count_marked(game, face_of(place, radius)), ==, own);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/life-bars/no-bar-crosses-the-other-face", test_no_bar_crosses_the_other_face);
    return g_test_run();
}
