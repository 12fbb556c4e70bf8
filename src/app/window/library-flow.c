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

static void rename_maze(GSimpleAction *action, GVariant *id, void *data)
{
    Flow *self = data;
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

static void discard(GSimpleAction *action, GVariant *id, void *data)
{
    Flow *self = data;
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

static void change_level(GSimpleAction *action, GVariant *parameter, void *librarian)
{
    const char *id;
    const char *key;
    PmDifficulty level;
    g_variant_get(parameter, "(&s&s)", &id, &key);
    if (pm_difficulty_parse(key, &level))
        pm_librarian_move(librarian, id, level);
}

static void duplicate(GSimpleAction *action, GVariant *id, void *librarian)
{
    pm_librarian_duplicate(librarian, g_variant_get_string(id, NULL));
}

static void delete_maze(GSimpleAction *action, GVariant *id, void *librarian)
{
    pm_librarian_delete(librarian, g_variant_get_string(id, NULL));
}

static void restore(GSimpleAction *action, GVariant *id, void *librarian)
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
    static const GActionEntry asking[] = {{"rename", rename_maze, "s"}, {"discard", discard, "s"}};
    static const GActionEntry direct[] = {{"change-level", change_level, "(ss)"},
                                          {"duplicate", duplicate, "s"},
                                          {"delete", delete_maze, "s"},
                                          {"restore", restore, "s"}};
    Flow *self = pm_flow_keep(window, &(Flow){window, librarian, catalog}, sizeof(Flow));
    g_action_map_add_action_entries(G_ACTION_MAP(window), asking, G_N_ELEMENTS(asking), self);
    g_action_map_add_action_entries(G_ACTION_MAP(window), direct, G_N_ELEMENTS(direct), librarian);
    pm_flow_connect(window, librarian, "deleted", G_CALLBACK(offer_undo), window);
}
