#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/window/flows.h"
#include "formats/file.h"
#include "formats/format.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *window;
    PmArchiver *archiver;
} Flow;

static void export_chosen(void *window, GFile *file, void *archiver)
{
    pm_archiver_export(archiver, file);
}

static void export_library(Flow *self)
{
    g_autofree char *extension = pm_format_extension(&pm_format_library);
    g_autofree char *name = pm_file_name_for(_("My Mazes"), extension);
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Export Library"), name, _(pm_format_library.label),
                             pm_format_library.suffixes};
    pm_choose_file(self->window, &request, export_chosen, self->archiver, NULL);
}

static void import_chosen(void *window, GFile *file, void *archiver)
{
    pm_archiver_import(archiver, file);
}

static void import_library(Flow *self)
{
    PmFileRequest request = {PM_CHOOSE_OPEN, _("Import Library"), NULL, _(pm_format_library.label),
                             pm_format_library.suffixes};
    pm_choose_file(self->window, &request, import_chosen, self->archiver, NULL);
}

void pm_archive_flow_add(GtkWidget *window, PmArchiver *archiver)
{
    static const PmFlowAction actions[] = {
        {"export-library", G_CALLBACK(export_library)},
        {"import-library", G_CALLBACK(import_library)},
        {NULL},
    };
    Flow *self = pm_flow_keep(window, &(Flow){window, archiver}, sizeof(Flow));
    pm_flow_add_actions(window, self, actions);
}
