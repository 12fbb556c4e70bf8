/* Puts another maze into the window: one of the library, a file, or a new one. */
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/import/map-folder.h"
#include "app/window-private.h"
#include "base/error.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "formats/scene-file.h"

#include <glib/gi18n.h>

typedef struct {
    PmLibrary *library;
    PmHome home;
    PmMaze *maze;
    gboolean modified;
    const char *view;
    GError *draft_error;
    gboolean file_changed; /* since the draft was begun */
    gboolean any_format, is_scene, needs_folder;
    PmImport *import;  /* instead of a maze, from a file of another format */
    gboolean resuming; /* what was open last time may be gone, and that is no error */
} Opening;

static void opening_free(void *data)
{
    Opening *opening = data;
    g_clear_pointer(&opening->library, pm_library_unref);
    g_clear_pointer(&opening->maze, pm_maze_free);
    g_clear_pointer(&opening->import, pm_import_free);
    pm_home_clear(&opening->home);
    g_clear_error(&opening->draft_error);
    g_free(opening);
}

void pm_window_replace_maze(PmWindow *self, PmMaze *maze, const PmHome *home, gboolean modified)
{
    pm_document_replace(self->document, maze, home, modified);
    gtk_revealer_set_reveal_child(self->draft_warning, FALSE);
}

static void replace_maze(PmWindow *self, void *data)
{
    Opening *opening = data;
    pm_window_replace_maze(self, g_steal_pointer(&opening->maze), &opening->home,
                           opening->modified);
    /* Someone going through the levels by keyboard keeps their place, except to play. */
    gboolean browsing = gtk_window_get_focus_visible(GTK_WINDOW(self)) &&
                        GTK_IS_CHECK_BUTTON(gtk_window_get_focus(GTK_WINDOW(self)));
    if (opening->view || !browsing)
        pm_window_show_view(self, opening->view);
}

void pm_window_show_maze(PmWindow *self, PmMaze *maze, const PmHome *home, gboolean modified,
                         const char *view)
{
    pm_job_drop(&self->opening);
    Opening opening = {NULL, pm_home_copy(home), maze, modified, view};
    pm_window_leave_maze(self, replace_maze, g_memdup2(&opening, sizeof opening), opening_free);
}

/* Only a maze file becomes the maze's home, so Save never writes over any other. */
static gboolean load_any_format(Opening *opening, PmProgress *progress, GError **error)
{
    PmHome *home = &opening->home;
    GBytes *bytes = pm_file_read(home->file, &home->stamp, error);
    if (!bytes)
        return FALSE;
    opening->is_scene = pm_scene_file_sniff(bytes);
    if (opening->is_scene) {
        g_bytes_unref(bytes);
        return TRUE;
    }
    g_autofree char *name = pm_file_display_stem(home->file);
    g_autoptr(GFile) folder = g_file_get_parent(home->file);
    g_autoptr(PmImport) import = pm_window_read_import(bytes, name, folder, progress, error);
    /* Only a Tiled map refers to other files. */
    opening->needs_folder = g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    if (!import) {
        pm_file_prefix_error(error, home->file);
        return FALSE;
    }
    if (import->source == PM_FROM_MAZE_FILE)
        opening->maze = g_steal_pointer(&import->maze);
    else
        opening->import = g_steal_pointer(&import);
    return TRUE;
}

static gboolean load(void *data, PmProgress *progress, GError **error)
{
    Opening *opening = data;
    PmHome *home = &opening->home;
    g_autofree char *origin = NULL;
    /* A damaged draft mustn't keep the saved maze from opening. */
    opening->maze = pm_library_load_draft(opening->library, home->id, &origin, &home->stamp,
                                          progress, &opening->draft_error);
    opening->modified = opening->maze != NULL;
    if (origin && !home->file)
        home->file = g_file_new_for_uri(origin);

    if (opening->maze && home->file) {
        g_autofree char *stamp = NULL;
        g_autoptr(GBytes) bytes = pm_file_read(home->file, &stamp, NULL);
        opening->file_changed = !bytes || g_strcmp0(stamp, home->stamp) != 0;
    }
    if (!opening->maze && opening->any_format)
        return load_any_format(opening, progress, error);
    if (!opening->maze && home->file)
        opening->maze = pm_maze_file_load(home->file, &home->stamp, progress, error);
    else if (!opening->maze)
        opening->maze = pm_library_load(opening->library, home->id, &home->stamp, progress, error);
    if (!opening->maze)
        return FALSE;
    home->saved = !home->file && (!opening->modified || home->stamp);
    pm_maze_index(opening->maze);
    return TRUE;
}

static void take_map(void *self, PmImport *import)
{
    pm_window_take_import(self, import);
}

