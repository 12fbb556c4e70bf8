#include "app/share/share-actions.h"

#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/share/booklet-dialog.h"
#include "app/share/pack-dialog.h"
#include "formats/file.h"
#include "formats/format.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *window;
    PmArchiver *archiver;
    PmPackPlan *plan;
} Flow;

static void export_all(void *window, GFile *file, void *archiver)
{
    pm_archiver_export(archiver, file, PM_EXPORT_ALL);
}

static void export_mazes(void *window, GFile *file, void *archiver)
{
    pm_archiver_export(archiver, file, PM_EXPORT_ONLY_MAZES);
}

static void ask_for_file(Flow *self, PmFileFunc func)
{
    g_autofree char *extension = pm_format_extension(&pm_format_library);
    g_autofree char *name = pm_file_name_for(_("My Mazes"), extension);
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Export Library"), name, _(pm_format_library.label),
                             pm_format_library.suffixes};
    pm_choose_file(self->window, &request, func, self->archiver, NULL);
}

static void names_answered(void *window, const char *answer, void *flow)
{
    if (!g_str_equal(answer, "cancel"))
        ask_for_file(flow, g_str_equal(answer, "all") ? export_all : export_mazes);
}

static void names_found(Flow *self, const char *names)
{
    if (!names) {
        ask_for_file(self, export_all);
        return;
    }
    const PmAnswer answers[] = {{"cancel", _("_Cancel")},
                                {"all", _("_Include Names")},
                                {"mazes", _("_Only Mazes"), ADW_RESPONSE_SUGGESTED},
                                {NULL}};
    g_autofree char *body = g_strdup_printf(
        _("The best times have these names: %s. Include them to make a backup. Leave them out if "
          "the file is for someone else."),
        names);
    pm_ask(self->window, _("Include the Players’ Names?"), body, answers, names_answered, self,
           NULL);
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

static void print_pack(Flow *self, GVariant *id)
{
    PmSession *session = pm_pack_plan_get_session(self->plan);
    const GPtrArray *packs = pm_catalog_get_packs(pm_session_get_catalog(session));
    for (guint i = 0; i < packs->len; i++) {
        const PmPack *pack = packs->pdata[i];
        if (!g_str_equal(pack->id, g_variant_get_string(id, NULL)))
            continue;
        g_autofree char *title = pm_pack_title(pack);
        GStrv ids = g_new0(char *, pack->mazes->len + 1);
        for (guint number = 0; number < pack->mazes->len; number++)
            ids[number] = g_strdup(pm_pack_maze(pack, number)->id);
        pm_booklet_dialog_run(self->window, session, title, pack->ending, ids);
    }
}

static void make_pack(Flow *self)
{
    pm_pack_dialog_run(self->window, self->plan);
}

void pm_share_actions_add(GtkWidget *window, PmArchiver *archiver, PmSession *session)
{
    static const PmFlowAction direct[] = {{"export-library", G_CALLBACK(pm_archiver_find_names)},
                                          {NULL}};
    static const PmFlowAction asking[] = {
        {"import-library", G_CALLBACK(import_library)},
        {"booklet", G_CALLBACK(print_pack), "s"},
        {"make-pack", G_CALLBACK(make_pack)},
        {NULL},
    };
    Flow *self =
        pm_flow_keep(window, &(Flow){window, archiver, pm_pack_plan_new(session)}, sizeof(Flow));
    g_object_set_data_full(G_OBJECT(window), "pm-pack-plan", self->plan, g_object_unref);
    pm_flow_add_actions(window, archiver, direct);
    pm_flow_add_actions(window, self, asking);
    pm_flow_connect(window, archiver, "names-found", G_CALLBACK(names_found), self);
}
