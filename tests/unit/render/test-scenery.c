#include "render/scenery-view.h"
#include "render/scenery.h"

#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU
#define VEIL 0x80008000U

enum { CELL = 16, CELLS = 60, SIDE = CELL * CELLS, VIEW = 600 };
enum { RED_TILE = 1, GREEN_TILE, BLUE_TILE, VEIL_TILE, N_TILES = VEIL_TILE };

/* The tiles lie side by side in one sheet, so any bleeding shows. */
static PmScenery *scenery_new(void)
{
    static const guint32 colours[N_TILES] = {RED, GREEN, BLUE, VEIL};
    PmScenery *scenery = pm_scenery_new();
    scenery->width = scenery->height = SIDE;
    scenery->cell_width = scenery->cell_height = CELL;
    guint32 *pixels = g_new(guint32, (gsize)N_TILES * CELL * CELL);
    for (int i = 0; i < N_TILES * CELL * CELL; i++)
        pixels[i] = colours[i / CELL % N_TILES];
    g_ptr_array_add(scenery->images,
                    pm_image_new(g_bytes_new(NULL, 0), N_TILES * CELL, CELL, pixels));
    for (int i = 0; i < N_TILES; i++) {
        PmTile tile = {0, i * CELL, 0, CELL, CELL, {CELL, CELL}};
        g_array_append_val(scenery->tiles, tile);
    }
    return scenery;
}

static PmSceneryLayer *add_cells(PmScenery *scenery, guint32 tile)
{
    PmSceneryLayer *layer = pm_scenery_add_layer(scenery, "");
    layer->columns = layer->rows = CELLS;
    layer->cells = g_new(guint32, (gsize)CELLS * CELLS);
    for (guint i = 0; i < CELLS * CELLS; i++)
        layer->cells[i] = tile | i % 8 * PM_FLIP_DIAGONAL;
    return layer;
}

static PmSceneryLayer *add_stamp(PmScenery *scenery, guint32 tile, PmBox box)
{
    PmSceneryLayer *layer = pm_scenery_add_layer(scenery, "");
    PmStamp stamp = {tile, 1, pm_transform_onto(box, 0)};
    g_array_append_val(layer->stamps, stamp);
    return layer;
}

static PmSceneryView *view_of(PmScenery *scenery)
{
    PmSceneryView *view = pm_scenery_view_new();
    pm_scenery_view_set_scenery(view, scenery);
    return view;
}

static PmCamera camera_at(double x, double y, double scale)
{
    return (PmCamera){VIEW, VIEW, {x, y}, scale};
}

/* By way of a recording, as in a window. */
static cairo_surface_t *frame(PmSceneryView *view, PmCamera camera, PmSceneryPart part)
{
    g_autoptr(cairo_surface_t) recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, VIEW, VIEW});
    g_autoptr(cairo_t) recorder = cairo_create(recording);
    pm_scenery_view_paint(view, recorder, &camera, 1, part);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, VIEW, VIEW);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_set_source_surface(cr, recording, 0, 0);
    cairo_paint(cr);
    return image;
}

static cairo_surface_t *still(const PmScenery *scenery, PmCamera camera)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, VIEW, VIEW);
    g_autoptr(cairo_t) cr = cairo_create(image);
    pm_camera_apply(&camera, cr);
    pm_paint_scenery(cr, scenery);
    return image;
}

static guint32 pixel(cairo_surface_t *image, int x, int y)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    return pixels[y * VIEW + x];
}

static guint32 middle(PmSceneryView *view, PmCamera camera, PmSceneryPart part)
{
    g_autoptr(cairo_surface_t) image = frame(view, camera, part);
    return pixel(image, VIEW / 2, VIEW / 2);
}

/* The tile is translucent, so an overlap shows as well as a gap. */
static void assert_seamless(PmScenery *scenery)
{
    static const double scales[] = {0.031, 0.173, 0.53125, 0.77, 1, 1.03125, 1.37, 2.9, 7.13, 41.7};
    g_autoptr(PmSceneryView) view = view_of(scenery);
    for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
        PmCamera camera = camera_at(481.3, 478.9, scales[i]);
        g_autoptr(cairo_surface_t) moving = frame(view, camera, PM_SCENERY_GROUND);
        g_autoptr(cairo_surface_t) plain = still(scenery, camera);
        int half = (int)fmin(VIEW / 2.0, 470 * scales[i] - 1);
        int wrong = 0;
        for (int y = VIEW / 2 - half; y < VIEW / 2 + half; y++) {
            for (int x = VIEW / 2 - half; x < VIEW / 2 + half; x++)
                wrong += pixel(moving, x, y) != VEIL || pixel(plain, x, y) != VEIL;
        }
        g_assert_cmpint(wrong, ==, 0);
    }
}

