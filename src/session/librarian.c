#include "session/librarian.h"

#include "formats/maze-file.h"
#include "session/jobs.h"
#include "store/pack-shelf.h"
#include "store/shipped.h"

#include <glib/gi18n.h>

struct _PmLibrarian {
    GObject parent_instance;
    PmOpener *opener;
    PmSession *session; /* the opener's */
};

static guint deleted_signal;

G_DEFINE_FINAL_TYPE(PmLibrarian, pm_librarian, G_TYPE_OBJECT)

typedef enum { RELABEL, DUPLICATE, DELETE, RESTORE, DISCARD, REMOVE_PACK } Verb;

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
    gboolean was_open;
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
    if (saved && chore->was_open)
        return pm_library_release_draft(chore->library, chore->id, error);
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
    case REMOVE_PACK:
        return pm_library_remove_pack(chore->library, chore->id, error);
    }
    g_return_val_if_reached(FALSE);
}

static void leave_for(PmLibrarian *self, const char *id)
{
    pm_document_abandon(pm_session_get_document(self->session));
    pm_opener_open(self->opener, id);
}

static void chore_done(void *owner, void *data, const GError *error)
{
    PmLibrarian *self = owner;
    Chore *chore = data;
    PmDocument *document = pm_session_get_document(self->session);
    PmCatalog *catalog = pm_session_get_catalog(self->session);
    pm_catalog_reload(catalog);
    if (pm_session_report(self->session, _("Could Not Change the Library"), error))
        return;
    gboolean is_open = pm_session_is_open(self->session, chore->id);
    if (chore->verb == RELABEL && is_open) {
        pm_document_relabel(document, chore->name, chore->difficulty, chore->stamp);
    } else if (chore->verb == RELABEL && pm_session_is_open(self->session, chore->replaced_id)) {
        leave_for(self, chore->id);
    } else if (chore->verb == DUPLICATE || chore->verb == RESTORE) {
        pm_opener_open(self->opener, chore->made_id ? chore->made_id : chore->id);
    } else if (chore->verb == DISCARD && is_open) {
        pm_document_abandon(document);
        pm_opener_revert(self->opener);
    } else if (chore->verb == REMOVE_PACK) {
        g_autofree char *open_pack = pm_pack_id_of_maze(pm_document_get_home(document)->id);
        if (g_strcmp0(open_pack, chore->id) == 0)
            leave_for(self, pm_shipped_id(0));
    } else if (chore->verb == DELETE) {
        g_autofree char *title = pm_title_for(chore->name);
        g_signal_emit(self, deleted_signal, 0, chore->id, title);
        const PmEntry *first = pm_catalog_first(catalog);
        if (is_open)
            leave_for(self, first ? first->id : pm_shipped_id(0));
    }
}

static const PmEntry *find(PmLibrarian *self, const char *id)
{
    return pm_catalog_find(pm_session_get_catalog(self->session), id);
}

static void start(PmLibrarian *self, Verb verb, const PmNaming *naming)
{
    static const PmJobKind kind = {N_("Saving…"),    .in_order = TRUE,   .uncancellable = TRUE,
                                   .work = do_chore, .done = chore_done, .free_data = chore_free};
    const PmEntry *entry = find(self, naming->id);
    Chore chore = {verb,
                   pm_library_ref(pm_session_get_library(self->session)),
                   g_strdup(naming->id),
                   g_strdup(naming->name),
                   naming->difficulty,
                   g_strdup(naming->replaced_id),
                   .origin = entry ? g_strdup(entry->origin) : NULL,
                   .was_open = pm_session_is_open(self->session, naming->id)};
    if (chore.was_open) {
        PmDocument *document = pm_session_get_document(self->session);
        chore.stamp = g_strdup(pm_document_get_home(document)->stamp);
        /* Jobs run in order, so the chore finds the latest edits in the draft. */
        pm_document_secure(document, NULL, NULL, NULL);
    }
    pm_job_start(&kind, self, g_memdup2(&chore, sizeof chore), NULL);
}

void pm_librarian_rename(PmLibrarian *self, const PmNaming *naming)
{
    if (!pm_library_id_is_read_only(naming->id))
        start(self, RELABEL, naming);
}

void pm_librarian_move(PmLibrarian *self, const char *id, PmDifficulty level)
{
    const PmEntry *entry = find(self, id);
    if (entry)
        pm_librarian_rename(self, &(PmNaming){id, entry->name, level});
}

void pm_librarian_duplicate(PmLibrarian *self, const char *id)
{
    const PmEntry *entry = find(self, id);
    if (!entry)
        return;
    g_autofree char *title = pm_title_for(entry->name);
    g_autofree char *wanted = g_strdup_printf(_("%s (copy)"), title);
    g_autofree char *name =
        pm_entries_free_name(pm_catalog_get_entries(pm_session_get_catalog(self->session)), wanted);
    start(self, DUPLICATE, &(PmNaming){id, name});
}

void pm_librarian_delete(PmLibrarian *self, const char *id)
{
    const PmEntry *entry = find(self, id);
    if (entry && !entry->shipped)
        start(self, DELETE, &(PmNaming){id, entry->name});
}

void pm_librarian_restore(PmLibrarian *self, const char *id)
{
    start(self, RESTORE, &(PmNaming){id});
}

void pm_librarian_remove_pack(PmLibrarian *self, const char *id)
{
    start(self, REMOVE_PACK, &(PmNaming){id});
}

void pm_librarian_discard(PmLibrarian *self, const char *id)
{
    const PmEntry *entry = find(self, id);
    if (entry)
        start(self, DISCARD, &(PmNaming){id, entry->name});
}

static void pm_librarian_finalize(GObject *object)
{
    g_object_unref(PM_LIBRARIAN(object)->opener);
    G_OBJECT_CLASS(pm_librarian_parent_class)->finalize(object);
}

static void pm_librarian_class_init(PmLibrarianClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_librarian_finalize;
    deleted_signal = g_signal_new("deleted", PM_TYPE_LIBRARIAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void pm_librarian_init(PmLibrarian *self)
{
}

PmLibrarian *pm_librarian_new(PmOpener *opener)
{
    PmLibrarian *self = g_object_new(PM_TYPE_LIBRARIAN, NULL);
    self->opener = g_object_ref(opener);
    self->session = pm_opener_get_session(opener);
    return self;
}
