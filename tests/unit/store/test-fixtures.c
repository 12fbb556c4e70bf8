/* What version 1 stored, beyond the single files that the other tests read. */
#include "support/files.h"

#include "store/library.h"
#include "store/records.h"

#define KEPT "0b7e5c52-3f1d-4a86-9c0e-6d2f8a41b7c3"
#define DELETED "c41d9e07-82b5-4f3a-a6d8-19e7f05c3b62"

static int copy_one(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    if (kind == FTW_F) {
        g_autofree char *text = contents(path);
        put(g_strrstr(path, "version-1-folder"), text);
    }
    return 0;
}

static PmLibrary *copy_of_data_folder(void)
{
    nftw(g_test_get_filename(G_TEST_DIST, "tests/fixtures/version-1-folder", NULL), copy_one, 16,
         FTW_PHYS);
    return pm_library_new(scratch("version-1-folder"));
}

static void test_mazes_and_drafts_are_found(void)
{
    g_autoptr(PmLibrary) library = copy_of_data_folder();
    g_autoptr(GPtrArray) entries = pm_library_list(library);
    g_assert_cmpstr(pm_entries_find_name(entries, "Kept", NULL)->id, ==, KEPT);
    g_autofree char *id = pm_library_id_for_uri("file:///media/stick/First%20Steps.maze");
    g_autoptr(PmMaze) draft = pm_library_load_draft(library, id, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(draft->walls->len, ==, 3);
}

static void test_trash_is_restored(void)
{
    g_autoptr(PmLibrary) library = copy_of_data_folder();
    g_assert_true(pm_library_restore(library, DELETED, NULL));
    g_autofree char *stamp = NULL;
    g_autofree char *base = NULL;
    g_autoptr(PmMaze) saved = pm_library_load(library, DELETED, &stamp, NULL, NULL);
    g_autoptr(PmMaze) draft = pm_library_load_draft(library, DELETED, NULL, &base, NULL, NULL);
    g_assert_cmpstr(saved->name, ==, "Deleted");
    g_assert_cmpuint(saved->walls->len, ==, 2);
    g_assert_cmpuint(draft->walls->len, ==, 3);
    g_assert_cmpstr(base, ==, stamp);
}

static void test_every_kind_of_replay_item_is_read(void)
{
    static const PmSpan spans[] = {{{PM_STEER_NONE}, 12},
                                   {{PM_STEER_DIRECTION, {-1, 0}, TRUE}, 30},
                                   {{PM_STEER_TOWARDS, {80.5, 200}}, 5},
                                   {{PM_STEER_NONE, .button = TRUE}, 2}};
    g_autoptr(PmLibrary) library = copy_of_data_folder();
    g_autoptr(PmTable) table =
        pm_records_load(pm_library_get_folder(library), pm_records_random_key(PM_HARD), NULL);
    g_assert_cmpuint(table->records->len, ==, 1);
    const PmRecord *record = table->records->pdata[0];
    g_autoptr(PmReplay) replay = pm_replay_parse(record->replay, NULL);
    g_assert_cmpuint(replay->seed, ==, G_MAXUINT64);
    g_assert_cmpuint(replay->spans->len, ==, G_N_ELEMENTS(spans));
    for (guint i = 0; i < G_N_ELEMENTS(spans); i++) {
        PmSpan span = g_array_index(replay->spans, PmSpan, i);
        g_assert_cmpuint(span.ticks, ==, spans[i].ticks);
        g_assert_cmpint(span.input.steering, ==, spans[i].input.steering);
        g_assert_cmpint(span.input.button, ==, spans[i].input.button);
        g_assert_true(pm_vec_equal(span.input.vector, spans[i].input.vector));
    }
}

static PmMaze *load_scenery_fixture(void)
{
    g_autoptr(GFile) file = g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "tests/fixtures/version-1-scenery.maze", NULL));
    PmMaze *maze = pm_maze_file_load(file, NULL, NULL, NULL);
    g_assert_null(maze->unknown_keys);
    return maze;
}

static void test_sprites_are_read(void)
{
    g_autoptr(PmMaze) maze = load_scenery_fixture();
    g_assert_cmpstr(maze->player.sprite, ==, "tile-7");
    const PmSprite *sword = pm_maze_find_sprite(maze, maze->player.weapon);
    g_assert_true(sword->sheet == maze->scenery->images->pdata[1]);
    g_assert_true(sword->frame_width == 4 && sword->frame_height == 8 && sword->radius == 3);
    g_assert_true(pm_vec_equal(sword->anchor, pm_vec(2, 7)));
    for (int pose = 0; pose < PM_N_POSES; pose++) {
        for (int facing = 0; facing < PM_N_FACINGS; facing++) {
            PmAnimation a = sword->animations[pose][facing];
            g_assert_true(a.x == 4 * facing && a.y == pose && a.count == pose + 1 && a.rate == 7.5);
            g_assert_true(a.loop == (pose != PM_STRIKE) && a.mirror == (facing == PM_LEFT));
        }
    }
}

static void test_scenery_is_read(void)
{
    g_autoptr(PmMaze) maze = load_scenery_fixture();
    const PmScenery *scenery = maze->scenery;
    g_assert_true(scenery->leftwards && scenery->upwards && scenery->parallax_origin.x == 33);
    g_assert_cmphex(scenery->background, ==, 0xff203040);
    const PmTile *animated = pm_scenery_tile(scenery, 1);
    g_assert_true(pm_vec_equal(animated->offset, pm_vec(1, 2)));
    g_assert_cmpint(pm_scenery_animate(scenery, animated, 99)->x, ==, 0);
    g_assert_cmpint(pm_scenery_animate(scenery, animated, 101)->x, ==, 48);

    const PmSceneryLayer *walls = scenery->layers->pdata[0];
    const guint32 cells[] = {1, 4, 4 | PM_FLIP_X, 5};
    g_assert_cmpmem(walls->cells, sizeof *cells * walls->columns * walls->rows, cells,
                    sizeof cells);
    const PmSceneryLayer *sky = scenery->layers->pdata[1];
    g_assert_cmpstr(sky->blend, ==, "multiply");
    g_assert_cmphex(sky->tint, ==, 0xff8080);
    g_assert_true(sky->opacity == 0.5 && sky->offset.x == 37 && sky->parallax.x == 0.5);
    g_assert_true(sky->repeat_x && !sky->repeat_y);
    const PmSceneryLayer *turned = scenery->layers->pdata[2];
    PmStamp stamp = g_array_index(turned->stamps, PmStamp, 0);
    g_assert_cmpuint(stamp.tile, ==, 4);
    g_assert_cmpfloat(
        pm_distance(pm_transform_point(stamp.transform, pm_vec(1, 0)), pm_vec(31.92, 32.12)), <,
        0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fixtures/mazes-and-drafts-are-found", test_mazes_and_drafts_are_found);
    g_test_add_func("/fixtures/trash-is-restored", test_trash_is_restored);
    g_test_add_func("/fixtures/every-kind-of-replay-item-is-read",
                    test_every_kind_of_replay_item_is_read);
    g_test_add_func("/fixtures/sprites-are-read", test_sprites_are_read);
    g_test_add_func("/fixtures/scenery-is-read", test_scenery_is_read);
    return run_with_scratch();
}
