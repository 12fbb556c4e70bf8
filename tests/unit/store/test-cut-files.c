/* Every kind of key file shows when it is cut short, and survives editing by hand. */
#include "support/files.h"

#include "formats/deck-file.h"
#include "formats/import.h"
#include "formats/scene-file.h"
#include "store/archive.h"
#include "store/pack.h"
#include "store/player-file.h"
#include "store/players.h"
#include "store/records-file.h"
#include "store/slip.h"

#define END "\n[End]\nWhole=true\n"

/* Reads a file, and writes it again as the program would. */
typedef GBytes *(*Rewrite)(GBytes *bytes, GError **error);

static GBytes *rewrite_maze(GBytes *bytes, GError **error)
{
    g_autoptr(PmImport) import = pm_import_bytes(g_bytes_ref(bytes), "", NULL, NULL, NULL, error);
    if (!import)
        return NULL;
    g_assert_null(import->warnings);
    g_assert_nonnull(import->maze);
    return pm_maze_file_print(import->maze);
}

static GBytes *rewrite_draft(GBytes *bytes, GError **error)
{
    g_autoptr(GFile) file = scratch_file("draft.maze");
    g_auto(PmDraftNote) note = {NULL, NULL};
    g_autoptr(PmMaze) maze = pm_maze_file_parse(bytes, NULL, error);
    if (!maze)
        return NULL;
    g_assert_true(pm_file_write(file, bytes, NULL, NULL));
    pm_maze_free(pm_maze_file_load_noted(file, &note, NULL, NULL, NULL));
    g_assert_true(pm_maze_file_save_noted(maze, &note, file, NULL, NULL));
    return pm_file_read(file, NULL, NULL);
}

static GBytes *rewrite_scene(GBytes *bytes, GError **error)
{
    PmScene scene;
    gboolean y_up;
    if (!pm_scene_file_parse(bytes, &scene, &y_up, error))
        return NULL;
    g_autoptr(GFile) file = scratch_file("a.scene");
    g_assert_true(pm_scene_file_save(&scene, y_up, file, NULL));
    return pm_file_read(file, NULL, NULL);
}

static GBytes *rewrite_deck(GBytes *bytes, GError **error)
{
    g_autoptr(PmDeck) deck = pm_deck_file_parse(bytes, error);
    return deck ? pm_deck_file_print(deck) : NULL;
}

static GBytes *rewrite_records(GBytes *bytes, GError **error)
{
    g_autoptr(PmTable) table = pm_table_new("key");
    return pm_table_parse(table, g_bytes_ref(bytes), error) ? pm_table_print(table) : NULL;
}

static GBytes *rewrite_player(GBytes *bytes, GError **error)
{
    g_autoptr(PmPlayerFile) player = pm_player_file_parse(bytes, error);
    return player ? pm_player_file_print(player) : NULL;
}

static GBytes *rewrite_result(GBytes *bytes, GError **error)
{
    g_autoptr(PmSlip) slip = pm_slip_parse(bytes, error);
    return slip ? pm_slip_print(slip) : NULL;
}

static GBytes *rewrite_pack(GBytes *bytes, GError **error)
{
    g_autoptr(PmPack) pack = pm_pack_parse(bytes, error);
    if (!pack)
        return NULL;
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func((GDestroyNotify)pm_maze_free);
    for (guint i = 0; i < pack->mazes->len; i++)
        g_ptr_array_add(mazes, pm_maze_file_parse(pm_pack_maze(pack, i)->file, NULL, NULL));
    return pm_pack_print(pack->title, pack->ending, mazes, NULL, NULL);
}

typedef struct {
    const char *older, *marked; /* fixtures of the same content */
    Rewrite rewrite;
} Kind;

static const Kind kinds[] = {
    {"version-1.maze", "marked.maze", rewrite_maze},
    {"version-1-adventure.maze", "marked-adventure.maze", rewrite_maze},
    {"version-1-scenery.maze", "marked-scenery.maze", rewrite_maze},
    {"version-1-decorations.maze", "marked-decorations.maze", rewrite_maze},
    {"version-1-strokes.maze", "marked-strokes.maze", rewrite_maze},
    {"version-2.maze", "marked-things.maze", rewrite_maze},
    {"version-1-draft.maze", "marked-draft.maze", rewrite_draft},
    {"version-1.scene", "marked.scene", rewrite_scene},
    {"version-1.deck", "marked.deck", rewrite_deck},
    {"version-1.records", "marked.records", rewrite_records},
    {"version-1.player", "marked.player", rewrite_player},
    {"version-1.mazeresult", "marked.mazeresult", rewrite_result},
    {"version-1.mazepack", "marked.mazepack", rewrite_pack},
};

