#include "app/export/export-actions.h"

#include "app/common/flow.h"
#include "app/common/widgets.h"
#include "app/export/export-dialog.h"
#include "app/export/text-export.h"
#include "formats/maze-file.h"
#include "render/paper.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

typedef enum { AS_PICTURE, AS_WALL_LIST, AS_TEXT } Form;

typedef struct {
    Form form;
    PmMaze *maze;
    GBytes *bytes;
} Copy;

typedef struct {
    GtkWidget *window;
    PmDocument *document;
} Flow;

static PmMaze *snapshot(Flow *self)
{
    PmMaze *maze = pm_document_snapshot(self->document, NULL);
    pm_maze_set_name(maze, pm_document_get_title(self->document));
    return maze;
}

static void copy_free(void *data)
{
    Copy *copy = data;
    g_clear_pointer(&copy->maze, pm_maze_free);
    g_bytes_unref(copy->bytes);
    g_free(copy);
}

/* Other programs expect semicolons between the walls only. */
static GBytes *print_wall_list(const PmMaze *maze)
{
    GString *text = g_string_new(NULL);
    pm_walls_append(text, pm_maze_walls(maze), maze->walls->len);
    if (g_str_has_suffix(text->str, ";"))
        g_string_truncate(text, text->len - 1);
    return g_string_free_to_bytes(text);
}

static gboolean make_copy(void *data, PmProgress *progress, GError **error)
{
    Copy *copy = data;
    if (copy->form == AS_PICTURE) {
        g_autoptr(PmPages) pages =
            pm_maze_pages_for(g_steal_pointer(&copy->maze), (PmPaperStyle){0}, PM_PICTURE_PNG);
        copy->bytes = pm_pages_encode(pages, PM_PICTURE_PNG, progress, error);
    } else if (copy->form == AS_TEXT) {
        copy->bytes = pm_export_text(copy->maze, NULL, progress, error);
    } else {
        copy->bytes = print_wall_list(copy->maze);
    }
    return copy->bytes != NULL;
}

static void copy_made(void *self, void *data, const GError *error)
{
    static const char *const messages[] = {N_("Copied as a picture"), N_("Copied as a wall list"),
                                           N_("Copied as text")};
    Copy *copy = data;
    if (pm_report(self, _("Could Not Copy"), error))
        return;
    GdkClipboard *clipboard = gtk_widget_get_clipboard(self);
    if (copy->form == AS_PICTURE) {
        g_autoptr(GdkContentProvider) picture =
            gdk_content_provider_new_for_bytes("image/png", copy->bytes);
        gdk_clipboard_set_content(clipboard, picture);
    } else {
        g_autofree char *text =
            g_strndup(g_bytes_get_data(copy->bytes, NULL), g_bytes_get_size(copy->bytes));
        gdk_clipboard_set_text(clipboard, text);
    }
    pm_toast(self, "%s", _(messages[copy->form]));
}

static void start_copy(Flow *self, Form form)
{
    /* In order, so that the last one asked for stays on the clipboard. */
    static const PmJobKind kind = {N_("Copying"), .in_order = TRUE, .work = make_copy,
                                   .done = copy_made, .free_data = copy_free};
    Copy copy = {form, snapshot(self)};
    pm_job_start(&kind, self->window, g_memdup2(&copy, sizeof copy), NULL);
}

static void copy_picture(GSimpleAction *action, GVariant *parameter, void *self)
{
    start_copy(self, AS_PICTURE);
}

static void copy_wall_list(GSimpleAction *action, GVariant *parameter, void *self)
{
    start_copy(self, AS_WALL_LIST);
}

static void copy_text(GSimpleAction *action, GVariant *parameter, void *self)
{
    start_copy(self, AS_TEXT);
}

static void export_maze(GSimpleAction *action, GVariant *parameter, void *data)
{
    Flow *self = data;
    pm_export_dialog_run(self->window, self->document, FALSE);
}

static void print_maze(GSimpleAction *action, GVariant *parameter, void *data)
{
    Flow *self = data;
    pm_export_dialog_run(self->window, self->document, TRUE);
}

static void update_actions(Flow *self)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    pm_set_action_enabled(self->window, "copy-text", maze->layout.kind == PM_GRID_SQUARE);
    pm_set_action_enabled(self->window, "copy-wall-list", maze->walls->len > 0);
}

void pm_export_actions_add(GtkWidget *window, PmDocument *document)
{
    static const GActionEntry entries[] = {
        {"export", export_maze},        {"print", print_maze},
        {"copy-picture", copy_picture}, {"copy-wall-list", copy_wall_list},
        {"copy-text", copy_text},
    };
    Flow *self = pm_flow_keep(window, &(Flow){window, document}, sizeof(Flow));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    pm_flow_connect(window, document, "status", G_CALLBACK(update_actions), self);
    update_actions(self);
}