static void loaded(void *owner, void *data, const GError *error)
{
    PmWindow *self = owner;
    Opening *opening = data;
    if (error) {
        gboolean missing = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
        if (missing && opening->needs_folder)
            pm_map_folder_ask(self, opening->home.file, error->message, take_map);
        else if (!missing || !opening->resuming)
            pm_report(self, _("Could Not Open the Maze"), error);
        if (pm_document_is_placeholder(self->document) &&
            !g_str_equal(opening->home.id, PM_FIRST_MAZE))
            pm_window_open_maze(self, PM_FIRST_MAZE);
        pm_window_follow_level(self);
        return;
    }
    if (opening->is_scene) {
        pm_window_show_view(self, "lab");
        pm_lab_view_open_file(self->lab, opening->home.file);
        pm_window_ensure_maze(self);
        return;
    }
    if (opening->import) {
        pm_window_take_import(self, g_steal_pointer(&opening->import));
        return;
    }
    if (opening->draft_error && opening->draft_error->domain == PM_ERROR)
        pm_report(self, _("Could Not Bring Back Your Unsaved Changes"), opening->draft_error);
    gboolean restored = opening->modified && (opening->resuming || opening->home.file);
    if (opening->file_changed)
        pm_toast(self, _("Your unsaved changes are back, but their file has changed or gone"));
    else if (restored)
        pm_toast(self, _("Your unsaved changes are back"));
    pm_window_show_maze(
        self, g_steal_pointer(&opening->maze), &opening->home, opening->modified,
        restored && opening->resuming && !pm_window_is_in_lab(self) ? "edit" : opening->view);
}

static void start_opening(PmWindow *self, Opening opening)
{
    static const PmJobKind kind = {N_("Opening…"), .in_order = TRUE, .work = load, .done = loaded,
                                   .free_data = opening_free};
    opening.library = pm_library_ref(pm_document_get_library(self->document));
    pm_job_start(&kind, self, g_memdup2(&opening, sizeof opening), &self->opening);
}

/* What is on screen is newer than its draft, so edited mazes are never read again. */
static gboolean is_being_edited(PmWindow *self, const char *id)
{
    return g_str_equal(id, pm_document_get_home(self->document)->id) &&
           pm_document_is_modified(self->document);
}

void pm_window_open_maze(PmWindow *self, const char *id)
{
    const PmEntry *entry = pm_sidebar_find(self->sidebar, id);
    if (g_str_equal(id, pm_document_get_home(self->document)->id)) {
        pm_job_drop(&self->opening);
        pm_window_show_view(self, NULL);
    } else if (entry && entry->problem) {
        pm_report(self, _("Could Not Open the Maze"), &(GError){.message = entry->problem});
    } else {
        start_opening(self, (Opening){.home.id = g_strdup(id)});
    }
}

void pm_window_revert(PmWindow *self)
{
    PmHome home = pm_home_copy(pm_document_get_home(self->document));
    g_clear_pointer(&home.stamp, g_free);
    start_opening(self, (Opening){.home = home});
}

void pm_window_resume(PmWindow *self)
{
    g_autofree char *last = g_settings_get_string(pm_settings(), "last-maze");
    PmHome home = strchr(last, '/')
                      ? (PmHome){pm_library_id_for_uri(last), .file = g_file_new_for_uri(last)}
                      : (PmHome){g_steal_pointer(&last)};
    start_opening(self, (Opening){.home = home, .resuming = TRUE});
}

void pm_window_ensure_maze(PmWindow *self)
{
    if (pm_document_is_placeholder(self->document) && !self->opening)
        pm_window_resume(self);
}

void pm_window_open_file(PmWindow *self, GFile *file)
{
    if (pm_window_open_scene(self, file) || pm_window_offer_archive(self, file)) {
        pm_window_ensure_maze(self);
        return;
    }
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *id = pm_library_id_for_uri(uri);
    if (is_being_edited(self, id))
        pm_window_show_view(self, "play");
    else
        start_opening(self, (Opening){.home = {g_steal_pointer(&id), .file = g_object_ref(file)},
                                      .view = "play",
                                      .any_format = TRUE});
}

static void file_chosen(void *self, GFile *file, void *unused)
{
    pm_window_open_file(self, file);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_choose_file(
        self,
        &(PmFileRequest){PM_CHOOSE_OPEN, _("Open Maze"), NULL, _("Mazes, Maps and Pictures"),
                         "maze mazes scene txt text csv tsv map tmx tmj json png jpg jpeg bmp gif"},
        file_chosen, NULL, NULL);
}

static void new_maze(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    PmMaze *maze = pm_maze_new_blank();
    maze->difficulty = pm_sidebar_get_level(self->sidebar);
    pm_edit_view_choose_tool(pm_window_get_edit_view(self), "wall");
    pm_window_show_maze(self, maze, &(PmHome){0}, FALSE, "edit");
}

static void open_maze(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    if (adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    pm_window_open_maze(self, g_variant_get_string(parameter, NULL));
}

static void next_maze(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    const PmEntry *entry = pm_sidebar_next(self->sidebar);
    if (entry)
        pm_window_open_maze(self, entry->id);
}

void pm_window_add_open_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"new", new_maze},
                                           {"open", choose_file},
                                           {"open-maze", open_maze, "s"},
                                           {"next-maze", next_maze}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
