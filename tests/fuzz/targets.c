#include "targets.h"

#include "exercise.h"
#include "scratch.h"
#include "things/table.h"

#include "formats/deck-file.h"
#include "formats/drawing.h"
#include "formats/drawing/svg-source.h"
#include "formats/import.h"
#include "formats/maze-file.h"
#include "formats/picture.h"
#include "formats/scene-file.h"
#include "formats/text.h"
#include "game/replay.h"
#include "lab/lesson.h"
#include "lab/shape-text.h"
#include "maze/generate/recipe.h"
#include "store/archive.h"
#include "store/pack.h"
#include "store/player-file.h"
#include "store/records-file.h"
#include "store/slip.h"

/* A refusal must have a cause that can be shown. */
static gboolean refused(GError *error)
{
    g_assert_nonnull(error);
    g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
    g_error_free(error);
    return FALSE;
}

/* As the command line and entries hand it over. */
static char *text_of(GBytes *input)
{
    gsize size;
    const char *data = g_bytes_get_data(input, &size);
    return size ? g_utf8_make_valid(data, (gssize)size) : g_strdup("");
}

/* These two take over the result of a call that may have set `error`. */
static gboolean use_maze(PmMaze *maze, GError **error)
{
    if (!maze)
        return refused(*error);
    pm_exercise_maze(maze);
    pm_maze_free(maze);
    return TRUE;
}

static gboolean use_import(PmImport *result, GError **error)
{
    g_autoptr(PmImport) import = result;
    if (!import)
        return refused(*error);
    if (import->blocks && import->has_start && pm_import_has_goal(import)) {
        g_autoptr(GArray) route = pm_blocks_solve(import->blocks);
        g_assert_true(!route || route->len > 0);
    }
    pm_import_build(import, NULL, error);
    return use_maze(g_steal_pointer(&import->maze), error);
}

static gboolean run_maze(GBytes *input)
{
    GError *error = NULL;
    return use_maze(pm_maze_file_parse(input, NULL, &error), &error);
}

/* Blocks, lines, tables, .map and wall lists, behind the code that tells them apart. */
static gboolean run_text(GBytes *input)
{
    if (pm_picture_sniff(input) || pm_svg_sniff(input) || pm_pdf_sniff(input))
        return FALSE;
    const PmChoices choices[] = {{.walls = NULL}, {.walls = "#0", .to_correct = TRUE}};
    gboolean loaded = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        GError *error = NULL;
        loaded |= use_import(
            pm_import_bytes(g_bytes_ref(input), "Text", NULL, &choices[i], NULL, &error), &error);
    }
    return loaded;
}

static guint32 colour_of(guchar letter)
{
    switch (letter) {
    case '#':
        return 0x000000ff;
    case ' ':
        return 0xffffffff;
    case 'S':
        return 0x0000ffff;
    case 'E':
        return 0x00c000ff;
    case 'R':
        return 0xff0000ff;
    case '.':
        return 0; /* transparent */
    default:
        return letter * 0x01010100U + 0xff;
    }
}

/* A line is a row and a byte is a square of pixels, so that text mazes serve as pictures. */
static gboolean run_picture(GBytes *input)
{
    enum { MOST_SQUARES_A_SIDE = 64, MOST_SCALE = 4 };
    gsize size;
    const guchar *data = g_bytes_get_data(input, &size);
    const guchar *end = size ? memchr(data, '\n', size) : NULL;
    if (!end || end == data || end - data > MOST_SQUARES_A_SIDE)
        return FALSE;
    int columns = (int)(end - data);
    int rows = (int)MIN(size / (columns + 1), MOST_SQUARES_A_SIDE);
    int scale = 1 + (int)(size % MOST_SCALE);
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, columns * scale, rows * scale);
    for (int y = 0; y < rows * scale; y++) {
        guchar *row = gdk_pixbuf_get_pixels(picture) + (gsize)y * gdk_pixbuf_get_rowstride(picture);
        for (int x = 0; x < columns * scale; x++) {
            guint32 pixel = GUINT32_TO_BE(colour_of(data[y / scale * (columns + 1) + x / scale]));
            memcpy(row + x * sizeof pixel, &pixel, sizeof pixel);
        }
    }
    GError *error = NULL;
    PmImport *import = g_new(PmImport, 1);
    *import = (PmImport){PM_FROM_PICTURE, g_strdup("Picture")};
    if (!pm_import_read_picture(import, picture, &(PmPictureChoices){0}, NULL, &error))
        g_clear_pointer(&import, pm_import_free);
    return use_import(import, &error);
}

