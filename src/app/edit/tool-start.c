/* Places the start. */
#include "app/edit/snap.h"

#include <glib/gi18n.h>

static void place(PmEditor *editor)
{
    pm_history_edit_details(pm_editor_history(editor))->start = pm_snap_token(editor);
}

static void paint(PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    pm_paint_token(cr, pm_snap_token(editor), pm_editor_maze(editor)->token_radius, PM_UPRIGHT,
                   0.35, palette);
}

const PmTool pm_start_tool = {
    .id = "start",
    .hint = N_("Click where the pentagon should start."),
    .cursor = "pointer",
    .press = place,
    .drag = place,
    .paint = paint,
};
