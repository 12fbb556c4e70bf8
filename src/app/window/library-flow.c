#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/common/widgets.h"
#include "app/library/name-dialog.h"
#include "app/window/flows.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *window;
    PmLibrarian *librarian;
    PmCatalog *catalog;
} Flow;

static void renamed(void *window, const PmNaming *naming, void *librarian)
{
    pm_librarian_rename(librarian, naming);
}

static void rename_maze(Flow *self, GVariant *id)
{
    const PmEntry *entry = pm_catalog_find(self->catalog, g_variant_get_string(id, NULL));
    if (!entry || entry->shipped)
        return;
    g_autofree char *title = pm_title_for(entry->name);
    pm_name_dialog_run(self->window, _("Rename Maze"), _("_Rename"),
                       &(PmNaming){entry->id, title, entry->difficulty},
                       pm_catalog_get_entries(self->catalog), renamed, self->librarian, NULL);
}

typedef struct {
    PmLibrarian *librarian;
    char id[];
} Discarding;

static void discard_answered(void *window, const char *answer, void *data)
{
    Discarding *discarding = data;
    if (g_str_equal(answer, "discard"))
        pm_librarian_discard(discarding->librarian, discarding->id);
}

static void discard(Flow *self, GVariant *id)
{
    const PmEntry *entry = pm_catalog_find(self->catalog, g_variant_get_string(id, NULL));
    if (!entry)
        return;
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    g_autofree char *title = pm_title_for(entry->name);
    g_autofree char *body =
        g_strdup_printf(_("“%s” will be as it was when it was last saved."), title);
    gsize size = strlen(entry->id) + 1;
    Discarding *discarding = g_malloc(sizeof(Discarding) + size);
    discarding->librarian = self->librarian;
    memcpy(discarding->id, entry->id, size);
    pm_ask(self->window, _("Discard Changes?"), body, answers, discard_answered, discarding,
           g_free);
}

static void change_level(PmLibrarian *librarian, GVariant *parameter)
{
    const char *id;
    const char *key;
    PmDifficulty level;
    g_variant_get(parameter, "(&s&s)", &id, &key);
    if (pm_difficulty_parse(key, &level))
        pm_librarian_move(librarian, id, level);
}

static void duplicate(PmLibrarian *librarian, GVariant *id)
{
    pm_librarian_duplicate(librarian, g_variant_get_string(id, NULL));
}

static void delete_maze(PmLibrarian *librarian, GVariant *id)
{
    pm_librarian_delete(librarian, g_variant_get_string(id, NULL));
}

static void restore(PmLibrarian *librarian, GVariant *id)
{
    pm_librarian_restore(librarian, g_variant_get_string(id, NULL));
}

static void offer_undo(GtkWidget *window, const char *id, const char *title)
{
    g_autofree char *text = g_strdup_printf(_("Deleted “%s”"), title);
    pm_toast_with_button(window, text, _("_Undo"), "win.restore", id);
}

void pm_library_flow_add(GtkWidget *window, PmLibrarian *librarian, PmCatalog *catalog)
{
    static const PmFlowAction asking[] = {
        {"rename", G_CALLBACK(rename_maze), "s"},
        {"discard", G_CALLBACK(discard), "s"},
        {NULL},
    };
    static const PmFlowAction direct[] = {
        {"change-level", G_CALLBACK(change_level), "(ss)"},
        {"duplicate", G_CALLBACK(duplicate), "s"},
        {"delete", G_CALLBACK(delete_maze), "s"},
        {"restore", G_CALLBACK(restore), "s"},
        {NULL},
    };
    Flow *self = pm_flow_keep(window, &(Flow){window, librarian, catalog}, sizeof(Flow));
    pm_flow_add_actions(window, self, asking);
    pm_flow_add_actions(window, librarian, direct);
    pm_flow_connect(window, librarian, "deleted", G_CALLBACK(offer_undo), window);
}
