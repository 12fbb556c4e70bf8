#include "formats/maze-file.h"
#include "game/fingerprint.h"
#include "maze/history.h"
#include "render/decals.h"
#include "render/legend.h"
#include "render/painter.h"
#include "render/painting.h"
#include "render/paper.h"
#include "render/player.h"
#include "render/text.h"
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

/* How many pixels differ by more than rounding does, in the part that both pictures have: a
 * legend makes an export taller. */
static guint differences(cairo_surface_t *a, cairo_surface_t *b)
{
    int width = MIN(cairo_image_surface_get_width(a), cairo_image_surface_get_width(b));
    int height = MIN(cairo_image_surface_get_height(a), cairo_image_surface_get_height(b));
    guint count = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            guint32 first = pixel_at(a, pm_vec(x, y)), second = pixel_at(b, pm_vec(x, y));
            int apart = 0;
            for (int shift = 0; shift < 24; shift += 8)
                apart += abs((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff));
            count += apart > 90;
        }
    }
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
    g_autoptr(PmGame) game = pm_game_new(maze);
    painting.moment = &(PmMoment){game};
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

static double luminance(PmColour colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * pow((colour >> 8 * i & 0xff) / 255.0, 2.2);
    return sum;
}

static double contrast(PmColour a, PmColour b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static void test_walls_and_marks_stand_out_in_every_look(void)
{
    for (guint i = 0; i < pm_theme_count() * PM_N_LOOKS; i++) {
        const PmPalette *palette = &pm_theme_get(i / PM_N_LOOKS)->palettes[i % PM_N_LOOKS];
        g_test_message("%s in look %u", pm_theme_get(i / PM_N_LOOKS)->key, i % PM_N_LOOKS);
        g_assert_cmpfloat(contrast(palette->wall, palette->floor), >, palette->stark ? 7 : 3);
        g_assert_cmpfloat(contrast(palette->token_edge, palette->floor), >, 3);
        g_assert_cmpfloat(contrast(palette->route, palette->floor), >, 2);
    }
}

static void test_a_theme_is_kept_and_undone_and_changes_nothing_else(void)
{
    g_autoptr(PmMaze) maze = sample_maze();
    maze->code = g_strdup("S5x5-B-1");
    g_autofree char *fingerprint = pm_maze_fingerprint(maze);
    g_autoptr(PmHistory) history = pm_history_new(maze);
    pm_history_set_theme(history, " Castle ");
    g_assert_true(pm_history_commit(history, NULL));
    g_autoptr(GBytes) file = pm_maze_file_print(maze);
    g_assert_nonnull(
        g_strstr_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), "Version=1"));
    g_autoptr(PmMaze) again = pm_maze_file_parse(file, NULL, NULL);
    g_autofree char *themed = pm_maze_fingerprint(again);
    g_assert_true(pm_theme_of(again) == &pm_castle_theme);
    g_assert_cmpstr(again->code, ==, "S5x5-B-1");
    g_assert_cmpstr(themed, ==, fingerprint);
    pm_history_undo(history);
    g_assert_null(maze->theme);
    pm_maze_set_theme(maze, "velvet");
    g_assert_true(pm_theme_of(maze) == &pm_classic_theme);
}

static void test_hues_differ_without_colour(void)
{
    const PmKind *kinds[] = {&pm_key_kind, &pm_door_kind, &pm_switch_kind, &pm_gate_kind};
    for (gsize k = 0; k < G_N_ELEMENTS(kinds); k++) {
        g_autoptr(GPtrArray) pictures =
            g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
        g_auto(PmThing) thing = pm_thing_new(kinds[k], pm_vec(0, 0), 20);
        for (int hue = 0; hue < PM_N_HUES; hue++) {
            cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);
            g_autoptr(cairo_t) cr = cairo_create(picture);
            thing.hue = hue;
            pm_paint_thing_icon(cr, NULL, &thing, pm_vec(32, 32), 64, pm_palette_for_paper());
            for (guint i = 0; i < pictures->len; i++)
                g_assert_cmpuint(differences(picture, pictures->pdata[i]), >, 30);
            g_ptr_array_add(pictures, picture);
        }
    }
}

