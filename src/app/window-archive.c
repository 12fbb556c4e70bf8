/* Exports and imports the whole library. */
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/window-private.h"
#include "formats/file.h"
#include "store/archive.h"

#include <glib/gi18n.h>

enum { MOST_PROBLEMS_SHOWN = 6 };

typedef struct {
    PmLibrary *library;
    GFile *file;
    PmArchiveReport report;
} Transfer;

static void transfer_free(void *data)
{
    Transfer *transfer = data;
    pm_library_unref(transfer->library);
    g_object_unref(transfer->file);
    pm_archive_report_clear(&transfer->report);
    g_free(transfer);
}

static void start_transfer(PmWindow *self, const PmJobKind *kind, GFile *file)
{
    Transfer transfer = {pm_library_ref(pm_document_get_library(self->document)),
                         g_object_ref(file)};
    /* Jobs run in order, so the transfer finds the latest edits in the draft. */
    pm_document_secure(self->document, NULL, NULL, NULL);
    pm_job_start(kind, self, g_memdup2(&transfer, sizeof transfer), NULL);
}

/* A toast when all went well; else a dialog that names what was left out. */
static void tell(PmWindow *self, const char *summary, const Transfer *transfer)
{
    GList *problem = transfer->report.problems.head;
    if (!problem) {
        pm_toast(self, "%s", summary);
        return;
    }
    g_autofree char *name = pm_file_display_name(transfer->file);
    g_autoptr(GString) body = g_string_new(NULL);
    g_string_printf(body, "%s\n%s", name, summary);
    for (int i = 0; problem && i < MOST_PROBLEMS_SHOWN; i++, problem = problem->next)
        g_string_append_printf(body, "\n\n%s", (char *)problem->data);
    guint more = g_list_length(problem);
    if (more) {
        g_string_append(body, "\n\n");
        g_string_append_printf(body, ngettext("And %u more", "And %u more", more), more);
    }
    pm_ask(self, _("Some Things Were Left Out"), body->str,
           (PmAnswer[]){{"close", _("_Close")}, {NULL}}, NULL, NULL, NULL);
}

static gboolean write_archive(void *data, PmProgress *progress, GError **error)
{
    Transfer *transfer = data;
    return pm_archive_export(transfer->library, transfer->file, &transfer->report, progress, error);
}

static void archive_written(void *self, void *data, const GError *error)
{
    Transfer *transfer = data;
    if (pm_report(self, _("Could Not Export the Library"), error))
        return;
    guint count = transfer->report.mazes;
    g_autofree char *summary =
        count ? g_strdup_printf(ngettext("Exported %u maze", "Exported %u mazes", count), count)
              : g_strdup(_("Exported, but you have no mazes of your own yet"));
    tell(self, summary, transfer);
}

static void export_chosen(void *self, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Exporting"), .in_order = TRUE, .work = write_archive,
                                   .done = archive_written, .free_data = transfer_free};
    start_transfer(self, &kind, file);
}

static gboolean read_archive(void *data, PmProgress *progress, GError **error)
{
    Transfer *transfer = data;
    return pm_archive_import(transfer->library, transfer->file, &transfer->report, progress, error);
}

static char *describe_import(const PmArchiveReport *report)
{
    GString *text = g_string_new(NULL);
    guint count = report->mazes;
    if (count)
        g_string_printf(text, ngettext("Added %u maze", "Added %u mazes", count), count);
    else
        g_string_assign(text, _("No mazes were added"));
    count = report->renamed;
    if (count)
        g_string_append_printf(text, ngettext("; %u was renamed", "; %u were renamed", count),
                               count);
    count = report->present;
    if (count)
        g_string_append_printf(
            text, ngettext("; %u was already here", "; %u were already here", count), count);
    count = report->records;
    if (count)
        g_string_append_printf(text, ngettext("; %u new best time", "; %u new best times", count),
                               count);
    return g_string_free(text, FALSE);
}

static void archive_read(void *owner, void *data, const GError *error)
{
    PmWindow *self = owner;
    Transfer *transfer = data;
    pm_sidebar_reload(self->sidebar);
    if (pm_report(self, _("Could Not Import the Library"), error) && !transfer->report.mazes)
        return;
    g_autofree char *summary = describe_import(&transfer->report);
    tell(self, summary, transfer);
}

static void import_chosen(void *self, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Importing"), .in_order = TRUE, .work = read_archive,
                                   .done = archive_read, .free_data = transfer_free};
    start_transfer(self, &kind, file);
}

static void export_library(GSimpleAction *action, GVariant *parameter, void *self)
{
    g_autofree char *name = pm_file_name_for(_("My Mazes"), PM_ARCHIVE_EXTENSION);
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Export Library"), name, _("Maze libraries"),
                             "mazes"};
    pm_choose_file(self, &request, export_chosen, NULL, NULL);
}

static void import_library(GSimpleAction *action, GVariant *parameter, void *self)
{
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Import Library"), NULL, _("Maze libraries"),
                             "mazes"};
    pm_choose_file(self, &request, import_chosen, NULL, NULL);
}

void pm_window_add_archive_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"export-library", export_library},
                                           {"import-library", import_library}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

gboolean pm_window_offer_archive(PmWindow *self, GFile *file)
{
    g_autofree char *name = pm_file_display_name(file);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (!g_str_has_suffix(lower, PM_ARCHIVE_EXTENSION))
        return FALSE;
    import_chosen(self, file, NULL);
    return TRUE;
}
