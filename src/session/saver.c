#include "session/saver.h"

#include "base/error.h"
#include "base/line.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "maze/route.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

struct _PmSaver {
    GObject parent_instance;
    PmSession *session;
    PmJob *rating;
    int saves;           /* under way */
    gboolean save_again; /* asked for while one was under way */
};

enum { NEEDS_NAME, NEEDS_FILE, CONFLICT, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmSaver, pm_saver, G_TYPE_OBJECT)

struct PmSaving {
    PmLibrary *library;
    PmMaze *maze;
    guint64 state;
    PmHome home;
    gboolean overwrite; /* whatever is there now */
    gboolean moves_in;  /* to a file that may have unsaved edits of its own */
    char *replaced_id;
    gboolean is_rated;
    PmRating rating;
};

static PmSaving *saving_new(PmSaver *self)
{
    PmDocument *document = pm_session_get_document(self->session);
    PmSaving *saving = g_rc_box_new0(PmSaving);
    saving->library = pm_library_ref(pm_document_get_library(document));
    saving->maze = pm_document_snapshot(document, &saving->state);
    saving->home = pm_home_copy(pm_document_get_home(document));
    return saving;
}

static void saving_clear(void *data)
{
    PmSaving *saving = data;
    pm_library_unref(saving->library);
    pm_maze_free(saving->maze);
    pm_home_clear(&saving->home);
    g_free(saving->replaced_id);
}

PmSaving *pm_saving_ref(PmSaving *saving)
{
    return g_rc_box_acquire(saving);
}

void pm_saving_unref(PmSaving *saving)
{
    g_rc_box_release_full(saving, saving_clear);
}

static gboolean overwrite(PmSaving *saving, GError **error)
{
    PmHome *home = &saving->home;
    g_autoptr(GBytes) bytes = pm_maze_file_print(saving->maze);
    g_free(home->stamp);
    home->stamp = g_compute_checksum_for_bytes(PM_STAMP_CHECKSUM, bytes);
    if (!home->file)
        return pm_library_save(saving->library, home->id, saving->maze, NULL, error);
    if (!pm_maze_file_save(saving->maze, home->file, NULL, error))
        return FALSE;
    /* Saving elsewhere is the way out when the library can't be written, so this may fail. */
    if (saving->moves_in)
        pm_library_make_way(saving->library, home->id, NULL);
    return TRUE;
}

static gboolean write_maze(void *data, PmProgress *progress, GError **error)
{
    PmSaving *saving = data;
    PmHome *home = &saving->home;
    if (saving->overwrite)
        return overwrite(saving, error);
    if (home->file)
        return pm_maze_file_save(saving->maze, home->file, &home->stamp, error);
    return pm_library_save(saving->library, home->id, saving->maze, &home->stamp, error) &&
           (!saving->replaced_id || pm_library_delete(saving->library, saving->replaced_id, error));
}

/* The name of a file in the library means nothing to the user. */
static char *name_to_show(const PmSaving *saving)
{
    g_autofree char *file = saving->home.file ? pm_file_display_name(saving->home.file) : NULL;
    return pm_title_for(file ? file : saving->maze->name);
}

static void maze_written(void *owner, void *data, const GError *error)
{
    PmSaver *self = owner;
    PmSaving *saving = data;
    PmDocument *document = pm_session_get_document(self->session);
    g_autofree char *name = name_to_show(saving);
    self->saves--;
    gboolean again = self->save_again;
    self->save_again = FALSE;
    pm_catalog_reload(pm_session_get_catalog(self->session));
    if (g_error_matches(error, PM_ERROR, PM_ERROR_CONFLICT)) {
        g_signal_emit(self, signals[CONFLICT], 0, saving, name);
    } else if (!pm_session_report(self->session, _("Could Not Save the Maze"), error)) {
        pm_document_mark_saved(document, saving->state, &saving->home, saving->maze);
        pm_session_tell(self->session, _("Saved “%s”"), name);
        if (again && pm_document_is_modified(document))
            pm_saver_save(self);
    }
}

static void start(PmSaver *self, PmSaving *saving)
{
    static const PmJobKind kind = {
        N_("Saving…"),      .in_order = TRUE,     .uncancellable = TRUE,
        .work = write_maze, .done = maze_written, .free_data = (GDestroyNotify)pm_saving_unref};
    self->saves++;
    pm_job_start(&kind, self, pm_saving_ref(saving), NULL);
}

static gboolean rate(void *data, PmProgress *progress, GError **error)
{
    PmSaving *saving = data;
    guint walls = saving->maze->walls->len;
    saving->is_rated = walls > 0 && walls <= PM_LARGE_MAZE_WALLS &&
                       pm_rate(saving->maze, &saving->rating, progress);
    return TRUE;
}

