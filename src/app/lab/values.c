#include "app/lab/values.h"

#include "app/common/widgets.h"
#include "base/number.h"
#include "lab/fields.h"

/* A label and an entry, which serve whichever field the lesson has in their place. */
typedef struct {
    PmLabValues *owner;
    GtkWidget *label, *entry;
    PmField field;
    double value;            /* what the text stands for, unrounded */
    gboolean typed, refused; /* the text is the user's; it is no value for the field */
} Slot;

struct _PmLabValues {
    AdwBin parent_instance;
    GtkFlowBox *groups;
    Slot slots[PM_N_GROUPS][PM_MOST_FIELDS];
    PmLabModel *model;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(PmLabValues, pm_lab_values, ADW_TYPE_BIN)

static void set_refused(Slot *slot, gboolean refused)
{
    g_autofree char *advice = refused ? pm_field_advice(slot->field) : pm_field_name(slot->field);
    slot->refused = refused;
    pm_set_css_class(slot->entry, "error", refused);
    gtk_widget_set_tooltip_text(slot->entry, advice);
}

static void show_value(Slot *slot)
{
    const PmScene *scene = pm_lab_model_get_scene(slot->owner->model);
    g_autofree char *text = pm_field_text(scene, slot->field);
    slot->value = pm_field_get(scene, slot->field);
    slot->typed = FALSE;
    if (slot->refused)
        set_refused(slot, FALSE);
    slot->owner->updating = TRUE;
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(slot->entry))))
        gtk_editable_set_text(GTK_EDITABLE(slot->entry), text);
    slot->owner->updating = FALSE;
}

static void show_field(Slot *slot, PmField field)
{
    if (isnan(slot->value) || field.kind != slot->field.kind) {
        g_autofree char *name = pm_field_name(field);
        slot->field = field;
        slot->value = NAN;
        gtk_label_set_text(GTK_LABEL(slot->label), pm_field_symbol(field));
        pm_set_accessible_label(slot->entry, name);
        set_refused(slot, FALSE);
    }
    /* A text that is being typed stays for as long as its value does. */
    if (slot->value != pm_field_get(pm_lab_model_get_scene(slot->owner->model), field))
        show_value(slot);
}

static void model_changed(PmLabValues *self)
{
    for (int group = 0; group < PM_N_GROUPS; group++) {
        PmField fields[PM_MOST_FIELDS];
        int count = pm_fields_list(pm_lab_model_get_scene(self->model), group, fields);
        for (int i = 0; i < PM_MOST_FIELDS; i++) {
            Slot *slot = &self->slots[group][i];
            if (i < count) {
                show_field(slot, fields[i]);
            } else {
                slot->typed = FALSE;
                slot->value = NAN;
            }
            gtk_widget_set_visible(slot->label, i < count);
            gtk_widget_set_visible(slot->entry, i < count);
        }
        gtk_widget_set_visible(GTK_WIDGET(gtk_flow_box_get_child_at_index(self->groups, group)),
                               count > 0);
    }
}

static void try_value(Slot *slot, double value)
{
    PmScene scene = *pm_lab_model_get_scene(slot->owner->model);
    slot->typed = TRUE;
    set_refused(slot, !pm_field_set(&scene, slot->field, value));
    slot->value = pm_field_get(&scene, slot->field);
    if (!slot->refused)
        pm_lab_model_preview(slot->owner->model, &scene);
}

static void text_changed(Slot *slot)
{
    if (slot->owner->updating || !slot->owner->model)
        return;
    g_autoptr(GString) text = g_string_new(gtk_editable_get_text(GTK_EDITABLE(slot->entry)));
    g_string_replace(text, "−", "-", 0);
    double value;
    try_value(slot, pm_number_parse(g_strdelimit(text->str, ",", '.'), &value) ? value : NAN);
}

static void finish(Slot *slot, gboolean keep)
{
    if (!slot->typed || !slot->owner->model)
        return;
    slot->typed = FALSE;
    if (keep)
        pm_lab_model_commit(slot->owner->model);
    else
        pm_lab_model_cancel(slot->owner->model);
    show_value(slot);
}

static void accept_text(Slot *slot)
{
    if (slot->refused && slot->owner->model && gtk_widget_get_mapped(slot->entry)) {
        g_autofree char *advice = pm_field_advice(slot->field);
        pm_toast(slot->owner, "%s", advice);
    }
    finish(slot, !slot->refused);
}

static gboolean key_pressed(Slot *slot, guint key, guint code, GdkModifierType state)
{
    if (key == GDK_KEY_Escape && slot->typed) {
        finish(slot, FALSE);
        return GDK_EVENT_STOP;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    double step = state & GDK_SHIFT_MASK ? 10 : 1;
    try_value(slot, slot->value + (key == GDK_KEY_Up ? step : -step));
    finish(slot, TRUE);
    return GDK_EVENT_STOP;
}

static void add_slot(PmLabValues *self, Slot *slot, GtkBox *row)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("lab-field"));
    *slot = (Slot){self, GTK_WIDGET(gtk_builder_get_object(builder, "label")),
                   GTK_WIDGET(gtk_builder_get_object(builder, "entry")), .value = NAN};
    gtk_box_append(row, slot->label);
    gtk_box_append(row, slot->entry);
    g_signal_connect_swapped(slot->entry, "changed", G_CALLBACK(text_changed), slot);
    g_signal_connect_swapped(slot->entry, "activate", G_CALLBACK(accept_text), slot);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "focus"), "leave",
                             G_CALLBACK(accept_text), slot);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "keys"), "key-pressed",
                             G_CALLBACK(key_pressed), slot);
}

static void pm_lab_values_dispose(GObject *object)
{
    PmLabValues *self = PM_LAB_VALUES(object);
    if (self->model)
        g_signal_handlers_disconnect_by_data(self->model, self);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(pm_lab_values_parent_class)->dispose(object);
}

static void pm_lab_values_class_init(PmLabValuesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_lab_values_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("lab-values"));
    gtk_widget_class_bind_template_child(widget_class, PmLabValues, groups);
}

static void pm_lab_values_init(PmLabValues *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int group = 0; group < PM_N_GROUPS; group++) {
        GtkWidget *row =
            gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->groups, group));
        gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), pm_group_title(group));
        for (int i = 0; i < PM_MOST_FIELDS; i++)
            add_slot(self, &self->slots[group][i], GTK_BOX(row));
    }
}

void pm_lab_values_set_model(PmLabValues *self, PmLabModel *model)
{
    g_return_if_fail(self->model == NULL);
    self->model = g_object_ref(model);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(model_changed), self);
    model_changed(self);
}