/* What is done to an SVG before librsvg gets it. */
static gboolean run_svg(GBytes *input)
{
    if (!pm_svg_sniff(input))
        return FALSE;
    GError *error = NULL;
    g_autoptr(GString) source = pm_svg_source_read(input, &error);
    if (!source)
        return refused(error);
    g_autoptr(GString) wider = pm_svg_source_widen(source, 2.5);
    g_assert_true(!wider || strstr(wider->str, "2.5"));
    return TRUE;
}

/* TMX and JSON. */
static gboolean run_tiled(GBytes *input)
{
    GError *error = NULL;
    g_autofree char *text = pm_text_decode(g_bytes_ref(input), NULL, &error);
    g_autoptr(GFile) folder = pm_scratch_file("maps");
    g_autoptr(PmTiledMap) map = text ? pm_tiled_read(text, folder, NULL, &error) : NULL;
    return use_maze(map ? pm_tiled_map_to_maze(map, NULL, NULL, &error) : NULL, &error);
}

static gboolean run_scene(GBytes *input)
{
    GError *error = NULL;
    PmScene scene;
    gboolean y_up;
    if (!pm_scene_file_parse(input, &scene, &y_up, &error))
        return refused(error);
    pm_exercise_working(pm_scene_explain(&scene), scene.stage);
    g_autoptr(GFile) file = pm_scratch_file("saved.scene");
    PmScene again;
    gboolean y_up_again = !y_up;
    g_assert_true(pm_scene_file_save(&scene, y_up, file, NULL));
    g_assert_true(pm_scene_file_load(file, &again, &y_up_again, NULL));
    g_assert_true(pm_scene_equal(&scene, &again) && y_up == y_up_again);
    return TRUE;
}

static gboolean run_deck(GBytes *input)
{
    GError *error = NULL;
    g_autoptr(PmDeck) deck = pm_deck_file_parse(input, &error);
    if (!deck)
        return refused(error);
    g_autoptr(GBytes) printed = pm_deck_file_print(deck);
    g_autoptr(PmDeck) again = pm_deck_file_parse(printed, NULL);
    g_assert_cmpuint(again->slides->len, ==, deck->slides->len);
    for (guint i = 0; i < deck->slides->len; i++)
        g_assert_true(
            pm_scene_equal(&pm_deck_slide(deck, i)->scene, &pm_deck_slide(again, i)->scene));
    return TRUE;
}

/* Two shapes, a line each. */
static gboolean run_shape(GBytes *input)
{
    g_autofree char *text = text_of(input);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 2);
    PmShape shapes[2];
    for (int i = 0; i < 2; i++) {
        GError *error = NULL;
        if (!lines[i])
            return FALSE;
        if (!pm_shape_parse(lines[i], &shapes[i], &error))
            return refused(error);
        g_autofree char *printed = pm_shape_print(&shapes[i]);
        PmShape again;
        g_assert_true(pm_shape_parse(printed, &again, NULL));
        g_autofree char *printed_again = pm_shape_print(&again);
        g_assert_cmpstr(printed, ==, printed_again);
    }
    pm_working_free(pm_shapes_explain(&shapes[0], &shapes[1], NULL));
    pm_exercise_working(pm_shapes_explain(&shapes[0], &shapes[1], &(PmVec){300, 40}), PM_STAGE);
    return TRUE;
}

static gboolean run_code(GBytes *input)
{
    enum { MOST_CELLS_A_SIDE = 12 };
    GError *error = NULL;
    g_autofree char *text = text_of(input);
    PmRecipe recipe;
    if (!pm_recipe_parse_code(text, &recipe, &error))
        return refused(error);
    g_autofree char *code = pm_recipe_print_code(&recipe);
    g_assert_true(pm_recipe_parse_code(code, &recipe, NULL));
    g_autofree char *code_again = pm_recipe_print_code(&recipe);
    g_assert_cmpstr(code, ==, code_again);
    return MAX(recipe.columns, recipe.rows) > MOST_CELLS_A_SIDE ||
           use_maze(pm_generate(&recipe, pm_kinds, NULL, &error), &error);
}

static gboolean run_replay(GBytes *input)
{
    GError *error = NULL;
    g_autofree char *text = text_of(input);
    PmReplay *replay = pm_replay_parse(text, &error);
    if (!replay)
        return refused(error);
    g_autofree char *printed = pm_replay_print(replay);
    g_autoptr(PmReplay) again = pm_replay_parse(printed, NULL);
    g_assert_nonnull(again);
    g_autofree char *printed_again = pm_replay_print(again);
    g_assert_cmpstr(printed, ==, printed_again);

    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    pm_maze_add_wall(maze, (PmSegment){{150, 0}, {100, 200}});
    g_autoptr(PmGhost) ghost = pm_ghost_new(maze, replay);
    pm_ghost_play_to(ghost, PM_TICKS_A_SECOND);
    g_assert_true(pm_box_contains(pm_maze_bounds(maze), ghost->game->position));
    return TRUE;
}

