#include "render/painter.h"
#include "render/painting.h"
#include "render/paper.h"
#include "render/thumbnail.h"
#include "store/library.h"
#include "things/table.h"

enum { WIDTH = 420, HEIGHT = 300 };

static void paint_dots(const PmPatch *patch)
{
    for (PmWalk at = pm_walk_squares(patch, 2, 0); pm_walk_next(&at);) {
        pm_set_colour(patch->cr, pm_random_below(&at.random, 0xffffff), 1);
        pm_path_circle(patch->cr, pm_walk_anywhere(&at), 0.5);
        cairo_fill(patch->cr);
    }
}

static void paint_beads(const PmPatch *patch)
{
    PmVec top = pm_patch_raise_walls(patch, 0.3, 0x403020, 0.5);
    pm_patch_coat(patch, (PmCoat){patch->palette->wall, 1, patch->width, top});
    for (PmWalk at = pm_walk_walls(patch, 0.7, 0); pm_walk_next(&at);) {
        pm_set_colour(patch->cr, pm_random_below(&at.random, 0xffffff), 1);
        pm_path_circle(patch->cr, at.place, 0.3);
        cairo_fill(patch->cr);
    }
}

static void paint_blot(cairo_t *cr, const PmPalette *palette, PmRandom *random)
{
    pm_set_colour(cr, palette->text, 1);
    pm_path_circle(cr, pm_vec(0, 0), 1);
    cairo_fill(cr);
}

/* Loud, so that any part that is out of place shows. */
static const PmTheme dotty = {"dotty",
                              "Dotty",
                              {{.outside = 0x808080, .floor = 0xffffff, .wall = 0xff0000}},
                              .wall_width = 0.5,
                              paint_dots,
                              paint_dots,
                              paint_beads,
                              .paint_ornament = paint_blot};

static PmMaze *sample_maze(void)
{
    PmMaze *maze = pm_maze_new(700, 480);
    maze->start = pm_vec(50, 50);
    g_array_append_vals(maze->goals, &(PmVec){640, 420}, 1);
    pm_maze_add_wall(maze, (PmSegment){{100, 0}, {500, 400}});
    pm_maze_add_wall(maze, (PmSegment){{0, 300}, {600, 300}});
    pm_maze_add_wall(maze, (PmSegment){{600, 100}, {600, 100}});
    return maze;
}

static PmPainting whole(const PmMaze *maze, const PmTheme *theme, PmLook look)
{
    return pm_painting(maze, theme, look,
                       pm_camera_fitting(pm_maze_bounds(maze), WIDTH, HEIGHT, 20));
}

static cairo_surface_t *picture_of(const PmPainting *painting)
{
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    do
        pm_paint_maze(cr, painting);
    while (painting->cache && pm_paint_cache_take_rough(painting->cache));
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return picture;
}

static guint32 pixel_at(cairo_surface_t *picture, PmVec point)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(picture);
    return pixels[(int)point.y * cairo_image_surface_get_width(picture) + (int)point.x];
}

/* How many pixels differ by more than rounding does. */
static guint differences(cairo_surface_t *a, cairo_surface_t *b)
{
    const guint8 *first = cairo_image_surface_get_data(a),
                 *second = cairo_image_surface_get_data(b);
    guint count = 0;
    for (int i = 0; i < cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a);
         i += 4)
        count += abs(first[i] - second[i]) + abs(first[i + 1] - second[i + 1]) +
                     abs(first[i + 2] - second[i + 2]) >
                 90;
    return count;
}

static void test_only_the_layers_wanted_are_painted(void)
{
    g_autoptr(PmMaze) maze = sample_maze();
    maze->wall_width = 12;
    PmPainting painting = whole(maze, &pm_classic_theme, PM_LOOK_DARK);
    const PmPalette *palette = painting.palette;
    const struct {
        PmLayer layer;
        PmVec place;
        PmColour colour;
    } parts[] = {
        {PM_LAYER_FLOOR, {400, 50}, palette->floor},
        {PM_LAYER_WALLS, {200, 300}, palette->wall},
        {PM_LAYER_GOALS, {646, 431}, palette->goal},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        PmVec point = pm_camera_to_view(&painting.camera, parts[i].place);
        painting.layers = parts[i].layer;
        g_autoptr(cairo_surface_t) alone = picture_of(&painting);
        g_assert_cmphex(pixel_at(alone, point), ==, 0xff000000 | parts[i].colour);
        g_assert_cmphex(pixel_at(alone, pm_vec(2, 2)), ==, 0);
        painting.layers = PM_USUAL_LAYERS & ~parts[i].layer;
        g_autoptr(cairo_surface_t) without = picture_of(&painting);
        g_assert_cmphex(pixel_at(without, point), !=, 0xff000000 | parts[i].colour);
    }
}

