#include "app/things/thing-palette.h"

#include "app/common/portrait.h"
#include "app/common/widgets.h"
#include "app/edit/tool-buttons.h"
#include "app/things/hue-chooser.h"

#include <glib/gi18n.h>

enum { COLUMNS = 2, PICTURE_SIZE = 32 };

struct _PmThingPalette {
    AdwBin parent_instance;
    GtkGrid *grid;
    PmHueChooser *hues;
    GtkToggleButton *player;
    GPtrArray *names; /* the buttons' labels */
    gboolean compact;
};

G_DEFINE_FINAL_TYPE(PmThingPalette, pm_thing_palette, ADW_TYPE_BIN)

static void show_hue(PmHueChooser *hues, GParamSpec *unused, PmPortrait *portrait)
{
    int hue = 0;
    g_object_get(hues, "hue", &hue, NULL);
    pm_portrait_set_kind(portrait, g_object_get_data(G_OBJECT(portrait), "kind"), (PmHue)hue);
}

static void draw_pentagon(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    pm_paint_token(cr, pm_vec(width / 2.0, height * 0.54), 0.48 * PICTURE_SIZE, PM_UPRIGHT, 1,
                   pm_current_palette());
}

static GtkWidget *picture_new(PmThingPalette *self, const PmKind *kind)
{
    PmPortrait *portrait = pm_portrait_new(PICTURE_SIZE);
    if (kind == &pm_player_kind) {
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(portrait), draw_pentagon, NULL, NULL);
    } else {
        g_object_set_data(G_OBJECT(portrait), "kind", (void *)kind);
        g_signal_connect_object(self->hues, "notify::hue", G_CALLBACK(show_hue), portrait,
                                G_CONNECT_DEFAULT);
        show_hue(self->hues, NULL, portrait);
    }
    return GTK_WIDGET(portrait);
}

static void add_button(PmThingPalette *self, GtkButton *button, const PmKind *kind)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("palette-item"));
    GtkBox *item = GTK_BOX(gtk_builder_get_object(builder, "item"));
    GtkLabel *name = GTK_LABEL(gtk_builder_get_object(builder, "name"));
    gtk_box_prepend(item, picture_new(self, kind));
    gtk_label_set_text(name, _(kind->label));
    gtk_button_set_child(button, GTK_WIDGET(item));
    gtk_button_set_has_frame(button, FALSE);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    int place = (int)self->names->len;
    gtk_grid_attach(self->grid, GTK_WIDGET(button), place % COLUMNS, place / COLUMNS, 1, 1);
    g_ptr_array_add(self->names, name);
}

static void follow_editor(PmThingPalette *self, PmEditor *editor)
{
    gtk_toggle_button_set_active(self->player, pm_editor_get_chosen(editor) == PM_THE_PLAYER);
}

static void pm_thing_palette_finalize(GObject *object)
{
    g_ptr_array_unref(PM_THING_PALETTE(object)->names);
    G_OBJECT_CLASS(pm_thing_palette_parent_class)->finalize(object);
}

static void pm_thing_palette_class_init(PmThingPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_thing_palette_finalize;
    g_type_ensure(PM_TYPE_HUE_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("thing-palette"));
    gtk_widget_class_bind_template_child(widget_class, PmThingPalette, grid);
    gtk_widget_class_bind_template_child(widget_class, PmThingPalette, hues);
    gtk_widget_class_bind_template_child(widget_class, PmThingPalette, player);
}

static void pm_thing_palette_init(PmThingPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->names = g_ptr_array_new();
    for (guint i = 0; i < pm_tool_count(); i++)
        if (pm_tool_get(i)->kind)
            add_button(self, GTK_BUTTON(pm_tool_button_new(pm_tool_get(i))), pm_tool_get(i)->kind);
    add_button(self, GTK_BUTTON(self->player), &pm_player_kind);
    pm_hue_chooser_set_columns(self->hues, PM_N_HUES / 2);
}

void pm_thing_palette_set_editor(PmThingPalette *self, PmEditor *editor)
{
    g_object_bind_property(editor, "hue", self->hues, "hue", G_BINDING_BIDIRECTIONAL);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
}

void pm_thing_palette_set_compact(PmThingPalette *self, gboolean compact)
{
    if (compact == self->compact)
        return;
    self->compact = compact;
    for (guint i = 0; i < self->names->len; i++)
        gtk_widget_set_visible(self->names->pdata[i], !compact);
    pm_hue_chooser_set_columns(self->hues, compact ? COLUMNS : PM_N_HUES / 2);
}
