#include "geometry/distance.h"
#include "maze/ray.h"
#include "render/first-person.h"
#include "render/lantern.h"
#include "things/table.h"

enum { WIDTH = 320, HEIGHT = 180 };

static PmVec somewhere(PmRandom *random)
{
    double x = pm_random_range(random, 0, 1000);
    return pm_vec(x, pm_random_range(random, 0, 1000));
}

static void test_a_ray_stops_at_the_first_surface(void)
{
    PmRandom random = pm_random_seeded(1);
    g_autoptr(PmMaze) maze = pm_maze_new(1000, 1000);
    for (int i = 0; i < 40; i++) {
        PmVec end = somewhere(&random);
        pm_maze_add_wall(maze, (PmSegment){end, pm_lerp(end, somewhere(&random), 0.2)});
    }
    for (int i = 0; i < 200; i++) {
        PmVec eye = somewhere(&random);
        PmVec direction = pm_from_angle(pm_random_range(&random, 0, 2 * G_PI));
        if (!pm_maze_token_fits(maze, eye))
            continue;
        PmRay ray = pm_ray_cast(maze, eye, direction, 2000);
        PmSegment sight = {eye, pm_advance(eye, direction, ray.distance)};
        g_assert_true(ray.hit);
        g_assert_cmpfloat(pm_maze_clearance(maze, sight.b, 10, NULL), <, 0.5);
        for (guint k = 0; k < maze->walls->len; k++)
            g_assert_cmpfloat(pm_segment_gap(sight, pm_maze_walls(maze)[k]).distance, >, 2.5);
    }
}

/* The token stands at 200,500, and a wall runs across at x = 400 from y = 300 to 700. */
static PmMaze *hall(void)
{
    PmMaze *maze = pm_maze_new(4000, 1000);
    maze->start = pm_vec(200, 500);
    pm_maze_add_wall(maze, (PmSegment){{400, 300}, {400, 700}});
    return maze;
}

static PmPainting painting_of(const PmMoment *moment)
{
    const PmGame *game = moment->game;
    PmPainting painting = pm_painting(game->maze, &pm_classic_theme, PM_LOOK_LIGHT,
                                      (PmCamera){WIDTH, HEIGHT, {300, 500}, 0.3});
    painting.moment = moment;
    return painting;
}

static guint32 *look_east(const PmMaze *maze)
{
    guint32 *pixels = g_new0(guint32, WIDTH * HEIGHT);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, 4 * WIDTH);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_autoptr(PmFirstPerson) view = pm_first_person_new(maze);
    PmPainting painting = painting_of(&(PmMoment){game});
    do
        pm_first_person_paint(view, cr, &painting, 0, TRUE);
    while (pm_first_person_is_rough(view));
    return pixels;
}

/* The mean column of the pixels that adding the thing changes, or -1 if there are none. */
static double where_it_shows(const PmKind *kind, PmSegment place)
{
    g_autoptr(PmMaze) maze = hall();
    g_autofree guint32 *before = look_east(maze);
    pm_thing_lay(pm_maze_add_thing(maze, kind, place.a), place);
    g_autofree guint32 *after = look_east(maze);
    double sum = 0, count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        sum += before[i] != after[i] ? i % WIDTH : 0;
        count += before[i] != after[i];
    }
    return count > 0 ? sum / count : -1;
}

static void test_every_thing_shows_on_its_side_and_not_through_a_wall(void)
{
    for (const PmKind *const *kind = pm_kinds; *kind; kind++) {
        g_assert_cmpfloat(where_it_shows(*kind, (PmSegment){{330, 560}, {330, 600}}), >,
                          WIDTH / 2.0);
        g_assert_cmpfloat(where_it_shows(*kind, (PmSegment){{510, 500}, {510, 540}}), ==, -1);
    }
}

static void test_a_click_finds_the_floor(void)
{
    g_autoptr(PmMaze) maze = hall();
    g_autoptr(PmGame) game = pm_game_new(maze);
    PmPainting painting = painting_of(&(PmMoment){game});
    PmVec near = pm_first_person_place_at(&painting, G_PI / 2, pm_vec(WIDTH / 2.0, HEIGHT));
    PmVec far = pm_first_person_place_at(&painting, G_PI / 2, pm_vec(WIDTH, 0.6 * HEIGHT));
    g_assert_cmpfloat_with_epsilon(near.x, 200, 1e-9);
    g_assert_true(near.y > 500 && far.y > near.y && far.x < 200);
}

static int brightness(PmLantern *lantern, const PmGame *game, PmVec place)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    PmPainting painting = painting_of(&(PmMoment){game});
    pm_set_colour(cr, 0xffffff, 1);
    cairo_paint(cr);
    pm_lantern_paint(lantern, cr, &painting);
    cairo_surface_flush(surface);
    PmVec point = pm_camera_to_view(&painting.camera, place);
    return ((guint32 *)cairo_image_surface_get_data(surface))[(int)point.y * WIDTH + (int)point.x] &
           255;
}

static void test_the_lantern_lights_what_is_in_sight_and_remembers(void)
{
    g_autoptr(PmMaze) maze = hall();
    pm_thing_lay(pm_maze_add_thing(maze, &pm_door_kind, pm_vec(0, 0)),
                 (PmSegment){{100, 560}, {300, 560}});
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_autoptr(PmLantern) lantern = pm_lantern_new();
    int night = PM_NIGHT & 255;
    g_assert_cmpint(brightness(lantern, game, pm_vec(300, 480)), ==, 255);
    g_assert_cmpint(brightness(lantern, game, pm_vec(450, 500)), ==, night);
    g_assert_cmpint(brightness(lantern, game, pm_vec(200, 620)), ==, night);
    game->position = game->previous = pm_vec(480, 500);
    g_assert_cmpint(brightness(lantern, game, pm_vec(450, 500)), ==, 255);
    int remembered = brightness(lantern, game, pm_vec(300, 480));
    g_assert_true(remembered > night + 30 && remembered < 128);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight/ray", test_a_ray_stops_at_the_first_surface);
    g_test_add_func("/sight/things", test_every_thing_shows_on_its_side_and_not_through_a_wall);
    g_test_add_func("/sight/click", test_a_click_finds_the_floor);
    g_test_add_func("/sight/lantern", test_the_lantern_lights_what_is_in_sight_and_remembers);
    return g_test_run();
}
