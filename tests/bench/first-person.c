/* Frames of the first-person view and of the lantern, on an image surface. */
#include "render/first-person.h"
#include "bench.h"
#include "render/lantern.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 600 };

/* Ten seconds of walking from the middle, turning at each wall. Returns the mean. */
static double wander(guint side, gboolean first_person)
{
    g_autoptr(PmMaze) maze = bench_maze(side);
    maze->start = pm_layout_centre(&maze->layout, side / 2 * side + side / 2);
    pm_maze_set_theme(maze, "castle");
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_autoptr(PmFirstPerson) view = pm_first_person_new(maze);
    g_autoptr(PmLantern) lantern = pm_lantern_new();
    g_autoptr(PmPaintCache) cache = pm_paint_cache_new(maze);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    g_autoptr(GArray) samples = bench_samples();
    double heading = 0;
    double first = bench_now();
    for (int frame = 0; frame < FRAMES; frame++) {
        double begun = bench_now();
        for (int tick = 0; tick < 2; tick++)
            pm_game_tick(game, (PmInput){PM_STEER_DIRECTION, pm_from_angle(heading)});
        heading += game->pressing ? 0.05 : 0;
        g_autoptr(cairo_t) cr = cairo_create(surface);
        PmPainting painting =
            pm_painting(maze, pm_theme_of(maze), PM_LOOK_LIGHT,
                        (PmCamera){WIDTH, HEIGHT, game->position, 16 / maze->token_radius});
        painting.moment = &(PmMoment){game, 0.5};
        painting.cache = cache;
        if (first_person) {
            pm_first_person_paint(view, cr, &painting, heading, FALSE);
        } else {
            pm_paint_maze(cr, &painting);
            pm_lantern_paint(lantern, cr, &painting);
        }
        bench_add_sample(samples, begun);
    }
    double mean = (bench_now() - first) / FRAMES;
    g_print("%s, %u x %u cells: mean %.2f ms, 99th percentile %.2f ms\n",
            first_person ? "First person" : "Lantern", side, side, mean,
            bench_quantile(samples, 0.99));
    return mean;
}

void bench_first_person(void)
{
    for (int first_person = 1; first_person >= 0; first_person--) {
        double small = wander(25, first_person);
        g_print("Ratio: %.2f\n", wander(1000, first_person) / small);
    }
}
