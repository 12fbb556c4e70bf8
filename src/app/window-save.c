/* Saves the present maze, in the library or as a file anywhere. */
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/library/name-dialog.h"
#include "app/window-private.h"
#include "base/error.h"
#include "formats/file.h"
#include "formats/maze-file.h"

#include <glib/gi18n.h>

/* Counted. It is made when the user asks to save, because a file opened from outside can replace
 * the window's maze while a dialog waits for its answer. */
typedef struct {
    PmLibrary *library;
    PmMaze *maze;
    guint64 state;
    PmHome home;
    gboolean overwrite; /* whatever is there now */
    char *replaced_id;
} Saving;

static void saving_clear(void *data)
{
    Saving *saving = data;
    pm_library_unref(saving->library);
    pm_maze_free(saving->maze);
    pm_home_clear(&saving->home);
    g_free(saving->replaced_id);
}

static void saving_release(void *saving)
{
    g_rc_box_release_full(saving, saving_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, saving_release)

static gboolean overwrite(Saving *saving, GError **error)
{
    PmHome *home = &saving->home;
    g_autoptr(GBytes) bytes = pm_maze_file_print(saving->maze);
    g_free(home->stamp);
    home->stamp = g_compute_checksum_for_bytes(PM_STAMP_CHECKSUM, bytes);
    return home->file ? pm_maze_file_save(saving->maze, home->file, NULL, error)
                      : pm_library_save(saving->library, home->id, saving->maze, NULL, error);
}

static gboolean write_maze(void *data, PmProgress *progress, GError **error)
{
    Saving *saving = data;
    PmHome *home = &saving->home;
    if (saving->overwrite)
        return overwrite(saving, error);
    if (home->file)
        return pm_maze_file_save(saving->maze, home->file, &home->stamp, error);
    return pm_library_save(saving->library, home->id, saving->maze, &home->stamp, error) &&
           (!saving->replaced_id || pm_library_delete(saving->library, saving->replaced_id, error));
}

static void conflict_answered(void *self, const char *answer, void *data);

static void maze_written(void *owner, void *data, const GError *error)
{
    PmWindow *self = owner;
    Saving *saving = data;
    self->saves--;
    gboolean again = self->save_again;
    self->save_again = FALSE;
    pm_sidebar_reload(self->sidebar);
    if (g_error_matches(error, PM_ERROR, PM_ERROR_CONFLICT)) {
        const PmAnswer answers[] = {{"cancel", _("_Cancel")},
                                    {"overwrite", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                    {"both", _("_Keep Both…"), ADW_RESPONSE_SUGGESTED},
                                    {NULL}};
        /* The name of a file in the library means nothing to the user. */
        g_autofree char *name = saving->home.file ? pm_file_display_name(saving->home.file)
                                                  : g_strdup(saving->maze->name);
        g_autofree char *body =
            g_strdup_printf(_("“%s” was changed by another program since you opened it. Replacing "
                              "it loses those changes and keeps yours."),
                            name);
        pm_ask(self, _("The Maze Was Changed Elsewhere"), body, answers, conflict_answered,
               g_rc_box_acquire(saving), saving_release);
    } else if (!pm_report(self, _("Could Not Save the Maze"), error)) {
        pm_document_mark_saved(self->document, saving->state, &saving->home, saving->maze);
        g_autofree char *file_name =
            saving->home.file ? pm_file_display_name(saving->home.file) : NULL;
        pm_toast(self, _("Saved “%s”"), file_name ? file_name : saving->maze->name);
        if (again && pm_document_is_modified(self->document))
            gtk_widget_activate_action(owner, "win.save", NULL);
    }
}

static Saving *saving_new(PmWindow *self)
{
    Saving *saving = g_rc_box_new0(Saving);
    saving->library = pm_library_ref(pm_document_get_library(self->document));
    saving->maze = pm_document_snapshot(self->document, &saving->state);
    saving->home = pm_home_copy(pm_document_get_home(self->document));
    return saving;
}

static void start_saving(PmWindow *self, Saving *saving)
{
    static const PmJobKind kind = {N_("Saving…"),         .in_order = TRUE,
                                   .uncancellable = TRUE, .work = write_maze,
                                   .done = maze_written,  .free_data = saving_release};
    self->saves++;
    pm_job_start(&kind, self, g_rc_box_acquire(saving), NULL);
}

static void named(void *self, const PmNaming *naming, void *data)
{
    Saving *saving = data;
    pm_home_clear(&saving->home);
    saving->home = (PmHome){g_strdup(naming->id), .saved = TRUE};
    pm_maze_set_name(saving->maze, naming->name);
    saving->maze->difficulty = naming->difficulty;
    g_free(saving->replaced_id);
    saving->replaced_id = g_strdup(naming->replaced_id);
    start_saving(self, saving);
}

static void ask_for_name(PmWindow *self, Saving *saving)
{
    const PmMaze *maze = saving->maze;
    const PmHome *home = &saving->home;
    GPtrArray *entries = pm_sidebar_get_entries(self->sidebar);
    g_autofree char *id = home->saved || home->file ? pm_library_new_id() : g_strdup(home->id);
    g_autofree char *name = pm_entries_free_name(entries, *maze->name ? maze->name : _("My Maze"));
    const char *offered =
        *maze->name && !pm_entries_find_name(entries, maze->name, id) ? maze->name : name;
    pm_name_dialog_run(self, _("Save Maze"), _("_Save"), &(PmNaming){id, offered, maze->difficulty},
                       entries, named, g_rc_box_acquire(saving), saving_release);
}

static void file_chosen(void *self, GFile *file, void *data)
{
    Saving *saving = data;
    g_autofree char *uri = g_file_get_uri(file);
    pm_home_clear(&saving->home);
    saving->home = (PmHome){pm_library_id_for_uri(uri), .file = g_object_ref(file)};
    saving->overwrite = TRUE; /* the file chooser has asked */
    if (!*saving->maze->name) {
        g_autofree char *name = pm_file_display_name(file);
        if (g_str_has_suffix(name, ".maze"))
            name[strlen(name) - strlen(".maze")] = '\0';
        pm_maze_set_name(saving->maze, name);
    }
    start_saving(self, saving);
}

static void ask_for_file(PmWindow *self, Saving *saving)
{
    const char *title = *saving->maze->name ? saving->maze->name : _("Untitled Maze");
    g_autofree char *name = pm_file_name_for(title, ".maze");
    pm_choose_file(self, &(PmFileRequest){PM_CHOOSE_SAVE, _("Save As"), name, _("Mazes"), "maze"},
                   file_chosen, g_rc_box_acquire(saving), saving_release);
}

static void conflict_answered(void *self, const char *answer, void *data)
{
    Saving *saving = data;
    saving->overwrite = g_str_equal(answer, "overwrite");
    if (saving->overwrite)
        start_saving(self, saving);
    else if (g_str_equal(answer, "both") && saving->home.file)
        ask_for_file(self, saving);
    else if (g_str_equal(answer, "both"))
        ask_for_name(self, saving);
}

static void save_in_library(GSimpleAction *action, GVariant *parameter, void *self)
{
    g_autoptr(Saving) saving = saving_new(self);
    ask_for_name(self, saving);
}

static void save_as(GSimpleAction *action, GVariant *parameter, void *self)
{
    g_autoptr(Saving) saving = saving_new(self);
    ask_for_file(self, saving);
}

static void save(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    const PmHome *home = pm_document_get_home(self->document);
    /* A second one waits, or it would take the first one's file for someone else's. */
    self->save_again = self->saves > 0;
    if (self->save_again)
        return;
    g_autoptr(Saving) saving = saving_new(self);
    if (home->file || (home->saved && !pm_library_id_is_shipped(home->id)))
        start_saving(self, saving);
    else
        ask_for_name(self, saving);
}

void pm_window_add_save_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {
        {"save", save}, {"save-in-library", save_in_library}, {"save-as", save_as}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
