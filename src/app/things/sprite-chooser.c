#include "app/things/sprite-chooser.h"

#include "app/common/widgets.h"
#include "app/things/sheet-file.h"
#include "app/things/sprite-dialog.h"
#include "render/art.h"

#include <glib/gi18n.h>

struct _PmSpriteChooser {
    GtkBox parent_instance;
    GtkDropDown *list;
    GtkWidget *edit, *add;
    GListStore *items; /* GtkStringObject labels, each with its "id" */
    PmDocument *document;
    gboolean for_weapon, updating;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(PmSpriteChooser, pm_sprite_chooser, GTK_TYPE_BOX)

static void follow(char **field, const PmSpriteChoice *choice)
{
    if (g_str_equal(*field, choice->replaced))
        pm_set_text(field, choice->id);
}

void pm_sprite_choice_apply(const PmSpriteChoice *choice, PmMaze *maze, char **field)
{
    if (choice->replaced) {
        g_ptr_array_remove(maze->sprites, pm_maze_find_sprite(maze, choice->replaced));
        follow(&maze->player.sprite, choice);
        follow(&maze->player.weapon, choice);
        for (guint i = 0; i < maze->things->len; i++)
            follow(&pm_maze_thing(maze, i)->sprite, choice);
    }
    if (choice->added)
        pm_maze_put_sprite(maze, choice->added);
    pm_set_text(field, choice->id);
}

static const char *chosen_id(PmSpriteChooser *self)
{
    GObject *item = gtk_drop_down_get_selected_item(self->list);
    return item ? g_object_get_data(item, "id") : "";
}

static PmSprite *own_sprite(PmSpriteChooser *self)
{
    return pm_maze_find_sprite(pm_document_get_maze(self->document), chosen_id(self));
}

static void selected(PmSpriteChooser *self)
{
    if (self->updating || !self->document)
        return;
    gtk_widget_set_sensitive(self->edit, own_sprite(self) != NULL);
    g_signal_emit(self, chosen_signal, 0, &(PmSpriteChoice){chosen_id(self)});
}

static void finished(PmSpriteChooser *self, PmSprite *sprite, GObject *dialog)
{
    PmSpriteChoice choice = {sprite ? sprite->id : "", sprite, g_object_get_data(dialog, "id")};
    g_signal_emit(self, chosen_signal, 0, &choice);
}

static PmSpriteDialog *make_dialog(PmSpriteChooser *self, const PmSprite *sprite)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    const PmSprite *wearer = self->for_weapon ? pm_art_find(maze, maze->player.sprite) : NULL;
    PmSpriteDialog *dialog = pm_sprite_dialog_new(maze, sprite, wearer);
    g_signal_connect_object(dialog, "finished", G_CALLBACK(finished), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(gtk_window_close), dialog,
                            G_CONNECT_SWAPPED);
    return dialog;
}

static void edit_clicked(PmSpriteChooser *self)
{
    PmSpriteDialog *dialog = make_dialog(self, own_sprite(self));
    g_object_set_data_full(G_OBJECT(dialog), "id", g_strdup(chosen_id(self)), g_free);
    pm_dialog_present(dialog, self);
}

static void sheet_loaded(void *self, PmSprite *sprite, guint layout)
{
    if (!gtk_widget_get_mapped(self))
        return;
    PmSpriteDialog *dialog = make_dialog(self, sprite);
    pm_sprite_dialog_start_afresh(dialog, layout);
    pm_dialog_present(dialog, self);
}

static void add_clicked(PmSpriteChooser *self)
{
    pm_sheet_choose(self, sheet_loaded);
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmSpriteChooser *self = data;
    const PmSprite *sprite =
        pm_art_find(pm_document_get_maze(self->document), g_object_get_data(G_OBJECT(area), "id"));
    if (sprite)
        pm_paint_sprite(cr, sprite, PM_STAND, PM_DOWN, 0, pm_vec(width / 2.0, height * 0.62),
                        height * 0.3, 1);
}

static void bind_row(PmSpriteChooser *self, GtkListItem *row)
{
    GObject *item = gtk_list_item_get_item(row);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 24, "content-height", 24,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    g_object_set_data_full(G_OBJECT(picture), "id", g_strdup(g_object_get_data(item, "id")),
                           g_free);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_thumbnail, self, NULL);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label",
                                gtk_string_object_get_string(GTK_STRING_OBJECT(item)), "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL));
    gtk_list_item_set_child(row, box);
}

static void pm_sprite_chooser_finalize(GObject *object)
{
    g_clear_object(&PM_SPRITE_CHOOSER(object)->document);
    g_clear_object(&PM_SPRITE_CHOOSER(object)->items);
    G_OBJECT_CLASS(pm_sprite_chooser_parent_class)->finalize(object);
}

static void pm_sprite_chooser_class_init(PmSpriteChooserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_sprite_chooser_finalize;
    chosen_signal = g_signal_new("chosen", PM_TYPE_SPRITE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("sprite-chooser"));
    gtk_widget_class_bind_template_child(widget_class, PmSpriteChooser, list);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteChooser, edit);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteChooser, add);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, edit_clicked);
    gtk_widget_class_bind_template_callback(widget_class, add_clicked);
}

static void pm_sprite_chooser_init(PmSpriteChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->items = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    gtk_drop_down_set_model(self->list, G_LIST_MODEL(self->items));
    g_signal_connect_object(self->list, "notify::selected", G_CALLBACK(selected), self,
                            G_CONNECT_SWAPPED);
}

void pm_sprite_chooser_set_up(PmSpriteChooser *self, PmDocument *document, const char *label,
                              gboolean for_weapon)
{
    self->document = g_object_ref(document);
    self->for_weapon = for_weapon;
    pm_set_accessible_label(self->list, label);
    pm_set_accessible_label(gtk_widget_get_first_child(GTK_WIDGET(self->list)), label);
    pm_set_accessible_description(self->add, label);
    pm_set_accessible_description(self->edit, label);
}

static void add_item(PmSpriteChooser *self, const char *id, const char *label, const char *wanted)
{
    g_autoptr(GtkStringObject) item = gtk_string_object_new(label);
    g_object_set_data_full(G_OBJECT(item), "id", g_strdup(id), g_free);
    g_list_store_append(self->items, item);
    if (g_str_equal(id, wanted))
        gtk_drop_down_set_selected(self->list,
                                   g_list_model_get_n_items(G_LIST_MODEL(self->items)) - 1);
}

void pm_sprite_chooser_show(PmSpriteChooser *self, const char *id, const char *usual)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    self->updating = TRUE;
    g_list_store_remove_all(self->items);
    add_item(self, "", usual, id);
    for (guint i = 0; i < maze->sprites->len; i++) {
        const PmSprite *sprite = maze->sprites->pdata[i];
        add_item(self, sprite->id, sprite->id, id);
    }
    for (guint i = 0; i < pm_art_count(); i++) {
        const char *name = pm_art_get(i)->id;
        gboolean suits =
            g_str_equal(name, "sword") == self->for_weapon && !g_str_equal(name, "explosion");
        if ((suits || g_str_equal(name, id)) && !pm_maze_find_sprite(maze, name))
            add_item(self, name, pm_art_label(name), id);
    }
    self->updating = FALSE;
    gtk_widget_set_sensitive(self->edit, own_sprite(self) != NULL);
    gtk_widget_set_sensitive(self->add, maze->sprites->len < PM_MAX_SPRITES);
}
