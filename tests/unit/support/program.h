/* A running copy of the program without its window, on the test's scratch folder. */
#pragma once

#include "config.h"
#include "session/archiver.h"
#include "session/jobs.h"
#include "session/librarian.h"
#include "session/saver.h"
#include "support/files.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

typedef struct {
    PmSession *session;
    PmDocument *document;
    PmCatalog *catalog;
    PmOpener *opener;
    PmSaver *saver;
    PmLibrarian *librarian;
    PmArchiver *archiver;
    GString *said; /* all that the user was told, a line each */
    int arrival;   /* the latest */
    gboolean closed;
} Program;

static inline void settle(void)
{
    while (pm_jobs_are_running())
        g_main_context_iteration(NULL, TRUE);
}

static inline GSettings *fresh_settings(void)
{
    g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(
        g_test_get_filename(G_TEST_BUILT, "data", NULL), NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, PM_APP_ID, FALSE);
    GSettingsBackend *backend = g_memory_settings_backend_new();
    GSettings *settings = g_settings_new_full(schema, backend, NULL);
    g_object_unref(backend);
    return settings;
}

static inline void note_text(Program *program, const char *text)
{
    g_string_append_printf(program->said, "%s\n", text);
}

static inline void note_warning(Program *program, const char *heading, const char *text)
{
    g_string_append_printf(program->said, "%s: %s\n", heading, text);
}

static inline void note_arrival(Program *program, int arrival)
{
    program->arrival = arrival;
}

static inline void note_closing(Program *program)
{
    program->closed = TRUE;
}

/* `settings` may be NULL, for a first launch. */
static inline Program *launch_with(const char *folder, GSettings *settings)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch(folder));
    g_autoptr(GSettings) own = settings ? g_object_ref(settings) : fresh_settings();
    Program *program = g_new0(Program, 1);
    PmSession *session = program->session = pm_session_new(library, own);
    program->document = pm_session_get_document(session);
    program->catalog = pm_session_get_catalog(session);
    program->opener = pm_opener_new(session);
    program->saver = pm_saver_new(session);
    program->librarian = pm_librarian_new(program->opener);
    program->archiver = pm_archiver_new(program->opener);
    program->said = g_string_new(NULL);
    g_signal_connect_swapped(session, "told", G_CALLBACK(note_text), program);
    g_signal_connect_swapped(session, "stuck", G_CALLBACK(note_text), program);
    g_signal_connect_swapped(session, "warned", G_CALLBACK(note_warning), program);
    g_signal_connect_swapped(session, "closed", G_CALLBACK(note_closing), program);
    g_signal_connect_swapped(program->opener, "arrived", G_CALLBACK(note_arrival), program);
    pm_opener_resume(program->opener);
    pm_catalog_start(program->catalog);
    pm_session_catch_up(session);
    settle();
    return program;
}

static inline Program *launch(void)
{
    return launch_with("data", NULL);
}

static inline void program_free(Program *program)
{
    settle();
    g_object_unref(program->archiver);
    g_object_unref(program->librarian);
    g_object_unref(program->saver);
    g_object_unref(program->opener);
    g_object_unref(program->session);
    g_string_free(program->said, TRUE);
    g_free(program);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

static inline void quit(Program *program)
{
    pm_session_close(program->session);
    settle();
    g_assert_true(program->closed);
}

static inline void open_maze(Program *program, const char *id)
{
    pm_opener_open(program->opener, id);
    settle();
}

static inline void open_path(Program *program, const char *name)
{
    g_autoptr(GFile) file = scratch_file(name);
    pm_opener_open_file(program->opener, file);
    settle();
}

static inline void put_maze(const char *path, const char *name, const char *level)
{
    g_autofree char *text =
        g_strdup_printf("[Maze]\nVersion=1\nName=%s\nDifficulty=%s\nWidth=900\nHeight=600\n"
                        "Start=75+75\nGoals=825+525;\nTokenRadius=16\nWallWidth=6\nWalls=\n",
                        name, level);
    put(path, text);
}

static inline const char *title_of(Program *program)
{
    return pm_document_get_title(program->document);
}

static inline void draw_wall_at(Program *program, double x)
{
    pm_history_add_wall(pm_document_get_history(program->document),
                        (PmSegment){{x, 100}, {x, 200}});
    pm_document_commit(program->document);
}

/* Spares waiting for the draft's timer. */
static inline void write_draft_now(Program *program)
{
    pm_document_secure(program->document, NULL, NULL, NULL);
    settle();
}

/* The open maze's walls by their x, such as "300 400". */
static inline void assert_walls(Program *program, const char *expected)
{
    const PmMaze *maze = pm_document_get_maze(program->document);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < maze->walls->len; i++)
        g_string_append_printf(found, i ? " %g" : "%g", pm_maze_walls(maze)[i].a.x);
    g_assert_cmpstr(found->str, ==, expected);
}

static inline const char *id_of(Program *program, const char *name)
{
    GPtrArray *entries = pm_catalog_get_entries(program->catalog);
    for (guint i = 0; i < entries->len; i++) {
        const PmEntry *entry = entries->pdata[i];
        if (g_str_equal(entry->name, name))
            return g_intern_string(entry->id);
    }
    return NULL;
}

/* The names of the user's own mazes that the list shows, with a star on the open one and a plus on
 * new ones. */
static inline void assert_listed(Program *program, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(program->catalog)); i++) {
        g_autoptr(PmCatalogItem) item = g_list_model_get_item(G_LIST_MODEL(program->catalog), i);
        const PmEntry *entry = pm_catalog_item_get_entry(item);
        if (!entry->shipped)
            g_string_append_printf(found, "%s%s%s%s", found->len ? ", " : "", entry->name,
                                   pm_catalog_item_has_mark(item, PM_MARK_OPEN) ? "*" : "",
                                   pm_catalog_item_has_mark(item, PM_MARK_NEW) ? "+" : "");
    }
    g_assert_cmpstr(found->str, ==, expected);
}
