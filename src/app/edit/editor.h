/* What the editor's tools share: the document, the selection, and the pointer, whether a mouse, a
 * finger or the keyboard's crosshair moves it. Places are in world units. */
#pragma once

#include "render/painter.h"
#include "session/document.h"

typedef struct PmTool PmTool;

typedef struct {
    PmDocument *document;
    const PmTool *tool;
    GArray *selection; /* wall numbers (guint), rising */
    int actor;         /* the chosen one's number, PM_NOBODY or PM_THE_PLAYER */
    GArray *trail;     /* PmVec: where the pointer has been since the press */
    PmVec pointer;
    gboolean pressed;
    gboolean dragged; /* it has left the place of the press, so this is no click */
    gboolean shift;
    double pixel; /* the size of a screen pixel */
    double grid;  /* the spacing to snap to, or 0 */
    int grip;     /* the tool's own note of what the press took hold of */
    PmVec anchor; /* and of where */
} PmEditor;

/* A tool edits within the history's open step; the editor commits it at the release. Any of the
 * functions may be NULL. */
struct PmTool {
    const char *id;
    const char *hint;   /* marked with N_() */
    const char *cursor; /* its CSS name */
    void (*press)(PmEditor *editor);
    void (*drag)(PmEditor *editor);
    void (*release)(PmEditor *editor);
    void (*paint)(PmEditor *editor, cairo_t *cr, const PmPalette *palette);
};

extern const PmTool pm_wall_tool, pm_pen_tool, pm_erase_tool, pm_select_tool, pm_start_tool,
    pm_goal_tool, pm_drone_tool, pm_character_tool, pm_monster_tool;

/* NULL for an unknown id. */
const PmTool *pm_tool_find(const char *id);

void pm_editor_init(PmEditor *editor, PmDocument *document);
void pm_editor_clear(PmEditor *editor);

void pm_editor_press(PmEditor *editor, PmVec place);
void pm_editor_move(PmEditor *editor, PmVec place);
void pm_editor_release(PmEditor *editor);
/* Takes back the drag. FALSE when there was none. */
gboolean pm_editor_cancel(PmEditor *editor);

static inline const PmMaze *pm_editor_maze(const PmEditor *editor)
{
    return pm_document_get_maze(editor->document);
}
static inline PmHistory *pm_editor_history(const PmEditor *editor)
{
    return pm_document_get_history(editor->document);
}
static inline PmVec pm_editor_pressed_at(const PmEditor *editor)
{
    return g_array_index(editor->trail, PmVec, 0);
}
