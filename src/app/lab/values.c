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

/* A shape's or a parameter's row. Its slider is for a parameter that is one number. */
typedef struct {
    PmLabValues *owner;
    GtkWidget *row;
    GtkLabel *title;
    GtkRange *slider;
    Slot slots[PM_MOST_FIELDS];
} Group;

/* A slider has no sure end to its drag, so its step of undo ends when it has rested this long. */
enum { RESTING_MILLISECONDS = 400 };

struct _PmLabValues {
    AdwBin parent_instance;
    GtkFlowBox *groups;
    Group rows[PM_N_GROUPS]; /* made when first needed */
    guint resting;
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
    if (isnan(slot->value) || field.kind != slot->field.kind ||
        field.parameter != slot->field.parameter) {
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

static void try_value(Slot *slot, double value)
{
    PmScene scene = *pm_lab_model_get_scene(slot->owner->model);
    slot->typed = TRUE;
    set_refused(slot, !pm_field_set(&scene, slot->field, value));
    slot->value = pm_field_get(&scene, slot->field);
    if (!slot->refused)
        pm_lab_model_preview(slot->owner->model, &scene);
}

/* Three steps of 0.1 are 0.3. */
static double tidy(double value)
{
    return round(value * 1e9) / 1e9;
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
    double step = (slot->field.kind == PM_FIELD_NUMBER ? slot->field.parameter->step : 1) *
                  (state & GDK_SHIFT_MASK ? 10 : 1);
    try_value(slot, tidy(slot->value + (key == GDK_KEY_Up ? step : -step)));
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

static void slider_rested(void *data)
{
    PmLabValues *self = data;
    self->resting = 0;
    if (!pm_lab_model_is_running(self->model))
        pm_lab_model_commit(self->model);
}

static void slid(Group *group)
{
    PmLabValues *self = group->owner;
    if (self->updating || !self->model)
        return;
    PmField field = group->slots[0].field;
    double step = field.parameter->step;
    PmScene scene = *pm_lab_model_get_scene(self->model);
    if (pm_field_set(&scene, field, tidy(round(gtk_range_get_value(group->slider) / step) * step)))
        pm_lab_model_preview(self->model, &scene);
    g_clear_handle_id(&self->resting, g_source_remove);
    self->resting = g_timeout_add_once(RESTING_MILLISECONDS, slider_rested, self);
}

static void make_group(PmLabValues *self, Group *group)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("lab-group"));
    GtkBox *box = GTK_BOX(gtk_builder_get_object(builder, "row"));
    *group = (Group){self, GTK_WIDGET(gtk_builder_get_object(builder, "group")),
                     GTK_LABEL(gtk_builder_get_object(builder, "title")),
                     GTK_RANGE(gtk_builder_get_object(builder, "slider"))};
    for (int i = 0; i < PM_MOST_FIELDS; i++)
        add_slot(self, &group->slots[i], box);
    gtk_box_append(box, GTK_WIDGET(group->slider));
    g_signal_connect_swapped(group->slider, "value-changed", G_CALLBACK(slid), group);
    gtk_flow_box_append(self->groups, group->row);
}

static void show_slider(Group *group, PmField field)
{
    gtk_widget_set_visible(GTK_WIDGET(group->slider), field.kind == PM_FIELD_NUMBER);
    if (field.kind != PM_FIELD_NUMBER)
        return;
    const PmParameter *parameter = field.parameter;
    group->owner->updating = TRUE;
    gtk_adjustment_configure(gtk_range_get_adjustment(group->slider), group->slots[0].value,
                             parameter->least, parameter->most, parameter->step,
                             5 * parameter->step, 0);
    group->owner->updating = FALSE;
}

static void show_group(Group *group, const PmField *fields, int count)
{
    for (int i = 0; i < PM_MOST_FIELDS; i++) {
        Slot *slot = &group->slots[i];
        if (i < count) {
            show_field(slot, fields[i]);
        } else {
            slot->typed = FALSE;
            slot->value = NAN;
        }
        gtk_widget_set_visible(slot->label, i < count);
        gtk_widget_set_visible(slot->entry, i < count);
    }
    gtk_widget_set_visible(group->row, count > 0);
    if (count == 0)
        return;
    if (!g_str_equal(gtk_label_get_text(group->title), pm_field_title(fields[0]))) {
        gtk_label_set_text(group->title, pm_field_title(fields[0]));
        pm_set_accessible_label(group->slider, pm_field_title(fields[0]));
    }
    show_slider(group, fields[0]);
}

static void model_changed(PmLabValues *self)
{
    for (int i = 0; i < PM_N_GROUPS; i++) {
        PmField fields[PM_MOST_FIELDS];
        int count = pm_fields_list(pm_lab_model_get_scene(self->model), i, fields);
        if (!self->rows[i].row && (count > 0 || i < PM_N_SHAPES))
            make_group(self, &self->rows[i]);
        if (self->rows[i].row)
            show_group(&self->rows[i], fields, count);
    }
}

static void pm_lab_values_dispose(GObject *object)
{
    PmLabValues *self = PM_LAB_VALUES(object);
    g_clear_handle_id(&self->resting, g_source_remove);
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
}

void pm_lab_values_set_model(PmLabValues *self, PmLabModel *model)
{
    g_return_if_fail(self->model == NULL);
    self->model = g_object_ref(model);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(model_changed), self);
    model_changed(self);
}
