#include "app/things/field-row.h"

#include "app/common/spin.h"
#include "app/common/widgets.h"
#include "app/things/hue-chooser.h"
#include "app/things/sprite-chooser.h"

#include <glib/gi18n.h>

struct _PmFieldRow {
    GtkBox parent_instance;
    const PmThingField *field;
    PmDocument *document;
    GObject *input;               /* what holds the value */
    GtkToggleButton *off;         /* a flag's other button */
    const PmSpriteChoice *choice; /* while its signal lasts */
    gboolean updating;
};

/* For each type, the object of field-controls.ui that is shown, and the one with the value. */
static const struct {
    const char *control, *input, *signal;
} controls[] = {
    [PM_VALUE_NAME] = {"name", "name", "changed"},     [PM_VALUE_SPRITE] = {"sprite", "sprite"},
    [PM_VALUE_HUE] = {"hue", "hue", "notify::hue"},    [PM_VALUE_FLAG] = {"flag", "on", "toggled"},
    [PM_VALUE_NUMBER] = {"number", "number"},          [PM_VALUE_WHOLE] = {"number", "number"},
    [PM_VALUE_LINES] = {"lines", "buffer", "changed"},
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(PmFieldRow, pm_field_row, GTK_TYPE_BOX)

static void edited(PmFieldRow *self)
{
    if (!self->updating)
        g_signal_emit(self, edited_signal, 0);
}

static void sprite_chosen(PmFieldRow *self, const PmSpriteChoice *choice)
{
    self->choice = choice;
    edited(self);
    self->choice = NULL;
}

static void pm_field_row_dispose(GObject *object)
{
    PM_FIELD_ROW(object)->updating = TRUE;
    g_clear_object(&PM_FIELD_ROW(object)->document);
    G_OBJECT_CLASS(pm_field_row_parent_class)->dispose(object);
}

static void pm_field_row_class_init(PmFieldRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = pm_field_row_dispose;
    edited_signal = g_signal_new("edited", PM_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_HUE_CHOOSER);
    g_type_ensure(PM_TYPE_SPRITE_CHOOSER);
}

static void pm_field_row_init(PmFieldRow *self)
{
}

static void set_up_input(PmFieldRow *self, GtkBuilder *builder, GtkLabel *label)
{
    const PmThingField *field = self->field;
    GObject *named = self->input;
    if (field->type == PM_VALUE_SPRITE) {
        pm_sprite_chooser_set_up(PM_SPRITE_CHOOSER(self->input), self->document, _(field->label),
                                 field == &pm_weapon_field);
        g_signal_connect_swapped(self->input, "chosen", G_CALLBACK(sprite_chosen), self);
        gtk_widget_set_valign(GTK_WIDGET(label), GTK_ALIGN_START);
        gtk_widget_set_margin_top(GTK_WIDGET(label), 8);
        return;
    }
    if (field->type == PM_VALUE_FLAG) {
        self->off = GTK_TOGGLE_BUTTON(gtk_builder_get_object(builder, "off"));
        gtk_button_set_label(GTK_BUTTON(self->off), _(field->off));
        gtk_button_set_label(GTK_BUTTON(self->input), _(field->on));
        return;
    }
    if (field->type == PM_VALUE_LINES) {
        named = gtk_builder_get_object(builder, "view");
    } else if (GTK_IS_SPIN_BUTTON(self->input)) {
        GtkSpinButton *spin = GTK_SPIN_BUTTON(self->input);
        gtk_spin_button_set_digits(spin, field->type == PM_VALUE_WHOLE ? 0 : 3);
        gtk_spin_button_set_range(spin, field->least, field->most);
        pm_spin_watch(spin, G_CALLBACK(edited), self);
    }
    gtk_accessible_update_relation(GTK_ACCESSIBLE(named), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   label, NULL, -1);
}

PmFieldRow *pm_field_row_new(const PmThingField *field, PmDocument *document, GtkSizeGroup *labels)
{
    gboolean tall = field->type == PM_VALUE_LINES;
    PmFieldRow *self =
        g_object_new(PM_TYPE_FIELD_ROW, "spacing", tall ? 5 : 12, "orientation",
                     tall ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
    self->field = field;
    self->document = g_object_ref(document);

    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    const char *ids[] = {"label", controls[field->type].control, NULL};
    gtk_builder_add_objects_from_resource(builder, PM_UI("field-controls"), ids, NULL);
    GtkLabel *label = GTK_LABEL(gtk_builder_get_object(builder, ids[0]));
    GtkWidget *control = GTK_WIDGET(gtk_builder_get_object(builder, ids[1]));
    self->input = gtk_builder_get_object(builder, controls[field->type].input);
    gtk_label_set_text(label, _(field->label));
    gtk_label_set_wrap(label, tall);
    if (!tall)
        gtk_size_group_add_widget(labels, GTK_WIDGET(label));
    gtk_widget_set_tooltip_text(control, field->tip ? _(field->tip) : NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(label));
    gtk_box_append(GTK_BOX(self), control);

    set_up_input(self, builder, label);
    if (controls[field->type].signal)
        g_signal_connect_swapped(self->input, controls[field->type].signal, G_CALLBACK(edited),
                                 self);
    pm_name_controls(GTK_WIDGET(self));
    return self;
}

static void show_text(PmFieldRow *self, const char *text)
{
    if (self->field->type == PM_VALUE_SPRITE) {
        pm_sprite_chooser_show(PM_SPRITE_CHOOSER(self->input), text, _(self->field->off));
    } else if (self->field->type == PM_VALUE_NAME) {
        gtk_editable_set_text(GTK_EDITABLE(self->input), text);
    } else {
        GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->input);
        gtk_text_buffer_begin_irreversible_action(buffer);
        gtk_text_buffer_set_text(buffer, text, -1);
        gtk_text_buffer_end_irreversible_action(buffer);
    }
}

static void show_number(PmFieldRow *self, double value)
{
    if (self->field->type == PM_VALUE_FLAG) {
        gtk_toggle_button_set_active(value != 0 ? GTK_TOGGLE_BUTTON(self->input) : self->off, TRUE);
    } else if (self->field->type == PM_VALUE_HUE) {
        g_object_set(self->input, "hue", (int)value, NULL);
    } else {
        gboolean fine = self->field == &pm_radius_field &&
                        pm_document_get_maze(self->document)->token_radius < 2;
        gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->input), fine ? 0.05 : 1, 0);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->input), value);
    }
}

