#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/common/widgets.h"
#include "app/generate/generate-dialog.h"
#include "app/import/map-folder.h"
#include "app/import/picture-dialog.h"
#include "app/import/text-dialog.h"
#include "app/import/tiled-dialog.h"
#include "app/import/transfer.h"
#include "app/records/class-board.h"
#include "app/window/flows.h"
#include "formats/format.h"

#include <glib/gi18n.h>

/* Dialogs answer with nothing but the window, so the opener is kept on that. */
#define OPENER_KEY "pm-opener"

static PmOpener *opener_of(GtkWidget *window)
{
    return g_object_get_data(G_OBJECT(window), OPENER_KEY);
}

static void open_maze(PmOpener *opener, GVariant *id)
{
    pm_opener_open(opener, g_variant_get_string(id, NULL));
}

static void generated(void *window, PmMaze *maze)
{
    pm_opener_open_generated(opener_of(window), maze);
}

static void generate(GtkWidget *window)
{
    PmSession *session = pm_opener_get_session(opener_of(window));
    pm_generate_dialog_run(window, pm_document_get_maze(pm_session_get_document(session)),
                           pm_catalog_get_level(pm_session_get_catalog(session)), generated);
}

static void file_chosen(void *window, GFile *file, void *unused)
{
    pm_opener_open_file(opener_of(window), file);
}

static void choose_file(GtkWidget *window)
{
    g_autofree char *suffixes = pm_formats_suffixes(PM_FORMATS_OPENED);
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Open Maze"), NULL, _("Mazes, Maps and Pictures"),
                             suffixes};
    pm_choose_file(window, &request, file_chosen, NULL, NULL);
}

static void choices_made(void *window, PmImport *import)
{
    pm_opener_accept(opener_of(window), import);
}

static void ask_about_map(void *window, PmImport *import)
{
    pm_tiled_dialog_run(window, import, choices_made);
}

static void ask_for_choices(GtkWidget *window, PmImport **import)
{
    if ((*import)->source == PM_FROM_TILED)
        ask_about_map(window, g_steal_pointer(import));
    else if ((*import)->guess)
        pm_text_dialog_run(window, g_steal_pointer(import), choices_made);
    else
        pm_picture_dialog_run(window, g_steal_pointer(import), choices_made);
}

static void ask_for_folder(GtkWidget *window, GFile *map, const char *problem)
{
    pm_map_folder_ask(window, map, problem, ask_about_map);
}

static void receive(GtkWidget *window, const char *name, const GPtrArray *files, GBytes *bytes,
                    const GError *error)
{
    if (files)
        pm_opener_open_files(opener_of(window), (GFile *const *)files->pdata, files->len);
    else if (bytes)
        pm_opener_open_bytes(opener_of(window), bytes, name);
    else if (!pm_report(window, _("Could Not Open the Maze"), error))
        pm_toast(window, _("There is no text, picture or file to make a maze from"));
}

static void pasted(void *window, const GPtrArray *files, GBytes *bytes, const GError *error)
{
    receive(window, _("Pasted Maze"), files, bytes, error);
}

static void dropped(void *window, const GPtrArray *files, GBytes *bytes, const GError *error)
{
    receive(window, _("Dropped Maze"), files, bytes, error);
}

static void paste_maze(GtkWidget *window)
{
    pm_transfer_paste(window, pasted);
}

static void take_results(GtkWidget *window, const GPtrArray *files)
{
    pm_class_board_show(window, pm_opener_get_session(opener_of(window)), files);
}

static void show_class_race(GtkWidget *window)
{
    take_results(window, NULL);
}

void pm_open_flow_add(GtkWidget *window, PmOpener *opener)
{
    static const PmFlowAction direct[] = {
        {"new", G_CALLBACK(pm_opener_open_blank)},
        {"open-maze", G_CALLBACK(open_maze), "s"},
        {"next-maze", G_CALLBACK(pm_opener_open_next)},
        {"random-run", G_CALLBACK(pm_opener_open_random)},
        {NULL},
    };
    static const PmFlowAction asking[] = {
        {"open", G_CALLBACK(choose_file)},
        {"generate", G_CALLBACK(generate)},
        {"class-race", G_CALLBACK(show_class_race)},
        {"paste-maze", G_CALLBACK(paste_maze)},
        {NULL},
    };
    g_object_set_data(G_OBJECT(window), OPENER_KEY, opener);
    pm_flow_add_actions(window, opener, direct);
    pm_flow_add_actions(window, window, asking);
    pm_flow_connect(window, opener, "needs-choices", G_CALLBACK(ask_for_choices), window);
    pm_flow_connect(window, opener, "needs-folder", G_CALLBACK(ask_for_folder), window);
    pm_flow_connect(window, opener, "found-results", G_CALLBACK(take_results), window);
    pm_transfer_accept_drops(window, dropped);
}
