/* Renames, copies, moves and deletes the library's mazes. Each action takes a maze's id. */
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/library/name-dialog.h"
#include "app/window-private.h"
#include "formats/maze-file.h"

#include <glib/gi18n.h>

typedef enum { RELABEL, DUPLICATE, DELETE, RESTORE, DISCARD } Verb;

typedef struct {
    Verb verb;
    PmLibrary *library;
    char *id;
    char *name;
    PmDifficulty difficulty;
    char *replaced_id;
    char *stamp;   /* of the present maze, if this is about it */
    char *made_id; /* of a duplicate */
    char *origin;  /* of its draft */
} Chore;

static void chore_free(void *data)
{
    Chore *chore = data;
    pm_library_unref(chore->library);
    g_free(chore->id);
    g_free(chore->name);
    g_free(chore->replaced_id);
    g_free(chore->stamp);
    g_free(chore->made_id);
    g_free(chore->origin);
    g_free(chore);
}

static gboolean duplicate_maze(Chore *chore, GError **error)
{
    g_autoptr(PmMaze) maze =
        pm_library_load_draft(chore->library, chore->id, NULL, NULL, NULL, NULL);
    if (!maze)
        maze = pm_library_load(chore->library, chore->id, NULL, NULL, error);
    if (!maze)
        return FALSE;
    pm_maze_set_name(maze, chore->name);
    chore->made_id = pm_library_new_id();
    return pm_library_save(chore->library, chore->made_id, maze, NULL, error);
}

/* Where the saved maze is gone or damaged, the draft is all that is left of it. */
static gboolean discard_draft(Chore *chore, GError **error)
{
    g_autoptr(GFile) file = chore->origin ? g_file_new_for_uri(chore->origin) : NULL;
    g_autoptr(PmMaze) saved = file ? pm_maze_file_load(file, NULL, NULL, NULL)
                                   : pm_library_load(chore->library, chore->id, NULL, NULL, NULL);
    if (saved)
        return pm_library_drop_draft(chore->library, chore->id, error);
    chore->verb = DELETE;
    return pm_library_delete(chore->library, chore->id, error);
}

static gboolean do_chore(void *data, PmProgress *progress, GError **error)
{
    Chore *chore = data;
    switch (chore->verb) {
    case RELABEL:
        return pm_library_relabel(chore->library, chore->id, chore->name, chore->difficulty,
                                  &chore->stamp, error) &&
               (!chore->replaced_id ||
                pm_library_delete(chore->library, chore->replaced_id, error));
    case DUPLICATE:
        return duplicate_maze(chore, error);
    case DELETE:
        return pm_library_delete(chore->library, chore->id, error);
    case RESTORE:
        return pm_library_restore(chore->library, chore->id, error);
    case DISCARD:
        return discard_draft(chore, error);
    }
    g_return_val_if_reached(FALSE);
}

static gboolean is_present(PmWindow *self, const char *id)
{
    return g_strcmp0(id, pm_document_get_home(self->document)->id) == 0;
}

static void leave_deleted(PmWindow *self)
{
    const PmEntry *next = pm_sidebar_first(self->sidebar);
    pm_document_abandon(self->document);
    pm_window_open_maze(self, next ? next->id : PM_FIRST_MAZE);
}

static void chore_done(void *owner, void *data, const GError *error)
{
    PmWindow *self = owner;
    Chore *chore = data;
    pm_sidebar_reload(self->sidebar);
    if (pm_report(self, _("Could Not Change the Library"), error))
        return;
    gboolean present = is_present(self, chore->id);
    if (chore->verb == RELABEL && present) {
        pm_document_relabel(self->document, chore->name, chore->difficulty, chore->stamp);
    } else if (chore->verb == RELABEL && is_present(self, chore->replaced_id)) {
        pm_document_abandon(self->document);
        pm_window_open_maze(self, chore->id);
    } else if (chore->verb == DUPLICATE || chore->verb == RESTORE) {
        pm_window_open_maze(self, chore->made_id ? chore->made_id : chore->id);
    } else if (chore->verb == DISCARD && present) {
        pm_document_abandon(self->document);
        pm_window_revert(self);
    } else if (chore->verb == DELETE) {
        g_autofree char *text =
            g_strdup_printf(_("Deleted “%s”"), *chore->name ? chore->name : _("Untitled Maze"));
        pm_toast_with_button(self, text, _("_Undo"), "win.restore", chore->id);
        if (present)
            leave_deleted(self);
    }
}

