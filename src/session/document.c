#include "session/document.h"

#include "base/error.h"
#include "base/line.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

enum { DRAFT_DELAY_MS = 250 };
#define NO_STATE G_MAXUINT64

typedef struct {
    PmSecuredFunc func;
    void *data;
    GDestroyNotify free_data;
} Waiter;

struct _PmDocument {
    GObject parent_instance;
    PmLibrary *library;
    PmMaze *maze;
    PmHistory *history;
    PmHome home;
    /* States count on from maze to maze, so that one of an earlier maze is known for that. */
    guint64 first_state;
    guint64 saved_state;
    guint64 secured_state; /* what a restart would bring back */
    gboolean has_drafted;  /* the draft holds edits that were made here */
    char *spare_id;        /* where they go if another copy of the program has the draft */
    char *title;
    guint draft_timer;
    PmJob *draft_job;
    Waiter waiter;
};

enum { REPLACED, CHANGED, STATUS, COPIED, REFUSED, PARTED, DRAFTED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmDocument, pm_document, G_TYPE_OBJECT)

PmHome pm_home_copy(const PmHome *home)
{
    return (PmHome){g_strdup(home->id), home->saved, home->file ? g_object_ref(home->file) : NULL,
                    g_strdup(home->stamp)};
}

void pm_home_clear(PmHome *home)
{
    g_free(home->id);
    g_free(home->stamp);
    g_clear_object(&home->file);
    *home = (PmHome){0};
}

char *pm_title_for(const char *name)
{
    g_autofree char *line = pm_one_line(name);
    return g_strdup(*line ? line : _("Untitled Maze"));
}

static void set_home(PmDocument *self, const PmHome *home)
{
    PmHome copy = pm_home_copy(home);
    pm_home_clear(&self->home);
    self->home = copy;
    if (!self->home.id)
        self->home.id = pm_library_new_id();
    g_free(self->spare_id);
    self->spare_id = pm_library_new_id();
    self->has_drafted = FALSE;
}

static guint64 present_state(PmDocument *self)
{
    return self->first_state + pm_history_get_state(self->history);
}

static void answer_waiter(PmDocument *self, gboolean call, const GError *error)
{
    Waiter waiter = self->waiter;
    self->waiter = (Waiter){0};
    if (call && waiter.func)
        waiter.func(waiter.data, error);
    if (waiter.free_data)
        waiter.free_data(waiter.data);
}

typedef struct {
    PmLibrary *library;
    PmHome home;
    PmMaze *maze; /* NULL drops the draft */
    guint64 state;
    char *spare_id;
    gboolean written_before; /* so it need only be checked */
    char *name_apart;        /* if it went to the spare id */
} Draft;

static void draft_free(void *data)
{
    Draft *draft = data;
    pm_library_unref(draft->library);
    pm_home_clear(&draft->home);
    g_clear_pointer(&draft->maze, pm_maze_free);
    g_free(draft->spare_id);
    g_free(draft->name_apart);
    g_free(draft);
}

static gboolean has_id(const void *entry, const void *id)
{
    return g_str_equal(((const PmEntry *)entry)->id, id);
}

static gboolean write_apart(Draft *draft, GError **error)
{
    g_autoptr(GPtrArray) entries = pm_library_list(draft->library);
    guint earlier;
    if (g_ptr_array_find_with_equal_func(entries, draft->spare_id, has_id, &earlier))
        g_ptr_array_remove_index(entries, earlier);
    g_autofree char *title = pm_title_for(draft->maze->name);
    g_autofree char *wanted = g_strdup_printf(_("%s (copy)"), title);
    draft->name_apart = pm_entries_free_name(entries, wanted);
    pm_maze_set_name(draft->maze, draft->name_apart);
    return pm_library_keep_draft(draft->library, draft->spare_id, draft->maze, NULL, NULL, error);
}

static gboolean write_draft(void *data, PmProgress *progress, GError **error)
{
    Draft *draft = data;
    if (!draft->maze)
        return pm_library_release_draft(draft->library, draft->home.id, error);
    if (draft->written_before && pm_library_has_own_draft(draft->library, draft->home.id))
        return TRUE;
    g_autofree char *origin = draft->home.file ? g_file_get_uri(draft->home.file) : NULL;
    if (pm_library_keep_draft(draft->library, draft->home.id, draft->maze, origin,
                              draft->home.stamp, error))
        return TRUE;
    if (!g_error_matches(*error, PM_ERROR, PM_ERROR_CONFLICT))
        return FALSE;
    g_clear_error(error);
    return write_apart(draft, error);
}

