#include "session/archiver.h"

#include "base/line.h"
#include "formats/file.h"
#include "session/jobs.h"
#include "store/records.h"

#include <glib/gi18n.h>

enum { MOST_PROBLEMS_SHOWN = 6 };

struct _PmArchiver {
    GObject parent_instance;
    PmOpener *opener;
    PmSession *session; /* the opener's */
};

static guint names_found_signal;

G_DEFINE_FINAL_TYPE(PmArchiver, pm_archiver, G_TYPE_OBJECT)

typedef struct {
    PmLibrary *library;
    GFile *file;
    PmExportScope scope;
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

static void start_transfer(PmArchiver *self, const PmJobKind *kind, GFile *file,
                           PmExportScope scope)
{
    Transfer transfer = {pm_library_ref(pm_session_get_library(self->session)), g_object_ref(file),
                         scope};
    /* Jobs run in order, so the transfer finds the latest edits in the draft. */
    pm_document_secure(pm_session_get_document(self->session), NULL, NULL, NULL);
    pm_job_start(kind, self, g_memdup2(&transfer, sizeof transfer), NULL);
}

/* A short note when all went well; else a warning that names what was left out. */
static void tell(PmArchiver *self, const char *summary, const Transfer *transfer)
{
    GList *problem = transfer->report.problems.head;
    if (!problem) {
        pm_session_tell(self->session, "%s", summary);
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
    pm_session_warn(self->session, _("Some Things Were Left Out"), body->str);
}

typedef struct {
    char *folder;
    GPtrArray *names;
} Survey;

static void survey_free(void *data)
{
    Survey *survey = data;
    g_free(survey->folder);
    g_ptr_array_unref(survey->names);
    g_free(survey);
}

static gboolean survey_records(void *data, PmProgress *progress, GError **error)
{
    Survey *survey = data;
    g_autoptr(GPtrArray) tables = pm_records_list(survey->folder, NULL);
    for (guint i = 0; tables && i < tables->len; i++) {
        const GPtrArray *records = ((const PmTable *)tables->pdata[i])->records;
        for (guint place = 0; place < records->len; place++) {
            const char *name = ((const PmRecord *)records->pdata[place])->player;
            if (*name && !g_ptr_array_find_with_equal_func(survey->names, name, g_str_equal, NULL))
                g_ptr_array_add(survey->names, g_strdup(name));
        }
    }
    return TRUE;
}

static void records_surveyed(void *owner, void *data, const GError *error)
{
    Survey *survey = data;
    gboolean any = survey->names->len > 0;
    g_ptr_array_add(survey->names, NULL);
    g_autofree char *list = g_strjoinv(", ", (char **)survey->names->pdata);
    g_autofree char *line = pm_one_line(list);
    g_signal_emit(owner, names_found_signal, 0, any ? line : NULL);
}

void pm_archiver_find_names(PmArchiver *self)
{
    static const PmJobKind kind = {.in_order = TRUE,
                                   .work = survey_records,
                                   .done = records_surveyed,
                                   .free_data = survey_free};
    Survey survey = {g_strdup(pm_library_get_folder(pm_session_get_library(self->session))),
                     g_ptr_array_new_with_free_func(g_free)};
    pm_job_start(&kind, self, g_memdup2(&survey, sizeof survey), NULL);
}

static gboolean write_archive(void *data, PmProgress *progress, GError **error)
{
    Transfer *transfer = data;
    return pm_archive_export(transfer->library, transfer->file, transfer->scope, &transfer->report,
                             progress, error);
}

static void archive_written(void *owner, void *data, const GError *error)
{
    PmArchiver *self = owner;
    Transfer *transfer = data;
    if (pm_session_report(self->session, _("Could Not Export the Library"), error))
        return;
    guint count = transfer->report.mazes;
    g_autofree char *summary =
        count ? g_strdup_printf(ngettext("Exported %u maze", "Exported %u mazes", count), count)
              : g_strdup(_("Exported, but you have no mazes of your own yet"));
    tell(self, summary, transfer);
}

void pm_archiver_export(PmArchiver *self, GFile *file, PmExportScope scope)
{
    static const PmJobKind kind = {N_("Exporting"), .in_order = TRUE, .work = write_archive,
                                   .done = archive_written, .free_data = transfer_free};
    start_transfer(self, &kind, file, scope);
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
    PmArchiver *self = owner;
    Transfer *transfer = data;
    PmCatalog *catalog = pm_session_get_catalog(self->session);
    const GList *added = transfer->report.added.head;
    pm_catalog_reload(catalog);
    pm_roster_reload(pm_session_get_roster(self->session));
    if (added) {
        pm_catalog_set_search(catalog, "");
        pm_catalog_mark_new(catalog, added);
        pm_opener_play(self->opener, added->data);
    }
    if (pm_session_report(self->session, _("Could Not Import the Library"), error) &&
        !transfer->report.mazes)
        return;
    g_autofree char *summary = describe_import(&transfer->report);
    tell(self, summary, transfer);
}

void pm_archiver_import(PmArchiver *self, GFile *file)
{
    static const PmJobKind kind = {N_("Importing"), .in_order = TRUE, .work = read_archive,
                                   .done = archive_read, .free_data = transfer_free};
    start_transfer(self, &kind, file, PM_EXPORT_ALL);
}

static void pm_archiver_finalize(GObject *object)
{
    g_object_unref(PM_ARCHIVER(object)->opener);
    G_OBJECT_CLASS(pm_archiver_parent_class)->finalize(object);
}

static void pm_archiver_class_init(PmArchiverClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_archiver_finalize;
    names_found_signal = g_signal_new("names-found", PM_TYPE_ARCHIVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void pm_archiver_init(PmArchiver *self)
{
}

PmArchiver *pm_archiver_new(PmOpener *opener)
{
    PmArchiver *self = g_object_new(PM_TYPE_ARCHIVER, NULL);
    self->opener = g_object_ref(opener);
    self->session = pm_opener_get_session(opener);
    g_signal_connect_object(opener, "found-library", G_CALLBACK(pm_archiver_import), self,
                            G_CONNECT_SWAPPED);
    return self;
}
