#include "game/fingerprint.h"
#include "store/records.h"
#include "support/files.h"
#include "support/straight.h"

#define KEY "random-easy"

/* Each test has a data folder of its own. */
#define FOLDER scratch("data")

static guint add(const char *player, guint ticks)
{
    PmRecord record = {(char *)player, (char *)player, ticks, 1790000000, FALSE, "maze", "1:5w;"};
    g_autoptr(GError) error = NULL;
    guint rank = 0;
    pm_records_add(FOLDER, KEY, "Title", &record, &rank, &error);
    g_assert_no_error(error);
    return rank;
}

static const PmRecord *at(const PmTable *table, guint place)
{
    return table->records->pdata[place];
}

static char *put_file(const char *key, const char *text)
{
    g_autofree char *folder = g_build_filename(FOLDER, "records", NULL);
    char *path = g_strdup_printf("%s/%s.records", folder, key);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void the_best_ten_are_kept_and_ties_go_to_the_earlier(void)
{
    for (guint i = 1; i <= 10; i++)
        g_assert_cmpuint(add("a", 100 * i), ==, i);
    g_assert_cmpuint(add("A", 1000), ==, 0);
    g_assert_cmpuint(add("tie", 200), ==, 3);
    g_assert_cmpuint(add("fast", 50), ==, 1);
    g_assert_true(pm_records_set_player(FOLDER, KEY, "fast", "<b>민\n[x]=;\\", NULL));
    g_autoptr(PmTable) table = pm_records_load(FOLDER, KEY, NULL);
    g_assert_cmpuint(table->records->len, ==, 10);
    g_assert_cmpstr(at(table, 0)->player, ==, "<b>민\n[x]=;\\");
    g_assert_cmpstr(at(table, 0)->replay, ==, "1:5w;");
    g_assert_cmpstr(at(table, 1)->replay, ==, "");
    g_assert_cmpuint(at(table, 9)->ticks, ==, 800);

    g_assert_true(pm_records_clear(FOLDER, KEY, NULL));
    g_autoptr(GPtrArray) tables = pm_records_list(FOLDER, NULL);
    g_assert_cmpuint(tables->len, ==, 0);
}

static void *add_one(void *ticks)
{
    add("a", *(guint *)ticks);
    return NULL;
}

static void writers_at_the_same_time_lose_nothing(void)
{
    GThread *threads[8];
    guint ticks[8];
    for (guint i = 0; i < 8; i++) {
        ticks[i] = i + 1;
        threads[i] = g_thread_new("writer", add_one, &ticks[i]);
    }
    for (guint i = 0; i < 8; i++)
        g_thread_join(threads[i]);
    g_autoptr(PmTable) table = pm_records_load(FOLDER, KEY, NULL);
    g_assert_cmpuint(table->records->len, ==, 8);
}

static void a_damaged_or_newer_file_is_never_written_over(void)
{
    const char *const texts[] = {
        "", "rubbish", "[Records]\nVersion=2\n", "[Records]\nVersion=1\n[Run 1]\nTicks=soon\n",
        "[Records]\nVersion=1\n[Run 1]\nTicks=1\nDate=1\nAssisted=true\nReplay=1:x\n"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *path = put_file(KEY, texts[i]);
        g_autofree char *after = NULL;
        g_autoptr(GError) error = NULL;
        guint rank = 0;
        g_assert_false(pm_records_add(FOLDER, KEY, "", &(PmRecord){"", "", 1, 1, FALSE, "", ""},
                                      &rank, &error));
        g_assert_nonnull(strstr(error->message, KEY ".records"));
        g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
        g_assert_cmpstr(after, ==, texts[i]);
        g_autoptr(GPtrArray) tables = pm_records_list(FOLDER, NULL);
        g_assert_nonnull(((PmTable *)tables->pdata[0])->problem);
    }
    g_assert_true(pm_records_clear(FOLDER, KEY, NULL));
    g_assert_cmpuint(add("a", 1), ==, 1);
}

static void version_1_still_reads_and_its_ghost_still_wins(void)
{
    g_autofree char *fixture =
        g_test_build_filename(G_TEST_DIST, "tests", "fixtures", "version-1.records", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(fixture, &text, NULL, NULL));
    g_autoptr(PmMaze) maze = straight_maze();
    g_autofree char *key = pm_maze_fingerprint(maze);
    g_free(put_file(key, text));
    g_autoptr(PmTable) table = pm_records_load(FOLDER, key, NULL);
    g_assert_cmpstr(at(table, 0)->maze, ==, key);
    g_assert_cmpstr(at(table, 1)->player, ==, "Red team");
    g_assert_true(at(table, 1)->assisted);
    g_autoptr(PmGhost) ghost = pm_ghost_new(maze, pm_records_best_replay(FOLDER, key));
    pm_ghost_play_to(ghost, G_MAXUINT);
    g_assert_true(ghost->game->won);
    g_assert_cmpuint(ghost->game->ticks, ==, at(table, 0)->ticks);
    g_assert_null(pm_records_best_replay(FOLDER, "another"));
}

static void unknown_keys_stay_with_their_table_and_run(void)
{
    put("records/yard.records", "[Records]\nVersion=1\nClass=7b\n\n"
                                "[Run 1]\nTicks=500\nDate=1\nAssisted=false\nMood=glad\n\n"
                                "[Notes]\nPrize=Cake\n");
    PmRecord faster = {"id", "Kim", 100, 2, FALSE, "yard", ""};
    guint rank;
    for (int i = 0; i < 2; i++)
        g_assert_true(pm_records_add(scratch(""), "yard", "Yard", &faster, &rank, NULL));
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_assert_true(g_key_file_load_from_file(keys, scratch("records/yard.records"), 0, NULL));
    g_assert_true(g_key_file_has_key(keys, "Records", "Class", NULL));
    g_assert_true(g_key_file_has_key(keys, "Notes", "Prize", NULL));
    g_assert_true(g_key_file_has_key(keys, "Run 3", "Mood", NULL));
    g_assert_false(g_key_file_has_key(keys, "Run 1", "Mood", NULL));
}

static void a_first_group_spelt_two_ways_is_saved_as_one(void)
{
    put("records/yard.records", "[records]\nClass=7b\n[Notes]\nPrize=Cake\n"
                                "[ RECORDS ]\nVersion=1\nRoom=4\n");
    PmRecord run = {"id", "Kim", 100, 2, FALSE, "yard", ""};
    guint rank;
    g_assert_true(pm_records_add(scratch(""), "yard", "Yard", &run, &rank, NULL));
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_assert_true(g_key_file_load_from_file(keys, scratch("records/yard.records"), 0, NULL));
    g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
    const char *const expected[] = {"Records", "Notes", "Run 1", "End", NULL};
    g_assert_cmpstrv(groups, expected);
    g_assert_true(g_key_file_has_key(keys, "Records", "Class", NULL));
    g_assert_true(g_key_file_has_key(keys, "Records", "Room", NULL));
}

#define ADD(test) g_test_add_func("/records/" #test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(the_best_ten_are_kept_and_ties_go_to_the_earlier);
    ADD(writers_at_the_same_time_lose_nothing);
    ADD(a_damaged_or_newer_file_is_never_written_over);
    ADD(version_1_still_reads_and_its_ghost_still_wins);
    ADD(unknown_keys_stay_with_their_table_and_run);
    ADD(a_first_group_spelt_two_ways_is_saved_as_one);
    return run_with_scratch();
}