static void keep_draft(PmDocument *self);

static void draft_written(void *owner, void *data, const GError *error)
{
    PmDocument *self = owner;
    Draft *draft = data;
    if (!draft->maze) /* a draft that can't be dropped loses no work */
        error = NULL;
    if (!error && draft->state >= self->first_state) {
        self->secured_state = draft->state;
        if (draft->name_apart) {
            set_home(self, &(PmHome){draft->spare_id});
            pm_maze_set_name(self->maze, draft->name_apart);
            self->saved_state = NO_STATE;
            g_signal_emit(self, signals[STATUS], 0);
            g_signal_emit(self, signals[PARTED], 0);
        }
        self->has_drafted = draft->maze != NULL;
    }
    g_signal_emit(self, signals[DRAFTED], 0, error);
    if (error)
        answer_waiter(self, TRUE, error);
    else
        keep_draft(self);
}

static const PmJobKind draft_job = {.in_order = TRUE,
                                    .uncancellable = TRUE,
                                    .work = write_draft,
                                    .done = draft_written,
                                    .free_data = draft_free};

static void start_draft_job(PmDocument *self, PmMaze *maze, guint64 state)
{
    Draft draft = {pm_library_ref(self->library), pm_home_copy(&self->home),   maze, state,
                   g_strdup(self->spare_id),      state == self->secured_state};
    pm_job_start(&draft_job, self, g_memdup2(&draft, sizeof draft), &self->draft_job);
}

/* Brings the draft on disk up to date, one job at a time. */
static void keep_draft(PmDocument *self)
{
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    if (self->draft_job)
        return;
    if (self->secured_state == present_state(self))
        answer_waiter(self, TRUE, NULL);
    else
        start_draft_job(
            self, pm_document_is_modified(self) ? pm_history_copy_committed(self->history) : NULL,
            present_state(self));
}

static void draft_is_due(void *data)
{
    PM_DOCUMENT(data)->draft_timer = 0;
    keep_draft(data);
}

static void state_changed(PmDocument *self)
{
    if (!self->draft_timer)
        self->draft_timer = g_timeout_add_once(DRAFT_DELAY_MS, draft_is_due, self);
    g_signal_emit(self, signals[STATUS], 0);
}

void pm_document_secure(PmDocument *self, PmSecuredFunc func, void *data, GDestroyNotify free_data)
{
    answer_waiter(self, FALSE, NULL);
    self->waiter = (Waiter){func, data, free_data};
    /* The latest edits are queued now, ahead of whatever the caller queues next. */
    if (self->draft_job)
        self->secured_state = NO_STATE;
    pm_job_drop(&self->draft_job);
    /* Another copy of the program may have changed or dropped the draft since it was written. */
    if (self->has_drafted && pm_document_is_modified(self))
        start_draft_job(self, pm_history_copy_committed(self->history), present_state(self));
    keep_draft(self);
}