/* Also when the measuring was cancelled. */
static void offer_name(void *owner, void *data, const GError *error)
{
    PmSaver *self = owner;
    PmSaving *saving = data;
    const PmHome *home = &saving->home;
    GPtrArray *entries = pm_catalog_get_entries(pm_session_get_catalog(self->session));
    g_autofree char *id = home->saved || home->file ? pm_library_new_id() : g_strdup(home->id);
    g_autofree char *own = pm_one_line(saving->maze->name);
    g_autofree char *other = pm_entries_free_name(entries, *own ? own : _("My Maze"));
    const char *offered = *own && !pm_entries_find_name(entries, own, id) ? own : other;
    PmNaming naming = {id, offered, saving->maze->difficulty,
                       .rating = saving->is_rated ? &saving->rating : NULL};
    /* A level that was chosen, on an earlier save or in Generate, stands. */
    if (naming.rating && !home->saved && !home->file && !saving->maze->code)
        naming.difficulty = naming.rating->level;
    g_signal_emit(self, signals[NEEDS_NAME], 0, saving, &naming);
}

static void ask_for_name(PmSaver *self, PmSaving *saving)
{
    static const PmJobKind kind = {N_("Measuring the maze…"), .work = rate, .done = offer_name,
                                   .free_data = (GDestroyNotify)pm_saving_unref};
    pm_job_start(&kind, self, pm_saving_ref(saving), &self->rating);
}

void pm_saver_name(PmSaver *self, PmSaving *saving, const PmNaming *naming)
{
    pm_home_clear(&saving->home);
    saving->home = (PmHome){g_strdup(naming->id), .saved = TRUE};
    pm_maze_set_name(saving->maze, naming->name);
    saving->maze->difficulty = naming->difficulty;
    g_free(saving->replaced_id);
    saving->replaced_id = g_strdup(naming->replaced_id);
    start(self, saving);
}

static void ask_for_file(PmSaver *self, PmSaving *saving)
{
    g_autofree char *title = pm_title_for(saving->maze->name);
    g_autofree char *name = pm_file_name_for(title, ".maze");
    g_signal_emit(self, signals[NEEDS_FILE], 0, saving, name);
}

void pm_saver_place(PmSaver *self, PmSaving *saving, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    char *id = pm_library_id_for_uri(uri);
    saving->moves_in = !g_str_equal(id, saving->home.id);
    pm_home_clear(&saving->home);
    saving->home = (PmHome){id, .file = g_object_ref(file)};
    if (!*saving->maze->name) {
        g_autofree char *name = pm_file_display_name(file);
        if (g_str_has_suffix(name, ".maze"))
            name[strlen(name) - strlen(".maze")] = '\0';
        pm_maze_set_name(saving->maze, name);
    }
    pm_saver_overwrite(self, saving);
}

void pm_saver_overwrite(PmSaver *self, PmSaving *saving)
{
    saving->overwrite = TRUE;
    start(self, saving);
}

void pm_saver_keep_both(PmSaver *self, PmSaving *saving)
{
    saving->overwrite = FALSE;
    if (saving->home.file)
        ask_for_file(self, saving);
    else
        ask_for_name(self, saving);
}

void pm_saver_save_in_library(PmSaver *self)
{
    g_autoptr(PmSaving) saving = saving_new(self);
    ask_for_name(self, saving);
}

void pm_saver_save_as_file(PmSaver *self)
{
    g_autoptr(PmSaving) saving = saving_new(self);
    ask_for_file(self, saving);
}

void pm_saver_save(PmSaver *self)
{
    /* A second one waits, or it would take the first one's file for someone else's. */
    self->save_again = self->saves > 0;
    if (self->save_again)
        return;
    g_autoptr(PmSaving) saving = saving_new(self);
    const PmHome *home = &saving->home;
    if (home->file || (home->saved && !pm_library_id_is_read_only(home->id)))
        start(self, saving);
    else
        ask_for_name(self, saving);
}

static void pm_saver_finalize(GObject *object)
{
    g_object_unref(PM_SAVER(object)->session);
    G_OBJECT_CLASS(pm_saver_parent_class)->finalize(object);
}

static guint add_question(const char *name, GType detail)
{
    return g_signal_new(name, PM_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                        G_TYPE_POINTER, detail);
}

static void pm_saver_class_init(PmSaverClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_saver_finalize;
    signals[NEEDS_NAME] = add_question("needs-name", G_TYPE_POINTER);
    signals[NEEDS_FILE] = add_question("needs-file", G_TYPE_STRING);
    signals[CONFLICT] = add_question("conflict", G_TYPE_STRING);
}

static void pm_saver_init(PmSaver *self)
{
}

PmSaver *pm_saver_new(PmSession *session)
{
    PmSaver *self = g_object_new(PM_TYPE_SAVER, NULL);
    self->session = g_object_ref(session);
    return self;
}
