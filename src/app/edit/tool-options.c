#include "app/edit/tool-options.h"

#include "app/common/widgets.h"
#include "app/edit/option-controls.h"
#include "app/edit/tool-buttons.h"

#include <glib/gi18n.h>

struct _PmToolOptions {
    AdwBin parent_instance;
    GtkBox *tools, *controls;
    GtkLabel *name;
    const PmTool *tool;
};

static guint left_signal;

G_DEFINE_FINAL_TYPE(PmToolOptions, pm_tool_options, ADW_TYPE_BIN)

static void empty(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

static void show_group(PmToolOptions *self, PmToolGroup group)
{
    empty(self->tools);
    guint count = 0;
    for (guint i = 0; i < pm_tool_count() && group != PM_GROUP_THINGS; i++) {
        if (pm_tool_get(i)->group == group) {
            gtk_box_append(self->tools, pm_tool_button_new(pm_tool_get(i)));
            count++;
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self->tools), count > 1);
}

static void follow_tool(PmToolOptions *self, GParamSpec *unused, PmEditor *editor)
{
    const PmTool *tool = pm_editor_get_tool(editor);
    if (tool == self->tool)
        return;
    if (!self->tool || tool->group != self->tool->group)
        show_group(self, tool->group);
    self->tool = tool;
    gtk_label_set_text(self->name, _(tool->label));
    empty(self->controls);
    for (const PmOption *const *option = tool->options; option && *option; option++)
        gtk_box_append(self->controls, pm_option_control_new(*option, editor));
}

static gboolean key_pressed(PmToolOptions *self, guint keyval)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
    if (!GTK_IS_EDITABLE(focus) || (keyval != GDK_KEY_Escape && !enter))
        return GDK_EVENT_PROPAGATE;
    g_signal_emit(self, left_signal, 0);
    return GDK_EVENT_STOP;
}

static void pm_tool_options_class_init(PmToolOptionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    left_signal = g_signal_new("left", PM_TYPE_TOOL_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("tool-options"));
    gtk_widget_class_bind_template_child(widget_class, PmToolOptions, tools);
    gtk_widget_class_bind_template_child(widget_class, PmToolOptions, name);
    gtk_widget_class_bind_template_child(widget_class, PmToolOptions, controls);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
}

static void pm_tool_options_init(PmToolOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_tool_options_set_editor(PmToolOptions *self, PmEditor *editor)
{
    g_signal_connect_object(editor, "notify::tool", G_CALLBACK(follow_tool), self,
                            G_CONNECT_SWAPPED);
    follow_tool(self, NULL, editor);
}

gboolean pm_tool_options_focus_words(PmToolOptions *self)
{
    const PmOption *first = self->tool->options ? *self->tool->options : NULL;
    return first && first->type == PM_OPTION_TEXT &&
           gtk_widget_child_focus(GTK_WIDGET(self->controls), GTK_DIR_TAB_FORWARD);
}