static void assert_cache_is_true(PmPainting painting, PmPaintCache *cache)
{
    g_autoptr(cairo_surface_t) direct = picture_of(&painting);
    painting.cache = cache;
    g_autoptr(cairo_surface_t) cached = picture_of(&painting);
    g_assert_cmpuint(differences(direct, cached), <, 20);
}

static void assert_cache_follows(const PmTheme *theme)
{
    g_autoptr(PmMaze) maze = sample_maze();
    g_autoptr(PmPaintCache) cache = pm_paint_cache_new(maze);
    PmPainting painting = whole(maze, theme, PM_LOOK_LIGHT);
    assert_cache_is_true(painting, cache);
    PmSegment wall = {{380, 40}, {468, 200}};
    pm_maze_add_wall(maze, wall);
    pm_paint_cache_damage(cache, pm_segment_box(wall));
    assert_cache_is_true(painting, cache);
    pm_camera_zoom(&painting.camera, pm_vec(100, 200), 3);
    assert_cache_is_true(painting, cache);
    maze->wall_width = 14;
    assert_cache_is_true(painting, cache);
}

static void test_tiles_show_the_same_picture_through_edits_and_zooms(void)
{
    assert_cache_follows(&dotty);
    for (guint i = 0; i < pm_theme_count(); i++)
        assert_cache_follows(pm_theme_get(i));
}

static void test_themes_are_found_by_key(void)
{
    for (guint i = 0; i < pm_theme_count(); i++) {
        g_autofree char *key = g_ascii_strup(pm_theme_get(i)->key, -1);
        g_assert_true(pm_theme_find(key) == pm_theme_get(i));
    }
    g_assert_null(pm_theme_find("velvet"));
    g_assert_null(pm_theme_find(NULL));
}

static PmMaze *golden_star(void)
{
    g_autoptr(PmLibrary) library = pm_library_new("/nonexistent");
    return pm_library_load(library, "shipped-golden-star", NULL, NULL, NULL);
}

static cairo_surface_t *exported(const PmMaze *maze, PmPictureFormat format)
{
    g_autoptr(PmPages) pages = pm_maze_pages_for(pm_maze_copy(maze), (PmPaperStyle){0}, format);
    return pm_pages_render(pages, 0, 0.5);
}

static void test_an_adventure_prints_with_its_scenery(void)
{
    g_autoptr(PmMaze) maze = golden_star();
    g_autoptr(cairo_surface_t) page = exported(maze, PM_PICTURE_PDF);
    int width = cairo_image_surface_get_width(page), height = cairo_image_surface_get_height(page);
    int coloured = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            guint32 pixel = pixel_at(page, pm_vec(x, y));
            coloured += (pixel & 0xff) != (pixel >> 8 & 0xff);
        }
    }
    g_assert_cmpint(coloured, >, width * height / 3);
}

static void test_every_kind_shows_in_every_export_and_thumbnail(void)
{
    g_autoptr(PmMaze) bare = sample_maze();
    const PmPalette *palette = pm_palette_for_screen(FALSE, FALSE);
    for (const PmKind *const *kind = pm_kinds; *kind; kind++) {
        g_autoptr(PmMaze) maze = sample_maze();
        pm_thing_lay(pm_maze_add_thing(maze, *kind, pm_vec(400, 100)),
                     (PmSegment){{400, 100}, {470, 100}});
        g_autoptr(cairo_surface_t) small = pm_thumbnail_new(maze, 96, 72, palette);
        g_autoptr(cairo_surface_t) small_and_bare = pm_thumbnail_new(bare, 96, 72, palette);
        g_assert_cmpuint(differences(small, small_and_bare), >, 3);
        for (PmPictureFormat format = PM_PICTURE_PNG; format <= PM_PICTURE_PDF; format++) {
            g_autoptr(cairo_surface_t) with = exported(maze, format);
            g_autoptr(cairo_surface_t) without = exported(bare, format);
            g_assert_cmpuint(differences(with, without), >, 20);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/painting/only-the-layers-wanted-are-painted",
                    test_only_the_layers_wanted_are_painted);
    g_test_add_func("/painting/tiles-show-the-same-picture-through-edits-and-zooms",
                    test_tiles_show_the_same_picture_through_edits_and_zooms);
    g_test_add_func("/painting/themes-are-found-by-key", test_themes_are_found_by_key);
    g_test_add_func("/painting/an-adventure-prints-with-its-scenery",
                    test_an_adventure_prints_with_its_scenery);
    g_test_add_func("/painting/every-kind-shows-in-every-export-and-thumbnail",
                    test_every_kind_shows_in_every_export_and_thumbnail);
    return g_test_run();
}
