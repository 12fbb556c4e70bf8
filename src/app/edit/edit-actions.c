#include "app/edit/edit-actions.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"

G_DECLARE_FINAL_TYPE(PmEditActions, pm_edit_actions, PM, EDIT_ACTIONS, GSimpleActionGroup)

struct _PmEditActions {
    GSimpleActionGroup parent_instance;
    PmEditor *editor;
    GtkWidget *canvas; /* a weak pointer, as the clipboard may answer late */
};

G_DEFINE_FINAL_TYPE(PmEditActions, pm_edit_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void choose_nobody(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditActions *self = data;
    gtk_widget_grab_focus(self->canvas);
    pm_editor_choose(self->editor, PM_NOBODY);
}

static void choose_player(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditActions *self = data;
    gtk_widget_grab_focus(self->canvas);
    pm_editor_choose(self->editor, pm_editor_get_chosen(self->editor) == PM_THE_PLAYER
                                       ? PM_NOBODY
                                       : PM_THE_PLAYER);
}

static void choose_next(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditActions *self = data;
    const PmThing *thing = pm_editor_choose_next(self->editor);
    if (!thing)
        return;
    pm_canvas_reveal(PM_CANVAS(self->canvas), pm_editor_get_bench(self->editor)->pointer);
    pm_announce(self->canvas, pm_thing_title(thing));
}

static void undo(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_editor_undo(PM_EDIT_ACTIONS(data)->editor);
}

static void redo(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_editor_redo(PM_EDIT_ACTIONS(data)->editor);
}

static void select_all(GSimpleAction *action, GVariant *parameter, void *data)
{
    pm_editor_select_all(PM_EDIT_ACTIONS(data)->editor);
}

static void delete_selected(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditActions *self = data;
    gtk_widget_grab_focus(self->canvas);
    pm_editor_delete(self->editor);
}

static void copy(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditActions *self = data;
    g_autofree char *text = pm_editor_copy(self->editor);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->canvas), text);
}

static void cut(GSimpleAction *action, GVariant *parameter, void *data)
{
    copy(action, parameter, data);
    delete_selected(action, parameter, data);
}

static void paste_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(PmEditActions) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!self->canvas || !gtk_widget_get_mapped(self->canvas))
        return;
    if (!text || !pm_editor_paste(self->editor, text))
        gtk_widget_activate_action(self->canvas, "win.paste-maze", NULL);
}

static void paste(GSimpleAction *action, GVariant *parameter, void *data)
{
    PmEditActions *self = data;
    /* GTK leaks when it is asked for text that isn't there. */
    GdkClipboard *clipboard = gtk_widget_get_clipboard(self->canvas);
    g_autoptr(GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes(
        gdk_content_formats_ref(gdk_clipboard_get_formats(clipboard)));
    if (gdk_content_formats_contain_gtype(formats, G_TYPE_STRING))
        gdk_clipboard_read_text_async(clipboard, NULL, paste_text, g_object_ref(self));
    else
        gtk_widget_activate_action(self->canvas, "win.paste-maze", NULL);
}

static void follow_editor(PmEditActions *self)
{
    const PmBench *bench = pm_editor_get_bench(self->editor);
    gboolean can_copy = pm_selection_count(&bench->selection) > 0;
    pm_set_action_enabled(self, "undo", pm_history_can_undo(pm_bench_history(bench)));
    pm_set_action_enabled(self, "redo", pm_history_can_redo(pm_bench_history(bench)));
    pm_set_action_enabled(self, "delete", pm_editor_can_delete(self->editor));
    pm_set_action_enabled(self, "copy", can_copy);
    pm_set_action_enabled(self, "cut", can_copy);
}

static void pm_edit_actions_finalize(GObject *object)
{
    PmEditActions *self = PM_EDIT_ACTIONS(object);
    g_clear_object(&self->editor);
    g_clear_weak_pointer(&self->canvas);
    G_OBJECT_CLASS(pm_edit_actions_parent_class)->finalize(object);
}

static void pm_edit_actions_class_init(PmEditActionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_edit_actions_finalize;
}

static void pm_edit_actions_init(PmEditActions *self)
{
    static const GActionEntry entries[] = {
        {"choose-nobody", choose_nobody},
        {"choose-player", choose_player},
        {"choose-next", choose_next},
        {"undo", undo},
        {"redo", redo},
        {"select-all", select_all},
        {"delete", delete_selected},
        {"copy", copy},
        {"cut", cut},
        {"paste", paste},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GAction) grid = g_settings_create_action(pm_settings(), "snap-to-grid");
    g_action_map_add_action(G_ACTION_MAP(self), grid);
}

GSimpleActionGroup *pm_edit_actions_new(PmEditor *editor, PmCanvas *canvas)
{
    PmEditActions *self = g_object_new(pm_edit_actions_get_type(), NULL);
    self->editor = g_object_ref(editor);
    g_set_weak_pointer(&self->canvas, GTK_WIDGET(canvas));
    g_autoptr(GPropertyAction) tool = g_property_action_new("tool", editor, "tool");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(tool));
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    follow_editor(self);
    return G_SIMPLE_ACTION_GROUP(self);
}
