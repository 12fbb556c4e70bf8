#include "formats/maze-file.h"
#include "formats/own-picture.h"
#include "game/fingerprint.h"
#include "render/decals.h"
#include "render/painting.h"
#include "render/stickers.h"
#include "support/editing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static const PmDecal *decal(const PmMaze *maze, guint number)
{
    g_assert_cmpuint(number, <, maze->decals->len);
    return &g_array_index(maze->decals, PmDecal, number);
}

static const PmOption *option(Desk *desk, guint number)
{
    return pm_editor_get_tool(desk->editor)->options[number];
}

static char *decorated_text(void)
{
    char *text = NULL;
    g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests/fixtures/marked-decorations.maze", NULL), &text,
        NULL, NULL);
    return text;
}

static PmMaze *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return pm_maze_file_parse(bytes, NULL, error);
}

static void test_decorations_are_saved_as_they_were_read(void)
{
    g_autofree char *text = decorated_text();
    g_autoptr(PmMaze) maze = parse(text, NULL);
    g_assert_cmpstr(decal(maze, 1)->text, ==, "For <Mia> & 민준");
    g_assert_true(decal(maze, 3)->image == decal(maze, 2)->image);
    g_autoptr(GBytes) saved = pm_maze_file_print(maze);
    g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), text, strlen(text));
    g_autofree char *decorated = pm_maze_fingerprint(maze);
    g_array_set_size(maze->decals, 0);
    g_autofree char *bare = pm_maze_fingerprint(maze);
    g_assert_cmpstr(decorated, ==, bare);
}

static void test_a_bad_decoration_is_named(void)
{
    static const char *const faults[][3] = {
        {"Kind=label", "Kind=banner", "[Decoration 2]"},
        {"Size=130", "Size=0", "[Decoration 1]"},
        {"PictureOf=3", "PictureOf=4", "[Decoration 4]"},
        {"PictureOf=3", "PictureOf=1", "[Decoration 4]"},
        {"Data=iVB", "Data=AAA", "[Decoration 3]"},
        {"Colour=red", "Colour=puce", "[Decoration 2]"},
        {"[Decoration 4]", "[Decoration 6]", "[Decoration 4]"},
    };
    g_autofree char *good = decorated_text();
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GString) text = g_string_new(good);
        g_autoptr(GError) error = NULL;
        g_string_replace(text, faults[i][0], faults[i][1], 1);
        g_assert_null(parse(text->str, &error));
        g_assert_nonnull(strstr(error->message, faults[i][2]));
    }
}

static guint32 colour_at(const PmMaze *maze, PmVec place, guint more_layers)
{
    g_autoptr(cairo_surface_t) picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    PmPainting painting =
        pm_painting(maze, &pm_paper_theme, PM_LOOK_LIGHT, (PmCamera){1, 1, place, 1});
    painting.layers |= more_layers;
    pm_paint_maze(cr, &painting);
    return *(guint32 *)(void *)cairo_image_surface_get_data(picture) & 0xffffff;
}

static void test_only_the_editor_shows_the_picture_to_trace(void)
{
    g_autofree char *text = decorated_text();
    g_autoptr(PmMaze) maze = parse(text, NULL);
    g_assert_cmphex(colour_at(maze, pm_vec(150, 500), 0), ==, 0xff0000);
    g_assert_cmphex(colour_at(maze, pm_vec(600, 350), 0), ==, 0xffffff);
    g_assert_cmphex(colour_at(maze, pm_vec(600, 350), PM_LAYER_GUIDES), !=, 0xffffff);
    for (guint i = 0; i < pm_sticker_count(); i++)
        g_assert_cmpint(pm_sticker_image(pm_sticker_id(i))->width, >, 100);
}

static void test_a_sticker_is_put_down_moved_turned_and_erased(Desk *desk, const void *unused)
{
    take(desk, "sticker");
    pm_editor_set_number(desk->editor, option(desk, 0), 5);
    tap(desk, 300, 300);
    g_assert_cmpstr(decal(desk->maze, 0)->text, ==, "red-house");
    double size = decal(desk->maze, 0)->size;
    stroke(desk, 310, 300, 410, 250);
    assert_place(decal(desk->maze, 0)->centre, 400, 250);
    /* From its bottom right corner to twice as far towards the bottom left. */
    stroke(desk, 400 + size / 2, 250 + size / 2, 400 - size, 250 + size);
    g_assert_cmpfloat(decal(desk->maze, 0)->angle, ==, 90);
    g_assert_cmpfloat_with_epsilon(decal(desk->maze, 0)->size, 2 * size, 1e-6);

    take(desk, "wall");
    stroke(desk, 400, 100, 400, 400);
    take(desk, "erase");
    tap(desk, 400, 250);
    g_assert_cmpuint(desk->maze->decals->len, ==, 1);
    tap(desk, 450, 250);
    g_assert_cmpuint(desk->maze->decals->len, ==, 0);
    pm_editor_undo(desk->editor);
    g_assert_cmpfloat(decal(desk->maze, 0)->angle, ==, 90);
}