static char *rewritten(Rewrite rewrite, const char *text, gsize length, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);
    g_autoptr(GBytes) again = rewrite(bytes, error);
    return again ? g_strndup(g_bytes_get_data(again, NULL), g_bytes_get_size(again)) : NULL;
}

static void assert_rewrites_as(Rewrite rewrite, const char *text, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *again = rewritten(rewrite, text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_cmpstr(again, ==, expected);
}

static char *replaced(const char *text, const char *old, const char *replacement)
{
    GString *changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, replacement, 0), >, 0);
    return g_string_free(changed, FALSE);
}

static char *written_today(const Kind *kind)
{
    g_autofree char *older = fixture(kind->older);
    return rewritten(kind->rewrite, older, strlen(older), NULL);
}

static void every_prefix_is_refused(const void *data)
{
    const Kind *kind = data;
    g_autofree char *text = written_today(kind);
    gsize heading_end = (gsize)(strstr(text, "]\nVersion=") + 1 - text);
    for (gsize length = 0; length < strlen(text) - 1; length++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(rewritten(kind->rewrite, text, length, &error));
        g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
        if (length >= heading_end)
            assert_mentions(error->message, "cut short");
    }
}

static void edits_by_hand_open(const void *data)
{
    const Kind *kind = data;
    g_autofree char *text = written_today(kind);
    g_autofree char *stored = fixture(kind->marked);
    g_autofree char *crlf = replaced(stored, "\n", "\r\n");
    g_autofree char *unpromised = replaced(stored, "HasEnd=true\n", "");
    char *const edits[] = {
        g_strdup(stored),
        g_strndup(stored, strlen(stored) - 1),
        g_strconcat("\xef\xbb\xbf", crlf, NULL),
        replaced(unpromised, "\nVersion=", "\n hasend = True \nVersion="),
        replaced(stored, END, "\n[end]\nwhole = true\n\n"),
        replaced(unpromised, END, ""),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        assert_rewrites_as(kind->rewrite, edits[i], text);
        g_free(edits[i]);
    }
    g_autofree char *longer = g_strconcat(stored, "\n[Notes]\nBy=Kim", NULL);
    g_autofree char *again = rewritten(kind->rewrite, longer, strlen(longer), NULL);
    g_assert_true(g_str_has_suffix(again, END));
    assert_rewrites_as(kind->rewrite, again, again);
}

static void what_is_added_to_a_maze_counts(void)
{
    g_autofree char *stored = fixture("marked.maze");
    g_autofree char *walled = replaced(stored, "Walls=", "Walls=1+2+3+4;");
    g_autofree char *text =
        g_strconcat(walled, "Message=Hi\n[Thing 1]\nKind=gem\nPosition=5+6", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(PmMaze) maze = pm_maze_file_parse(bytes, NULL, NULL);
    g_assert_cmpuint(maze->walls->len, ==, 3);
    g_assert_cmpuint(maze->things->len, ==, 1);
    g_assert_cmpstr(maze->message, ==, "Hi");
    g_assert_null(maze->unknown_keys);
}

/* That release moves both marks, as keys that it doesn't know. */
static void a_file_saved_again_by_the_first_release_opens(void)
{
    g_autofree char *moved = fixture("marked-adventure-resaved.maze");
    g_autofree char *text = written_today(&kinds[1]);
    assert_rewrites_as(rewrite_maze, moved, text);
}

static void long_unknown_values_survive(void)
{
    g_autofree char *stored = fixture("marked.maze");
    g_autofree char *value = g_strnfill(5000, 'x');
    g_autofree char *end =
        g_strdup_printf("Long=%s\\n \n#%s\n#\001\nOdd=\0017\n" END, value, value);
    g_autofree char *text = replaced(stored, END, end);
    assert_rewrites_as(rewrite_maze, text, text);
}

static void an_older_maze_cut_in_a_wall_opens_with_a_warning(void)
{
    g_autofree char *text = fixture("version-1.maze");
    const char *walls = g_strrstr(text, "\nWalls=") + strlen("\nWalls=");
    for (const char *end = walls; end[-1] != '\n'; end++) {
        g_autoptr(PmImport) import =
            pm_import_bytes(g_bytes_new(text, (gsize)(end - text)), "", NULL, NULL, NULL, NULL);
        g_assert_nonnull(import);
        g_assert_cmpint(import->warnings == NULL, ==, end[-1] == ';');
    }
}

static void every_prefix_of_a_library_is_reported(void)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch("data"));
    g_autoptr(PmMaze) maze = sample_maze();
    g_autoptr(GFile) file = scratch_file("set.mazes");
    g_auto(PmArchiveReport) written = {0};
    g_assert_true(pm_library_save(library, "a", maze, NULL, NULL));
    g_assert_true(pm_library_save_draft(library, "a", maze, NULL, NULL, NULL));
    g_assert_true(pm_archive_export(library, file, PM_EXPORT_ALL, &written, NULL, NULL));
    g_autofree char *text = contents(scratch("set.mazes"));
    for (gsize length = strlen(text); length > 0; length--) {
        g_auto(PmArchiveReport) report = {0};
        g_assert_cmpint(truncate(scratch("set.mazes"), (off_t)length), ==, 0);
        gboolean read = pm_archive_import(library, file, &report, NULL, NULL);
        g_assert_cmpint(read && !report.problems.head, ==, length >= strlen(text) - 1);
    }
    g_autofree char *stored = fixture("marked.mazes");
    g_auto(PmArchiveReport) report = {0};
    put("set.mazes", stored);
    g_assert_true(pm_archive_import(library, file, &report, NULL, NULL));
    g_assert_null(report.problems.head);
    g_assert_cmpuint(report.present, ==, 1);
}

