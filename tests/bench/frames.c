/* Frames as the canvas paints them, on an image surface. */
#include "bench.h"
#include "maze/space.h"
#include "render/painting.h"
#include "store/library.h"
#include "things/table.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 600 };

typedef struct {
    cairo_surface_t *surface;
    PmPaintCache *cache;
    PmGame *game;
    PmCamera camera;
} Screen;

static Screen screen_new(const PmMaze *maze, double scale)
{
    Screen screen = {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                     pm_paint_cache_new(maze),
                     pm_game_new(maze),
                     {WIDTH, HEIGHT, maze->start, scale}};
    pm_maze_index(maze);
    return screen;
}

static void screen_clear(Screen *screen)
{
    cairo_surface_destroy(screen->surface);
    pm_paint_cache_free(screen->cache);
    pm_game_free(screen->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Screen, screen_clear)

/* Returns whether the walls were all at their final sharpness. */
static gboolean paint_frame(Screen *screen)
{
    g_autoptr(cairo_t) cr = cairo_create(screen->surface);
    PmPainting painting = pm_painting(screen->game->maze, pm_theme_of(screen->game->maze),
                                      PM_LOOK_LIGHT, screen->camera);
    painting.cache = screen->cache;
    painting.moment = &(PmMoment){screen->game, 0.5};
    pm_paint_maze(cr, &painting);
    return !pm_paint_cache_take_rough(screen->cache);
}

/* Ten seconds of play at 60 frames a second, with the camera on the token. Returns the mean. */
static double play(const PmMaze *maze, double token_pixels, const char *what)
{
    g_auto(Screen) screen = screen_new(maze, token_pixels / maze->token_radius);
    g_autoptr(GArray) samples = bench_samples();
    PmRandom random = pm_random_seeded(1);
    PmInput input = {PM_STEER_DIRECTION, {1, 0}};
    while (!paint_frame(&screen))
        continue;
    double first = bench_now();
    for (int frame = 0; frame < FRAMES; frame++) {
        double begun = bench_now();
        pm_game_tick(screen.game, input);
        pm_game_tick(screen.game, input);
        if (pm_distance(screen.game->position, screen.game->previous) < maze->token_radius / 100)
            input.vector = pm_from_angle(pm_random_below(&random, 8) * G_PI / 4);
        screen.camera.centre = screen.game->position;
        pm_paint_cache_set_time(screen.cache, frame / 60.0);
        paint_frame(&screen);
        bench_add_sample(samples, begun);
    }
    double mean = (bench_now() - first) / FRAMES;
    g_print("%s: mean %.2f ms, 99th percentile %.2f ms\n", what, mean,
            bench_quantile(samples, 0.99));
    return mean;
}

static double play_from_the_middle(PmMaze *maze, double token_pixels, const char *what)
{
    guint side = maze->layout.columns;
    guint middle = side / 2;
    maze->start = pm_layout_centre(&maze->layout, middle * side + middle);
    return play(maze, token_pixels, what);
}

void bench_play(void)
{
    /* So close up that even the small maze fills the view, and as close as a large one starts. */
    enum { CLOSE = 24, USUAL = 12 };
    g_autoptr(PmMaze) small = bench_maze(25);
    g_autoptr(PmMaze) large = bench_maze(1000);
    double in_small = INFINITY, in_large = INFINITY;
    for (int i = 0; i < 3; i++) {
        in_small = fmin(in_small, play_from_the_middle(small, CLOSE, "25 x 25 cells"));
        in_large = fmin(in_large, play_from_the_middle(large, CLOSE, "1000 x 1000 cells"));
    }
    g_print("Ratio of the best: %.2f\n", in_large / in_small);
    for (guint i = 0; i < pm_theme_count(); i++) {
        const char *key = pm_theme_get(i)->key;
        g_autofree char *in_the_small = g_strdup_printf("%s, 25 x 25 cells", key);
        g_autofree char *in_the_large = g_strdup_printf("%s, 1000 x 1000 cells", key);
        pm_maze_set_theme(small, key);
        pm_maze_set_theme(large, key);
        play_from_the_middle(small, CLOSE, in_the_small);
        play_from_the_middle(large, USUAL, in_the_large);
    }
    /* Something under the walls keeps floor and walls in two layers. */
    pm_maze_set_theme(large, "garden");
    pm_maze_add_thing(large, &pm_checkpoint_kind, large->start);
    play_from_the_middle(large, USUAL, "garden, 1000 x 1000 cells, with a checkpoint");
}

static double stroke_every_wall(Screen *screen, const GArray *visible)
{
    const PmMaze *maze = screen->game->maze;
    g_autoptr(cairo_t) cr = cairo_create(screen->surface);
    double begun = bench_now();
    pm_camera_apply(&screen->camera, cr);
    cairo_set_line_width(cr, maze->wall_width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (guint i = 0; i < visible->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(visible, guint, i)];
        cairo_move_to(cr, wall.a.x, wall.a.y);
        cairo_line_to(cr, wall.b.x, wall.b.y);
        cairo_stroke(cr);
    }
    return bench_now() - begun;
}

/* With every tile ready: the least that a frame can cost. */
static double still_frame(Screen *screen)
{
    while (!paint_frame(screen))
        continue;
    double begun = bench_now();
    paint_frame(screen);
    return bench_now() - begun;
}

/* Zooms out a little at every frame and pans at every scale, until the whole maze shows. */
void bench_zoom(void)
{
    enum { STAGES = 10, FRAMES_A_MOVE = 20 };
    g_autoptr(PmMaze) maze = bench_maze(1000);
    g_auto(Screen) screen = screen_new(maze, 1);
    PmCamera whole = pm_camera_fitting(pm_maze_bounds(maze), WIDTH, HEIGHT, 20);
    screen.camera.centre = whole.centre;
    g_autoptr(GArray) all = bench_samples();
    for (int stage = 0; stage < STAGES; stage++) {
        double means[2];
        for (int panning = 0; panning < 2; panning++) {
            double first = bench_now();
            for (int frame = 0; frame < FRAMES_A_MOVE; frame++) {
                double begun = bench_now();
                screen.camera.scale *=
                    panning ? 1 : pow(whole.scale, 1.0 / (STAGES * FRAMES_A_MOVE));
                screen.camera.centre.x += panning * (stage % 2 ? -10 : 10) / screen.camera.scale;
                paint_frame(&screen);
                bench_add_sample(all, begun);
            }
            means[panning] = (bench_now() - first) / FRAMES_A_MOVE;
        }
        g_autoptr(GArray) visible = pm_maze_walls_in(maze, pm_camera_visible(&screen.camera));
        double still = still_frame(&screen);
        double plain = stroke_every_wall(&screen, visible);
        g_print("%6u visible walls, stroked in %.0f ms: zooming %.1f ms (%.0f times faster), "
                "panning %.1f ms (%.0f), standing still %.1f ms (%.0f)\n",
                visible->len, plain, means[0], plain / means[0], means[1], plain / means[1], still,
                plain / still);
    }
    g_print("99th percentile of all frames: %.1f ms\n", bench_quantile(all, 0.99));
}

static void repeat_layer(PmSceneryLayer *layer, guint side)
{
    guint32 *cells = g_new(guint32, (gsize)side * side);
    for (guint i = 0; i < side * side; i++)
        cells[i] =
            layer->cells[i / side % layer->rows * layer->columns + i % side % layer->columns];
    g_free(layer->cells);
    layer->cells = cells;
    layer->columns = layer->rows = side;
}

/* The shipped adventure's map, repeated, with all the actors in view at the start. */
void bench_adventure(void)
{
    enum { SIDE = 512, ACTORS = 200 };
    const PmKind *kinds[] = {&pm_drone_kind, &pm_character_kind, &pm_monster_kind};
    g_autoptr(PmLibrary) library = pm_library_new("/nonexistent");
    g_autoptr(PmMaze) maze = pm_library_load(library, "shipped-golden-star", NULL, NULL, NULL);
    PmScenery *scenery = maze->scenery;
    for (guint i = 0; i < scenery->layers->len; i++)
        if (((PmSceneryLayer *)scenery->layers->pdata[i])->cells)
            repeat_layer(scenery->layers->pdata[i], SIDE);
    PmVec period = pm_maze_bounds(maze).max;
    maze->width = scenery->width = SIDE * scenery->cell_width;
    maze->height = scenery->height = SIDE * scenery->cell_height;
    guint walls = maze->walls->len;
    for (int y = 0; y * period.y < maze->height; y++) {
        for (int x = y == 0; x * period.x < maze->width; x++) {
            PmVec shift = {x * period.x, y * period.y};
            for (guint i = 0; i < walls; i++)
                pm_maze_add_wall(maze, (PmSegment){pm_add(pm_maze_walls(maze)[i].a, shift),
                                                   pm_add(pm_maze_walls(maze)[i].b, shift)});
        }
    }
    maze->start = pm_add(maze->start, period);
    g_autoptr(PmMaze) view = pm_maze_new(WIDTH, HEIGHT);
    PmRandom random = pm_random_seeded(1);
    g_array_set_size(maze->things, 0);
    for (guint i = 0; i < ACTORS; i++) {
        PmVec place = pm_add(bench_place(&random, view),
                             pm_advance(maze->start, pm_vec(WIDTH, HEIGHT), -0.5));
        pm_maze_find_room(maze, &place);
        pm_maze_add_thing(maze, kinds[i % G_N_ELEMENTS(kinds)], place)->end.x += 100;
    }
    play(maze, maze->token_radius, "512 x 512 tiles with 200 actors");
}