static double legend_height(const PmMaze *maze)
{
    return pm_paint_legend(NULL, maze, pm_vec(0, 0), 60, NULL);
}

static void test_the_legend_names_each_kind_once(void)
{
    g_autoptr(PmMaze) maze = sample_maze();
    g_assert_cmpfloat(legend_height(maze), ==, 0);
    pm_maze_add_thing(maze, &pm_key_kind, pm_vec(300, 50));
    double row = legend_height(maze);
    g_assert_cmpfloat(row, >, 0);
    pm_maze_add_thing(maze, &pm_key_kind, pm_vec(400, 50));
    pm_maze_add_thing(maze, &pm_gem_kind, pm_vec(500, 50));
    g_assert_cmpfloat(legend_height(maze), ==, 2 * row);
}

static void test_a_jump_is_dotted_and_its_stop_is_numbered(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(WIDTH, HEIGHT);
    maze->start = pm_vec(30, 150);
    g_array_append_vals(maze->goals, &(PmVec){390, 150}, 1);
    pm_maze_add_wall(maze, (PmSegment){{110, 0}, {110, HEIGHT}});
    pm_maze_add_thing(maze, &pm_teleporter_kind, pm_vec(70, 150))->end = pm_vec(330, 150);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    PmPainting painting = pm_painting(maze, &pm_classic_theme, PM_LOOK_LIGHT,
                                      pm_camera_fitting(pm_maze_bounds(maze), WIDTH, HEIGHT, 0));
    painting.layers = PM_LAYER_FLOOR;
    painting.route = solution;
    g_autoptr(cairo_surface_t) picture = picture_of(&painting);
    int dotted = 0, numbered = 0;
    for (int i = 0; i < 100; i++) {
        dotted += pixel_at(picture, pm_vec(150 + i, 150)) == (0xff000000 | painting.palette->route);
        numbered += pixel_at(picture, pm_vec(40 + i, 133)) == (0xff000000 | painting.palette->text);
    }
    g_assert_cmpint(dotted, >, 15);
    g_assert_cmpint(dotted, <, 60);
    g_assert_cmpint(numbered, >, 5);
}

static void test_the_token_squashes_at_a_bump_unless_calm(void)
{
    g_autoptr(PmMaze) maze = sample_maze();
    maze->start = pm_vec(600, 50);
    g_autoptr(PmGame) game = pm_game_new(maze);
    PmInput right = {PM_STEER_DIRECTION, {1, 0}};
    while (!pm_game_latest(game, PM_EVENT_BUMPED))
        pm_game_tick(game, right);
    for (int i = 0; i < 8; i++)
        pm_game_tick(game, right);
    g_assert_true(pm_player_is_astir(game));
    g_assert_cmpfloat(pm_player_expression(&(PmMoment){game}).squash.x, >, 0.5);
    PmExpression calm = pm_player_expression(&(PmMoment){game, .calm = TRUE});
    g_assert_true(pm_vec_is_zero(calm.squash));
    g_assert_cmpfloat(calm.gaze.x, ==, 1);
    for (int i = 0; i < PM_TICKS_A_SECOND / 2; i++)
        pm_game_tick(game, right);
    g_assert_false(pm_player_is_astir(game));
    g_assert_true(pm_vec_is_zero(pm_player_expression(&(PmMoment){game}).squash));
}

