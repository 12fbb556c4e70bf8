/* Opens the dialogs that generate mazes: one to play, or a worksheet of them. */
#include "app/generate/generate-dialog.h"
#include "app/window-private.h"
#include "app/worksheet/worksheet-dialog.h"

static void show_generated(void *window, PmMaze *maze)
{
    pm_window_show_maze(window, maze, &(PmHome){0}, TRUE, "play");
}

static void generate(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmWindow *self = data;
    pm_generate_dialog_run(self, pm_document_get_maze(self->document), show_generated);
}

static void make_worksheets(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_worksheet_dialog_run(self);
}

void pm_window_add_generate_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"generate", generate}, {"worksheet", make_worksheets}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