void pm_field_row_show(PmFieldRow *self, const PmThing *thing)
{
    self->updating = TRUE;
    if (pm_thing_field_is_text(self->field))
        show_text(self, PM_THING_VALUE(char *, thing, self->field));
    else
        show_number(self, pm_thing_get_number(thing, self->field));
    self->updating = FALSE;
}

static double get_number(PmFieldRow *self)
{
    if (self->field->type == PM_VALUE_FLAG)
        return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->input));
    if (self->field->type == PM_VALUE_HUE) {
        int hue = 0;
        g_object_get(self->input, "hue", &hue, NULL);
        return hue;
    }
    return pm_spin_typed(GTK_SPIN_BUTTON(self->input));
}

gboolean pm_field_row_apply(PmFieldRow *self, PmMaze *maze, PmThing *thing)
{
    const PmThingField *field = self->field;
    if (self->choice) {
        pm_sprite_choice_apply(self->choice, maze, &PM_THING_VALUE(char *, thing, field));
        return self->choice->added || self->choice->replaced;
    }
    if (pm_thing_field_is_text(field)) {
        g_autofree char *text = NULL;
        g_object_get(self->input, "text", &text, NULL);
        pm_set_text(&PM_THING_VALUE(char *, thing, field), text);
    } else {
        pm_thing_set_number(thing, field, get_number(self));
    }
    return FALSE;
}

gboolean pm_field_row_is_typed(PmFieldRow *self)
{
    return GTK_IS_EDITABLE(self->input) || GTK_IS_TEXT_BUFFER(self->input);
}
