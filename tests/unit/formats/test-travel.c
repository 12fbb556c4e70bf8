/* A player who follows the route wins each imported maze, in the real game. */
#include "formats/import.h"
#include "game/game.h"
#include "maze/route.h"

static void travel(const PmMaze *maze)
{
    g_autoptr(GArray) route = pm_route_solve(maze, NULL);
    g_assert_nonnull(route);
    g_autoptr(PmGame) game = pm_game_new(maze);
    g_assert_cmpfloat(pm_distance(game->home, maze->start), ==, 0);
    for (guint i = 1; i < route->len && !game->won; i++) {
        enum { TICKS_TO_GET_GOING = 60 };
        PmVec corner = g_array_index(route, PmVec, i);
        double radii = pm_distance(game->position, corner) / maze->token_radius;
        guint deadline = game->ticks + TICKS_TO_GET_GOING + (guint)(2 * radii / PM_RADII_A_TICK);
        while (!game->won && pm_distance(game->position, corner) > maze->token_radius / 20) {
            pm_game_tick(game, (PmInput){PM_STEER_TOWARDS, corner});
            g_assert_cmpuint(game->ticks, <=, deadline);
        }
    }
    g_assert_true(game->won);
}

static PmVec place_from(const char *text)
{
    char *comma;
    double x = g_ascii_strtod(text, &comma);
    return pm_vec(x, g_ascii_strtod(comma + 1, NULL));
}

/* An empty end is the file's own. */
static void travel_file(const char *folder, const char *name, const char *from, const char *to)
{
    g_test_message("%s", name);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(PmImport) import = pm_import_file(file, NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(!*from || pm_import_set_start(import, place_from(from)));
    g_assert_true(!*to || pm_import_set_goal(import, place_from(to)));
    pm_import_build(import, NULL, &error);
    g_assert_no_error(error);
    travel(import->maze);
}

static void test_fixtures(void)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "tests", "fixtures", "import", NULL);
    const char *marked[] = {"blocks.txt", "borderless.txt", "lines.txt", "mouse.txt", "table.csv"};
    for (guint i = 0; i < G_N_ELEMENTS(marked); i++)
        travel_file(folder, marked[i], "", "");
    travel_file(folder, "ground.map", "0,0", "5,3");
    travel_file(folder, "walls.txt", "", "850,300");
}

static void test_public_files(void)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "..", "shared", "samples", NULL);
    g_autofree char *path = g_build_filename(folder, "expected.tsv", NULL);
    g_autofree char *table = NULL;
    if (!g_file_get_contents(path, &table, NULL, NULL)) {
        g_test_skip("no sample files");
        return;
    }
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 1);
    for (guint i = 1; rows[i]; i++) {
        g_auto(GStrv) cells = g_strsplit(rows[i], "\t", -1);
        if (!g_str_equal(cells[3], "none"))
            travel_file(folder, cells[0], cells[1], cells[2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/travel/fixtures", test_fixtures);
    g_test_add_func("/travel/public-files", test_public_files);
    return g_test_run();
}
