#include "game/fingerprint.h"
#include "game/run.h"
#include "maze/generate/recipe.h"
#include "maze/solution.h"
#include "store/marking.h"
#include "store/slip.h"
#include "store/standings.h"
#include "support/files.h"
#include "support/straight.h"

/* The fixture, with one piece of its text replaced, in the folder "in". */
static void hand_in(const char *name, const char *old, const char *replacement)
{
    g_autofree char *text = fixture("version-1.mazeresult");
    g_autoptr(GString) changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, replacement, 1), ==, 1);
    g_autofree char *path = g_strdup_printf("in/%s.mazeresult", name);
    put(path, changed->str);
}

static PmMarking *mark(const PmMaze *shown)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch("data"));
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(files, scratch_file("in"));
    return pm_mark_results(library, shown, files, NULL, NULL);
}

static void true_runs_are_taken_once_and_each_false_one_is_named(void)
{
    g_autoptr(PmMaze) maze = straight_maze();
    hand_in("a", "Mina", "Mina");
    hand_in("b", "Mina", "Copycat");
    hand_in("c", "Ticks=110", "Ticks=100");
    hand_in("d", "110d1+0", "110d0+1");
    hand_in("e", "Maze=aa", "Maze=../");
    hand_in("f", "Mina", " ");
    hand_in("g", "Version=1", "Version=2");
    put("in/notes.txt", "no result");
    const char *const causes[] = {"same run as Mina", "and not 00:00:00.83",
                                  "never reaches",    "Straight Ahead",
                                  "Player",           "g.mazeresult"};
    for (int again = 0; again < 2; again++) {
        g_autoptr(PmMarking) marking = mark(maze);
        g_assert_cmpuint(marking->accepted, ==, 1);
        g_assert_cmpuint(marking->problems->len, ==, G_N_ELEMENTS(causes));
        for (guint i = 0; i < G_N_ELEMENTS(causes); i++)
            assert_mentions(marking->problems->pdata[i], causes[i]);
        g_autoptr(PmTable) table = pm_records_load(scratch("data"), marking->fingerprint, NULL);
        g_assert_cmpuint(table->records->len, ==, 1);
    }
}

static void a_maze_that_is_not_open_is_found_in_the_library_or_by_its_code(void)
{
    g_autoptr(PmMaze) shown = sample_maze();
    g_autoptr(PmMaze) straight = straight_maze();
    g_autoptr(PmLibrary) library = pm_library_new(scratch("data"));
    g_assert_true(pm_library_save(library, "straight", straight, NULL, NULL));
    hand_in("a", "Mina", "Mina");

    PmRecipe recipe;
    g_assert_true(pm_recipe_parse_code("S3x3-B-7", &recipe, NULL));
    g_autoptr(PmMaze) made = pm_generate(&recipe, NULL, NULL, NULL);
    g_autoptr(PmSolution) route = pm_solution_find(made, NULL, PM_AIM_GOAL, NULL);
    g_autoptr(PmRun) run = pm_run_new(made, 5);
    for (guint i = 0; !run->game->won;) {
        PmVec corner = g_array_index(route->points, PmVec, i);
        pm_run_tick(run, (PmInput){PM_STEER_TOWARDS, corner});
        i += pm_distance(run->game->position, corner) < 1e-6;
    }
    g_autofree char *fingerprint = pm_maze_fingerprint(made);
    g_autofree char *replay = pm_replay_print(run->replay);
    g_autoptr(GBytes) slip =
        pm_slip_print(&(PmSlip){"Bo", "", fingerprint, made->code, run->game->ticks, TRUE, replay});
    g_autoptr(GFile) file = scratch_file("in/b.mazeresult");
    g_assert_true(pm_file_write(file, slip, NULL, NULL));
    g_autoptr(PmMarking) marking = mark(shown);
    g_assert_cmpuint(marking->accepted, ==, 2);
}

static void add(const char *player, guint ticks, gboolean assisted)
{
    PmRecord record = {"", (char *)player, ticks, 1790000000, assisted, "maze", ""};
    guint rank = 0;
    g_assert_true(pm_records_add(scratch("data"), "key", "", &record, &rank, NULL));
}

static void every_name_keeps_its_best_however_keen_one_pupil_is(void)
{
    for (guint i = 0; i < 14; i++) {
        g_autofree char *name = g_strdup_printf("Pupil %u", i);
        add(name, 1200 + i, FALSE);
        add(i % 2 ? "KEEN" : "Keen", 240 + i, FALSE);
    }
    add("Pupil 0", 10, TRUE);
    add("=1+\"1\"", 20, TRUE);
    add("Twin", 240, FALSE);
    g_autoptr(PmTable) table = pm_records_load(scratch("data"), "key", NULL);
    g_autoptr(GPtrArray) standings = pm_standings_of(table);
    g_assert_cmpuint(standings->len, ==, 17);
    g_autoptr(GBytes) bytes = pm_standings_print_csv(standings);
    g_autofree char *csv = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    assert_mentions(csv, "\"Date\"\r\n1,\"Keen\",2.00,\"no\",2026-09-");
    assert_mentions(csv, "\r\n1,\"Twin\",2.00,");
    assert_mentions(csv, "\r\n3,\"Pupil 0\",10.00,\"no\"");
    assert_mentions(csv, "\r\n17,\"'=1+\"\"1\"\"\",0.16,\"yes\"");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/marking/checks", true_runs_are_taken_once_and_each_false_one_is_named);
    g_test_add_func("/marking/finds",
                    a_maze_that_is_not_open_is_found_in_the_library_or_by_its_code);
    g_test_add_func("/marking/standings", every_name_keeps_its_best_however_keen_one_pupil_is);
    return run_with_scratch();
}
