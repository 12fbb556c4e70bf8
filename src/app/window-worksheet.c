#include "app/window-private.h"
#include "app/worksheet/worksheet-dialog.h"

static void make_worksheets(GSimpleAction *action, GVariant *parameter, void *window)
{
    pm_worksheet_dialog_run(window);
}

void pm_window_add_worksheet_actions(PmWindow *self)
{
    static const GActionEntry entries[] = {{"worksheet", make_worksheets}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