static gboolean run_records(GBytes *input)
{
    GError *error = NULL;
    g_autoptr(PmTable) table = pm_table_new("key");
    if (!pm_table_parse(table, g_bytes_ref(input), &error))
        return refused(error);
    g_autoptr(GBytes) saved = pm_table_print(table);
    g_autoptr(PmTable) again = pm_table_new("key");
    g_assert_true(pm_table_parse(again, g_bytes_ref(saved), NULL));
    g_autoptr(GBytes) saved_again = pm_table_print(again);
    g_assert_true(g_bytes_equal(saved, saved_again));
    return TRUE;
}

/* What a library has exported holds nothing that is new to it. */
static void export_and_import(PmLibrary *library, GFile *file, guint mazes)
{
    g_auto(PmArchiveReport) out = {0};
    g_auto(PmArchiveReport) in = {0};
    g_assert_true(pm_archive_export(library, file, PM_EXPORT_ALL, &out, NULL, NULL));
    g_assert_true(pm_archive_import(library, file, &in, NULL, NULL));
    g_assert_cmpuint(out.mazes, ==, mazes);
    g_assert_true(!out.problems.head && !in.problems.head && in.mazes == 0 && in.records == 0);
}

static gboolean run_archive(GBytes *input)
{
    GError *error = NULL;
    g_autoptr(GFile) file = pm_scratch_write("library.mazes", input);
    g_autoptr(GFile) folder = pm_scratch_file("library");
    g_autoptr(PmLibrary) library = pm_library_new(g_file_peek_path(folder));
    g_auto(PmArchiveReport) report = {0};
    gboolean loaded = pm_archive_import(library, file, &report, NULL, &error) || refused(error);
    if (report.mazes || report.records)
        export_and_import(library, file, report.mazes);
    pm_scratch_remove(folder);
    return loaded;
}

static gboolean run_result(GBytes *input)
{
    GError *error = NULL;
    g_autoptr(PmSlip) slip = pm_slip_parse(input, &error);
    if (!slip)
        return refused(error);
    g_autoptr(GBytes) saved = pm_slip_print(slip);
    g_autoptr(PmSlip) again = pm_slip_parse(saved, NULL);
    g_assert_true(again && again->ticks == slip->ticks);
    return TRUE;
}

static gboolean run_pack(GBytes *input)
{
    GError *error = NULL;
    g_autoptr(PmPack) pack = pm_pack_parse(input, &error);
    if (!pack || !pm_pack_check(pack, NULL, &error))
        return refused(error);
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func((GDestroyNotify)pm_maze_free);
    for (guint i = 0; i < pack->mazes->len; i++)
        g_ptr_array_add(mazes, pm_maze_file_parse(pm_pack_maze(pack, i)->file, NULL, NULL));
    g_autoptr(GBytes) saved = pm_pack_print(pack->title, pack->ending, mazes, NULL, NULL);
    g_autoptr(PmPack) again = pm_pack_parse(saved, NULL);
    g_assert_true(again && pm_pack_check(again, NULL, NULL));
    g_assert_cmpuint(again->mazes->len, ==, pack->mazes->len);
    return TRUE;
}

static gboolean run_player(GBytes *input)
{
    GError *error = NULL;
    g_autoptr(PmPlayerFile) file = pm_player_file_parse(input, &error);
    if (!file)
        return refused(error);
    g_autoptr(GBytes) saved = pm_player_file_print(file);
    g_autoptr(PmPlayerFile) again = pm_player_file_parse(saved, NULL);
    g_assert_nonnull(again);
    g_assert_cmpuint(g_hash_table_size(again->scores), ==, g_hash_table_size(file->scores));
    return TRUE;
}

const PmFuzzTarget pm_fuzz_targets[] = {
    {"maze", run_maze},       {"text", run_text},
    {"picture", run_picture}, {"tiled", run_tiled},
    {"scene", run_scene},     {"deck", run_deck},
    {"shape", run_shape},     {"code", run_code},
    {"replay", run_replay},   {"records", run_records},
    {"archive", run_archive}, {"pack", run_pack},
    {"result", run_result},   {"player", run_player},
    {"svg", run_svg},         {NULL, NULL},
};