static void start_chore(PmWindow *self, Verb verb, const PmNaming *naming)
{
    static const PmJobKind kind = {N_("Saving…"),    .in_order = TRUE,   .uncancellable = TRUE,
                                   .work = do_chore, .done = chore_done, .free_data = chore_free};
    Chore chore = {verb,
                   pm_library_ref(pm_document_get_library(self->document)),
                   g_strdup(naming->id),
                   g_strdup(naming->name),
                   naming->difficulty,
                   g_strdup(naming->replaced_id)};
    const PmEntry *entry = pm_sidebar_find(self->sidebar, naming->id);
    chore.origin = entry ? g_strdup(entry->origin) : NULL;
    if (is_present(self, naming->id)) {
        chore.stamp = g_strdup(pm_document_get_home(self->document)->stamp);
        /* Jobs run in order, so the chore finds the latest edits in the draft. */
        pm_document_secure(self->document, NULL, NULL, NULL);
    }
    pm_job_start(&kind, self, g_memdup2(&chore, sizeof chore), NULL);
}

static const PmEntry *entry_for(PmWindow *self, GVariant *id)
{
    return pm_sidebar_find(self->sidebar, g_variant_get_string(id, NULL));
}

static void renamed(void *self, const PmNaming *naming, void *unused)
{
    start_chore(self, RELABEL, naming);
}

static void rename_maze(GSimpleAction *action, GVariant *id, void *data)
{
    PmWindow *self = data;
    const PmEntry *entry = entry_for(self, id);
    if (entry && !entry->shipped)
        pm_name_dialog_run(self, _("Rename Maze"), _("_Rename"),
                           &(PmNaming){entry->id, entry->name, entry->difficulty},
                           pm_sidebar_get_entries(self->sidebar), renamed, NULL, NULL);
}

static void change_level(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    const char *id;
    const char *key;
    g_variant_get(parameter, "(&s&s)", &id, &key);
    const PmEntry *entry = pm_sidebar_find(self->sidebar, id);
    PmDifficulty level;
    if (entry && !entry->shipped && pm_difficulty_parse(key, &level))
        start_chore(self, RELABEL, &(PmNaming){id, entry->name, level});
}

static void duplicate(GSimpleAction *action, GVariant *id, void *data)
{
    PmWindow *self = data;
    const PmEntry *entry = entry_for(self, id);
    if (!entry)
        return;
    g_autofree char *wanted =
        g_strdup_printf(_("%s (copy)"), *entry->name ? entry->name : _("Untitled Maze"));
    g_autofree char *name = pm_entries_free_name(pm_sidebar_get_entries(self->sidebar), wanted);
    start_chore(self, DUPLICATE, &(PmNaming){entry->id, name});
}

static void delete_maze(GSimpleAction *action, GVariant *id, void *self)
{
    const PmEntry *entry = entry_for(self, id);
    if (entry && !entry->shipped)
        start_chore(self, DELETE, &(PmNaming){entry->id, entry->name});
}

static void restore(GSimpleAction *action, GVariant *id, void *self)
{
    start_chore(self, RESTORE, &(PmNaming){g_variant_get_string(id, NULL)});
}

static void discard_answered(void *self, const char *answer, void *id)
{
    const PmEntry *entry = pm_sidebar_find(PM_WINDOW(self)->sidebar, id);
    if (entry && g_str_equal(answer, "discard"))
        start_chore(self, DISCARD, &(PmNaming){id, entry->name});
}

static void discard(GSimpleAction *action, GVariant *id, void *self)
{
    const PmEntry *entry = entry_for(self, id);
    if (!entry)
        return;
    const PmAnswer answers[] = {
        {"cancel", _("_Cancel")}, {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    g_autofree char *body =
        g_strdup_printf(_("“%s” will be as it was when it was last saved."), entry->name);
    pm_ask(self, _("Discard Changes?"), body, answers, discard_answered, g_strdup(entry->id),
           g_free);
}

void pm_window_add_library_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {
        {"rename", rename_maze, "s"},  {"change-level", change_level, "(ss)"},
        {"duplicate", duplicate, "s"}, {"delete", delete_maze, "s"},
        {"restore", restore, "s"},     {"discard", discard, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