static void test_cells_have_no_seams(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    add_cells(scenery, VEIL_TILE)->offset = pm_vec(0.3, -1.5);
    assert_seamless(scenery);
}

static void test_repeats_have_no_seams(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    PmSceneryLayer *layer = add_stamp(scenery, VEIL_TILE, (PmBox){{500.5, 700}, {516.5, 716}});
    layer->repeat_x = layer->repeat_y = TRUE;
    assert_seamless(scenery);
}

static void test_oversize_tile_shows_from_outside(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    g_array_index(scenery->tiles, PmTile, 0).size = pm_vec(400, 400);
    add_cells(scenery, 0)->cells[(gsize)40 * CELLS] = RED_TILE;
    g_autoptr(PmSceneryView) view = view_of(scenery);
    g_assert_cmphex(middle(view, camera_at(398, 258, 8), PM_SCENERY_GROUND), ==, RED);
    g_assert_cmphex(middle(view, camera_at(402, 258, 8), PM_SCENERY_GROUND), ==, 0);
    g_assert_cmphex(middle(view, camera_at(398, 254, 8), PM_SCENERY_GROUND), ==, 0);
}

static void test_animation_follows_the_clock(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    const PmTileFrame frames[] = {{GREEN_TILE - 1, 100}, {BLUE_TILE - 1, 200}};
    g_array_append_vals(scenery->frames, frames, 2);
    g_array_index(scenery->tiles, PmTile, 0).n_frames = 2;
    add_cells(scenery, RED_TILE);
    g_autoptr(PmSceneryView) view = view_of(scenery);
    for (int step = 0; step < 7; step++) {
        pm_scenery_view_set_time(view, 0.05 + 0.1 * step);
        g_assert_cmphex(middle(view, camera_at(400, 400, 2), PM_SCENERY_GROUND), ==,
                        step % 3 ? BLUE : GREEN);
    }
}

static void test_parts_and_background(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    scenery->background = BLUE;
    add_stamp(scenery, RED_TILE, (PmBox){{0, 0}, {100, 100}})->overhead = TRUE;
    g_autoptr(PmSceneryView) view = view_of(scenery);
    g_assert_cmphex(middle(view, camera_at(50, 50, 1), PM_SCENERY_GROUND), ==, BLUE);
    g_assert_cmphex(middle(view, camera_at(50, 50, 1), PM_SCENERY_OVERHEAD), ==, RED);
    g_assert_cmphex(middle(view, camera_at(50, 50, 1), PM_SCENERY_FLAT), ==, RED);
    g_assert_cmphex(middle(view, camera_at(150, 50, 1), PM_SCENERY_OVERHEAD), ==, 0);
}

static void test_parallax(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    scenery->parallax_origin = pm_vec(100, 100);
    add_stamp(scenery, RED_TILE, pm_box_around(pm_vec(300, 100), 5))->parallax = pm_vec(0.5, 1);
    g_autoptr(PmSceneryView) view = view_of(scenery);
    g_assert_cmphex(middle(view, camera_at(300, 100, 2), PM_SCENERY_GROUND), ==, 0);
    g_assert_cmphex(middle(view, camera_at(500, 100, 2), PM_SCENERY_GROUND), ==, RED);
    g_assert_cmphex(middle(view, camera_at(300, 100, 2), PM_SCENERY_FLAT), ==, RED);
}

static void test_blend_mode(void)
{
    g_autoptr(PmScenery) scenery = scenery_new();
    add_cells(scenery, RED_TILE);
    add_cells(scenery, BLUE_TILE)->blend = g_strdup("screen");
    g_autoptr(PmSceneryView) view = view_of(scenery);
    g_autoptr(cairo_surface_t) plain = still(scenery, camera_at(400, 400, 1));
    g_assert_cmphex(middle(view, camera_at(400, 400, 1), PM_SCENERY_GROUND), ==, RED | BLUE);
    g_assert_cmphex(pixel(plain, 9, 9), ==, RED | BLUE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenery/cells-have-no-seams-at-odd-zooms", test_cells_have_no_seams);
    g_test_add_func("/scenery/repeats-have-no-seams-at-odd-zooms", test_repeats_have_no_seams);
    g_test_add_func("/scenery/oversize-tile-shows-from-outside",
                    test_oversize_tile_shows_from_outside);
    g_test_add_func("/scenery/animation-follows-the-clock", test_animation_follows_the_clock);
    g_test_add_func("/scenery/parts-hold-their-own-layers", test_parts_and_background);
    g_test_add_func("/scenery/parallax-shifts-only-in-play", test_parallax);
    g_test_add_func("/scenery/blend-mode-mixes-with-what-is-below", test_blend_mode);
    return g_test_run();
}