static void pm_document_finalize(GObject *object)
{
    PmDocument *self = PM_DOCUMENT(object);
    answer_waiter(self, FALSE, NULL);
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    pm_history_free(self->history);
    pm_maze_free(self->maze);
    pm_home_clear(&self->home);
    g_free(self->spare_id);
    g_free(self->title);
    pm_library_unref(self->library);
    G_OBJECT_CLASS(pm_document_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint parameters)
{
    return g_signal_new(name, PM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        parameters, G_TYPE_POINTER);
}

static void pm_document_class_init(PmDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_document_finalize;
    signals[REPLACED] = add_signal("replaced", 0);
    signals[CHANGED] = add_signal("changed", 1);
    signals[STATUS] = add_signal("status", 0);
    signals[COPIED] = add_signal("copied", 0);
    signals[REFUSED] = add_signal("refused", 1);
    signals[PARTED] = add_signal("parted", 0);
    signals[DRAFTED] = add_signal("drafted", 1);
}

static void pm_document_init(PmDocument *self)
{
    self->maze = pm_maze_new_blank();
    self->history = pm_history_new(self->maze);
    set_home(self, &(PmHome){0});
}

PmDocument *pm_document_new(PmLibrary *library)
{
    PmDocument *self = g_object_new(PM_TYPE_DOCUMENT, NULL);
    self->library = pm_library_ref(library);
    return self;
}

PmLibrary *pm_document_get_library(PmDocument *self)
{
    return self->library;
}

const PmMaze *pm_document_get_maze(PmDocument *self)
{
    return self->maze;
}

const PmHome *pm_document_get_home(PmDocument *self)
{
    return &self->home;
}

const char *pm_document_get_title(PmDocument *self)
{
    g_autofree char *title = pm_title_for(self->maze->name);
    if (g_strcmp0(title, self->title) != 0) {
        g_free(self->title);
        self->title = g_steal_pointer(&title);
    }
    return self->title;
}

PmHistory *pm_document_get_history(PmDocument *self)
{
    return self->history;
}

gboolean pm_document_is_modified(PmDocument *self)
{
    return present_state(self) != self->saved_state;
}

void pm_document_replace(PmDocument *self, PmMaze *maze, const PmHome *home, gboolean modified)
{
    g_autoptr(PmMaze) old_maze = g_steal_pointer(&self->maze);
    pm_history_free(self->history);
    self->maze = maze;
    self->history = pm_history_new(maze);
    set_home(self, home);
    self->first_state += G_GUINT64_CONSTANT(1) << 32;
    self->saved_state = modified ? NO_STATE : self->first_state;
    /* A modified maze that has an id came from its draft. */
    self->secured_state = modified && !home->id ? NO_STATE : self->first_state;
    g_signal_emit(self, signals[REPLACED], 0);
    state_changed(self);
}

void pm_document_edited(PmDocument *self)
{
    PmBox damage = pm_history_take_damage(self->history);
    g_signal_emit(self, signals[CHANGED], 0, &damage);
}

void pm_document_commit(PmDocument *self)
{
    g_autoptr(GError) refusal = NULL;
    gboolean changed = pm_history_commit(self->history, &refusal);
    if (refusal)
        g_signal_emit(self, signals[REFUSED], 0, refusal);
    if (changed && pm_library_id_is_read_only(self->home.id)) {
        /* Translators: the name of a copy of the maze named %s. */
        g_autofree char *name = g_strdup_printf(_("%s (copy)"), self->maze->name);
        pm_maze_set_name(self->maze, name);
        set_home(self, &(PmHome){0});
        g_signal_emit(self, signals[COPIED], 0);
    }
    pm_document_edited(self);
    state_changed(self);
}

void pm_document_rollback(PmDocument *self)
{
    if (!pm_history_has_open_step(self->history))
        return;
    pm_history_rollback(self->history);
    pm_document_edited(self);
}

void pm_document_undo(PmDocument *self)
{
    pm_history_undo(self->history);
    pm_document_commit(self);
}

void pm_document_redo(PmDocument *self)
{
    pm_history_redo(self->history);
    pm_document_commit(self);
}

PmMaze *pm_document_snapshot(PmDocument *self, guint64 *state)
{
    if (state)
        *state = present_state(self);
    return pm_history_copy_committed(self->history);
}

void pm_document_mark_saved(PmDocument *self, guint64 state, const PmHome *home,
                            const PmMaze *saved)
{
    if (state < self->first_state)
        return;
    /* A draft may have been written under the old id while the save ran. */
    start_draft_job(self, NULL, 0);
    set_home(self, home);
    self->saved_state = state;
    self->secured_state = NO_STATE;
    pm_document_relabel(self, saved->name, saved->difficulty, home->stamp);
}

void pm_document_relabel(PmDocument *self, const char *name, PmDifficulty difficulty,
                         const char *stamp)
{
    pm_maze_set_name(self->maze, name);
    self->maze->difficulty = difficulty;
    g_free(self->home.stamp);
    self->home.stamp = g_strdup(stamp);
    if (self->draft_job) /* it carries the old name */
        self->secured_state = NO_STATE;
    pm_job_drop(&self->draft_job);
    state_changed(self);
}

void pm_document_abandon(PmDocument *self)
{
    pm_job_drop(&self->draft_job);
    self->has_drafted = FALSE;
    self->secured_state = present_state(self);
}

gboolean pm_document_is_placeholder(PmDocument *self)
{
    return present_state(self) == 0;
}
