#include "app/edit/editor.h"

#define CLICK_PIXELS 4.0

static const PmTool *const tools[] = {&pm_wall_tool,   &pm_pen_tool,       &pm_erase_tool,
                                      &pm_select_tool, &pm_start_tool,     &pm_goal_tool,
                                      &pm_drone_tool,  &pm_character_tool, &pm_monster_tool};

const PmTool *pm_tool_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++)
        if (g_str_equal(tools[i]->id, id))
            return tools[i];
    return NULL;
}

void pm_editor_init(PmEditor *editor, PmDocument *document)
{
    *editor = (PmEditor){
        .document = g_object_ref(document),
        .tool = tools[0],
        .selection = g_array_new(FALSE, FALSE, sizeof(guint)),
        .trail = g_array_new(FALSE, FALSE, sizeof(PmVec)),
        .actor = PM_NOBODY,
        .pixel = 1,
    };
}

void pm_editor_clear(PmEditor *editor)
{
    g_clear_object(&editor->document);
    g_clear_pointer(&editor->selection, g_array_unref);
    g_clear_pointer(&editor->trail, g_array_unref);
}

void pm_editor_press(PmEditor *editor, PmVec place)
{
    pm_editor_cancel(editor);
    editor->pointer = place;
    editor->pressed = TRUE;
    editor->dragged = FALSE;
    editor->actor = PM_NOBODY;
    g_array_set_size(editor->trail, 0);
    g_array_append_val(editor->trail, place);
    if (editor->tool->press)
        editor->tool->press(editor);
    pm_document_edited(editor->document);
}

void pm_editor_move(PmEditor *editor, PmVec place)
{
    editor->pointer = place;
    if (!editor->pressed)
        return;
    g_array_append_val(editor->trail, place);
    editor->dragged |=
        pm_distance(place, pm_editor_pressed_at(editor)) > CLICK_PIXELS * editor->pixel;
    if (editor->tool->drag)
        editor->tool->drag(editor);
    pm_document_edited(editor->document);
}

void pm_editor_release(PmEditor *editor)
{
    if (!editor->pressed)
        return;
    if (editor->tool->release)
        editor->tool->release(editor);
    editor->pressed = FALSE;
    pm_document_commit(editor->document);
}

gboolean pm_editor_cancel(PmEditor *editor)
{
    if (!editor->pressed)
        return FALSE;
    editor->actor = PM_NOBODY;
    editor->pressed = FALSE;
    pm_document_rollback(editor->document);
    return TRUE;
}
