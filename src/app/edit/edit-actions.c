/* The Edit view's actions: tools, undo, and the clipboard. */
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/edit/actors.h"
#include "app/edit/edit-view-private.h"
#include "app/edit/selection.h"
#include "formats/maze-file.h"

/* Ends whatever the pointer was doing, and forgets wall numbers that are about to change. */
static PmEditor *let_go(void *view)
{
    PmEditor *editor = &PM_EDIT_VIEW(view)->editor;
    pm_editor_cancel(editor);
    g_array_set_size(editor->selection, 0);
    editor->actor = PM_NOBODY;
    return editor;
}

static void change_tool(GSimpleAction *action, GVariant *state, void *data)
{
    PmEditView *self = data;
    const PmTool *tool = pm_tool_find(g_variant_get_string(state, NULL));
    if (!tool)
        return;
    let_go(self)->tool = tool;
    g_simple_action_set_state(action, state);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    pm_edit_view_refresh(self);
}

static void choose(PmEditView *self, int who)
{
    let_go(self)->actor = who;
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    pm_edit_view_refresh(self);
}

static void choose_nobody(GSimpleAction *action, GVariant *parameter, void *self)
{
    choose(self, PM_NOBODY);
}

static void choose_player(GSimpleAction *action, GVariant *parameter, void *self)
{
    choose(self, PM_EDIT_VIEW(self)->editor.actor == PM_THE_PLAYER ? PM_NOBODY : PM_THE_PLAYER);
}

/* The crosshair goes along, so that Space takes hold of the actor. */
static void choose_next(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditView *self = data;
    int next = MAX(self->editor.actor + 1, 0);
    const PmMaze *all = pm_editor_maze(let_go(self));
    if (all->things->len == 0)
        return;
    next %= (int)all->things->len;
    if (self->editor.tool != &pm_select_tool)
        pm_edit_view_choose_tool(self, "select");
    self->editor.pointer = pm_maze_thing(all, (guint)next)->position;
    self->pointer = PM_POINTER_KEYBOARD;
    pm_canvas_reveal(self->canvas, self->editor.pointer);
    choose(self, next);
    pm_announce(self, pm_thing_title(pm_maze_thing(all, (guint)next)));
}

/* The chosen actor stays chosen unless the step changes the actors' numbers. */
static void travel(PmEditView *self, void (*step)(PmDocument *))
{
    PmEditor *editor = &self->editor;
    pm_editor_cancel(editor);
    int who = editor->actor;
    guint count = pm_editor_maze(editor)->things->len;
    step(let_go(self)->document);
    if (count == pm_editor_maze(editor)->things->len)
        editor->actor = who;
    pm_edit_view_refresh(self);
}

static void undo(GSimpleAction *action, GVariant *parameter, void *self)
{
    travel(self, pm_document_undo);
}

static void redo(GSimpleAction *action, GVariant *parameter, void *self)
{
    travel(self, pm_document_redo);
}

static void select_all(GSimpleAction *action, GVariant *parameter, void *self)
{
    pm_edit_view_choose_tool(self, "select");
    pm_selection_select_all(let_go(self));
    pm_edit_view_refresh(self);
}

static void delete_chosen(GSimpleAction *action, GVariant *parameter, void *self)
{
    PmEditView *view = self;
    gtk_widget_grab_focus(GTK_WIDGET(view->canvas));
    if (pm_actors_chosen(&view->editor))
        pm_actors_delete_chosen(&view->editor);
    else
        pm_selection_delete(&view->editor);
}

static void copy(GSimpleAction *action, GVariant *parameter, void *self)
{
    g_autoptr(GArray) walls = pm_selection_get_walls(&PM_EDIT_VIEW(self)->editor);
    g_autoptr(GString) text = g_string_new(NULL);
    pm_walls_append(text, (PmSegment *)walls->data, walls->len);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self), text->str);
}

static void cut(GSimpleAction *action, GVariant *parameter, void *self)
{
    copy(action, parameter, self);
    delete_chosen(action, parameter, self);
}

static void paste_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(PmEditView) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    if (!text || !pm_walls_parse(g_strstrip(text), walls, NULL) || walls->len == 0) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.paste-maze", NULL);
        return;
    }
    pm_edit_view_choose_tool(self, "select");
    pm_selection_paste(&self->editor, walls);
}

static void paste(GSimpleAction *action, GVariant *parameter, void *self)
{
    /* GTK leaks when it is asked for text that isn't there. */
    GdkClipboard *clipboard = gtk_widget_get_clipboard(self);
    g_autoptr(GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes(
        gdk_content_formats_ref(gdk_clipboard_get_formats(clipboard)));
    if (gdk_content_formats_contain_gtype(formats, G_TYPE_STRING))
        gdk_clipboard_read_text_async(clipboard, NULL, paste_text, g_object_ref(self));
    else
        gtk_widget_activate_action(self, "win.paste-maze", NULL);
}

void pm_edit_view_add_actions(PmEditView *self)
{
    static const GActionEntry entries[] = {
        {"tool", NULL, "s", "'wall'", change_tool},
        {"choose-nobody", choose_nobody},
        {"choose-player", choose_player},
        {"choose-next", choose_next},
        {"undo", undo},
        {"redo", redo},
        {"select-all", select_all},
        {"delete", delete_chosen},
        {"copy", copy},
        {"cut", cut},
        {"paste", paste},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    g_autoptr(GAction) grid = g_settings_create_action(pm_settings(), "snap-to-grid");
    g_action_map_add_action(G_ACTION_MAP(self->actions), grid);
    g_autoptr(GAction) solution = pm_verdict_bar_create_action(self->verdict, "solution");
    g_action_map_add_action(G_ACTION_MAP(self->actions), solution);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "edit", G_ACTION_GROUP(self->actions));
}

void pm_edit_view_update_actions(PmEditView *self)
{
    const PmHistory *history = pm_editor_history(&self->editor);
    gboolean selected = self->editor.selection->len > 0;
    pm_set_action_enabled(self->actions, "undo", pm_history_can_undo(history));
    pm_set_action_enabled(self->actions, "redo", pm_history_can_redo(history));
    pm_set_action_enabled(self->actions, "delete", selected || pm_actors_chosen(&self->editor));
    pm_set_action_enabled(self->actions, "copy", selected);
    pm_set_action_enabled(self->actions, "cut", selected);
}
