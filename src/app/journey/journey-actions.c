#include "app/journey/journey-actions.h"

#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/journey/ending-dialog.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *window;
    PmSession *session;
    PmLibrarian *librarian;
} Flow;

static void play_maze(PmOpener *opener, GVariant *id)
{
    pm_opener_play(opener, g_variant_get_string(id, NULL));
}

static void show_ending(Flow *self, const PmPack *pack)
{
    pm_ending_dialog_run(self->window, self->session, pack);
}

typedef struct {
    PmLibrarian *librarian;
    PmPack *pack;
} Removal;

static void removal_free(void *data)
{
    Removal *removal = data;
    pm_pack_unref(removal->pack);
    g_free(removal);
}

static void removal_answered(void *window, const char *answer, void *data)
{
    Removal *removal = data;
    if (g_str_equal(answer, "remove"))
        pm_librarian_remove_pack(removal->librarian, removal->pack->id);
}

static void remove_pack(Flow *self, GVariant *id)
{
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"remove", _("_Remove"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    const GPtrArray *packs = pm_catalog_get_packs(pm_session_get_catalog(self->session));
    for (guint i = 0; i < packs->len; i++) {
        PmPack *pack = packs->pdata[i];
        if (pack->shipped || !g_str_equal(pack->id, g_variant_get_string(id, NULL)))
            continue;
        g_autofree char *title = pm_pack_title(pack);
        g_autofree char *body = g_strdup_printf(
            _("“%s” will leave the map. Open its file again to get it back, with your stars."),
            title);
        Removal removal = {self->librarian, pm_pack_ref(pack)};
        pm_ask(self->window, _("Remove This Pack?"), body, answers, removal_answered,
               g_memdup2(&removal, sizeof removal), removal_free);
    }
}

void pm_journey_actions_add(GtkWidget *window, PmOpener *opener, PmLibrarian *librarian)
{
    static const PmFlowAction direct[] = {
        {"play-maze", G_CALLBACK(play_maze), "s"},
        {"go-on", G_CALLBACK(pm_opener_go_on)},
        {"daily", G_CALLBACK(pm_opener_play_daily)},
        {NULL},
    };
    static const PmFlowAction asking[] = {{"remove-pack", G_CALLBACK(remove_pack), "s"}, {NULL}};
    Flow *self = pm_flow_keep(window, &(Flow){window, pm_opener_get_session(opener), librarian},
                              sizeof(Flow));
    pm_flow_add_actions(window, opener, direct);
    pm_flow_add_actions(window, self, asking);
    pm_flow_connect(window, opener, "pack-ended", G_CALLBACK(show_ending), self);
}
