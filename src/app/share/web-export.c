#include "app/share/web-export.h"

#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/common/widgets.h"
#include "formats/file.h"
#include "formats/format.h"
#include "formats/web-page.h"
#include "session/jobs.h"
#include "store/pack-shelf.h"

#include <glib/gi18n.h>

/* Counted, as it goes from one dialog or job to the next. */
typedef struct {
    char *title, *ending;
    PmLibrary *library; /* with `ids`, where the mazes of a pack are still to be loaded */
    GStrv ids;
    GPtrArray *mazes;
    GFile *file;
} Export;

static void export_clear(void *data)
{
    Export *export = data;
    g_free(export->title);
    g_free(export->ending);
    g_clear_pointer(&export->library, pm_library_unref);
    g_strfreev(export->ids);
    g_clear_pointer(&export->mazes, g_ptr_array_unref);
    g_clear_object(&export->file);
}

static void export_release(void *export)
{
    g_rc_box_release_full(export, export_clear);
}

static gboolean write_page(void *data, PmProgress *progress, GError **error)
{
    Export *export = data;
    g_autoptr(GBytes) page =
        pm_web_page_print(export->title, export->ending, export->mazes, progress, error);
    return page && pm_file_write(export->file, page, NULL, error);
}

static void page_written(void *window, void *data, const GError *error)
{
    g_autofree char *name = pm_file_display_name(((Export *)data)->file);
    if (!pm_report(window, _("Could Not Export"), error))
        pm_toast(window, _("Saved “%s”. It plays in any web browser."), name);
}

static void file_chosen(void *widget, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Exporting"), .work = write_page, .done = page_written,
                                   .free_data = export_release};
    Export *export = data;
    export->file = g_object_ref(file);
    /* The main window shows the progress, and outlasts a pack's dialog. */
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    GtkWindow *behind = gtk_window_get_transient_for(window);
    pm_job_start(&kind, behind ? behind : window, g_rc_box_acquire(export), NULL);
    if (behind)
        gtk_window_close(window);
}

static void choose_file(void *widget, const char *answer, void *data)
{
    Export *export = data;
    if (g_str_equal(answer, "cancel"))
        return;
    g_autofree char *extension = pm_format_extension(&pm_format_web);
    g_autofree char *name = pm_file_name_for(export->title, extension);
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Save as a Web Page"), name, _(pm_format_web.label),
                             pm_format_web.suffixes};
    pm_choose_file(widget, &request, file_chosen, g_rc_box_acquire(export), export_release);
}

static void offer(void *widget, void *data, const GError *error)
{
    Export *export = data;
    g_autoptr(GError) refusal = NULL;
    if (!error)
        pm_web_page_check(export->mazes, &refusal);
    if (pm_report(widget, _("Could Not Export"), error ? error : refusal))
        return;
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"save", _("_Leave Them Out"), ADW_RESPONSE_SUGGESTED}, {NULL}};
    g_autofree char *losses = pm_web_page_describe_losses(export->mazes);
    if (losses)
        pm_ask(widget, _("Leave Some Things Out?"), losses, answers, choose_file,
               g_rc_box_acquire(export), export_release);
    else
        choose_file(widget, "save", export);
}

typedef struct {
    GtkWidget *window;
    PmDocument *document;
} Flow;

static void export_maze(Flow *flow)
{
    PmMaze *maze = pm_document_snapshot(flow->document, NULL);
    pm_maze_set_name(maze, pm_document_get_title(flow->document));
    Export *export = g_rc_box_new0(Export);
    export->title = g_strdup(maze->name);
    export->mazes = g_ptr_array_new_with_free_func((GDestroyNotify)pm_maze_free);
    g_ptr_array_add(export->mazes, maze);
    offer(flow->window, export, NULL);
    export_release(export);
}

void pm_web_export_add_action(GtkWidget *window, PmDocument *document)
{
    static const PmFlowAction actions[] = {{"export-web", G_CALLBACK(export_maze)}, {NULL}};
    pm_flow_add_actions(window, pm_flow_keep(window, &(Flow){window, document}, sizeof(Flow)),
                        actions);
}

static gboolean load_mazes(void *data, PmProgress *progress, GError **error)
{
    Export *export = data;
    export->mazes =
        pm_library_load_latest(export->library, (const char *const *)export->ids, progress, error);
    return export->mazes != NULL;
}

void pm_web_export_pack(GtkWidget *dialog, PmPackPlan *plan)
{
    static const PmJobKind kind = {N_("Exporting"), .in_order = TRUE, .work = load_mazes,
                                   .done = offer, .free_data = export_release};
    PmSession *session = pm_pack_plan_get_session(plan);
    GListModel *items = pm_pack_plan_get_mazes(plan);
    Export *export = g_rc_box_new0(Export);
    g_object_get(plan, "title", &export->title, "ending", &export->ending, NULL);
    export->library = pm_library_ref(pm_session_get_library(session));
    export->ids = g_new0(char *, g_list_model_get_n_items(items) + 1);
    for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
        g_autoptr(PmCatalogItem) item = g_list_model_get_item(items, i);
        export->ids[i] = g_strdup(pm_catalog_item_get_entry(item)->id);
    }
    /* Jobs run in order, so the page gets the latest edits from the draft. */
    pm_document_secure(pm_session_get_document(session), NULL, NULL, NULL);
    pm_job_start(&kind, dialog, export, NULL);
}
