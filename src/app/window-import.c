/* Takes in mazes of other formats, and whatever is pasted or dropped. They become unsaved mazes
 * that have no tie to their source. */
#include "app/common/widgets.h"
#include "app/import/tiled-dialog.h"
#include "app/import/trace-dialog.h"
#include "app/import/transfer.h"
#include "app/window-private.h"
#include "formats/scene-file.h"

#include <glib/gi18n.h>

/* A kind of import that the user has a say in. `run` takes over the import, and hands a built one
 * to `func` unless the user cancels. */
typedef struct {
    gboolean (*applies)(const PmImport *import);
    void (*run)(void *widget, PmImport *import, void (*func)(void *widget, PmImport *import));
} Dialog;

static gboolean is_traced(const PmImport *import)
{
    return import->scan && !import->blocks;
}

static gboolean is_map(const PmImport *import)
{
    return import->source == PM_FROM_TILED;
}

static const Dialog dialogs[] = {
    {is_map, pm_tiled_dialog_run},
    {is_traced, pm_trace_dialog_run},
};

static const Dialog *dialog_for(const PmImport *import)
{
    for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++)
        if (dialogs[i].applies(import))
            return &dialogs[i];
    return NULL;
}

PmImport *pm_window_read_import(GBytes *bytes, const char *name, GFile *folder,
                                PmProgress *progress, GError **error)
{
    g_autoptr(PmImport) import = pm_import_bytes(bytes, name, folder, progress, error);
    if (import && !dialog_for(import)) {
        if (!pm_import_build(import, progress, error))
            return NULL;
        pm_maze_index(import->maze);
    }
    return g_steal_pointer(&import);
}

static void show_import(PmWindow *self, void *data)
{
    PmImport *import = data;
    /* A maze file that has no goal was made that way, and a map without one can be roamed. */
    gboolean whole = import->source == PM_FROM_MAZE_FILE || is_map(import) ||
                     (import->has_start && pm_import_has_goal(import));
    if (import->source != PM_FROM_MAZE_FILE && !is_map(import))
        import->maze->difficulty = pm_sidebar_get_level(self->sidebar);
    pm_window_replace_maze(self, g_steal_pointer(&import->maze), &(PmHome){0}, FALSE);
    pm_window_show_view(self, whole ? "play" : "edit");
    if (!whole)
        pm_ends_bar_ask(self->ends_bar, import->has_start);
}

static void accept_import(void *window, PmImport *import)
{
    pm_job_drop(&PM_WINDOW(window)->opening);
    pm_window_leave_maze(window, show_import, import, (GDestroyNotify)pm_import_free);
}

void pm_window_take_import(PmWindow *self, PmImport *import)
{
    const Dialog *dialog = dialog_for(import);
    if (!dialog) {
        accept_import(self, import);
        return;
    }
    dialog->run(self, import, accept_import);
    pm_window_ensure_maze(self);
}

typedef struct {
    GBytes *bytes;
    const char *name;
    PmImport *import; /* NULL for a scene */
    PmScene scene;
    gboolean y_up;
} Reading;

static void reading_free(void *data)
{
    Reading *reading = data;
    g_clear_pointer(&reading->bytes, g_bytes_unref);
    g_clear_pointer(&reading->import, pm_import_free);
    g_free(reading);
}

static gboolean read_bytes(void *data, PmProgress *progress, GError **error)
{
    Reading *reading = data;
    if (pm_scene_file_sniff(reading->bytes))
        return pm_scene_file_parse(reading->bytes, &reading->scene, &reading->y_up, error);
    reading->import = pm_window_read_import(g_steal_pointer(&reading->bytes), reading->name, NULL,
                                            progress, error);
    return reading->import != NULL;
}

static void bytes_read(void *self, void *data, const GError *error)
{
    Reading *reading = data;
    if (pm_report(self, _("Could Not Open the Maze"), error)) {
        pm_window_ensure_maze(self);
    } else if (reading->import) {
        pm_window_take_import(self, g_steal_pointer(&reading->import));
    } else {
        pm_window_show_scene(self, &reading->scene); /* which makes the lab */
        pm_lab_view_set_y_up(PM_WINDOW(self)->lab, reading->y_up);
    }
}

static void receive(PmWindow *self, const char *name, GFile *file, GBytes *bytes,
                    const GError *error)
{
    static const PmJobKind kind = {N_("Opening…"), .work = read_bytes, .done = bytes_read,
                                   .free_data = reading_free};
    if (file)
        pm_window_open_file(self, file);
    else if (bytes)
        pm_job_start(&kind, self, g_memdup2(&(Reading){g_bytes_ref(bytes), name}, sizeof(Reading)),
                     &self->opening);
    else if (!pm_report(self, _("Could Not Open the Maze"), error))
        pm_toast(self, _("There is no text, picture or file to make a maze from"));
}

static void pasted(void *self, GFile *file, GBytes *bytes, const GError *error)
{
    receive(self, _("Pasted Maze"), file, bytes, error);
}

static void dropped(void *self, GFile *file, GBytes *bytes, const GError *error)
{
    receive(self, _("Dropped Maze"), file, bytes, error);
}

static void paste_maze(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_transfer_paste(self, pasted);
}

/* Edit has a paste of its own, and an entry that has the focus gets the key first. */
static gboolean paste_in_play(GtkWidget *self, GVariant *arguments, void *unused)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(PM_WINDOW(self)->play)))
        return FALSE;
    pm_transfer_paste(self, pasted);
    return TRUE;
}

void pm_window_add_import_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"paste-maze", paste_maze}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    pm_transfer_accept_drops(self, dropped);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_v, GDK_CONTROL_MASK),
                         gtk_callback_action_new(paste_in_play, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