static void assert_set_aside(const char *notice, const char *folder, const char *text)
{
    g_auto(GStrv) opened = g_strsplit(notice, "“", 2);
    g_auto(GStrv) closed = g_strsplit(opened[1], "”", 2);
    g_autofree char *name = g_build_filename(folder, closed[0], NULL);
    assert_holds(name, text);
}

static void cut_records_are_set_aside_and_whole_runs_stay(void)
{
    g_autofree char *text = fixture("marked.records");
    const gsize second = (gsize)(g_strrstr(text, "[Run 2]") - text);
    const gsize lengths[][2] = {{0, 0}, {4, 0}, {20, 0}, {second - 9, 0}, {second + 20, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_autofree char *cut = g_strndup(text, lengths[i][0]);
        put("records/yard.records", cut);
        g_autofree char *notice = pm_records_mend(scratch(""), "yard");
        assert_set_aside(notice, "records", cut);
        guint rank = 0;
        PmRecord slow = {"id", "Kim", 1000000, 2, FALSE, "yard", ""};
        g_assert_true(pm_records_add(scratch(""), "yard", "Yard", &slow, &rank, NULL));
        g_assert_cmpuint(rank, ==, lengths[i][1] + 1);
        g_assert_null(pm_records_mend(scratch(""), "yard"));
    }
    put("records/yard.records", "[Records]\nVersion=2\nHasEnd=true\n");
    g_assert_null(pm_records_mend(scratch(""), "yard"));
    assert_holds("records/yard.records", "[Records]\nVersion=2\nHasEnd=true\n");
}

static void a_cut_player_is_set_aside_and_keeps_whole_stars(void)
{
    const char *maze = "0123456789abcdef0123456789abcdef";
    PmScore run = {PM_STAR_FINISH, 70}, before;
    g_assert_true(pm_players_credit(scratch(""), "", maze, run, NULL, NULL));
    g_autofree char *text = contents(scratch("players/nobody.player"));
    text[strlen(text) - 5] = '\0';
    put("players/nobody.player", text);
    g_autofree char *notice = pm_players_mend(scratch(""), "");
    assert_set_aside(notice, "players", text);
    g_assert_true(pm_players_credit(scratch(""), "", maze, run, &before, NULL));
    g_assert_cmpuint(before.ticks, ==, 70);
}

#define ADD(test) g_test_add_func("/cut-files/" #test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *cuts = g_strconcat("/cut-files/prefixes/", kinds[i].marked, NULL);
        g_autofree char *edits = g_strconcat("/cut-files/edits/", kinds[i].marked, NULL);
        g_test_add_data_func(cuts, &kinds[i], every_prefix_is_refused);
        g_test_add_data_func(edits, &kinds[i], edits_by_hand_open);
    }
    ADD(what_is_added_to_a_maze_counts);
    ADD(a_file_saved_again_by_the_first_release_opens);
    ADD(long_unknown_values_survive);
    ADD(an_older_maze_cut_in_a_wall_opens_with_a_warning);
    ADD(every_prefix_of_a_library_is_reported);
    ADD(cut_records_are_set_aside_and_whole_runs_stay);
    ADD(a_cut_player_is_set_aside_and_keeps_whole_stars);
    return run_with_scratch();
}
