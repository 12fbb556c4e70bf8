#include "app/edit/option-controls.h"

#include "app/common/spin.h"
#include "app/common/widgets.h"
#include "app/edit/picture-options.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(PmOptionControl, pm_option_control, PM, OPTION_CONTROL, GtkBox)

struct _PmOptionControl {
    GtkBox parent_instance;
    const PmOption *option;
    PmEditor *editor;
    GtkWidget *input;
};

G_DEFINE_FINAL_TYPE(PmOptionControl, pm_option_control, GTK_TYPE_BOX)

static double get_number(PmOptionControl *self)
{
    return pm_bench_number(pm_editor_get_bench(self->editor), self->option);
}

static void number_typed(PmOptionControl *self)
{
    pm_editor_set_number(self->editor, self->option, pm_spin_typed(GTK_SPIN_BUTTON(self->input)));
}

static void set_up_number(PmOptionControl *self)
{
    const PmOption *option = self->option;
    GtkSpinButton *spin = GTK_SPIN_BUTTON(self->input);
    gtk_spin_button_set_digits(spin, option->step < 1 ? 2 : 0);
    gtk_spin_button_set_range(spin, option->least, option->most);
    gtk_spin_button_set_increments(spin, option->step, 0);
    gtk_spin_button_set_value(spin, get_number(self));
    pm_spin_watch(spin, G_CALLBACK(number_typed), self);
}

static void flag_toggled(PmOptionControl *self)
{
    pm_editor_set_number(self->editor, self->option,
                         gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->input)));
}

static void set_up_flag(PmOptionControl *self)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->input), get_number(self) > 0);
    g_signal_connect_swapped(self->input, "toggled", G_CALLBACK(flag_toggled), self);
}

static void choice_made(PmOptionControl *self)
{
    guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->input));
    if (selected != GTK_INVALID_LIST_POSITION)
        pm_editor_set_number(self->editor, self->option, selected);
}

static void set_up_choice(PmOptionControl *self)
{
    g_autoptr(GtkStringList) choices = gtk_string_list_new(NULL);
    for (const char *const *choice = self->option->choices; *choice; choice++)
        gtk_string_list_append(choices, _(*choice));
    gtk_drop_down_set_model(GTK_DROP_DOWN(self->input), G_LIST_MODEL(choices));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->input), (guint)get_number(self));
    pm_set_accessible_label(gtk_widget_get_first_child(self->input), _(self->option->label));
    g_signal_connect_swapped(self->input, "notify::selected", G_CALLBACK(choice_made), self);
}

static void text_typed(PmOptionControl *self)
{
    pm_editor_set_text(self->editor, self->option,
                       gtk_editable_get_text(GTK_EDITABLE(self->input)));
}

static void set_up_text(PmOptionControl *self)
{
    gtk_entry_set_max_length(GTK_ENTRY(self->input), (int)self->option->most);
    gtk_editable_set_text(GTK_EDITABLE(self->input),
                          pm_bench_text(pm_editor_get_bench(self->editor), self->option));
    g_signal_connect_swapped(self->input, "changed", G_CALLBACK(text_typed), self);
}

static void button_clicked(PmOptionControl *self)
{
    pm_editor_act(self->editor, self->option);
}

static void follow_editor(PmOptionControl *self)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self),
                             !self->option->can_act ||
                                 self->option->can_act(pm_editor_get_bench(self->editor)));
}

/* It works wherever the focus is, for as long as the button is shown and sensitive. */
static void add_shortcut(PmOptionControl *self)
{
    guint keyval = gdk_keyval_from_name(self->option->key);
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_keyval_trigger_new(keyval, 0), gtk_signal_action_new("clicked")));
    gtk_widget_add_controller(self->input, controller);
    g_autofree char *key = gtk_accelerator_get_label(keyval, 0);
    g_autofree char *tip = g_strdup_printf("%s (%s)", _(self->option->label), key);
    gtk_widget_set_tooltip_text(self->input, tip);
}

static void set_up_button(PmOptionControl *self)
{
    g_signal_connect_swapped(self->input, "clicked", G_CALLBACK(button_clicked), self);
    if (self->option->key)
        add_shortcut(self);
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(follow_editor), self,
                            G_CONNECT_SWAPPED);
    follow_editor(self);
}

static void picture_clicked(PmOptionControl *self)
{
    pm_picture_option_choose(GTK_WIDGET(self), self->option, self->editor);
}

static void set_up_picture(PmOptionControl *self)
{
    g_signal_connect_swapped(self->input, "clicked", G_CALLBACK(picture_clicked), self);
}

/* For each type, its object in option-controls.ui. */
static const struct {
    const char *id;
    void (*set_up)(PmOptionControl *self);
} controls[] = {
    [PM_OPTION_NUMBER] = {"number", set_up_number},
    [PM_OPTION_FLAG] = {"flag", set_up_flag},
    [PM_OPTION_CHOICE] = {"choice", set_up_choice},
    [PM_OPTION_TEXT] = {"text", set_up_text},
    [PM_OPTION_BUTTON] = {"button", set_up_button},
    [PM_OPTION_PICTURE] = {"button", set_up_picture},
};

static void pm_option_control_finalize(GObject *object)
{
    g_clear_object(&PM_OPTION_CONTROL(object)->editor);
    G_OBJECT_CLASS(pm_option_control_parent_class)->finalize(object);
}

static void pm_option_control_class_init(PmOptionControlClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_option_control_finalize;
}

static void pm_option_control_init(PmOptionControl *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 6);
}

GtkWidget *pm_option_control_new(const PmOption *option, PmEditor *editor)
{
    if (option->type == PM_OPTION_STICKER)
        return pm_sticker_button_new(option, editor);
    PmOptionControl *self = g_object_new(pm_option_control_get_type(), NULL);
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    const char *ids[] = {controls[option->type].id, NULL};
    gtk_builder_add_objects_from_resource(builder, PM_UI("option-controls"), ids, NULL);
    self->option = option;
    self->editor = g_object_ref(editor);
    self->input = GTK_WIDGET(gtk_builder_get_object(builder, ids[0]));

    const char *label = _(option->label);
    if (!GTK_IS_BUTTON(self->input))
        gtk_box_append(GTK_BOX(self), gtk_label_new(label));
    else if (option->icon)
        g_object_set(self->input, "icon-name", option->icon, "tooltip-text", label, NULL);
    else
        gtk_button_set_label(GTK_BUTTON(self->input), label);
    pm_set_accessible_label(self->input, label);
    gtk_box_append(GTK_BOX(self), self->input);
    controls[option->type].set_up(self);
    return GTK_WIDGET(self);
}