static void test_what_is_sealed_off_is_outside_until_a_pad_leads_there(void)
{
    const PmVec corners[] = {{210, 10}, {400, 150}, {210, 290}, {20, 150}};
    g_autoptr(PmMaze) maze = pm_maze_new(WIDTH, HEIGHT);
    maze->start = pm_vec(210, 80);
    for (int i = 0; i < 4; i++)
        pm_maze_add_wall(maze, (PmSegment){corners[i], corners[(i + 1) % 4]});
    /* The token only just fits through this one's gap. */
    pm_maze_add_wall(maze, (PmSegment){{20, 150}, {200, 150}});
    pm_maze_add_wall(maze, (PmSegment){{245, 150}, {400, 150}});
    PmPainting painting = pm_painting(maze, &pm_classic_theme, PM_LOOK_LIGHT,
                                      pm_camera_fitting(pm_maze_bounds(maze), WIDTH, HEIGHT, 0));
    guint32 floor = 0xff000000 | painting.palette->floor,
            outside = 0xff000000 | painting.palette->outside;
    g_autoptr(cairo_surface_t) sealed = picture_of(&painting);
    g_assert_cmphex(pixel_at(sealed, pm_vec(210, 220)), ==, floor);
    g_assert_cmphex(pixel_at(sealed, pm_vec(36, 145)), ==, floor);
    g_assert_cmphex(pixel_at(sealed, pm_vec(10, 10)), ==, outside);
    pm_maze_add_thing(maze, &pm_teleporter_kind, pm_vec(150, 110))->end = pm_vec(50, 50);
    g_autoptr(cairo_surface_t) linked = picture_of(&painting);
    g_assert_cmphex(pixel_at(linked, pm_vec(10, 10)), ==, floor);
    g_assert_cmphex(pixel_at(linked, pm_vec(400, 280)), ==, outside);

    g_autoptr(PmPaintCache) cache = pm_paint_cache_new(maze);
    assert_cache_is_true(whole(maze, &pm_garden_theme, PM_LOOK_LIGHT), cache);
    assert_cache_is_true(whole(maze, &pm_beach_theme, PM_LOOK_LIGHT), cache);
}

static void test_type_of_any_size_leaves_the_picture_whole(void)
{
    const PmDecal label = {PM_DECAL_LABEL, .size = 16, .text = "l"};
    for (int doublings = 0; doublings < 30; doublings++) {
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8);
        cairo_t *cr = cairo_create(surface);
        cairo_scale(cr, ldexp(1, doublings), ldexp(1, doublings));
        pm_paint_decal(cr, &label, 1, pm_palette_for_paper());
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        pm_paint_text(cr, "l", 16, TRUE, pm_vec(0, 0), pm_vec(0.5, 0.5));
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        if (doublings <= 10)
            g_assert_cmphex(pixel_at(surface, pm_vec(0, 0)), !=, 0);
        cairo_destroy(cr);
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
    g_test_add_func("/painting/walls-and-marks-stand-out-in-every-look",
                    test_walls_and_marks_stand_out_in_every_look);
    g_test_add_func("/painting/a-theme-is-kept-and-undone-and-changes-nothing-else",
                    test_a_theme_is_kept_and_undone_and_changes_nothing_else);
    g_test_add_func("/painting/hues-differ-without-colour", test_hues_differ_without_colour);
    g_test_add_func("/painting/the-legend-names-each-kind-once",
                    test_the_legend_names_each_kind_once);
    g_test_add_func("/painting/a-jump-is-dotted-and-its-stop-is-numbered",
                    test_a_jump_is_dotted_and_its_stop_is_numbered);
    g_test_add_func("/painting/the-token-squashes-at-a-bump-unless-calm",
                    test_the_token_squashes_at_a_bump_unless_calm);
    g_test_add_func("/painting/what-is-sealed-off-is-outside-until-a-pad-leads-there",
                    test_what_is_sealed_off_is_outside_until_a_pad_leads_there);
    g_test_add_func("/painting/type-of-any-size-leaves-the-picture-whole",
                    test_type_of_any_size_leaves_the_picture_whole);
    return g_test_run();
}
