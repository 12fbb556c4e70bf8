#include "app/things/thing-panel.h"

#include "app/common/widgets.h"
#include "app/things/field-row.h"
#include "maze/space.h"

#include <glib/gi18n.h>

struct _PmThingPanel {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkBox *rows;
    GtkSizeGroup *labels;
    GtkWidget *delete;
    GHashTable *row_of; /* PmThingField → PmFieldRow, made when first needed */
    PmDocument *document;
    int who;
    guint64 state;     /* of the maze that the rows show */
    PmFieldRow *typed; /* the one that made the last step, if nothing has happened since */
    gboolean updating;
};

static guint left_signal;

G_DEFINE_FINAL_TYPE(PmThingPanel, pm_thing_panel, ADW_TYPE_BIN)

static guint64 present_state(PmThingPanel *self)
{
    return pm_history_get_state(pm_document_get_history(self->document));
}

static PmThing *subject_in(PmThingPanel *self, const PmMaze *maze)
{
    return self->who >= 0 ? pm_maze_thing(maze, (guint)self->who) : (PmThing *)&maze->player;
}

static void row_edited(PmThingPanel *self, PmFieldRow *row);

static PmFieldRow *row_for(PmThingPanel *self, const PmThingField *field)
{
    PmFieldRow *row = g_hash_table_lookup(self->row_of, field);
    if (!row) {
        row = pm_field_row_new(field, self->document, self->labels);
        g_signal_connect_swapped(row, "edited", G_CALLBACK(row_edited), self);
        gtk_box_append(self->rows, GTK_WIDGET(row));
        g_hash_table_insert(self->row_of, (void *)field, row);
    }
    return row;
}

static void show_values(PmThingPanel *self)
{
    const PmThing *thing = subject_in(self, pm_document_get_maze(self->document));
    gtk_label_set_text(self->title, _(thing->kind->label));
    gtk_widget_set_visible(self->delete, self->who >= 0);
    GtkWidget *last = NULL;
    for (PmValueType type = 0; type < PM_VALUE_POINT; type++) {
        for (const PmThingField *const *field = thing->kind->fields; *field; field++) {
            if ((*field)->type != type)
                continue;
            GtkWidget *row = GTK_WIDGET(row_for(self, *field));
            pm_field_row_show(PM_FIELD_ROW(row), thing);
            gtk_box_reorder_child_after(self->rows, row, last);
            gtk_widget_set_visible(row, TRUE);
            last = row;
        }
    }
    for (GtkWidget *rest = last ? gtk_widget_get_next_sibling(last)
                                : gtk_widget_get_first_child(GTK_WIDGET(self->rows));
         rest; rest = gtk_widget_get_next_sibling(rest))
        gtk_widget_set_visible(rest, FALSE);
    self->state = present_state(self);
    self->typed = NULL;
}

static void row_edited(PmThingPanel *self, PmFieldRow *row)
{
    if (self->updating || self->who == PM_NOBODY || self->state != present_state(self) ||
        pm_history_has_open_step(pm_document_get_history(self->document)))
        return;
    self->updating = TRUE;
    if (row == self->typed) /* more typing replaces its last step */
        pm_document_undo(self->document);
    guint64 before = present_state(self);
    PmMaze *maze = pm_history_edit_details(pm_document_get_history(self->document));
    PmThing *thing = subject_in(self, maze);
    double radius = thing->radius;
    gboolean new_sprites = pm_field_row_apply(row, maze, thing);
    if (thing->kind->changed)
        thing->kind->changed(thing, maze);
    if (thing->radius != radius)
        pm_thing_keep_clear(maze, thing);
    pm_document_commit(self->document);
    self->state = present_state(self);
    self->typed = self->state != before && pm_field_row_is_typed(row) ? row : NULL;
    if (new_sprites)
        show_values(self);
    self->updating = FALSE;
}

/* What a text field has no use for, like Ctrl+Z with nothing to undo, mustn't reach the maze. */
static gboolean is_typing(GtkWidget *panel, GVariant *arguments, void *unused)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(panel));
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
}

static gboolean key_pressed(PmThingPanel *self, guint keyval, guint keycode, GdkModifierType state)
{
    if (keyval == GDK_KEY_Escape) {
        g_signal_emit(self, left_signal, 0);
        return GDK_EVENT_STOP;
    }
    if (!is_typing(GTK_WIDGET(self), NULL, NULL) || (state & GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    return keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace ||
           (g_unichar_isalpha(gdk_keyval_to_unicode(keyval)) && !(state & GDK_CONTROL_MASK));
}

static void forget(PmThingPanel *self)
{
    pm_thing_panel_show(self, PM_NOBODY);
}

static void pm_thing_panel_dispose(GObject *object)
{
    PM_THING_PANEL(object)->who = PM_NOBODY;
    g_clear_object(&PM_THING_PANEL(object)->document);
    g_clear_pointer(&PM_THING_PANEL(object)->row_of, g_hash_table_unref);
    G_OBJECT_CLASS(pm_thing_panel_parent_class)->dispose(object);
}

static void pm_thing_panel_class_init(PmThingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_thing_panel_dispose;
    left_signal = g_signal_new("left", PM_TYPE_THING_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("thing-panel"));
    gtk_widget_class_bind_template_child(widget_class, PmThingPanel, title);
    gtk_widget_class_bind_template_child(widget_class, PmThingPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, PmThingPanel, labels);
    gtk_widget_class_bind_template_child(widget_class, PmThingPanel, delete);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    for (const char *letter = "acvxyz"; *letter; letter++) {
        guint key = (guchar)*letter;
        gtk_widget_class_add_binding(widget_class, key, GDK_CONTROL_MASK, is_typing, NULL);
        gtk_widget_class_add_binding(widget_class, key, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                     is_typing, NULL);
    }
}

static void pm_thing_panel_init(PmThingPanel *self)
{
    self->who = PM_NOBODY;
    gtk_widget_init_template(GTK_WIDGET(self));
    self->row_of = g_hash_table_new(NULL, NULL);
}

void pm_thing_panel_set_document(PmThingPanel *self, PmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
}

void pm_thing_panel_show(PmThingPanel *self, int who)
{
    if (self->updating)
        return;
    gboolean stale = who != self->who || self->state != present_state(self);
    self->who = who;
    self->updating = TRUE;
    if (who != PM_NOBODY && stale)
        show_values(self);
    self->updating = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self), who != PM_NOBODY);
}