static void test_a_label_is_changed_copied_and_deleted(Desk *desk, const void *unused)
{
    take(desk, "label");
    pm_editor_set_text(desk->editor, option(desk, 0), "  ");
    tap(desk, 300, 300);
    g_assert_cmpuint(desk->maze->decals->len, ==, 0);
    pm_editor_set_text(desk->editor, option(desk, 0), "Mai");
    tap(desk, 300, 300);
    tap(desk, 300, 300);
    pm_editor_set_text(desk->editor, option(desk, 0), "Mia");
    pm_editor_act(desk->editor, option(desk, 2));
    g_assert_cmpstr(decal(desk->maze, 0)->text, ==, "Mia");

    take(desk, "select");
    stroke(desk, 300, 300, 350, 320);
    assert_place(decal(desk->maze, 0)->centre, 350, 320);
    g_autofree char *copied = pm_editor_copy(desk->editor);
    pm_editor_delete(desk->editor);
    g_assert_cmpuint(desk->maze->decals->len, ==, 0);
    g_assert_true(pm_editor_paste(desk->editor, copied));
    g_assert_cmpstr(decal(desk->maze, 0)->text, ==, "Mia");
}

static void test_a_flip_mirrors_a_sticker_and_leaves_a_label_legible(void)
{
    PmDecal sticker = {PM_DECAL_STICKER, .size = 10, .angle = 20}, label = sticker;
    label.type = PM_DECAL_LABEL;
    pm_decal_reshape(&sticker, pm_vec(-2, 0), pm_vec(0, 2));
    pm_decal_reshape(&label, pm_vec(1, 0), pm_vec(0, -1));
    g_assert_true(sticker.mirrored && sticker.angle == -20 && sticker.size == 20);
    g_assert_true(!label.mirrored && label.angle == -20 && label.size == 10);
}

static void test_a_large_picture_is_shrunk_and_traced(Desk *desk, const void *unused)
{
    g_autoptr(GdkPixbuf) wide = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 400, 100);
    gdk_pixbuf_fill(wide, 0x336699ff);
    g_autoptr(GFile) file = g_file_new_for_path(scratch("wide.png"));
    g_assert_true(gdk_pixbuf_save(wide, g_file_peek_path(file), "png", NULL, NULL));
    g_autoptr(PmImage) image = pm_own_picture_load(file, 200, NULL, NULL);
    g_assert_cmpint(image->height, ==, 50);

    take(desk, "tracing");
    pm_editor_set_image(desk->editor, option(desk, 0), image);
    pm_editor_set_image(desk->editor, option(desk, 0), image);
    g_assert_cmpuint(desk->maze->decals->len, ==, 1);
    g_assert_cmpfloat(pm_decal_half_size(decal(desk->maze, 0)).x, <, desk->maze->width / 2);
    take(desk, "select");
    pm_editor_select_all(desk->editor);
    pm_editor_delete(desk->editor);
    g_assert_cmpuint(desk->maze->decals->len, ==, 1);
    take(desk, "tracing");
    pm_editor_act(desk->editor, option(desk, 1));
    g_assert_cmpuint(desk->maze->decals->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/decorating/decorations-are-saved-as-they-were-read",
                    test_decorations_are_saved_as_they_were_read);
    g_test_add_func("/decorating/a-bad-decoration-is-named", test_a_bad_decoration_is_named);
    g_test_add_func("/decorating/only-the-editor-shows-the-picture-to-trace",
                    test_only_the_editor_shows_the_picture_to_trace);
    add_desk_test("/decorating/a-sticker-is-put-down-moved-turned-and-erased",
                  test_a_sticker_is_put_down_moved_turned_and_erased);
    add_desk_test("/decorating/a-label-is-changed-copied-and-deleted",
                  test_a_label_is_changed_copied_and_deleted);
    g_test_add_func("/decorating/a-flip-mirrors-a-sticker-and-leaves-a-label-legible",
                    test_a_flip_mirrors_a_sticker_and_leaves_a_label_legible);
    add_desk_test("/decorating/a-large-picture-is-shrunk-and-traced",
                  test_a_large_picture_is_shrunk_and_traced);
    return run_with_scratch();
}
